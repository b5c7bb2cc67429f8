// Arithmetic on whole heightmaps, for trying out generators. Each returns a new one and leaves its arguments alone.
import { clamp } from "../base/numbers.ts";
import { check, v, wholeNumberFrom } from "../base/schema.ts";
import { blur } from "../grid/blur.ts";
import { copyRect } from "../grid/grid.ts";
import { rangeOf } from "../grid/range.ts";
import { type Rect, type Size, whole } from "../grid/rect.ts";
import { resampledGrid } from "../grid/resample.ts";
import { floatsIn, HEIGHT, type Heightmap, type Heights, heightsIn, rectWithin, SIZE } from "./heightmap.ts";

/** A heightmap of the same size as the first argument, or one number for every tile. */
export type Operand = Heights | number;

function copyOf(map: Heights): Heightmap {
  const { width, height, data } = heightsIn("the heightmap", map);
  return { width, height, data: Float32Array.from(data) };
}

function valuesOf(name: string, operand: Operand, size: Size): (index: number) => number {
  if (typeof operand === "number" || operand === undefined) {
    check(name, HEIGHT, operand);
    return () => operand;
  }
  const { data } = heightsIn(name, operand, size);
  return (i) => data[i];
}

function mapped(map: Heightmap, change: (height: number, index: number) => number): Heightmap {
  for (let i = 0; i < map.data.length; i++) map.data[i] = change(map.data[i], i);
  return map;
}

/**
 * A heightmap from a function of position.
 * @example
 * ```ts
 * const cone = heightmaps.create({ width: 64, height: 64 }, (x, y) => 32 - Math.hypot(x - 32, y - 32));
 * ```
 */
export function create(size: Size, heightAt: (x: number, y: number) => number): Heightmap {
  const { width, height } = check("the heightmap", SIZE, size);
  check("heightAt", v.function("a function (x, y) => height"), heightAt);
  const data = new Float32Array(width * height);
  return mapped({ width, height, data }, (_, i) => heightAt(i % width, Math.floor(i / width)));
}

/**
 * The sum of the two at each tile.
 * @example
 * ```ts
 * const raised = heightmaps.add("maps/Avalon", 100);
 * ```
 */
export function add(map: Heights, other: Operand): Heightmap {
  const sum = copyOf(map);
  const at = valuesOf("the addend", other, sum);
  return mapped(sum, (height, i) => height + at(i));
}

/**
 * The product of the two at each tile.
 * @example
 * ```ts
 * const metres = heightmaps.multiply("maps/Avalon", 0.1);
 * ```
 */
export function multiply(map: Heights, other: Operand): Heightmap {
  const product = copyOf(map);
  const at = valuesOf("the factor", other, product);
  return mapped(product, (height, i) => height * at(i));
}

/**
 * `map` where the mask is 0 or less, `other` where it is 1 or more, and a mix between.
 * @example
 * ```ts
 * const gentlePeaks = heightmaps.blend("maps/Avalon", 300, heightmaps.normalize("maps/Avalon", -1, 1));
 * ```
 */
export function blend(map: Heights, other: Operand, mask: Operand): Heightmap {
  const mix = copyOf(map);
  const at = valuesOf("the other heightmap", other, mix), share = valuesOf("the mask", mask, mix);
  return mapped(mix, (height, i) => height + (at(i) - height) * clamp(share(i), 0, 1));
}

/**
 * Passes of a 3 × 3 blur. Together they spread a height over about √(passes / 2) tiles each way.
 * @example
 * ```ts
 * const rounded = heightmaps.smooth("maps/Avalon", 8);
 * ```
 */
export function smooth(map: Heights, passes = 1): Heightmap {
  check("passes", wholeNumberFrom(0, 10000), passes);
  const smoothed = copyOf(map);
  for (let pass = 0; pass < passes; pass++) blur({ ...whole(smoothed), data: smoothed.data });
  return smoothed;
}

/**
 * Stretches the heights to run from `low` to `high`. Flat ground becomes `low`.
 * @example
 * ```ts
 * const bytes = heightmaps.normalize("maps/Avalon", 0, 255);
 * ```
 */
export function normalize(map: Heights, low = 0, high = 1): Heightmap {
  check("", v.object({ low: HEIGHT, high: HEIGHT }), { low, high });
  const stretched = copyOf(map);
  const { lowest, highest } = rangeOf(stretched.data);
  const span = highest - lowest || 1;
  return mapped(stretched, (height) => low + (height - lowest) / span * (high - low));
}

/**
 * Cuts the range of heights into equal bands, and gives each tile its band's number: 0 to `levels` − 1.
 * @example
 * ```ts
 * const steps = heightmaps.terrace("maps/Avalon", 5);
 * ```
 */
export function terrace(map: Heights, levels: number): Heightmap {
  check("levels", wholeNumberFrom(1, 65536), levels);
  return mapped(normalize(map, 0, levels), (height) => Math.min(levels - 1, Math.floor(height)));
}

/**
 * The same ground at another size. The four corner heights stay the corners.
 * @example
 * ```ts
 * const larger = heightmaps.resample("maps/Avalon", { width: 513, height: 513 });
 * ```
 */
export function resample(map: Heights, size: Size): Heightmap {
  const { width, height } = check("the new heightmap", SIZE, size);
  const source = { x: 0, y: 0, ...copyOf(map) };
  return { width, height, data: resampledGrid(source, size, whole(size)) };
}

/**
 * The part of a heightmap that `rect` covers.
 * @example
 * ```ts
 * const corner = heightmaps.crop("maps/Avalon", { x: 0, y: 0, width: 64, height: 64 });
 * ```
 */
export function crop(map: Heights, rect: Rect): Heightmap {
  const source = { x: 0, y: 0, ...floatsIn("the heightmap", map) };
  check("rect", rectWithin(source), rect);
  const { width, height } = rect;
  const data = new Float32Array(width * height);
  copyRect(source, { ...rect, data }, rect);
  return { width, height, data };
}
