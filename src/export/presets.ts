// What each engine wants of a heightmap.
import type { Point, Size } from "../grid/rect.ts";

export const TOP_SAMPLE = 65535;
export const MIDDLE_SAMPLE = 32768;

/** One tile of an export. Lengths are in metres, and heights are above the sea. */
interface Measures {
  samples: Size;
  /** The samples of all the tiles together. */
  whole: Size;
  /** Between two samples. */
  spacing: Point;
  heightOf(sample: number): number;
}

export interface Preset {
  format: "png16" | "r16";
  /** In place of `.r16`. */
  rawExtension?: string;
  /** The sides that a tile may have, in samples. With none listed it may be any rectangle. */
  sides?: readonly number[];
  /** Whether a source of 2ⁿ heights a side gets the last row and column of corners, which it lacks. */
  closesEdge: boolean;
  /** Whether tiles lie side by side, where most engines have neighbours share their edge row. */
  abuts?: boolean;
  /** Whether RAW rows and the numbers of tiles run northward. A PNG always has north at the top. */
  northward?: boolean;
  /** Whether the middle sample is the engine's height 0. */
  centred?: boolean;
  /** Whether the engine has one spacing for both axes, so that cells must be square. */
  hasSquareCells?: boolean;
  /** Why not to give this engine a PNG. */
  pngWarning?: string;
  /** Why the engine will not take an export of this size, if it will not. */
  sizeWarning?(sizes: { tile: Size; whole: Size }, spacing: Point): string | undefined;
  tileSuffix(x: number, y: number): string;
  /** What to type, by the name of the engine's field. */
  fields(measures: Measures): Record<string, string | number | boolean>;
}

export const NO_PRESET: Preset = {
  format: "png16",
  closesEdge: true,
  tileSuffix: (x, y) => `_x${x}_y${y}`,
  fields: () => ({}),
};

/** For Unreal 4's World Composition, where each tile is a landscape of its own. */
const unreal: Preset = {
  ...NO_PRESET,
  // Whole numbers of landscape components, of 63 or 127 cells a section.
  sides: [127, 253, 505, 1009, 2017, 4033, 8129],
  centred: true,
  // In centimetres. At a Z scale of 1, the 65536 samples span 512.
  fields: ({ spacing, heightOf }) => ({
    "Scale X": 100 * spacing.x,
    "Scale Y": 100 * spacing.y,
    "Scale Z": 100 * (heightOf(TOP_SAMPLE + 1) - heightOf(0)) / 512,
    "Location Z": 100 * heightOf(MIDDLE_SAMPLE),
  }),
};

/** Quads a section × sections a component × up to 32 components + 1. */
function landscapeSides(): number[] {
  const components = [7, 15, 31, 63, 127, 255].flatMap((quads) => [quads, 2 * quads]);
  const sides = components.flatMap((quads) => Array.from({ length: 32 }, (_, i) => quads * (i + 1) + 1));
  return [...new Set(sides)].filter((side) => side <= 8192).sort((a, b) => a - b);
}

/** Terrain3D has 16 regions to each side of its origin. Its importer limits a position, in metres, and a file's side. */
const TERRAIN_3D = { regions: 16, regionSizes: [256, 512, 1024, 2048], farthest: 8192, longestFile: 16384 };

function longerSide({ width, height }: Size): number {
  return Math.max(width, height);
}

/** A map that the smallest regions cannot hold gets larger ones. To straddle the origin it would start too far out. */
function regionFields(whole: Size): Record<string, number> {
  const { regions, regionSizes } = TERRAIN_3D;
  const region = regionSizes.find((size) => longerSide(whole) <= regions * size) ?? regionSizes.at(-1)!;
  return region === regionSizes[0] ? {} : { "Region Size": region, "Import Position X": 0, "Import Position Z": 0 };
}

function terrain3dWarning({ tile, whole }: { tile: Size; whole: Size }, spacing: Point): string | undefined {
  const { regions, regionSizes, farthest, longestFile } = TERRAIN_3D;
  const lastTile = spacing.x * Math.max(whole.width - tile.width, whole.height - tile.height);
  if (longerSide(tile) <= longestFile && lastTile <= farthest && longerSide(whole) <= regions * regionSizes.at(-1)!) {
    return undefined;
  }
  return `Terrain3D's importer takes files of up to ${longestFile} samples a side, at up to ${farthest} m from its origin. ` +
    `Export one file within that --size, or place these from a script, with import_images.`;
}

const unity: Preset = {
  format: "r16",
  rawExtension: ".raw",
  sides: [33, 65, 129, 257, 513, 1025, 2049, 4097],
  closesEdge: true,
  northward: true,
  tileSuffix: (x, z) => `_${x}_${z}`,
  fields: ({ samples, spacing, heightOf }) => ({
    "Depth": "Bit 16",
    "Resolution": samples.width,
    "Byte Order": "Windows",
    "Flip Vertically": false,
    "Terrain Size X": spacing.x * (samples.width - 1),
    "Terrain Size Y": heightOf(TOP_SAMPLE) - heightOf(0),
    "Terrain Size Z": spacing.y * (samples.height - 1),
    "Position Y": heightOf(0),
  }),
};

const unreal5: Preset = { ...unreal, sides: landscapeSides(), abuts: true };

const godot: Preset = {
  ...NO_PRESET,
  format: "r16",
  // Terrain3D pads a map out to whole regions of 2ⁿ samples, so one more row would cost a whole row of regions.
  closesEdge: false,
  hasSquareCells: true,
  pngWarning: "Godot reads a PNG at 8 bits, so slopes will be terraces. Use --format r16.",
  sizeWarning: terrain3dWarning,
  fields: ({ samples, whole, spacing, heightOf }) => ({
    "R16 Size X": samples.width,
    "R16 Size Y": samples.height,
    "R16 Range X": heightOf(0),
    "R16 Range Y": heightOf(TOP_SAMPLE),
    "Vertex Spacing": spacing.x,
    ...regionFields(whole),
  }),
};

export const PRESETS = { unity, unreal, unreal5, godot };

export type PresetName = keyof typeof PRESETS;
