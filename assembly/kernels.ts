// AssemblyScript, compiled to src/grid/kernels.wasm by `deno task wasm`. Every pointer is a byte offset.
export { erodeDirtOnce, toDirt, toLevels } from "./dirt_erosion";
export { addFractalOctave, keepPush } from "./fractal";
export { cutGullyOctave, prepareGullies } from "./gullies";
export { addOctave, fadeToEdge } from "./noise";
export { erodeRockOnce } from "./rock_erosion";
export { prepareSimplex } from "./simplex";

export { measureDistances } from "./distance";
export { fillTaps, mixColumns, mixRows, spreadNodes } from "./resample";

export { countSymbols, writeSymbols } from "./deflate";
export { prepareOpenWater } from "./lighting";
export { adler32, filterRows, packColours, toBigEndian } from "./png";
export { drawOblique, drawOverhead } from "./relief";
