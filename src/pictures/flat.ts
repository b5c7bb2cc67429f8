// The pictures with one pixel for each tile.
import { blend, ramp } from "../base/colour.ts";
import { clamp } from "../base/numbers.ts";
import { CAVE_COLOUR_OF, GRASS_COLOUR_OF, GROUND_COLOUR_OF } from "../cover/paint/exact_palettes.ts";
import { allocate } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import { fillInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read } from "../grid/layer.ts";
import type { Extremes } from "../grid/range.ts";
import type { Picture } from "../png/writer.ts";
import { BIOME_COLOURS, CAVE_COLOURS, FLOWER_INDEX, NATURAL_COLOURS, WATER } from "../wurm/colours.ts";
import { dataOf, heightOf, type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE, GROUND } from "../wurm/tiles.ts";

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

interface Palette {
  colours: readonly number[];
  /** By type and the low three bits of the data byte, which on grass are the flower. */
  entries: Int32Array;
  /** How much farther on each entry is under water. */
  wetOffset: number;
}

function entriesBy(entryOf: (type: number, flower: number) => number): Int32Array {
  return new Int32Array(256 << 3).map((_, i) => entryOf(i >> 3, i & 7));
}

/** Each distinct colour of the types, then each again under water. */
function withWetColours(colours: readonly number[], wet: (colour: number) => number): Palette {
  const dry = [...new Set(colours)];
  const entries = colours.map((colour) => dry.indexOf(colour));
  return { colours: [...dry, ...dry.map(wet)], entries: entriesBy((type) => entries[type]), wetOffset: dry.length };
}

/** The entries of the tiles of `words`. `levels` are the words that say whether each is under water. */
function pixelsOf({ entries, wetOffset }: Palette, words: Grid<"i32">, levels?: Grid<"i32">): Uint8Array {
  const { width, height, data } = words;
  const pixels = allocate("u8", data.length, true);
  fillInKernel(
    [pixels],
    [entries, data, ...levels ? [levels.data] : []],
    ([out, table, at, heights = at]) => kernels.pickEntries(out, at, heights, width, width, height, table, wetOffset),
  );
  return pixels;
}

export const TOPOGRAPHY_WATER = ramp(WATER, 120);
const TOPOGRAPHY = withWetColours(NATURAL_COLOURS, (colour) => blend(colour, TOPOGRAPHY_WATER, 0.8));
const CONTOUR_ENTRY = TOPOGRAPHY.colours.length;

export const topographyPicture: Picture<Pick<Meshes, "top"> & { interval: number }> = {
  module: import.meta.url,
  name: "topography",
  format: { palette: [...TOPOGRAPHY.colours, 0x000000] },
  draw({ top, interval }, rect) {
    const { width, height } = rect;
    const words = read(top, { ...rect, width: width + 1, height: height + 1 }, "nearest").data;
    const pixels = allocate("u8", width * height, true);
    fillInKernel([pixels], [words, TOPOGRAPHY.entries], ([out, corners, table]) => {
      kernels.pickEntries(out, corners, corners, width + 1, width, height, table, TOPOGRAPHY.wetOffset);
      kernels.toBands(corners, words.length, interval);
      kernels.drawContours(out, corners, width, height, CONTOUR_ENTRY);
    });
    return pixels;
  },
};

const BIOMES: Palette = {
  colours: BIOME_COLOURS,
  entries: entriesBy((type, flower) => type === GROUND.grass && flower ? FLOWER_INDEX + flower : type),
  wetOffset: 0,
};

export const biomesPicture: Picture<Pick<Meshes, "top">> = {
  module: import.meta.url,
  name: "biomes",
  format: { palette: BIOME_COLOURS },
  draw: ({ top }, rect) => pixelsOf(BIOMES, read(top, rect)),
};

/** The colour of a cave tile whose rock is under water. */
const underSea = (colour: number): number => blend(colour, 0x1c4c9c, 0.4);
const CAVES = withWetColours(CAVE_COLOURS, underSea);

export const cavePicture: Picture<Pick<Meshes, "cave" | "rock">> = {
  module: import.meta.url,
  name: "cave",
  format: { palette: CAVES.colours },
  draw: ({ cave, rock }, rect) => pixelsOf(CAVES, read(cave, rect), read(rock, rect)),
};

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
