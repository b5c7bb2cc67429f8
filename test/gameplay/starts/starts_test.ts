import type { Mark, SettingValues, World } from "../../../mod.ts";
import { Run } from "../../../src/compute/run.ts";
import { titleOf } from "../../../src/design/marks.ts";
import { distance, type Point, square } from "../../../src/grid/rect.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { placeStarts } from "../../../src/gameplay/starts/starts.ts";
import { CAVE, GROUND, IS_PLANT, IS_TREE, SPECIES } from "../../../src/wurm/tiles.ts";
import { readCaves, readSurface, writeWorld } from "../../../src/wurm/world.ts";
import { assert } from "../../deps.ts";
import { drawn, MEADOW, type Patch } from "../playability/support.ts";

const SIDE = 256;
const ISLAND: Patch = [48, 48, 160, 160, MEADOW];
const WOODED_SLOPE: Patch = [48, 48, 160, 160, { height: (x) => 8 * (x - 47), type: SPECIES.pine }];

function spawnAt(x: number, y: number, kingdom?: Mark<"spawn">["kingdom"]): Mark<"spawn"> {
  return { kind: "spawn", points: [[x / SIDE, y / SIDE]], kingdom };
}

async function started(world: World, marks: Mark<"spawn">[], values: SettingValues = {}) {
  using run = await Run.open({ backend: "cpu" }, { size: square(SIDE), local: true });
  const [top, rock, cave, resources, flags] = Array.from({ length: 5 }, () => run.storage.layer("i32", square(SIDE)));
  const meshes = { top, rock, cave, resources, flags };
  writeWorld(meshes, world);
  const titled = marks.map((mark, i) => ({ ...mark, title: titleOf(i, mark.name) }));
  const { settings } = resolveSettings({ mapName: "Ys", ...values });
  const spawns = await run.step("starts", (engine) => placeStarts(engine, meshes, titled, settings));
  const told = run.messages.map(({ kind, text }) => `${kind}: ${text}`);
  return {
    ...readSurface({ top, rock }),
    ...readCaves(meshes),
    spawns,
    places: spawns.map(({ x, y }) => [x, y]),
    told,
  };
}

function tilesWithin(radius: number, middle: Point): number[] {
  const all = Array.from({ length: SIDE * SIDE }, (_, i) => i);
  return all.filter((i) => distance({ x: i % SIDE, y: Math.floor(i / SIDE) }, middle) <= radius);
}

Deno.test("a mark on a wooded slope stays there, in a level clearing with dirt and a soft edge", async () => {
  const before = drawn(SIDE, WOODED_SLOPE);
  const { places, heights, rockHeights, types, told } = await started(before, [spawnAt(130, 125)], { starterArea: 12 });
  assert.deepEqual([places, told], [Array(3).fill([130, 125]), []]);
  for (const i of tilesWithin(12, { x: 130, y: 125 })) {
    assert.deepEqual([heights[i], heights[i + SIDE + 1], types[i]], [8 * 83, 8 * 83, GROUND.grass]);
    assert.ok(heights[i] - rockHeights[i] >= 20);
  }
  assert.ok(tilesWithin(60, { x: 130, y: 125 }).every((i) => Math.abs(heights[i + 1] - heights[i]) <= 25));
  assert.ok(heights.every((height, i) => height >= rockHeights[i] && height < 0 === before.heights[i] < 0));
});

Deno.test("a mark at sea or on an islet moves to the nearest good site, with a note if that is far", async () => {
  const world = drawn(SIDE, [100, 48, 108, 160, MEADOW], [50, 100, 30, 30, MEADOW]);
  const near = await started(world, [spawnAt(97, 150)]);
  assert.deepEqual([near.places[0], near.told], [[106, 150], []]);
  const far = await started(world, [spawnAt(65, 115)]);
  assert.match(far.told.join(), /^note: .*mark 1, a spawn at \(65, 115\), is moved 41 tiles to \(106, 115\)/);
  assert.equal((await started(world, [spawnAt(0, 256)])).spawns.length, 3);
});

