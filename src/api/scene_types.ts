// Which types of tile and which flowers a scene has, for its legends.
import type { Stage } from "../compute/stage.ts";
import { type Layer, read } from "../grid/layer.ts";
import { dataOf, typeOf } from "../wurm/mesh.ts";
import { GROUND } from "../wurm/tiles.ts";

export interface TypeLists {
  /** The commonest first. */
  surfaceTypes: number[];
  caveTypes: number[];
  /** Those on grass, by their numbers in the game. */
  flowers: number[];
  /** The lists are of a sample of the tiles, and may lack what is rare. */
  isSampled?: boolean;
}

const TYPES = 256;
/** The low four bits of the data byte, which on grass are the flower. */
const VARIANTS = 16;

/** How many tiles there are of each variant of each type. */
export type Tally = Uint32Array;

export const emptyTally = (): Tally => new Uint32Array(TYPES * VARIANTS);

export function tally(words: Int32Array): Tally {
  const counts = emptyTally();
  for (let i = 0; i < words.length; i++) counts[typeOf(words[i]) * VARIANTS + dataOf(words[i]) % VARIANTS]++;
  return counts;
}

export const tallyStage: Stage<Layer<"i32">, Tally> = {
  module: import.meta.url,
  name: "tally",
  start: (layer) => (rect) => tally(read(layer, rect).data),
};

const variantsOf = (counts: Tally, type: number): Tally => counts.subarray(type * VARIANTS, (type + 1) * VARIANTS);

function commonestFirst(counts: Tally): number[] {
  const totals = new Uint32Array(TYPES).map((_, type) => variantsOf(counts, type).reduce((sum, count) => sum + count));
  return [...totals.keys()].filter((type) => totals[type] > 0).sort((a, b) => totals[b] - totals[a]);
}

export function typeLists(surface: Tally, caves?: Tally): TypeLists {
  const onGrass = variantsOf(surface, GROUND.grass);
  return {
    surfaceTypes: commonestFirst(surface),
    caveTypes: caves ? commonestFirst(caves) : [],
    flowers: [...onGrass.keys()].filter((flower) => flower > 0 && onGrass[flower] > 0),
  };
}
