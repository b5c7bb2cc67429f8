// The ground as a landform works on it. Places and lengths are in tiles, in a sketch too, and heights count from the shore.
import { bilinear } from "../../grid/bilinear.ts";
import { allocate } from "../../grid/arena.ts";
import type { Grid } from "../../grid/grid.ts";
import { type Layer, subsample } from "../../grid/layer.ts";
import { type Point, type Rect, tilesIn } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { ONE, sampleOctaves, type Wave } from "../../noise/waves.ts";

export interface Bedrock {
  rock: Layer<"i32">;
  /** The rock's value where the finished surface will meet the water. */
  shore: number;
  /** Tiles from one sample to the next. It is 1 except in a sketch. */
  spacing: number;
}

/** A rectangle of samples. */
export interface Area extends Rect {
  /** Tiles from one to the next. */
  spacing: number;
  /** The noise that all landforms share. */
  waves: readonly Wave[];
}

/** One block of the map. */
export interface Patch extends Area {
  /** Whatever changes slowly is worked out only at these, which are a few tiles apart. */
  nodes: Area;
  /** Gives each sample a value, from those of the nodes. */
  spread(values: Float32Array): Float32Array;
  /** To be changed in place. The rock is neither read nor written unless they are asked for. */
  heights(): Float32Array;
}

export const WAVE_COUNT = 12;
/** A shorter wave would only roughen single tiles. Nor is there an octave that would fall between the samples. */
const SHORTEST_WAVE = 8;

/** Noise of about ±1. Each `layer` has its own. */
export function noiseOver(area: Area, layer: number, wavelength: number, mostOctaves = 1): Float32Array {
  const shortest = Math.max(SHORTEST_WAVE, 3.2 * area.spacing);
  const count = Math.max(1, Math.min(mostOctaves, 32 - Math.clz32(wavelength / shortest)));
  const octaves = Array.from({ length: count }, (_, k) => ({
    table: area.waves[(layer + k) % WAVE_COUNT].table,
    wavelength: Math.max(SHORTEST_WAVE, wavelength) / (1 << k) / area.spacing,
  }));
  const { data } = sampleOctaves(octaves, area);
  const noise = allocate("f32", data.length, true);
  toFloats(data, noise);
  return noise;
}

function toFloats(noise: Int32Array, out: Float32Array): void {
  for (let i = 0; i < noise.length; i++) out[i] = noise[i] * (1 / ONE);
}

export function filled(area: Area, value: number): Float32Array {
  return allocate("f32", tilesIn(area), true).fill(value);
}

/** The tiles within `reach` of some points, as a rectangle. */
export function boundsAround(points: readonly Point[], reach: number): Rect {
  let west = Infinity, north = Infinity, east = -Infinity, south = -Infinity;
  for (const { x, y } of points) {
    [west, east] = [Math.min(west, x), Math.max(east, x)];
    [north, south] = [Math.min(north, y), Math.max(south, y)];
  }
  const x = Math.floor(west - reach), y = Math.floor(north - reach);
  return { x, y, width: Math.ceil(east + reach) + 1 - x, height: Math.ceil(south + reach) + 1 - y };
}

/** The greater of two heights, with a fillet where they are within `blend` of each other. */
export function smoothMax(a: number, b: number, blend: number): number {
  const near = blend - Math.abs(a - b);
  return (a > b ? a : b) + (near > 0 ? near * near / (4 * blend) : 0);
}

/** 0 at first, and then steepening to 1 a tile over about `ease` tiles. */
export function eased(way: number, ease: number): number {
  return Math.sqrt(way * way + ease * ease) - ease;
}

/** Values at the corners of square cells, for a plan. `x` and `y` are the first one's tile. */
export interface Survey extends Grid<"f32"> {
  cell: number;
}

/** The heights over `area`, with so many cells along its longer side. */
export function survey({ rock, shore, spacing }: Bedrock, area: Rect, cells: number): Survey {
  const cell = Math.max(area.width, area.height) / cells;
  const along = (first: number, length: number): Int32Array =>
    new Int32Array(Math.ceil(length / cell) + 1).map((_, k) => Math.round((first + k * cell) / spacing));
  const columns = along(area.x, area.width), rows = along(area.y, area.height);
  const data = new Float32Array(subsample(rock, columns, rows)).map((value) => (value - shore) / ROCK_UNIT);
  return { x: area.x, y: area.y, width: columns.length, height: rows.length, cell, data };
}

/** Interpolates. Beyond the survey, its edges repeat. */
export function valueAt(survey: Survey, x: number, y: number): number {
  const u = Math.max(0, Math.min(survey.width - 1.001, (x - survey.x) / survey.cell));
  const v = Math.max(0, Math.min(survey.height - 1.001, (y - survey.y) / survey.cell));
  return bilinear(survey, u, v);
}

export function medianAt(ground: Survey, points: readonly Point[]): number {
  return Float32Array.from(points, ({ x, y }) => valueAt(ground, x, y)).sort()[points.length >> 1];
}