Deno.test("a mark on a map with no site is left out, with a warning", async () => {
  const { spawns, told } = await started(drawn(SIDE), [spawnAt(128, 128)], { starterSupplies: true });
  assert.deepEqual(spawns, []);
  assert.match(told.join(), /^warning: .*mark 1.* is left out/);
});

Deno.test("a kingdom with no mark is given a site away from the others", async () => {
  const marks = [spawnAt(100, 100, "Mol Rehan"), spawnAt(110, 100, "Jenn-Kellon")];
  const { places, spawns } = await started(drawn(SIDE, ISLAND), marks);
  assert.deepEqual(places.slice(0, 2), [[110, 100], [100, 100]]);
  assert.ok(distance(spawns[2], spawns[0]) > 64 && distance(spawns[2], spawns[1]) > 64);
});

Deno.test("two marks with no kingdom are both used, and a mark that is not used is named", async () => {
  const first = [70, 70], second = [180, 180];
  const marks = [spawnAt(70, 70), spawnAt(180, 180)];
  const { places, told } = await started(drawn(SIDE, ISLAND), marks);
  assert.deepEqual([places, told], [[first, second, first], []]);
  for (const values of [{ sharedSpawn: true }, { generator: 2 }]) {
    const { places, told } = await started(drawn(SIDE, ISLAND), marks, values);
    assert.deepEqual(places, [second, second, second]);
    assert.match(told.join(), /^warning: The design's mark 1 is left out: .*(sharedSpawn|generator 2)/);
  }
});

Deno.test("neighbouring clearings on a slope leave each other level", async () => {
  for (const apart of [5, 20, 28]) {
    const marks = [spawnAt(100, 128), spawnAt(100 + apart, 128, "Mol Rehan")];
    const { spawns, heights } = await started(drawn(SIDE, WOODED_SLOPE), marks);
    for (const spawn of spawns) assert.equal(new Set(tilesWithin(6, spawn).map((i) => heights[i])).size, 1);
  }
});

Deno.test("sharedSpawn gives every kingdom one site, with its whole starter area dry", async () => {
  const { spawns, places, heights } = await started(drawn(SIDE, ISLAND), [], { sharedSpawn: true, starterArea: 30 });
  assert.deepEqual(places, Array(3).fill(places[0]));
  assert.ok(tilesWithin(30, spawns[0]).every((i) => heights[i] === 20));
});

Deno.test("supplies are added on the start's own shore, clear of oaks, and only where they are lacking", async () => {
  const oaks = Array.from({ length: 16 }, (_, k): Patch => [
    105 + 15 * (k % 4),
    105 + 15 * (k >> 2),
    1,
    1,
    { type: SPECIES.oak },
  ]);
  const strait: Patch = [156, 0, 4, 256, { height: -10 }];
  const before = drawn(SIDE, ISLAND, ...oaks, strait, [160, 120, 9, 9, { type: GROUND.clay }]);
  const after = await started(before, [spawnAt(128, 128)], { starterSupplies: true });
  const { types, caveTypes, miningActions } = after;
  const atHand = tilesWithin(72, { x: 128, y: 128 }).filter((i) => i % SIDE < 156);
  const count = (has: (i: number) => unknown): number => atHand.filter(has).length;
  assert.deepEqual([GROUND.clay, GROUND.tar].map((type) => count((i) => types[i] === type)), [22, 14]);
  assert.equal(count((i) => caveTypes[i] === CAVE.iron && miningActions[i] >= 90), 12);
  assert.ok(count((i) => IS_TREE[types[i]]) >= 70);
  for (const i of atHand.filter((i) => types[i] === SPECIES.oak)) {
    assert.equal(tilesWithin(2.9, { x: i % SIDE, y: i >> 8 }).filter((j) => IS_PLANT[types[j]]).length, 1);
  }
  const again = await started(after, [spawnAt(128, 128)], { starterSupplies: true });
  assert.deepEqual([again.types, again.caveTypes], [types, caveTypes]);
});
