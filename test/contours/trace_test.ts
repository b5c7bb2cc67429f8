import { contours, traceContours } from "../../mod.ts";
import { Random } from "../../src/grid/random.ts";
import { boundsOf } from "../../src/contours/contour_map.ts";
import { assert } from "../deps.ts";
import { gridOf } from "../support.ts";
import { areas, assertSound, coverage, type Pair, pairs, seededNoise } from "./geometry.ts";

const FRAME = { x: -50, y: -50, width: 100, height: 100 };
/** A thousandth of a step. */
const TOLERANCE = 0.001;

function assertCircle(line: Float64Array, radius: number): void {
  for (const [x, y] of pairs(line)) assert.ok(Math.abs(Math.hypot(x, y) - radius) <= TOLERANCE * 1.000001, `${x} ${y}`);
}

Deno.test("a cone gives one circle a level, the lowest and widest first", () => {
  const map = traceContours((x, y) => 45 - Math.hypot(x, y), { ...FRAME, levels: [30, 10, 20.5, 10] });
  assert.deepEqual(map.contours.map(({ height }) => height), [10, 20.5, 30]);
  for (const { height, lines, polygons } of map.contours) {
    assert.deepEqual(polygons, [lines]);
    assert.equal(lines.length, 1);
    assertCircle(lines[0], 45 - height);
  }
});

Deno.test("a pit is filled on the outside", () => {
  const [level] = traceContours(Math.hypot, { ...FRAME, levels: [20] }).contours;
  assert.deepEqual(areas(level, 0), [[10000, -1256]]);
});

Deno.test("a ring-shaped ridge has a hole, and a peak inside it is a polygon of its own", () => {
  const [level] =
    traceContours((x, y) => Math.cos(Math.hypot(x, y) * Math.PI / 15) - Math.max(0, Math.hypot(x, y) - 45), {
      ...FRAME,
      levels: [0],
    }).contours;
  assert.deepEqual(level.polygons.map((rings) => rings.length), [2, 1]);
  level.polygons.flat().forEach((ring, i) => assertCircle(ring, [37.5, 22.5, 7.5][i]));
});

Deno.test("a saddle gives two lines at every level, its own included, closed along the frame", () => {
  const saddle = (x: number, y: number) => x * x - y * y;
  const map = traceContours(saddle, { ...FRAME, levels: [-90, 0, 90] });
  assertSound(map);
  assert.deepEqual(map.contours.map(({ lines, polygons }) => [lines.length, polygons.length]), [[2, 1], [2, 1], [
    2,
    2,
  ]]);
  for (const contour of map.contours) {
    for (const [x, y] of contour.lines.flatMap(pairs)) {
      const slope = 2 * Math.hypot(x, y) + 2 * TOLERANCE;
      assert.ok(Math.abs(saddle(x, y) - contour.height) <= TOLERANCE * slope, `${x} ${y}`);
    }
    assert.deepEqual(([[40, 0], [-40, 0], [0, 40], [0, -40]] as Pair[]).map(coverage(contour)), [1, 1, 0, 0]);
  }
});

Deno.test("flat ground on the level counts as high, and is ringed at its edge", () => {
  const [mesa] = traceContours((x, y) => Math.min(0, 20.3 - Math.hypot(x, y)), { ...FRAME, levels: [0] }).contours;
  assertCircle(mesa.lines[0], 20.3);
  const plain = traceContours(() => 5, { ...FRAME, levels: [4, 5, 6] });
  assert.deepEqual(plain.contours.map((contour) => areas(contour)), [[[10000]], [[10000]], []]);
  assert.deepEqual(plain.contours.flatMap(({ lines }) => lines), []);
});

Deno.test("a hill or hollow as wide as `smallest` is found wherever it is", () => {
  const random = new Random(5);
  for (let trial = 0; trial < 150; trial++) {
    const [cx, cy] = [random.between(-30, 30), random.between(-30, 30)];
    const sign = random.sign();
    const smallest = [undefined, 2.9, 17][trial % 3];
    const radius = (smallest ?? 6) / 2;
    const bump = (x: number, y: number) => sign * (radius - Math.hypot(x - cx, y - cy));
    assert.equal(traceContours(bump, { ...FRAME, levels: [0], smallest }).contours[0].lines.length, 1);
  }
});

Deno.test("ground far finer than the coarse grid still gives sound shapes, and is never read outside the frame", () => {
  for (let seed = 0; seed < 10; seed++) {
    const noise = seededNoise(seed);
    const frame = { x: 0.1, y: -7.3, width: 40.7, height: 33.1 };
    const ridges = (x: number, y: number) => {
      assert.ok(x >= frame.x && y >= frame.y && x <= frame.x + frame.width && y <= frame.y + frame.height);
      return Math.abs(noise(x / 9, y / 9));
    };
    assertSound(traceContours(ridges, { ...frame, levels: [0.1, 0.5], step: 0.7, smallest: 12 }));
  }
});

Deno.test("on noise, each line over 16 pixels across is traced once, from under a fifth of the pixels", async () => {
  const noise = seededNoise(7);
  const side = 2048;
  const heightAt = (x: number, y: number) => noise(x / 256, y / 256) - 0.2;
  let calls = 0;
  const [traced] =
    traceContours((x, y) => (calls++, heightAt(x, y)), { width: side, height: side, levels: [0] }).contours;
  assert.ok(calls < side * side / 5, `${calls} calls`);

  // A heightmap's last row and column repeat for one more cell, which is why the bounds may differ by as much.
  const [marched] = (await contours(gridOf(side + 1, side + 1, heightAt), { interval: 2 })).contours;
  const wanted = marched.lines.map(boundsOf).filter(({ width, height }) => Math.max(width, height) > 16);
  const found = traced.lines.map(boundsOf);
  const keys = ["x", "y", "width", "height"] as const;
  assert.ok(wanted.length > 40 && found.length <= marched.lines.length);
  for (const bounds of wanted) {
    assert.equal(found.filter((own) => keys.every((key) => Math.abs(own[key] - bounds[key]) < 1.1)).length, 1);
  }
});

Deno.test("an interval traces each of its multiples that the ground crosses", () => {
  const map = traceContours((x) => x / 100, { ...FRAME, interval: 0.2 });
  assert.deepEqual(map.contours.map(({ height }) => height), [-0.4, -0.2, 0, 0.2, 0.4]);
});

Deno.test("tracing says what is wrong with its arguments", () => {
  assert.throws(() => traceContours(Math.sqrt, FRAME), /finite numbers, got NaN at \(-50, -50\)/);
  assert.throws(() => traceContours(Math.hypot, { width: 5 } as typeof FRAME), /height is missing/);
  assert.throws(() => traceContours(Math.hypot, { ...FRAME, levels: [NaN] }), /levels must be/);
  assert.throws(() => traceContours(Math.hypot, { ...FRAME, levels: [1], interval: 1 }), /not both/);
  assert.throws(() => traceContours(Math.hypot, { ...FRAME, step: 1e-4 }), /raise step or smallest/);
});
