// Heights as scripts hold them, and their way in and out of layers.
import { check, numberFrom, objectLike, refusal, rule, v, valueThat, wholeNumberFrom } from "../base/schema.ts";
import type { Engine } from "../compute/stage.ts";
import { requireMeshes } from "../folder/open.ts";
import { inBands, type Kind } from "../grid/arena.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { type Size, whole } from "../grid/rect.ts";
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

export const HEIGHT = numberFrom(-LARGEST_HEIGHT, LARGEST_HEIGHT);

/** The option `range`, wherever heights are spread between two that the caller fixes. */
export const HEIGHT_RANGE = valueThat<readonly [number, number]>(
  "[min, max], two numbers with the min below the max",
  (range) => v.is(v.strictTuple([HEIGHT, HEIGHT]), range) && range[0] < range[1],
);

const SIDE = wholeNumberFrom(1, MAX_PICTURE_SIDE);

/** Anything that has a width and a height, which are shown together. */
export const SIZE = v.pipe(
  v.any() as v.GenericSchema<Size>,
  rule((size) => {
    const { width, height } = size ?? {};
    if (v.is(SIDE, width) && v.is(SIDE, height)) return [];
    const wanted = `must have a width and a height from 1 to ${MAX_PICTURE_SIDE}`;
    return [
      width === undefined && height === undefined ? refusal(wanted, size) : `${wanted}, got ${width} × ${height}`,
    ];
  }),
);

/** It leaves a shader's 32 bits room for the tile itself. */
const COORDINATE = wholeNumberFrom(-2e9, 2e9);

/** A place on the endless plane. Other fields are let be, so that a rectangle can stand for its corner. */
export const POINT = v.object({ x: COORDINATE, y: COORDINATE }, "an object like { x, y }");

/** A world has a `data` too, which holds its flowers and the ages of its plants. */
export function isWorld(map: unknown): map is Surface {
  return typeof map === "object" && map !== null && "heights" in map && "types" in map;
}

/** Throws an InputError unless the heights are sound, and of any given `size`. A heightmap's array is not copied. */
export function heightsIn(name: string, source: Heights, size?: Size): HeightmapLike {
  if (typeof source === "string") {
    const map = fromField(meshField(requireMeshes(source, ["top"]).top));
    return size ? heightsIn(name, map, size) : map;
  }
  const map = isWorld(source) ? { width: source.width, height: source.height, data: source.heights } : source;
  checkHeightmap(name, map, { size });
  return map;
}

/** The same as floats, for reading only. */
export function floatsIn(name: string, source: Heights): Heightmap {
  const { width, height, data } = heightsIn(name, source);
  return { width, height, data: data instanceof Float32Array ? data : new Float32Array(data) };
}

/** A rectangle that is a part of the map. */
export function rectWithin(map: Size): v.GenericSchema {
  return v.pipe(
    objectLike({
      x: wholeNumberFrom(0, map.width - 1),
      y: wholeNumberFrom(0, map.height - 1),
      width: wholeNumberFrom(1, map.width),
      height: wholeNumberFrom(1, map.height),
    }),
    rule(({ x, y, width, height }) =>
      x + width <= map.width && y + height <= map.height
        ? []
        : [`must be within the map's ${map.width} × ${map.height}, got ${width} × ${height} at (${x}, ${y})`]
    ),
  );
}

/** The range of a heightmap's numbers, and the size that it must have. */
interface Limits {
  min?: number;
  max?: number;
  size?: Size;
}

/** Throws an InputError unless `map` is a heightmap within the limits. */
export function checkHeightmap(name: string, map: HeightmapLike, limits: Limits = {}): void {
  check(name, v.pipe(SIZE, rule((map) => problemsInData(map as HeightmapLike, limits))), map);
}

function problemsInData(map: HeightmapLike, { min = -LARGEST_HEIGHT, max = LARGEST_HEIGHT, size }: Limits): string[] {
  const { width, height, data } = map;
  if (isWorld(map)) return ["must be a heightmap, got a world, whose data is not its heights"];
  if (size && (width !== size.width || height !== size.height)) {
    return [`must be ${size.width} × ${size.height}, got ${width} × ${height}`];
  }
  if (data?.length !== width * height) {
    return [`is ${width} × ${height}, so its data must be ${width * height} long, got ${data?.length}`];
  }
  for (let i = 0; i < data.length; i++) {
    if (data[i] >= min && data[i] <= max) continue;
    const wanted = !Number.isFinite(data[i]) && max === LARGEST_HEIGHT
      ? "finite numbers"
      : `numbers from ${min} to ${max}`;
    return [`must hold ${wanted}, got ${data[i]} at (${i % width}, ${Math.floor(i / width)})`];
  }
  return [];
}

type Layers = Pick<Engine, "layer">;

/** A layer of the map's numbers, each rounded to a whole number of 1/`steps`. */
export function toLayer<K extends "i32" | "u8">(storage: Layers, kind: K, map: HeightmapLike, steps: number): Layer<K> {
  return filled(storage, kind, map, (i) => Math.round(map.data[i] * steps));
}

/** A layer with a value for each index of an array of that size. */
export function filled<K extends Kind>(storage: Layers, kind: K, size: Size, at: (index: number) => number): Layer<K> {
  const layer = storage.layer(kind, size);
  inBands(whole(size), (band, first) => {
    const grid = blank(kind, band);
    for (let i = 0; i < grid.data.length; i++) grid.data[i] = at(first + i);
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
