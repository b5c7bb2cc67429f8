// AssemblyScript, compiled to src/grid/kernels.wasm by `deno task wasm`. Every pointer is a byte offset.
// A row's last vector may run on into the next row, which is written after it, or past the end of its array.
export { erodeDirtOnce, toDirt, toLevels } from "./dirt_erosion";
export { addFractalOctave, keepPush } from "./fractal";
export { cutGullyOctave, prepareGullies } from "./gullies";
export { addOctave, fadeToEdge, spreadNoise } from "./noise";
export { fractureRock, scaleRock } from "./rock";
export { erodeRockOnce } from "./rock_erosion";
export { prepareSimplex } from "./simplex";

export { blurOnce } from "./blur";
export { reverseBytes } from "./bytes";
export { measureDistances } from "./distance";
export { countFromZero, findWithin, isAnyAbove, rangeOfFloats, rangeOfWholes } from "./range";
export { fillTaps, mixColumns, mixRows, spreadNodes } from "./resample";

export { useBlock } from "./block";
export { addCapsule } from "./capsule";
export { addStretch, cutBed, useChannels } from "./channels";
export { raiseDunes } from "./dunes";
export { liftLand, lowerLand, wearRock } from "./plans";
export { cutCliffs, cutCove, layBeaches, laySpits, raiseStack } from "./shores";
export { laySilt } from "./silt";

export { classifyTiles, plantTiles } from "./climate";
export { useFilter, useLattice, useVegetations, useWindow } from "./climate_tables";
export { dropDirt } from "./dirt";
export { seedCrop } from "./forage";
export { findOutcrops, findPits, layGround } from "./ground";
export { fillCaveWords, findLucky, flagAbove } from "./ore";
export { findCartRuns, measureSlopes, tallyRow } from "./playability";
export { compressToShape, roundToShape } from "./shape";
export { deepenSoil } from "./soil";
export { fillRockWords, fillSurfaceWords, settleTypes } from "./words";

export { countSymbols, writeSymbols } from "./deflate";
export { prepareOpenWater } from "./lighting";
export { drawContours, pickEntries, toBands } from "./palette";
export { adler32, filterRows, packColours } from "./png";
export { drawOblique, drawOverhead } from "./relief";
