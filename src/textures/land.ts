// Heights with their scale, and their slopes: what every texture is made from.
import { BASE_BYTES, checkMemory } from "../compute/budget.ts";
import { type Rect, type Size, tilesIn, whole } from "../grid/rect.ts";
import { METRES } from "../heights/field.ts";
import { floatsIn, type Heightmap, type HeightmapLike, isWorld } from "../heights/heightmap.ts";
import type { Surface } from "../wurm/world.ts";

export interface TextureOptions {
  /** Metres between heights. Default: 4 for a world, and otherwise 1. */
  cellSize?: number;
  /** Metres in one unit of height. Default: 0.1 for a world, and otherwise 1. */
  heightScale?: number;
  /** The height of the sea in the map's units. Default 0. */
  seaLevel?: number;
  /** The part of the map to give pixels for. The heights around it still count. Default: all of it. */
  rect?: Rect;
  /** MiB that the whole process may use, the map included. Work that needs more is refused. */
  memory?: number;
}

/** Red, green, blue and alpha for each pixel, row by row from the north-west, as `ImageData` has them. */
export interface TextureData extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

export function blankTexture({ width, height }: Size): TextureData {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

export type ScaledLand = Heightmap & Required<Omit<TextureOptions, "memory">>;

/** One row of the land's rectangle, with the rise for each unit of run at each of its samples. */
export interface SlopeRow {
  /** Where the row starts in the land's data, and among the pixels. */
  sample: number;
  pixel: number;
  east: Float64Array;
  south: Float64Array;
}

/** The memory that the arrays of a heightmap, a world or a texture take. */
export function bytesIn(map: object): number {
  const bytesOf = (field: unknown): number =>
    ArrayBuffer.isView(field) ? field.byteLength : Array.isArray(field) ? 8 * field.length : 0;
  return Object.values(map).reduce((sum, field) => sum + bytesOf(field), 0);
}

/** Throws an InputError unless there is memory for a texture of it, and for `extra` bytes for each of its samples. */
export function landOf(map: HeightmapLike | Surface, options: TextureOptions, extra = 0): ScaledLand {
  const floats = map.data instanceof Float32Array ? 0 : 4;
  const texture = 4 * tilesIn(options.rect ?? map);
  checkMemory(options.memory, BASE_BYTES + bytesIn(map) + (floats + extra) * tilesIn(map) + texture);
  const heights = floatsIn("the heightmap", map);
  const { cell, unit } = METRES[isWorld(map) ? "world" : "script"];
  const { cellSize = cell, heightScale = unit, seaLevel = 0, rect = whole(map) } = options;
  // Rounded as the heights are, so that ground at exactly the sea's level stays there.
  return { ...heights, cellSize, heightScale, seaLevel: Math.fround(seaLevel), rect };
}

/** A slope is taken between the two neighbours of a sample; on the map's edge, between the sample and its one. */
export function* slopeRows(land: ScaledLand): Generator<SlopeRow> {
  const { data, width, height, rect } = land;
  const scale = land.heightScale / land.cellSize;
  const rowAt = (y: number): Float32Array => data.subarray(y * width, (y + 1) * width);
  const east = new Float64Array(rect.width), south = new Float64Array(rect.width);
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    const above = Math.max(0, y - 1), below = Math.min(height - 1, y + 1);
    slopesAlong(rowAt(y), rect.x, scale, east);
    slopesBetween(rowAt(above), rowAt(below), rect.x, scale / (below - above || 1), south);
    yield { sample: y * width + rect.x, pixel: (y - rect.y) * rect.width, east, south };
  }
}

function slopesAlong(row: Float32Array, first: number, scale: number, out: Float64Array): void {
  for (let i = 0; i < out.length; i++) {
    const left = Math.max(0, first + i - 1), right = Math.min(row.length - 1, first + i + 1);
    out[i] = (row[right] - row[left]) * scale / (right - left || 1);
  }
}

function slopesBetween(from: Float32Array, to: Float32Array, first: number, scale: number, out: Float64Array): void {
  for (let i = 0; i < out.length; i++) out[i] = (to[first + i] - from[first + i]) * scale;
}
