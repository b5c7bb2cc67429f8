// flags.map as the server would have it after a day or so: every tile that can ever be foraged or botanized is ready.
import type { Stage } from "../compute/stage.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { changeInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { GROUND, IS_PLANT, SPECIES } from "../wurm/tiles.ts";

const NOWHERE = 32767;

/** A flag, the server's seed multiplier for it, and for each type the height above which a tile can have it. */
interface Crop {
  bit: number;
  multiplier: number;
  floors: Int32Array;
}

function floorsFor(dryOnly: number[], never: number[]): Int32Array {
  const floors = Int32Array.from(IS_PLANT, (isPlant) => isPlant ? -32768 : NOWHERE);
  for (const type of [GROUND.grass, GROUND.marsh, GROUND.mycelium]) floors[type] = -20;
  for (const type of [GROUND.steppe, ...dryOnly]) floors[type] = 0;
  for (const type of never) floors[type] = NOWHERE;
  return floors;
}

const CROPS: Crop[] = [
  { bit: 0x40, multiplier: 101531, floors: floorsFor([GROUND.tundra], []) },
  { bit: 0x80, multiplier: 102563, floors: floorsFor([GROUND.moss, GROUND.peat], [SPECIES.lingonberry]) },
];

/** The bits that the tiles can ever have, on a map of this side. */
export function forageOver(top: Grid<"i32">, side: number): Grid<"i32"> {
  const seeded = blank("i32", top);
  changeInKernel([seeded.data, top.data, ...CROPS.map(({ floors }) => floors)], ([flags, words, ...floors]) => {
    const place = [top.y * side + top.x, side, top.width, top.height] as const;
    CROPS.forEach(({ bit, multiplier }, n) => kernels.seedCrop(flags, words, floors[n], ...place, bit, multiplier));
  });
  return seeded;
}

export const forageStage: Stage<{ top: Layer<"i32">; flags: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "forage",
  start: ({ top, flags }) => (chunk) => write(flags, forageOver(read(top, chunk), top.width)),
};
