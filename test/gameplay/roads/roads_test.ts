import { Run } from "../../../src/compute/run.ts";
import { roadCellsOf } from "../../../src/gameplay/roads/cells.ts";
import { buildOf, type Route } from "../../../src/gameplay/roads/routes.ts";
import { holds } from "../../../src/grid/rect.ts";
import { heightOf, tileWord } from "../../../src/wurm/mesh.ts";
import { GROUND } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { fc } from "../../packages.ts";
import { layerOf } from "../../terrain/support.ts";
import { type Ground, hills, layOn, type Place, SIDE, winding } from "./ground.ts";
import { deepestMove, joins, placeOf, roadFaults, tilesOf } from "./support.ts";

const { cobblestone, gravel } = GROUND;

function route(...places: Place[]): Route {
  return { ...winding({}, ...places), build: buildOf(false) };
}

/** Asserts that whatever was laid is sound by the first rules. */
async function laid(...args: Parameters<typeof layOn>) {
  const result = await layOn(...args);
  assert.deepEqual(roadFaults(result.after, [cobblestone, gravel], result.before), []);
  return result;
}

Deno.test("on a plain a road is straight and two tiles wide, and moves no ground", async () => {
  const { before, after, warnings } = await laid(() => 50, [route([20, 100], [220, 100])]);
  assert.deepEqual(warnings, []);
  const tiles = tilesOf(after, cobblestone).map((i) => placeOf(after, i));
  assert.deepEqual(new Set(tiles.map(({ y }) => y)), new Set([99, 100]));
  assert.equal(tiles.length, 2 * 202);
  assert.equal(deepestMove(before, after), 0);
});

Deno.test("a road climbs a slope of 50 by switchbacks, with modest cut and fill", async () => {
  const lane = route([128, 200], [128, 100]);
  const { before, after } = await laid((_, y) => 20 + 50 * (SIDE - y), [lane]);
  assert.ok(joins(after, [cobblestone], lane.points));
  assert.ok(deepestMove(before, after) <= 150);
});

Deno.test("a road goes round the source of a stream that is one corner wide", async () => {
  const lane = route([100, 200], [160, 200]);
  const { after } = await laid((x, y) => x === 131 && y > 60 ? -1 : 10, [lane]);
  assert.ok(joins(after, [cobblestone], lane.points));
  assert.ok(tilesOf(after, cobblestone).some((i) => placeOf(after, i).y < 60));
});

Deno.test("a road finds a neck of land that is narrower than the plan's cells", async () => {
  const lane = route([60, 30], [200, 30]);
  const { after } = await laid((x, y) => Math.abs(x - 128) < 20 && Math.abs(y - 150) > 2 ? -30 : 10, [lane]);
  assert.ok(joins(after, [cobblestone], lane.points));
});

Deno.test("a road with no way is refused with the cause, and none of it is laid", async () => {
  const cases: [Ground, string][] = [
    [(x) => x > 180 ? -9 : 30, "point 3 (220, 50) is in the water, with no good ground within 8 tiles"],
    [(x, y) => x + y === 230 ? -9 : 30, "water or cliffs lie between point 2 (100, 50) and point 3 (220, 50)"],
    [(x) => x > 150 ? 900 : 30, "water or cliffs lie between point 2 (100, 50) and point 3 (220, 50)"],
    [
      (x) => x > 150 ? 230 : 30,
      "no way with slopes of at most 20 was found from point 2 (100, 50) to point 3 (220, 50)",
    ],
  ];
  for (const [ground, cause] of cases) {
    const { before, after, warnings } = await laid(ground, [route([20, 50], [100, 50], [220, 50])]);
    assert.deepEqual(warnings, [`the lane: no road was laid, because ${cause}`]);
    assert.deepEqual(after, before);
  }
});

