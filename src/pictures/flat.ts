// The pictures with one pixel for each tile.
import { blend, ramp } from "../base/colour.ts";
import { clamp } from "../base/numbers.ts";
import { CAVE_COLOUR_OF, GRASS_COLOUR_OF, GROUND_COLOUR_OF } from "../cover/paint/exact_palettes.ts";
import { allocate } from "../grid/arena.ts";
import { type Layer, read } from "../grid/layer.ts";
import type { Extremes } from "../grid/range.ts";
import type { Picture } from "../png/writer.ts";
import { BIOME_COLOURS, CAVE_COLOURS, FLOWER_INDEX, NATURAL_COLOURS, WATER } from "../wurm/colours.ts";
import { dataOf, heightOf, type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE, GROUND } from "../wurm/tiles.ts";
import { contourPixels } from "./contour_pixels.ts";

/** These three show a layer's values as they are. */
export const heightmapPicture: Picture<Layer<"u8" | "u16" | "i32">> = {
  module: import.meta.url,
  name: "heightmap",
  format: "grey16",
  draw: (layer, rect) => read(layer, rect).data,
};
export const greyPicture: typeof heightmapPicture = { ...heightmapPicture, name: "grey", format: "grey8" };
export const rgbaPicture: typeof heightmapPicture = { ...heightmapPicture, name: "rgba", format: "rgba" };

/** Greys that lighten with height, and are a little blue under water so that the shore shows. */
export function heightColours({ lowest, highest }: Extremes): [height: number, colour: number][] {
  return [[Math.min(lowest, -2), 0x101a2b], [-1, 0x2c3e58], [0, 0x484848], [Math.max(highest, 1), 0xffffff]];
}

export const rockHeightPicture: Picture<Pick<Meshes, "rock"> & Extremes> = {
  module: import.meta.url,
  name: "rock height",
  format: "rgb",
  draw(job, rect) {
    const stops = heightColours(job);
    const [low] = stops[0];
    const [high] = stops.at(-1)!;
    const pixels = read(job.rock, rect).data;
    const colours = allocate("i32", high - low + 1);
    for (let i = 0; i < colours.length; i++) colours[i] = ramp(stops, low + i);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colours[clamp(heightOf(pixels[i]), low, high) - low];
    return pixels;
  },
};

/** A palette of each distinct colour, then each again under water; and each type's dry entry in it. */
function withWetColours(colours: readonly number[], wet: (colour: number) => number): {
  palette: number[];
  entries: Uint8Array;
  wetOffset: number;
} {
  const dry = [...new Set(colours)];
  const entries = Uint8Array.from(colours, (colour) => dry.indexOf(colour));
  return { palette: [...dry, ...dry.map(wet)], entries, wetOffset: dry.length };
}

export const TOPOGRAPHY_WATER = ramp(WATER, 120);
const TOPOGRAPHY = withWetColours(NATURAL_COLOURS, (colour) => blend(colour, TOPOGRAPHY_WATER, 0.8));
const CONTOUR_ENTRY = TOPOGRAPHY.palette.length;

export const topographyPicture: Picture<Pick<Meshes, "top"> & { interval: number }> = {
  module: import.meta.url,
  name: "topography",
  format: { palette: [...TOPOGRAPHY.palette, 0x000000] },
  draw({ top, interval }, rect) {
    const { width, height } = rect;
    const words = read(top, { ...rect, width: width + 1, height: height + 1 }, "nearest").data;
    const bands = allocate("i32", words.length, true);
    const levels = levelsByHeight(interval);
    for (let i = 0; i < words.length; i += width + 1) bandRow(words, i, i + width + 1, levels, bands);
    const pixels = contourPixels(bands, width, height);
    for (let y = 0; y < height; y++) {
      tintRow(words.subarray(y * (width + 1)), pixels.subarray(y * width, (y + 1) * width));
    }
    return pixels;
  },
};

let known: { interval: number; levels: Int32Array } | undefined;

/** The number of the level at or below each height, by the height's 16 bits. It saves a division for each tile. */
function levelsByHeight(interval: number): Int32Array {
  if (known?.interval !== interval) {
    known = { interval, levels: new Int32Array(65536).map((_, bits) => Math.floor(heightOf(bits) / interval)) };
  }
  return known.levels;
}

