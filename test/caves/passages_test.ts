import type { World } from "../../mod.ts";
import { Claim } from "../../src/caves/passages/site.ts";
import { distance, holds } from "../../src/grid/rect.ts";
import { assert } from "../deps.ts";
import { assertSound, at, dug, hump, island, plainSides, SIDE, way } from "./digging.ts";
import { breaches, cornersOf, openTiles, sidesOf, travel } from "./rules.ts";

/** A range runs from coast to coast, and the land north of it is higher. */
const RANGE = island((_, y) => (y < 128 ? 200 : 60) + hump(y - 128));
const HILL = island((x, y) => 60 + hump(Math.max(Math.abs(x - 128), Math.abs(y - 128)), 40));
const NORTHWARD = [[128, 176], [128, 80]], EASTWARD = [[80, 128], [176, 128]];

const pointOf = (tile: number) => ({ x: tile % SIDE, y: Math.floor(tile / SIDE) });

function assertUntouched(after: World, before: World) {
  for (const name of ["heights", "rockHeights", "types", "caveTypes", "miningActions"] as const) {
    assert.ok(after[name].every((value, i) => value === before[name][i]), name);
  }
}

Deno.test("a tunnel takes a cart through a range, straight, lined and at an even grade", async () => {
  const [south, north] = [at({ x: 60, y: 200 }), at({ x: 60, y: 50 })];
  const { world, passages, warnings } = await dug(RANGE, [way([[128, 160], [128, 96]], { name: "Low Road" })]);
  assert.deepEqual(warnings, []);
  assertSound(world, passages);
  assert.ok(travel(world, "cart", south).onSurface(north));
  assert.ok(!travel(world, "cart", south, (tile) => world.types[tile] !== 0).onSurface(north));
  assert.deepEqual(plainSides(world), []);

  const [{ kind, name, lanes, length, course, portals, keeps }] = passages;
  assert.deepEqual([kind, name, lanes, course.map(({ x }) => x)], ["tunnel", "Low Road", 2, [128, 128]]);
  assert.deepEqual([length, openTiles(world).length], [course[0].y - course[1].y, 2 * length]);
  for (const tile of openTiles(world)) {
    assert.ok(Math.abs(world.caveFloors[tile] - world.caveFloors[tile + SIDE]) <= 4);
    const cover = (k: number) => world.rockHeights[k] - world.caveFloors[k] - world.caveCeilings[k];
    if (cornersOf(world, tile).some((k) => cover(k) < 200)) assert.ok(keeps.some((rect) => holds(rect, pointOf(tile))));
  }
  for (const { lip, forecourt } of portals) {
    assert.deepEqual([world.heights[at(lip)], world.heights[at(forecourt)]], [lip.height, lip.height]);
  }
});

Deno.test("a tunnel of any width follows its points round bends", async () => {
  for (const lanes of [1, 2, 3]) {
    const points = [[80, 110], [140, 110], [116, 144], [116, 176]];
    const { world, passages } = await dug(HILL, [way(lanes === 2 ? points.toReversed() : points, { lanes })]);
    assertSound(world, passages);
    assert.equal(passages[0].lanes, lanes);
    for (const [x, y] of points.slice(1, -1)) {
      assert.ok(openTiles(world).some((tile) => distance(pointOf(tile), { x, y }) < 8));
    }
  }
});

Deno.test("a canal is dredged through shallows, and takes a large ship from one sea to the other", async () => {
  const isthmus = island((_, y) => Math.abs(y - 128) > 40 ? -50 : -8 + hump(y - 128, 20));
  const { world, passages, notes } = await dug(isthmus, [way([[128, 30], [128, 226]], { for: "boats", lanes: 3 })]);
  assertSound(world, passages);
  const isMidway = (tile: number) => Math.abs(tile % SIDE - 128) < 60;
  assert.ok(travel(world, "ship", at({ x: 128, y: 30 }), isMidway).onSurface(at({ x: 128, y: 226 })));
  assert.ok(openTiles(world).every((tile) => world.caveFloors[tile] === -25));
  assert.match(
    notes[0],
    /^mark 1: the portal for its first point \(128, 30\) is \d\d tiles from it, at \(128, 1\d\d\)/,
  );
});