Deno.test("a point in a river moves to the bank that can be reached, with a note if that is far", async () => {
  const lane = route([450, 500], [512, 500]);
  const { after, notes } = await laid((x) => x >= 500 && x <= 515 ? -9 : 30, [lane], { side: 1024 });
  assert.deepEqual(notes, ["the lane: point 2 (512, 500) is in the water, and was moved 14 tiles, to (498, 500)"]);
  assert.ok(joins(after, [cobblestone], [lane.points[0], { x: 498, y: 500 }]));
});

Deno.test("a later road shares an earlier one, and changes neither its paving nor its heights", async () => {
  const ground = hills(3, 150, 400);
  const first = route([20, 120], [236, 130]), second = { ...route([30, 135], [226, 145]), type: gravel };
  const alone = (await laid(ground, [first])).after;
  const { after } = await laid(ground, [first, second]);
  for (const i of tilesOf(alone, cobblestone)) assert.equal(after.top[i], alone.top[i]);
  assert.ok(joins(after, [cobblestone, gravel], [...first.points, ...second.points]));
  assert.ok(tilesOf(after, gravel).length < tilesOf(after, cobblestone).length / 2);
});

Deno.test("a level site stays level where a road leaves it for a hillside", async () => {
  const lane = route([40, 128], [200, 128]);
  const { after } = await laid((x) => 100 + 16 * Math.max(0, x - 80), [lane]);
  assert.ok(joins(after, [cobblestone], lane.points));
  assert.ok(after.top.every((word, i) => placeOf(after, i).x > 80 || heightOf(word) === 100));
});

Deno.test("a road goes round kept tiles, and leaves their corners alone", async () => {
  const deed = { x: 90, y: 60, width: 70, height: 140 }, corners = { ...deed, width: 71, height: 141 };
  const lane = route([40, 128], [220, 128]);
  const keeps = (x: number, y: number) => holds(deed, { x, y });
  const { before, after } = await laid(hills(1, 300, 900), [lane], { keeps });
  assert.ok(joins(after, [cobblestone], lane.points));
  const isSame = (i: number) => after.top[i] === before.top[i] && after.rock[i] === before.rock[i];
  assert.ok(after.top.every((_, i) => !holds(corners, placeOf(after, i)) || isSame(i)));
});

// A small error in the cells seldom moves a road, so a comparison of whole worlds would miss it.
Deno.test("the plan's cells do not depend on where the chunks meet", async () => {
  const ground = hills(5, 400);
  const top = layerOf("i32", SIDE, SIDE, (x, y) => tileWord(GROUND.grass, 0, Math.round(ground(x, y))));
  const cellsBy = async (chunkSize: number) => {
    using run = await Run.open({ backend: "cpu", chunkSize }, { size: top, local: true });
    return await run.step("roads", (engine) => roadCellsOf(engine, top, 0));
  };
  assert.deepEqual(await cellsBy(40), await cellsBy(SIDE));
});

Deno.test("laying stops between roads when it is told to", async () => {
  const stop = new AbortController();
  const onProgress = ({ fraction }: { fraction: number }) => fraction > 0.5 && stop.abort(new Error("enough"));
  const routes = [50, 100, 150].map((y) => route([20, y], [200, y]));
  await assert.rejects(laid(() => 50, routes, { signal: stop.signal, onProgress }), /enough/);
});

Deno.test("on any hills, each road is either whole and sound or warned of", async () => {
  const place = fc.tuple(fc.nat(SIDE), fc.nat(SIDE));
  const lanes = fc.array(fc.array(place, { minLength: 2, maxLength: 3 }), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 20, max: 1200 }),
    lanes,
    async (seed, height, lanes) => {
      const routes = lanes.map((places, k) => ({ ...route(...places), title: `lane ${k}` }));
      const { after, warnings } = await laid(hills(seed, height), routes);
      for (const { title, points } of routes) {
        assert.ok(warnings.some((text) => text.startsWith(title)) || joins(after, [cobblestone], points, 10), title);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});
