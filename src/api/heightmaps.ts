// The `heightmaps` namespace of mod.ts.
export { read, type ReadOptions, write } from "./heightmap_io.ts";
export {
  add,
  blend,
  create,
  multiply,
  normalize,
  type Operand,
  resample,
  smooth,
  terrace,
} from "../heights/operators.ts";
export { landslide, type LandslideOptions } from "./landslide.ts";
