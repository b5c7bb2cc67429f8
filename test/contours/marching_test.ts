import { contours, InputError } from "../../mod.ts";
import { assert, join } from "../deps.ts";
import { d3Contours } from "../packages.ts";
import { grid, gridOf, publicDataTest } from "../support.ts";
import { area, areas, assertSound, coverage, pairs, roughGrid, seededNoise } from "./geometry.ts";

Deno.test("a peak is ringed clockwise, at the interpolated height, around its own coordinates", async () => {
  const map = await contours(
    grid`
    1 1 1
    1 5 1
    1 1 1`,
    { interval: 4 },
  );
  const ring = Float64Array.of(0.75, 1, 1, 0.75, 1.25, 1, 1, 1.25, 0.75, 1);
  assert.deepEqual(map, {
    ...{ x: 0, y: 0, width: 3, height: 3, interval: 4 },
    contours: [{ height: 4, lines: [ring], polygons: [[ring]] }],
  });
});

Deno.test("a line that leaves the map stays open, and its polygon is closed along the frame", async () => {
  const { contours: [shore] } = await contours(grid`-1 -1 3`, { interval: 5 });
  assert.deepEqual(shore.lines.map(pairs), [[[1.25, 1], [1.25, 0]]]);
  assert.deepEqual(shore.polygons.flat().map(pairs), [[[1.25, 1], [1.25, 0], [3, 0], [3, 1], [1.25, 1]]]);
});

Deno.test("an island in a lake in a plateau is a polygon of its own, after the plateau", async () => {
  const { contours: [level] } = await contours(
    grid`
    3 3 3 3 3
    3 1 1 1 3
    3 1 3 1 3
    3 1 1 1 3
    3 3 3 3 3`,
    { interval: 2 },
  );
  assert.deepEqual(areas(level), [[25, -8.5], [0.5]]);
});

Deno.test("levels are tidy multiples of the interval, below zero too", async () => {
  const map = await contours(grid`-0.25 0.35`, { interval: 0.1 });
  assert.deepEqual(map.contours.map(({ height }) => height), [-0.2, -0.1, 0, 0.1, 0.2, 0.3]);
  assert.equal((await contours(grid`-457 3597`)).interval, 200);
});

Deno.test("flat ground has no contours, and says so", async () => {
  const said: string[] = [];
  const map = await contours(grid`7`, { onMessage: ({ text }) => said.push(text) });
  assert.deepEqual(map.contours, []);
  assert.match(said.join(), /no contours/);
});

Deno.test("on rough ground, polygons are sound and hold just the points at or above their height", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const ground = roughGrid(19 + seed, 17, seed);
    const map = await contours(ground, { interval: 3 });
    assertSound(map);
    for (const contour of map.contours) {
      const covering = coverage(contour);
      ground.data.forEach((height, i) => {
        const x = i % ground.width;
        const y = Math.floor(i / ground.width);
        if (x > 0 && y > 0) assert.equal(covering([x, y]), Number(height >= contour.height));
      });
    }
  }
});

Deno.test("every ring's area agrees with d3-contour's, on seeded random grids", async () => {
  for (let seed = 0; seed < 12; seed++) {
    // The two close their shapes along different frames, so the ground is kept low there.
    const width = 30 + seed, height = 41 - seed;
    const noise = seededNoise(seed);
    const isInside = (x: number, y: number) => x > 0 && y > 0 && x < width - 1 && y < height - 1;
    const ground = gridOf(width, height, (x, y) => isInside(x, y) ? noise(x / (1 + seed), y / (1 + seed)) : -1);
    const d3 = d3Contours().size([width, height]);
    const sorted = (rings: number[]) => rings.sort((a, b) => a - b);
    for (const contour of (await contours(ground, { interval: 0.3 })).contours) {
      const ours = sorted(areas(contour, 6).flat());
      const theirs = sorted(
        d3.contour(ground.data, contour.height).coordinates.flat().map(area).map((a: number) => -a),
      );
      assert.equal(ours.length, theirs.length);
      // Our lines also keep a thousandth of a cell clear of heights that are exactly on the level.
      ours.forEach((own, i) =>
        assert.ok(Math.abs(own - theirs[i]) < 0.01 + Math.abs(own) / 1000, `${own} and ${theirs[i]}`)
      );
    }
  }
});

publicDataTest("the volcano's rings agree with Observable Plot's to 1%, or half a cell", async (shared) => {
  const { width, height, values } = JSON.parse(Deno.readTextFileSync(join(shared, "data/volcano/volcano.json")));
  const expected: Record<number, number[]> = {
    100: [4865.2],
    110: [3803.1],
    120: [2921.5],
    130: [2333.5],
    140: [1832.2],
    150: [1323.6, -4.8],
    160: [940.9, -51.4],
    170: [511.8, 11.5, 0],
    180: [203.2, 4.0],
    190: [40.4],
  };
  const map = await contours({ width, height, data: values }, { interval: 10 });
  assert.deepEqual(map.contours.map(({ height }) => String(height)), Object.keys(expected));
  for (const contour of map.contours) {
    const ours = areas(contour).flat();
    const theirs = expected[contour.height];
    assert.equal(ours.length, theirs.length);
    theirs.forEach((own, i) => assert.ok(Math.abs(ours[i] - own) <= Math.max(0.5, Math.abs(own) / 100), `${ours}`));
  }
});

Deno.test("lines that run through many chunks come out whole, from the workers too", async () => {
  const cone = gridOf(2100, 2000, (x, y) => 1500 - Math.hypot(x - 1024, y - 1000));
  const { contours: [outer, inner] } = await contours(cone, { interval: 499 });
  assert.deepEqual([outer.lines.length, outer.polygons.length], [2, 1]);
  assert.deepEqual([inner.lines.length, inner.polygons.length], [1, 1]);
  assert.ok(Math.abs(area(pairs(inner.lines[0])) / (Math.PI * 502 ** 2) - 1) < 1e-5);
});

Deno.test("a smaller size takes heights farther apart, and keeps the source's coordinates", async () => {
  const { width, contours: [level] } = await contours(gridOf(100, 40, (x) => x), { interval: 55, size: 10 });
  assert.equal(width, 100);
  assert.deepEqual(pairs(level.lines[0]), [40, 30, 20, 10, 0].map((y) => [55, y]));
});

Deno.test("too many points or levels are refused, with a flag that works", async () => {
  const noise = seededNoise(1);
  const ground = gridOf(512, 512, (x, y) => 1000 * noise(x / 16, y / 16));
  const refusal = await contours(ground, { interval: 2 }).catch((error) => error);
  assert.ok(refusal instanceof InputError);
  const [, interval, size] = /--interval (\d+) or --size (\d+)/.exec(refusal.message)!.map(Number);
  const points = Number(/have ([\d,]+)/.exec(refusal.message)![1].replaceAll(",", ""));
  assert.ok(points * 2 / interval < 5e6 && points * size / 512 < 5e6);
  await assert.rejects(contours(grid`0 1000`, { interval: 0.001 }), /too fine.*--interval 50/);
  await assert.rejects(contours(grid`0 1000`, { size: 3 }), /size must be at most 2/);
  await assert.rejects(contours(grid`0 1000`, { interval: 0 }), /interval must be a number/);
});
