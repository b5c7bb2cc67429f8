// A world as scripts see it: a typed array for each field, one entry a tile, row by row.
import { inBands } from "../grid/arena.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { type Rect, type Size, whole } from "../grid/rect.ts";
import { dataOf, heightOf, type Meshes, SOLID_CAVE_HEIGHT, tileWord, typeOf } from "./mesh.ts";
import { GROUND } from "./tiles.ts";

/** Heights are those of each tile's north-west corner, in units of 0.1 m above the water. */
export interface Surface extends Size {
  heights: Int16Array;
  rockHeights: Int16Array;
  /** Tile types; see `tileName`. */
  types: Uint8Array;
  /** Each tile's data byte: a flower, or a plant's age. */
  data: Uint8Array;
}

export interface Caves extends Size {
  caveTypes: Uint8Array;
  /** How many times each cave tile can be mined. */
  miningActions: Uint16Array;
}

export type World = Surface & Caves;

function field<T extends Int16Array | Uint8Array | Uint16Array>(
  type: new (length: number) => T,
  layer: Layer<"i32">,
  rect: Rect,
  part: (word: number) => number,
): T {
  const values = new type(rect.width * rect.height);
  inBands(rect, (band, first) => values.set(read(layer, band).data.map(part), first));
  return values;
}

export function readSurface({ top, rock }: Pick<Meshes, "top" | "rock">, rect: Rect = whole(top)): Surface {
  return {
    width: rect.width,
    height: rect.height,
    heights: field(Int16Array, top, rect, heightOf),
    rockHeights: field(Int16Array, rock, rect, heightOf),
    types: field(Uint8Array, top, rect, typeOf),
    data: field(Uint8Array, top, rect, dataOf),
  };
}

export function readCaves({ cave, resources }: Pick<Meshes, "cave" | "resources">, rect: Rect = whole(cave)): Caves {
  return {
    width: rect.width,
    height: rect.height,
    caveTypes: field(Uint8Array, cave, rect, typeOf),
    miningActions: field(Uint16Array, resources, rect, (word) => word >>> 16),
  };
}

export function writeWorld(meshes: Meshes, world: World): void {
  const words: Record<keyof Meshes, (i: number) => number> = {
    top: (i) => tileWord(world.types[i], world.data[i], world.heights[i]),
    // A script that lowers the surface has dug into the rock: no file may have the surface below it.
    rock: (i) => tileWord(GROUND.rock, 0, Math.min(world.rockHeights[i], world.heights[i])),
    cave: (i) => tileWord(world.caveTypes[i], 0, SOLID_CAVE_HEIGHT),
    resources: (i) => world.miningActions[i] << 16,
  };
  for (const [name, word] of Object.entries(words)) {
    inBands(whole(world), (band, first) => {
      const grid = blank("i32", band);
      for (let i = 0; i < grid.data.length; i++) grid.data[i] = word(first + i);
      write(meshes[name as keyof Meshes], grid);
    });
  }
}
