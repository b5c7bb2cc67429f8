// The `heightmaps` namespace of mod.ts.
export { read, type ReadOptions, write } from "./heightmap_io.ts";
export {
  add,
  blend,
  create,
  crop,
  multiply,
  normalize,
  type Operand,
  resample,
  smooth,
  terrace,
} from "../heights/operators.ts";
export { landslide, type LandslideOptions } from "./landslide.ts";
