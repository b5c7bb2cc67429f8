// The last changes to a tile's type, and its words in top_layer.map and rock_layer.map.
import type { Stage } from "../compute/stage.ts";
import { type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { fillInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { randomKey } from "../grid/random.ts";
import { even, grow, type Rect } from "../grid/rect.ts";
import type { Only } from "../settings/table.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { tileWord } from "../wurm/mesh.ts";
import { GROUND, IS_PLANT, typeSet } from "../wurm/tiles.ts";
import { type Ground, GROUND_SETTINGS, groundOf, UNCOOLING_LAVA } from "./ground.ts";

export const SAVE_SETTINGS = ["biomeSeed", "surfaceSmear"] as const;
type SaveSettings = Only<typeof SAVE_SETTINGS>;

/** Types that can spread to a neighbour. */
const SPREADS = inBits(typeSet((_, id) => id !== GROUND.rock && id !== GROUND.cliff && !IS_PLANT[id]));
/** The types that take a neighbour's type: with surfaceSmear, and without it. */
const SMEARED = inBits(typeSet((_, id) => !IS_PLANT[id])), IS_ROCK = inBits(typeSet((_, id) => id === GROUND.rock));

function inBits(set: Uint8Array): Uint8Array {
  const bits = new Uint8Array(32);
  set.forEach((isIn, type) => bits[type >> 3] |= isIn << (type & 7));
  return bits;
}

/** The data byte, but for grass and for a plant's age: all growth is at its medium stage. */
const DATA = IS_PLANT.map((plant) => 2 * plant);
DATA[GROUND.mycelium] = 0x40;
DATA[GROUND.reed] = 0x50;
DATA[GROUND.kelp] = 0x60;

/** By type, as assembly/words.ts takes it: the word, and in place of its height the bits that grass and an age may set. */
const WORDS = Int32Array.from(
  DATA,
  (data, type) => tileWord(type, data, type === GROUND.grass ? 0xff00 : 0xf0 * IS_PLANT[type]),
);

/** The types of `chunk` as they are saved. `ground` reaches at least one tile farther on each side. */
export function savedTypes(ground: Ground, chunk: Rect, settings: SaveSettings): Grid<"u8"> {
  const saved = unfilled("u8", chunk);
  const first = indexIn(ground, chunk.x, chunk.y);
  const given = [ground.rock, ground.surface, ground.types, settings.surfaceSmear ? SMEARED : IS_ROCK, SPREADS];
  fillInKernel([saved.data], given, ([out, rock, surface, types, takers, givers]) => {
    const window = [rock + 4 * first, surface + 4 * first, types + first, ground.width] as const;
    kernels.settleTypes(out, ...window, chunk.width, chunk.height, takers, givers, GROUND.rock, GROUND.cliff);
  });
  return saved;
}

/** The words of top_layer.map for the tiles of `types`. */
export function surfaceWords(ground: Ground, types: Grid<"u8">, settings: SaveSettings): Grid<"i32"> {
  const { x, y, width, height, data } = types;
  const words = unfilled("i32", types);
  const first = indexIn(ground, x, y);
  const ageKey = randomKey(settings.biomeSeed, "age");
  fillInKernel([words.data], [data, WORDS, ground.surface, ground.grass], ([out, at, table, surface, grass]) => {
    const window = [surface + 4 * first, grass + first, ground.width] as const;
    kernels.fillSurfaceWords(out, at, table, ...window, x, y, width, height, ageKey);
  });
  for (let k = data.indexOf(GROUND.lava); k >= 0; k = data.indexOf(GROUND.lava, k + 1)) {
    const neverCools = ground.grass[first + Math.floor(k / width) * ground.width + k % width] === UNCOOLING_LAVA;
    if (neverCools) words.data[k] |= tileWord(0, UNCOOLING_LAVA, 0);
  }
  return words;
}

/** The words of rock_layer.map. */
export function rockWords(ground: Ground, rect: Rect): Grid<"i32"> {
  const words = unfilled("i32", rect);
  fillInKernel([words.data], [ground.rock], ([out, rock]) => {
    const first = rock + 4 * indexIn(ground, rect.x, rect.y);
    kernels.fillRockWords(out, first, ground.width, rect.width, rect.height, tileWord(GROUND.rock, 0, 0));
  });
  return words;
}

export const BARE_SETTINGS = [...GROUND_SETTINGS, "surfaceSmear"] as const;

/** The save rules look 1 tile away. */
const MARGIN = even(1);

interface BareJob extends Terrain {
  settings: Only<typeof BARE_SETTINGS>;
  top: Layer<"i32">;
}

/** What a preview and a sketch show: rock and dirt, with no biomes. */
export const bareStage: Stage<BareJob> = {
  module: import.meta.url,
  name: "bare surface",
  margin: () => MARGIN,
  start: ({ rock, dirt, settings, top }) => (chunk) => {
    const window = grow(chunk, MARGIN);
    const ground = groundOf(read(rock, window, "nearest"), read(dirt, window).data, settings);
    // The seed only gives plants their ages, and there are none.
    const rules = { ...settings, biomeSeed: 0n };
    write(top, surfaceWords(ground, savedTypes(ground, chunk, rules), rules));
  },
};
