// flags.map as the server would have it after a day or so: every tile that can ever be foraged or botanized is ready.
import type { Stage } from "../compute/stage.ts";
import { blank, type Grid, rowOf, rowsOf } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { firstBit } from "../noise/java_random.ts";
import { heightOf, typeOf } from "../wurm/mesh.ts";
import { GROUND, IS_PLANT, SPECIES } from "../wurm/tiles.ts";

const NOWHERE = 32767;

/** A flag, the server's seed multiplier for it, and for each type the height above which a tile can have it. */
interface Crop {
  bit: number;
  multiplier: number;
  floors: Int16Array;
}

function floorsFor(dryOnly: number[], never: number[]): Int16Array {
  const floors = Int16Array.from(IS_PLANT, (isPlant) => isPlant ? -32768 : NOWHERE);
  for (const type of [GROUND.grass, GROUND.marsh, GROUND.mycelium]) floors[type] = -20;
  for (const type of [GROUND.steppe, ...dryOnly]) floors[type] = 0;
  for (const type of never) floors[type] = NOWHERE;
  return floors;
}

const CROPS: Crop[] = [
  { bit: 0x40, multiplier: 101531, floors: floorsFor([GROUND.tundra], []) },
  { bit: 0x80, multiplier: 102563, floors: floorsFor([GROUND.moss, GROUND.peat], [SPECIES.lingonberry]) },
];

function seedRow(words: Int32Array, first: number, { bit, multiplier, floors }: Crop, flags: Int32Array): void {
  for (let k = 0; k < words.length; k++) {
    if (heightOf(words[k]) > floors[typeOf(words[k])]) flags[k] |= bit & (firstBit((first + k) * multiplier) - 1);
  }
}

/** The bits that the tiles can ever have, on a map of this side. */
export function forageOver(top: Grid<"i32">, side: number): Grid<"i32"> {
  const seeded = blank("i32", top);
  for (const [row, y] of rowsOf(top)) for (const crop of CROPS) seedRow(row, y * side + top.x, crop, rowOf(seeded, y));
  return seeded;
}

export const forageStage: Stage<{ top: Layer<"i32">; flags: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "forage",
  start: ({ top, flags }) => (chunk) => write(flags, forageOver(read(top, chunk), top.width)),
};
