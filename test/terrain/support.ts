import { growBiomes, type HeightmapLike, type SettingValues, type Surface, tileName } from "../../mod.ts";
import { Storage } from "../../src/compute/storage.ts";
import type { Kind } from "../../src/grid/arena.ts";
import { blank } from "../../src/grid/grid.ts";
import { type Layer, write } from "../../src/grid/layer.ts";
import { assert } from "../deps.ts";
import { encodePng } from "../packages.ts";
import { gridOf, tempFolder } from "../support.ts";

/** One worker is the quickest to start. */
export const CPU = { backend: "cpu", threads: 1 } as const;

export const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);

export const at = ({ width, data }: HeightmapLike, x: number, y: number) => data[y * width + x];

export function assertNear(actual: number, expected: number, allowed: number, what = "value") {
  assert.ok(Math.abs(actual - expected) <= allowed, `${what} is ${actual}, not within ${allowed} of ${expected}`);
}

/** How often each value occurs. */
export function tally<T>(values: Iterable<T>) {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Asserts that `count` of `trials` is within five standard deviations of what `odds` would give. */
export function assertOdds(count: number | undefined, trials: number, odds: number, what: string) {
  assertNear(count ?? 0, trials * odds, 5 * Math.sqrt(trials * odds * (1 - odds)), what);
}

/** Asserts that `values` are the whole numbers from `least` to `most`, at equal odds. */
export function assertUniform(values: ArrayLike<number> & Iterable<number>, least: number, most: number) {
  const counts = tally(values);
  const kinds = most - least + 1;
  assert.equal(counts.size, kinds);
  for (let value = least; value <= most; value++) assertOdds(counts.get(value), values.length, 1 / kinds, `${value}s`);
}

export function layerOf<K extends Kind>(
  kind: K,
  width: number,
  height: number,
  value: (x: number, y: number) => number,
): Layer<K> {
  const layer = new Storage(0).layer(kind, { width, height });
  const cells = blank(kind, { x: 0, y: 0, width, height });
  for (let i = 0; i < width * height; i++) cells.data[i] = value(i % width, Math.floor(i / width));
  write(layer, cells);
  return layer;
}

/** The indices of a tile's side neighbours that are on the map, in the order north, west, east, south. */
export function sidesOf({ width, height }: HeightmapLike, i: number) {
  const x = i % width;
  const y = Math.floor(i / width);
  return [[x, y - 1], [x - 1, y], [x + 1, y], [x, y + 1]]
    .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
    .map(([x, y]) => y * width + x);
}

/** The first of the lowest tiles, if there are any. */
export const lowestOf = (tiles: number[], heights: ArrayLike<number>) =>
  tiles.toSorted((a, b) => heights[a] - heights[b]).at(0);

/** Settings under which no sand, steppe, clay, plant or flower appears unless a test asks for it. */
export const BARREN = {
  biomeSeed: 7,
  biomeBeaches: -100,
  biomeClayPits: -100,
  biomePlantDensity: 0,
  biomeFlowerDensity: 0,
};

/** Rock that is too high for peat, tar or moss, and too low for tundra. */
export const UPLAND = 2000;

type Field = number | ((x: number, y: number) => number);

/** The finished surface of a square map. `paint` is 0xRRGGBB, and black paints nothing. */
export async function surfaceOf(
  size: number,
  { rock = UPLAND, dirt = 10, paint }: { rock?: Field; dirt?: Field; paint?: Field },
  settings: SettingValues = {},
): Promise<Surface> {
  const filled = (field: Field) => gridOf(size, size, typeof field === "number" ? () => field : field);
  using folder = tempFolder();
  const biomemap = paint === undefined ? "" : folder.file("paint.png");
  if (paint !== undefined) {
    const data = Uint8Array.from([...filled(paint).data].flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]));
    Deno.writeFileSync(biomemap, encodePng({ width: size, height: size, channels: 3, data }));
  }
  return await growBiomes(filled(rock), filled(dirt), { ...BARREN, biomemap, ...settings }, CPU);
}

export const nameAt = ({ types, width }: Surface, x: number, y: number) => tileName(types[y * width + x]);

/** The surface as rows of each type's first letter, with a dot for grass. */
export function letters({ width, height, types }: Surface) {
  const all = Array.from(types, (type) => tileName(type) === "grass" ? "." : tileName(type)[0]).join("");
  return Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
}
