import { heightmaps, textures, tileTypes } from "../../mod.ts";
import { assert } from "../deps.ts";
import { decodePng, fc } from "../packages.ts";
import { namesIn, refusal } from "../folder/worlds.ts";
import { grid, gridOf, tempFolder } from "../support.ts";
import { pixelAt, untyped, worldOf } from "./support.ts";

const { mask, normals, splat, write } = textures;

Deno.test("a mask is 1 between its bounds, both included, and fades beyond them", () => {
  const ramp = grid`0 1 2 3 4 5 6 7 8`;
  assert.deepEqual(mask(ramp, { height: { min: 3, max: 5 } }), grid`0 0 0 1 1 1 0 0 0`);
  assert.deepEqual(mask(ramp, { height: { min: 3, max: 5, fade: 2 } }), grid`0 0 0.5 1 1 1 0.5 0 0`);
  assert.deepEqual(mask(ramp, { height: { max: 10 } }, { seaLevel: 2, heightScale: 5 }), grid`1 1 1 1 1 0 0 0 0`);
  assert.deepEqual(mask(worldOf(ramp, tileTypes.sand), { height: { max: 0.3 } }), grid`1 1 1 1 0 0 0 0 0`);
});

Deno.test("slope is in degrees whichever way it faces, and a sample must fit every bound", () => {
  const step = grid`0 0 0 1 2 3 3 3`;
  assert.deepEqual(mask(step, { slope: { min: 45 } }), grid`0 0 0 1 1 0 0 0`);
  assert.deepEqual(mask(step, { slope: { min: 26, max: 27 } }), grid`0 0 1 0 0 1 0 0`);
  assert.deepEqual(mask(step, { slope: { min: 45 }, height: { min: 2 } }), grid`0 0 0 0 1 0 0 0`);
  const diagonal = gridOf(3, 3, (x, y) => 3 * x - 4 * y);
  assert.deepEqual(mask(diagonal, { slope: { min: 44.9, max: 45.1 } }, { cellSize: 5 }), gridOf(3, 3, () => 1));
});

/** It falls to its mouth at (4, 9), and is walled in everywhere else. */
const valley = (x: number, y: number) => y === 0 || (y === 9 && x !== 4) ? 5000 : 1000 * Math.abs(x - 4) + 20 - y;

Deno.test("drained area gathers down a valley and through a pit, at any height and scale, in square metres", () => {
  const pitted = (x: number, y: number) => valley(x, y) - (x === 4 && y === 4 ? 8 : 0);
  for (const [base, scale] of [[0, 1], [0, 1e-9], [4000, 0.01]]) {
    const map = gridOf(9, 10, (x, y) => base + scale * pitted(x, y));
    // The mouth drains itself and the 7 × 8 samples within the edges.
    const mouth = mask(map, { drainedArea: { min: 4 * 57, max: 4 * 57 } }, { cellSize: 2 });
    assert.deepEqual(mouth, gridOf(9, 10, (x, y) => Number(x === 4 && y === 9)));
    const stream = mask(map, { drainedArea: { min: 15 } }, { rect: { x: 0, y: 5, width: 9, height: 5 } });
    assert.deepEqual(stream, gridOf(9, 5, (x) => Number(x === 4)));
  }
});

Deno.test("water is counted until it reaches the sea, and a rectangle is still drained from the whole map", () => {
  const rect = { x: 4, y: 4, width: 1, height: 5 };
  const stream = (
    seaLevel: number,
  ) => [...mask(gridOf(9, 10, valley), { drainedArea: { min: 18 } }, { seaLevel, rect }).data];
  assert.deepEqual(stream(0), [1, 1, 1, 1, 1]);
  assert.deepEqual(stream(15), [1, 1, 0, 0, 0]);
});

Deno.test("a filter that is misspelt or fits nothing is refused", () => {
  const refuses = (where: unknown, message: RegExp) =>
    assert.throws(() => mask(grid`1 2`, untyped(where)), refusal(message));
  refuses(undefined, /where must be an object like \{ slope, height, drainedArea \}, got undefined/);
  refuses({ slop: { min: 3 } }, /where.slop is not known: .* \(did you mean slope\?\)/);
  refuses({ slope: 30 }, /slope must be an object like \{ min, max, fade \}, got 30/);
  refuses({ slope: { above: 30 } }, /slope.above is not known: use min, max or fade/);
  refuses({ slope: { min: 120 } }, /slope.min must be a number from 0 to 90, got 120/);
  refuses({ height: { min: 1, fade: -1 } }, /height.fade must be a number from 0 /);
  refuses({ height: { min: 5, max: 2 } }, /height fits nothing: its min of 5 is above its max of 2/);
});

