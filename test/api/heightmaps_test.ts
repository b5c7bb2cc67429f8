import { heightmaps, InputError } from "../../mod.ts";
import { assert } from "../deps.ts";
import { grid, gridOf, tempFolder } from "../support.ts";

const { add, blend, create, multiply, normalize, read, resample, smooth, terrace, write } = heightmaps;

Deno.test("add() and multiply() take a heightmap or a number, and leave their arguments alone", () => {
  const map = grid`1 2 3`;
  assert.deepEqual(add(map, grid`10 20 30`), grid`11 22 33`);
  assert.deepEqual(multiply(map, -2), grid`-2 -4 -6`);
  assert.deepEqual(map, grid`1 2 3`);
});

Deno.test("min() and max() take a heightmap or a number", () => {
  assert.deepEqual(heightmaps.min(grid`1 5 9`, grid`4 4 4`), grid`1 4 4`);
  assert.deepEqual(heightmaps.max(grid`1 5 9`, 4), grid`4 5 9`);
});

Deno.test("map() gives a function each height and its place, and names a place where it fails", () => {
  const map = gridOf(3, 2, (x) => x);
  assert.deepEqual(heightmaps.map(map, (height, x, y) => height * x + 10 * y), gridOf(3, 2, (x, y) => x * x + 10 * y));
  assert.deepEqual(map, gridOf(3, 2, (x) => x));
  assert.throws(() => heightmaps.map(map, (height) => Math.sqrt(1 - height)), /function gives .*NaN at \(2, 0\)/);
});

Deno.test("warp() takes heights from between the samples, and repeats the edges", () => {
  assert.deepEqual(heightmaps.warp(grid`0 10 40`, grid`0.5 0.25 9`, -3), grid`5 17.5 40`);
  const plane = gridOf(4, 3, (x, y) => x + 10 * y);
  assert.deepEqual(heightmaps.warp(plane, 0, 0), plane);
  assert.deepEqual(
    heightmaps.warp(plane, -1, 0.5),
    gridOf(4, 3, (x, y) => Math.max(0, x - 1) + Math.min(20, 10 * y + 5)),
  );
  assert.throws(() => heightmaps.warp(plane, grid`1 2`, 0), /east must be 4 × 3/);
});

Deno.test("paste() lays a piece through its mask, and leaves out what is beyond the map", () => {
  const { paste } = heightmaps, map = grid`1 1 1 1`;
  assert.deepEqual(paste(map, grid`7 8 9`, { x: 2, y: 0 }), grid`1 1 7 8`);
  assert.deepEqual(paste(map, gridOf(3, 2, (x, y) => x + 10 * y), { x: -1, y: -1 }), grid`11 12 1 1`);
  assert.deepEqual(paste(map, grid`9 9 9`, { x: 0, y: 0 }, grid`-1 0.5 2`), grid`1 5 9 1`);
  assert.deepEqual(paste(map, grid`9`, { x: 50, y: 0 }), grid`1 1 1 1`);
  assert.throws(() => paste(map, grid`9`, { x: 0.5, y: 0 }), /at.x must be a whole number/);
});

Deno.test("blend() follows its mask, and stops at 0 and 1", () => {
  assert.deepEqual(blend(grid`10 10 10 10`, 50, grid`-1 0.25 1 9`), grid`10 20 50 50`);
});

Deno.test("smooth() spreads a spike and keeps its volume", () => {
  assert.deepEqual(
    smooth(create({ width: 3, height: 3 }, (x, y) => x === 1 && y === 1 ? 16 : 0)).data,
    grid`1 2 1 2 4 2 1 2 1`.data,
  );
});

Deno.test("normalize() stretches to a range, and copes with flat ground", () => {
  assert.deepEqual(normalize(grid`2 4 10`, 100, 200), grid`100 125 200`);
  assert.deepEqual(normalize(grid`7 7`), grid`0 0`);
});

Deno.test("terrace() numbers equal bands", () => {
  assert.deepEqual(terrace(grid`0 19 20 50 99 100`, 5), grid`0 0 1 2 4 4`);
});

Deno.test("resample() keeps the samples that it lands on, and a slope between them", () => {
  const { data } = resample(grid`0 10 20 30`, { width: 7, height: 1 });
  assert.deepEqual([data[0], data[2], data[3], data[4], data[6]], [0, 10, 15, 20, 30]);
});

Deno.test("operators name what is wrong with their arguments", () => {
  assert.throws(() => add(grid`1 2`, grid`1 2 3`), new InputError("the addend must be 2 × 1, got 3 × 1"));
  assert.throws(() => multiply(grid`1 2`, NaN), /the factor must be a number/);
  assert.throws(() => smooth({ width: 2, height: 1, data: [1, NaN] }), /got NaN at \(1, 0\)/);
  assert.throws(() => terrace(grid`1 2`, 0), /levels must be a whole number from 1/);
  assert.throws(() => resample(grid`1 2`, { width: 0, height: 1 }), /got 0 × 1/);
});

Deno.test("write() and read() keep 16 bits, and write() replaces nothing unasked", async () => {
  using temp = tempFolder();
  const map = grid`0 12345 65535`;
  const path = temp.file("a.png");
  await write(map, path);
  await assert.rejects(write(grid`1 2`, path), /already exists/);
  assert.deepEqual(await read(path), map);
  assert.equal((await read(path, { size: { width: 5, height: 2 } })).data[7], 12345);
});

Deno.test("crop() cuts out a rectangle, and refuses one that runs off the map", () => {
  const map = gridOf(4, 3, (x, y) => 10 * y + x);
  assert.deepEqual(heightmaps.crop(map, { x: 1, y: 1, width: 3, height: 1 }), grid`11 12 13`);
  assert.throws(() => heightmaps.crop(map, { x: 2, y: 0, width: 3, height: 1 }), /within the map's 4 × 3, got 3 × 1/);
});
