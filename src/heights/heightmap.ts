// Heights as scripts hold them, and their way in and out of layers.
import { InputError } from "../base/errors.ts";
import { checkFields } from "../base/fields.ts";
import { shown } from "../base/values.ts";
import type { Engine } from "../compute/stage.ts";
import { requireMeshes } from "../folder/open.ts";
import { inBands, type Kind } from "../grid/arena.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { type Rect, type Size, whole } from "../grid/rect.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import type { Surface } from "../wurm/world.ts";
import { type HeightField, meshField, readHeights } from "./field.ts";
import { LARGEST_HEIGHT } from "./units.ts";

/** One number for each tile, row by row from the north-west corner. */
export interface Heightmap extends Size {
  data: Float32Array;
}

/** A heightmap whose numbers may be in any kind of array. */
export interface HeightmapLike extends Size {
  data: ArrayLike<number>;
}

/** A heightmap; or a world or its folder, which stands for its heights. */
export type Heights = HeightmapLike | Surface | string;

/** A world has a `data` too, which holds its flowers and the ages of its plants. */
export function isWorld(map: unknown): map is Surface {
  return typeof map === "object" && map !== null && "heights" in map && "types" in map;
}

/** Throws an InputError unless they are sound. A heightmap's own array is not copied. */
export function heightsIn(name: string, source: Heights): HeightmapLike {
  if (typeof source === "string") return fromField(meshField(requireMeshes(source, ["top"]).top));
  const map = isWorld(source) ? { width: source.width, height: source.height, data: source.heights } : source;
  checkHeightmap(name, map);
  return map;
}

/** The same as floats, for reading only. */
export function floatsIn(name: string, source: Heights): Heightmap {
  const { width, height, data } = heightsIn(name, source);
  return { width, height, data: data instanceof Float32Array ? data : new Float32Array(data) };
}

export function checkSize(name: string, size: Size): void {
  const { width, height } = size ?? {};
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_PICTURE_SIDE)) return;
  const got = width === undefined && height === undefined ? shown(size) : `${width} × ${height}`;
  throw new InputError(`${name} must have a width and a height from 1 to ${MAX_PICTURE_SIDE}, got ${got}`);
}

/** Throws an InputError unless `rect` is a part of the map. */
export function checkRect(rect: Rect, map: Size): void {
  const within = (min: number, max: number) => ({ type: "integer", min, max }) as const;
  const place = { x: within(0, map.width - 1), y: within(0, map.height - 1) };
  const rules = { ...place, width: within(1, map.width), height: within(1, map.height) };
  checkFields("rect", rect, rules, Object.keys(rules));
  const { x, y, width, height } = rect;
  if (x + width <= map.width && y + height <= map.height) return;
  throw new InputError(
    `rect must be within the map's ${map.width} × ${map.height}, got ${width} × ${height} at (${x}, ${y})`,
  );
}

/** Throws an InputError unless `map` is a grid of the given size, of numbers within the given range. */
export function checkHeightmap(
  name: string,
  map: HeightmapLike,
  { min = -LARGEST_HEIGHT, max = LARGEST_HEIGHT, size }: { min?: number; max?: number; size?: Size } = {},
): void {
  checkSize(name, map);
  const { width, height, data } = map;
  if (isWorld(map)) throw new InputError(`${name} must be a heightmap, got a world, whose data is not its heights`);
  if (size && (width !== size.width || height !== size.height)) {
    throw new InputError(`${name} must be ${size.width} × ${size.height}, got ${width} × ${height}`);
  }
  if (data?.length !== width * height) {
    throw new InputError(
      `${name} is ${width} × ${height}, so its data must be ${width * height} long, got ${data?.length}`,
    );
  }
  for (let i = 0; i < data.length; i++) {
    if (data[i] >= min && data[i] <= max) continue;
    const allowed = !Number.isFinite(data[i]) && max === LARGEST_HEIGHT
      ? "finite numbers"
      : `numbers from ${min} to ${max}`;
    throw new InputError(`${name} must hold ${allowed}, got ${data[i]} at (${i % width}, ${Math.floor(i / width)})`);
  }
}

/** A layer of the map's numbers, each rounded to a whole number of 1/`steps`. */
export function toLayer<K extends "i32" | "u8">(
  storage: Pick<Engine, "layer">,
  kind: K,
  map: HeightmapLike,
  steps: number,
): Layer<K> {
  return filled(storage, kind, map, (i) => Math.round(map.data[i] * steps));
}

/** A layer with a value for each index of an array of that size. */
export function filled<K extends Kind>(
  storage: Pick<Engine, "layer">,
  kind: K,
  size: Size,
  valueAt: (index: number) => number,
): Layer<K> {
  const layer = storage.layer(kind, size);
  inBands(whole(size), (band, first) => {
    const grid = blank(kind, band);
    for (let i = 0; i < grid.data.length; i++) grid.data[i] = valueAt(first + i);
    write(layer, grid);
  });
  return layer;
}

export function fromLayer(layer: Layer, steps: number): Heightmap {
  const { width, height } = layer;
  const data = new Float32Array(width * height);
  inBands(whole(layer), (band, first) => data.set(read(layer, band).data, first));
  for (let i = 0; i < data.length; i++) data[i] /= steps;
  return { width, height, data };
}

export function fromField(field: HeightField): Heightmap {
  const { width, height } = field;
  const data = new Float32Array(width * height);
  inBands(whole(field), (band, first) => data.set(readHeights(field, band).data, first));
  return { width, height, data };
}