Deno.test("a mine is in the nearest slope, and ends at a vein that can be mined", async () => {
  const { world, passages } = await dug(RANGE, [way([[100, 175]], { ore: "silver" })]);
  assertSound(world, passages);
  const [{ portals: [{ lip }], course: [, end], length }] = passages;
  assert.ok(distance(lip, { x: 100, y: 152 }) < 6 && length < 20);
  const face = at({ x: end.x, y: end.y - 1 });
  assert.deepEqual([world.caveTypes[face], world.caveTypes[face + SIDE]], [221, 207]);
  assert.ok(world.miningActions[face] >= 90 && plainSides(world).length > 10);
});

Deno.test("tunnels that cross share a floor", async () => {
  const { world, passages } = await dug(HILL, [way(NORTHWARD, { lanes: 1 }), way(EASTWARD, { lanes: 3 })]);
  assertSound(world, passages);
  assert.deepEqual(passages.map(({ course }) => course.length), [2, 2]);
  assert.deepEqual(plainSides(world), []);
});

Deno.test("a tunnel goes round a clearing, and under a road without moving it", async () => {
  const clearing = { x: 128, y: 128, radius: 9 };
  const claimAt = (key: number) => key >> 15 === 110 ? Claim.surface : Claim.none;
  const { world, passages } = await dug(HILL, [way(NORTHWARD)], { clearings: [clearing], claimAt });
  assertSound(world, passages);
  const touched = openTiles(world).flatMap((tile) => sidesOf(world, tile));
  assert.ok(touched.every((tile) => distance(pointOf(tile), clearing) > clearing.radius));
  const road = (values: Int16Array) => values.slice(110 * SIDE, 112 * SIDE);
  assert.deepEqual(road(world.rockHeights), road(HILL.rockHeights));
});

Deno.test("what cannot be dug leaves the world as it was, and the warning has the cause", async () => {
  const parted = island((_, y) => Math.abs(y - 128) < 3 ? -10 : 60 + hump(Math.abs(y - 128) - 30, 20));
  const cliff = island((_, y) => y < 128 ? 30000 : 60);
  const cases = [
    [island(() => 20), way(NORTHWARD), /needs ground 52 above the water .* highest on its line is 20/],
    [island(() => 20), way([[128, 128]]), /no mine was dug, because no dry slope lies within 160 tiles/],
    [HILL, way([[128, 128], [129, 128]]), /its line is 1 tile long/],
    [HILL, way([[2, 2], [2, 200]], { for: "boats" }), /no canal was dug, .* all of its line is under water/],
    [parted, way([[128, 190], [128, 66]]), /the ground near \(1\d\d, 13\d\) is too low/],
    [cliff, way([[128, 140], [128, 116]]), /would differ in height by about 29\d\d\d/],
  ] as const;
  for (const [before, mark, cause] of cases) {
    const { world, passages, warnings } = await dug(before, [mark]);
    assert.deepEqual([passages, warnings.length], [[], 1]);
    assert.match(warnings[0], cause);
    assertUntouched(world, before);
  }
});

Deno.test("the tests' own checker finds a breach of each rule", async () => {
  const { world, passages: [{ portals: [{ lip }] }] } = await dug(RANGE, [way(NORTHWARD)]);
  const [exit, inner] = [at(lip) - SIDE, at(lip) - 9 * SIDE];
  const cases = [
    [1, "caveTypes", 5, 49],
    [2, "caveFloors", inner, -100],
    [3, "types", exit, 4],
    [4, "caveCeilings", at(lip), 1],
    [5, "caveCeilings", inner, 29],
    [6, "caveFloors", inner, world.caveFloors[inner] - 30],
    [7, "caveFloors", 5, 0],
    [8, "caveTypes", exit - SIDE, 200],
  ] as const;
  for (const [rule, name, i, value] of cases) {
    const found = breaches({ ...world, [name]: world[name].with(i, value) });
    assert.ok(found.some((breach) => breach.startsWith(`rule ${rule}`)), `${rule}: ${found}`);
  }
});
