// The 3D view's ground, without a browser.
import { CELLS, FLOOR, Patch, type Position, type Square, triangles } from "../../src/studio/page/walk/patch.ts";
import { coverFor, groundAt, MOST_PATCHES, pick } from "../../src/studio/page/walk/quadtree.ts";
import { EYE_METRES, Rig } from "../../src/studio/page/walk/rig.ts";
import { MOST_PLANTS, plantsNear } from "../../src/studio/page/walk/species.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { SPECIES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { saveSmall } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";
import { studioIn } from "./support.ts";

const PATCH_TRIANGLES = 2 * CELLS * (CELLS + 4);
/** Of any one form. */
const MOST_PLANT_TRIANGLES = 70;

const SIZE = 16384;

/** Hills, and so rough that no two levels of detail agree. */
const meshHeight = (x: number, y: number) =>
  Math.round(2500 + 2000 * Math.sin(x / 300 + y / 500)) + (x * x + 7 * y) % 97;

const made = new Map<string, Patch>();

/** Every tile has an oak, whose age goes by its column. */
function patchOf(square: Square) {
  const key = JSON.stringify(square);
  if (made.has(key)) return made.get(key)!;
  const across = CELLS + 3, step = square.side / CELLS;
  const words = new Int32Array(across ** 2).map((_, i) => {
    const x = square.x + step * (i % across - 1), y = square.y + step * (Math.floor(i / across) - 1);
    return tileWord(SPECIES.oak, (x & 15) << 4, meshHeight(x, y));
  });
  return made.set(key, new Patch(square, words)).get(key)!;
}

const ROOT = patchOf({ x: 0, y: 0, side: SIZE });
const patchesFrom = (eye: Position) => coverFor(eye, ROOT, 1, patchOf).patches;
const standingAt = (x: number, y: number) => ({ x: 4 * x, y: meshHeight(x, y) / 10 + EYE_METRES, z: 4 * y });
const TILES = [[0, 0], [8192, 8192], [5461, 10923], [16383, 16383]];
const near = (a: number, b: number) => assert.ok(Math.abs(a - b) < 1e-3, `${a} is not ${b}`);

Deno.test("from anywhere, patches cover a 16384 map once, and a frame has at most two million triangles", () => {
  assert.equal(triangles().length / 3, PATCH_TRIANGLES);
  assert.ok(MOST_PATCHES * PATCH_TRIANGLES + MOST_PLANTS * MOST_PLANT_TRIANGLES + 2 <= 2e6);
  for (const eye of TILES.map(([x, y]) => standingAt(x, y))) {
    for (const rise of [0, 300, 5000, 200_000]) {
      const patches = patchesFrom({ ...eye, y: eye.y + rise });
      assert.ok(patches.length <= MOST_PATCHES);
      assert.equal(patches.reduce((area, { square }) => area + square.side ** 2, 0), SIZE ** 2);
    }
  }
});

Deno.test("a patch stays until all its quarters have come", () => {
  const { patches, missing } = coverFor(standingAt(9, 9), ROOT, 1, (square) => square.x ? undefined : patchOf(square));
  assert.deepEqual(patches.map(({ square }) => square), [ROOT.square]);
  assert.deepEqual(missing, [{ x: 8192, y: 0, side: 8192 }, { x: 8192, y: 8192, side: 8192 }]);
});

Deno.test("a walker's eye is a player's height above the mesh, and looks down on that tile", () => {
  for (const [x, y] of TILES) {
    const eye = standingAt(x, y);
    const patches = patchesFrom(eye);
    const rig = Object.assign(new Rig((x, z) => groundAt(patches, x, z)!), { mode: "walk", x: eye.x, z: eye.z });
    near(rig.eye.y, eye.y);
    assert.ok(Math.abs(pick(patches, eye, { x: 0, y: -1, z: 0 }, 100)!.y - meshHeight(x, y) / 10) < 0.02);
  }
});

/** Each triangle, as three points of x, y and z. */
function facesOf(patch: Patch) {
  const positions = patch.positions();
  const points = [...triangles()].map((i) => [...positions.subarray(3 * i, 3 * i + 3)]);
  return Array.from({ length: PATCH_TRIANGLES }, (_, i) => points.slice(3 * i, 3 * i + 3));
}

Deno.test("the height between corners is that of the triangles that are drawn", () => {
  const patch = patchOf({ x: 0, y: 0, side: 128 });
  for (const [a, b, c] of facesOf(patch).slice(0, 2 * CELLS ** 2)) {
    const [x, y, z] = a.map((_, i) => 0.2 * a[i] + 0.3 * b[i] + 0.5 * c[i]);
    near(patch.heightAt(x, z), y);
  }
});

Deno.test("there are no cracks: every open edge of a patch is below any possible ground, and its skirt faces out", () => {
  const faces = facesOf(patchOf({ x: 0, y: 0, side: 64 }));
  const edges = faces.flatMap(([a, b, c]) => [[a, b], [b, c], [c, a]]);
  const all = new Set(edges.map(String));
  const open = edges.filter(([from, to]) => !all.has(String([to, from])));
  assert.equal(open.length, 4 * CELLS);
  assert.ok(open.flat().every(([x, y, z]) => y === FLOOR && [x, z].some((at) => at === 0 || at === 256)));
  assert.ok(FLOOR < -32768 / 10);
  // Its triangles all wind the same way, so one that faces up speaks for the rest.
  const [a, b, c] = faces[0];
  assert.ok((b[2] - a[2]) * (c[0] - a[0]) > (b[0] - a[0]) * (c[2] - a[2]));
});

Deno.test("in the densest forest the nearest plants are drawn, on the ground and sized by age", () => {
  const eye = standingAt(5461, 10923);
  const patches = patchesFrom(eye);
  const plants = plantsNear(eye, patches);
  assert.equal(plants.length, MOST_PLANTS);
  assert.ok(plants[0].distance < 8);
  for (const { x, y, z, scale } of plants.slice(0, 200)) {
    near(y, groundAt(patches, x, z)!);
    near(scale, 0.2 + 0.8 * (Math.floor(x / 4) & 15) / 15);
  }
});

Deno.test("the studio serves a world's patches, and no others", async () => {
  using folder = tempFolder();
  await saveSmall(folder.path);
  await using studio = await studioIn(folder.path);
  const { id } = await studio.shown();
  const get = async (path: string) => {
    const response = await fetch(`${studio.url}ground/${path}`);
    return { status: response.status, bytes: await response.arrayBuffer() };
  };
  const patch = new Patch({ x: 0, y: 64, side: 64 }, new Int32Array((await get(`${id}/64/0/1`)).bytes));
  assert.deepEqual([patch.steps, patch.height(-1, 0), patch.height(63, 0), patch.height(64, 0)], [64, -5, -5, 10]);
  for (const place of ["64/4/0", "64/0/4", "512/0/0", "96/0/0", "0/0/0", "64/-1/0", "64/0", "64/0/0/0"]) {
    assert.equal((await get(`${id}/${place}`)).status, 404, place);
  }
  assert.equal((await get("replaced/64/0/0")).status, 204);
});

Deno.test("the fullest form of plant has the triangles that are allowed for", async () => {
  // By its URL, which keeps the browser's types out of the tests' type check.
  const { FORMS } = await import(import.meta.resolve("../../src/studio/page/walk/plants.ts"));
  const corners = Object.keys(FORMS).map((form) => FORMS[form].getAttribute("position").count);
  assert.equal(Math.max(...corners) / 3, MOST_PLANT_TRIANGLES);
});