Deno.test("a splat map shares out masks that overlap, and gives red what they leave", () => {
  const texture = splat([grid`1 0 0 0 1 0`, grid`0 1 0.2 0 1 1.1`, grid`0 0 0 0 1 -0.1`, grid`0 0 0 0 0 0.5`]);
  assert.deepEqual([0, 1, 2, 3, 4, 5].map((x) => pixelAt(texture, x, 0).join(" ")), [
    "255 0 0 0",
    "0 255 0 0",
    "204 51 0 0",
    "255 0 0 0",
    "85 85 85 0",
    "0 170 0 85",
  ]);
  assert.deepEqual([...splat([0, grid`0.4`, 0.2]).data], [102, 102, 51, 0]);
});

Deno.test("a splat map's weights add up to 255, each within 1 of its share", async () => {
  const weight = fc.integer({ min: 0, max: 64 }).map((n) => n / 64);
  await fc.assert(fc.property(fc.array(weight, { minLength: 4, maxLength: 4 }), (weights) => {
    const { data } = splat(weights.map((weight) => gridOf(1, 1, () => weight)));
    const total = Math.max(1, weights.reduce((a, b) => a + b));
    assert.equal(data.reduce((a, b) => a + b), 255);
    for (const n of [1, 2, 3]) assert.ok(Math.abs(data[n] - 255 * weights[n] / total) <= (weights[n] ? 1 : 0));
  }));
});

Deno.test("a splat map refuses too many masks, masks of two sizes, and heights", () => {
  const refuses = (masks: unknown, message: RegExp) => assert.throws(() => splat(untyped(masks)), refusal(message));
  const one = grid`1`;
  refuses([one, one, one, one, one], /masks must be a list of 1 to 4 entries, got 5/);
  refuses(one, /masks must be a list, got an object/);
  refuses([0, 1], /must be a heightmap/);
  refuses([one, undefined], /the green mask must be a number from 0 to 1/);
  refuses([one, grid`1 1`], /the green mask must be 1 × 1, got 2 × 1/);
  refuses([0, 0, grid`0 350`], /the blue mask must hold weights from 0 to 1, got 0 to 350/);
});

Deno.test("a PNG holds a texture exactly, even where it is transparent, and a mask without stretching it", async () => {
  using temp = tempFolder();
  const ramp = gridOf(7, 130, (x, y) => (x + y) / 135);
  const texture = splat([0, ramp, 0.3, heightmaps.terrace(ramp, 2)]);
  await write(texture, temp.file("new", "splat.png"));
  const colour = decodePng(Deno.readFileSync(temp.file("new", "splat.png")));
  assert.deepEqual([colour.width, colour.height, [...colour.data]], [7, 130, [...texture.data]]);

  await write(grid`0.2 0.4 0.6 1.02`, temp.file("mask.png"));
  const grey = decodePng(Deno.readFileSync(temp.file("mask.png")));
  assert.deepEqual([grey.channels, grey.depth, [...grey.data]], [1, 8, [51, 102, 153, 255]]);

  const heard: string[] = [];
  await write(grid`-0.5 0.5`, temp.file("noise.png"), { onMessage: ({ text }) => heard.push(text) });
  assert.match(heard.join(), /below 0 in the mask is black/);
});

Deno.test("a file is replaced only with force, and never by a write that fails or is cancelled", async () => {
  using temp = tempFolder();
  const path = temp.file("a.png");
  const texture = normals(grid`1 2`);
  Deno.writeTextFileSync(path, "mine");
  await assert.rejects(write(texture, path), refusal(/already exists/));
  await assert.rejects(write(texture, path, { force: true, signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(write({ ...texture, width: 3 }, path, { force: true }), refusal(/must be 12 long, got 8/));
  await assert.rejects(write(grid`0 900`, path, { force: true }), refusal(/weights from 0 to 1, got 0 to 900/));
  await assert.rejects(write(texture, temp.file("a.jpg")), refusal(/must end in .png/));
  assert.deepEqual([namesIn(temp.path), Deno.readTextFileSync(path)], [["a.png"], "mine"]);
  await write(texture, path, { force: true });
  assert.equal(decodePng(Deno.readFileSync(path)).width, 2);
});
