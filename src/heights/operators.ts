// Arithmetic on whole heightmaps, for trying out generators. Each returns a new one and leaves its arguments alone.
import { clamp } from "../base/numbers.ts";
import { check, v, wholeNumberFrom } from "../base/schema.ts";
import { bilinear } from "../grid/bilinear.ts";
import { blur } from "../grid/blur.ts";
import { copyRect, indexIn } from "../grid/grid.ts";
import { rangeOf } from "../grid/range.ts";
import { overlap, type Point, type Rect, type Size, whole } from "../grid/rect.ts";
import { resampledGrid } from "../grid/resample.ts";
import {
  checkHeightmap,
  floatsIn,
  HEIGHT,
  type Heightmap,
  type Heights,
  heightsIn,
  POINT,
  rectWithin,
  SIZE,
} from "./heightmap.ts";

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

function changed(map: Heightmap, change: (height: number, index: number) => number): Heightmap {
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
  return changed({ width, height, data }, (_, i) => heightAt(i % width, Math.floor(i / width)));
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
  return changed(sum, (height, i) => height + at(i));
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
  return changed(product, (height, i) => height * at(i));
}

/**
 * The lower of the two at each tile.
 * @example
 * ```ts
 * const mesas = heightmaps.min("maps/Avalon", 600);
 * ```
 */
export function min(map: Heights, other: Operand): Heightmap {
  const lower = copyOf(map);
  const at = valuesOf("the other heightmap", other, lower);
  return changed(lower, (height, i) => Math.min(height, at(i)));
}

/**
 * The higher of the two at each tile.
 * @example
 * ```ts
 * const flatSea = heightmaps.max("maps/Avalon", 0);
 * ```
 */
export function max(map: Heights, other: Operand): Heightmap {
  const higher = copyOf(map);
  const at = valuesOf("the other heightmap", other, higher);
  return changed(higher, (height, i) => Math.max(height, at(i)));
}

/**
 * What a function makes of each height and its place.
 * @example
 * ```ts
 * const tilted = heightmaps.map("maps/Avalon", (height, x, y) => height > 0 ? height + x + y : height);
 * ```
 */
export function map(heights: Heights, change: (height: number, x: number, y: number) => number): Heightmap {
  const copy = copyOf(heights);
  check("change", v.function("a function (height, x, y) => height"), change);
  changed(copy, (height, i) => change(height, i % copy.width, Math.floor(i / copy.width)));
  checkHeightmap("what the function gives", copy);
  return copy;
}

/**
 * Each tile takes the height from so many tiles to its east and south. Beyond the map, its edges repeat.
 * @example
 * ```ts
 * const sway = heightmaps.map("maps/Avalon", (_height, _x, y) => 8 * Math.sin(y / 10));
 * const wavy = heightmaps.warp("maps/Avalon", sway, 0);
 * ```
 */
export function warp(map: Heights, east: Operand, south: Operand): Heightmap {
  const source = floatsIn("the heightmap", map);
  const { width, height } = source;
  const across = valuesOf("east", east, source), down = valuesOf("south", south, source);
  return create(source, (x, y) => {
    const i = y * width + x;
    return bilinear(source, clamp(x + across(i), 0, width - 1), clamp(y + down(i), 0, height - 1));
  });
}

/**
 * `map` with `piece` laid on it, its north-west corner `at` a tile. What falls beyond the map is left out. `mask` has
 * the size of the piece, and works as in `blend`.
 * @example
 * ```ts
 * const pad = heightmaps.create({ width: 16, height: 16 }, () => 200);
 * const withPad = heightmaps.paste("maps/Avalon", pad, { x: 100, y: 80 });
 * ```
 */
export function paste(map: Heights, piece: Heights, at: Point, mask: Operand = 1): Heightmap {
  const pasted = copyOf(map);
  const laid = heightsIn("the piece", piece);
  const corner = check("at", POINT, at);
  const share = valuesOf("the mask", mask, laid);
  const rect = { ...whole(laid), ...corner }, covered = overlap(rect, whole(pasted));
  for (let y = covered.y; y < covered.y + covered.height; y++) {
    for (let x = covered.x; x < covered.x + covered.width; x++) {
      const from = indexIn(rect, x, y), to = y * pasted.width + x;
      const weight = clamp(share(from), 0, 1);
      pasted.data[to] = pasted.data[to] * (1 - weight) + laid.data[from] * weight;
    }
  }
  return pasted;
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
  return changed(mix, (height, i) => height + (at(i) - height) * clamp(share(i), 0, 1));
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
  return changed(stretched, (height) => low + (height - lowest) / span * (high - low));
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
  return changed(normalize(map, 0, levels), (height) => Math.min(levels - 1, Math.floor(height)));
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
