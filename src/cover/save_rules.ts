// The last changes to a tile's type, and its words in top_layer.map and rock_layer.map.
import type { Stage } from "../compute/stage.ts";
import { type Grid, indexIn, rowOf, rowsOf, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { randomBits, randomKey } from "../grid/random.ts";
import { even, grow, type Rect } from "../grid/rect.ts";
import type { Only } from "../settings/table.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { tileWord } from "../wurm/mesh.ts";
import { GROUND, IS_PLANT, typeSet } from "../wurm/tiles.ts";
import { type Ground, GROUND_SETTINGS, groundOf, UNCOOLING_LAVA } from "./ground.ts";

export const SAVE_SETTINGS = ["biomeSeed", "surfaceSmear"] as const;
type SaveSettings = Only<typeof SAVE_SETTINGS>;

/** Types that can spread to a neighbour. */
const SPREADS = typeSet((_, id) => id !== GROUND.rock && id !== GROUND.cliff && !IS_PLANT[id]);
/** The types that take a neighbour's type: with surfaceSmear, and without it. */
const SMEARED = typeSet((_, id) => !IS_PLANT[id]), IS_ROCK = typeSet((_, id) => id === GROUND.rock);
/** What each type becomes with no dirt on any corner. */
const BARED = new Uint8Array(256).fill(GROUND.rock).with(GROUND.cliff, GROUND.cliff);

/** The data byte, but for grass and for a plant's age: all growth is at its medium stage. */
const DATA = IS_PLANT.map((plant) => 2 * plant);
DATA[GROUND.mycelium] = 0x40;
DATA[GROUND.reed] = 0x50;
DATA[GROUND.kelp] = 0x60;

/** By type: the word without its height, and which bits of it grass and an age may set. */
const WORDS = Int32Array.from(DATA, (data, type) => tileWord(type, data, 0));
const GRASS_BITS = new Int32Array(256).with(GROUND.grass, tileWord(0, 0xff, 0));
const AGE_BITS = Int32Array.from(IS_PLANT, (plant) => tileWord(0, 0xf0 * plant, 0));

/** The types of `chunk` as they are saved. `ground` reaches at least one tile farther on each side. */
export function savedTypes(ground: Ground, chunk: Rect, settings: SaveSettings): Grid<"u8"> {
  const { width } = ground;
  const types = unfilled("u8", chunk);
  const takesType = settings.surfaceSmear ? SMEARED : IS_ROCK;
  // SE, E, NE, S, the tile itself, N, SW, W, NW.
  const donors = Int32Array.of(width + 1, 1, 1 - width, width, 0, -width, width - 1, -1, -width - 1);
  for (const [row, y] of rowsOf(types)) typeRow(ground, indexIn(ground, chunk.x, y), takesType, donors, row);
  return types;
}

/** The words of top_layer.map for the tiles of `types`. */
export function surfaceWords(ground: Ground, types: Grid<"u8">, settings: SaveSettings): Grid<"i32"> {
  const words = unfilled("i32", types);
  const ageKey = randomKey(settings.biomeSeed, "age");
  for (const [row, y] of rowsOf(types)) {
    surfaceRow(ground, row, rowOf(words, y), ageKey, types.x, y);
    for (let k = row.indexOf(GROUND.lava); k >= 0; k = row.indexOf(GROUND.lava, k + 1)) {
      const neverCools = ground.grass[indexIn(ground, types.x + k, y)] === UNCOOLING_LAVA;
      if (neverCools) rowOf(words, y)[k] |= tileWord(0, UNCOOLING_LAVA, 0);
    }
  }
  return words;
}

/** The words of rock_layer.map. */
export function rockWords(ground: Ground, rect: Rect): Grid<"i32"> {
  const words = unfilled("i32", rect);
  for (const [row, y] of rowsOf(words)) rockRow(ground.rock.subarray(indexIn(ground, rect.x, y)), row);
  return words;
}

function typeRow(ground: Ground, start: number, takesType: Uint8Array, donors: Int32Array, out: Uint8Array): void {
  const { rock, surface, types, width } = ground;
  // Non-zero if there is dirt on a tile's two west corners. Its east corners are the next tile's west ones.
  let west = surface[start] ^ rock[start] | surface[start + width] ^ rock[start + width];
  for (let k = 0, i = start; k < out.length; k++, i++) {
    const east = surface[i + 1] ^ rock[i + 1] | surface[i + 1 + width] ^ rock[i + 1 + width];
    out[k] = (west | east) === 0 ? BARED[types[i]] : takesType[types[i]] ? donatedType(types, i, donors) : types[i];
    west = east;
  }
}

function surfaceRow(ground: Ground, types: Uint8Array, out: Int32Array, ageKey: number, x: number, y: number): void {
  const { surface, grass } = ground;
  for (let k = 0, i = indexIn(ground, x, y); k < types.length; k++, i++) {
    const type = types[k];
    // An age is the top four bits of the tile's hash.
    const age = AGE_BITS[type] && (randomBits(ageKey, x + k, y) >> 7) & AGE_BITS[type];
    out[k] = WORDS[type] | age | ((grass[i] << 16) & GRASS_BITS[type]) | heightBits(surface[i]);
  }
}

/** A height as a mesh file can hold it: one out of range stops at the limit, and never wraps. */
function heightBits(height: number): number {
  return (height << 16 >> 16 === height ? height : (height >> 31) ^ 0x7fff) & 0xffff;
}

function rockRow(heights: Int32Array, out: Int32Array): void {
  const rock = tileWord(GROUND.rock, 0, 0);
  for (let k = 0; k < out.length; k++) out[k] = rock | heightBits(heights[k]);
}

function donatedType(types: Uint8Array, i: number, donors: Int32Array): number {
  for (let k = 0; k < donors.length; k++) if (SPREADS[types[i + donors[k]]]) return types[i + donors[k]];
  return types[i];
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