function bandRow(words: Int32Array, start: number, end: number, levels: Int32Array, bands: Int32Array): void {
  for (let i = start; i < end; i++) bands[i] = levels[words[i] & 0xffff];
}

/** Turns a row of contour flags into palette entries. */
function tintRow(words: Int32Array, pixels: Uint8Array): void {
  const { entries, wetOffset } = TOPOGRAPHY;
  for (let i = 0; i < pixels.length; i++) {
    const ground = entries[typeOf(words[i])] + (wetOffset & heightOf(words[i]) >> 31);
    pixels[i] = pixels[i] ? CONTOUR_ENTRY : ground;
  }
}

function biomeEntries(words: Int32Array, pixels: Uint8Array): Uint8Array {
  for (let i = 0; i < words.length; i++) pixels[i] = BIOME_ENTRIES[typeOf(words[i]) << 3 | dataOf(words[i]) & 7];
  return pixels;
}

/** By type and the low three bits of the data byte, which on grass are the flower. */
const BIOME_ENTRIES = new Uint8Array(256 << 3).map((_, i) =>
  i >> 3 === GROUND.grass && i & 7 ? FLOWER_INDEX + (i & 7) : i >> 3
);

export const biomesPicture: Picture<Pick<Meshes, "top">> = {
  module: import.meta.url,
  name: "biomes",
  format: { palette: BIOME_COLOURS },
  draw: ({ top }, rect) => biomeEntries(read(top, rect).data, allocate("u8", rect.width * rect.height, true)),
};

/** The colour of a cave tile whose rock is under water. */
const underSea = (colour: number): number => blend(colour, 0x1c4c9c, 0.4);
const CAVES = withWetColours(CAVE_COLOURS, underSea);

export const cavePicture: Picture<Pick<Meshes, "cave" | "rock">> = {
  module: import.meta.url,
  name: "cave",
  format: { palette: CAVES.palette },
  draw: ({ cave, rock }, rect) =>
    caveEntries(read(cave, rect).data, read(rock, rect).data, allocate("u8", rect.width * rect.height, true)),
};

function caveEntries(cave: Int32Array, rock: Int32Array, pixels: Uint8Array): Uint8Array {
  const { entries, wetOffset } = CAVES;
  for (let i = 0; i < cave.length; i++) pixels[i] = entries[typeOf(cave[i])] + (wetOffset & heightOf(rock[i]) >> 31);
  return pixels;
}

export const WET_WALL = underSea(CAVE_COLOURS[CAVE.wall]);

/** Unlike cave.png, it tints only plain rock under water. Tinted, one ore has the legend's colour for another. */
export const orePicture: Picture<Pick<Meshes, "cave" | "rock">> = {
  module: import.meta.url,
  name: "ore",
  format: "rgb",
  draw({ cave, rock }, rect) {
    const pixels = read(cave, rect).data;
    const rockWords = read(rock, rect).data;
    for (let i = 0; i < pixels.length; i++) {
      const type = typeOf(pixels[i]);
      pixels[i] = type === CAVE.wall && heightOf(rockWords[i]) < 0 ? WET_WALL : CAVE_COLOURS[type];
    }
    return pixels;
  },
};

const FLOWER_BITS = 0x0f;

function groundColour(word: number): number {
  const type = typeOf(word);
  return type === GROUND.grass ? GRASS_COLOUR_OF[dataOf(word) & FLOWER_BITS] : GROUND_COLOUR_OF[type];
}

/** This and the next are in the exact colours that a render takes back. */
export const groundLayerPicture: Picture<Layer<"i32">> = {
  module: import.meta.url,
  name: "ground layer",
  format: "rgb",
  draw: (top, rect) => read(top, rect).data.map(groundColour),
};

export const caveLayerPicture: Picture<Layer<"i32">> = {
  module: import.meta.url,
  name: "cave layer",
  format: "rgb",
  draw: (cave, rect) => read(cave, rect).data.map((word) => CAVE_COLOUR_OF[typeOf(word)]),
};
