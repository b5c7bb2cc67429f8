import { createHash } from "node:crypto";
import { type Mark, tileName } from "../../../mod.ts";
import { growthOf, scaledMarks } from "../../../src/terrain/earthworks/scale.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { assert } from "../../deps.ts";
import { designOf, ring } from "../../design/support.ts";
import { surfaceAndRivers } from "../local.ts";
import { damsIn, DOWNS, downsWith, headOfNavigation, MARSH, rangeAt, RIVER, SIDE, WALLED, wallsOf } from "./support.ts";

const DAM: Mark = { kind: "raise", by: 100, points: [[0.44, 0.5], [0.56, 0.5]], width: 0.02 };
const SUNKEN_WOOD: Mark = { kind: "forest", points: [[0.2, 0.97]], width: 0.02 };
const TILES: Mark = { kind: "ground", type: "marsh", points: [[0.75, 0.75]], width: 0.05 };
const world = await downsWith([...WALLED, MARSH, SUNKEN_WOOD, TILES]);

Deno.test("the walls of raise, lower and flatten are bare, and their tops keep their soil", () => {
  const { walls, covers } = wallsOf(world);
  assert.ok(walls.length > 400);
  assert.deepEqual(covers, []);
  assert.ok(ring(SIDE, [0.8, 0.53], 0, 0.015).every((i) => world.heights[i] - world.rockHeights[i] >= 40));
});

Deno.test("a marsh lies at the water line, with pools, and the land falls to it with no wall and no beach", () => {
  const { heights, types } = world;
  const inside = ring(SIDE, [0.2, 0.5], 0, 0.04), around = ring(SIDE, [0.2, 0.5], 0, 0.18);
  for (const tiles of [inside, ring(SIDE, [0.75, 0.75], 0, 0.012)]) {
    assert.ok(tiles.every((i) => heights[i] > -7 && heights[i] < 10));
    assert.ok(tiles.filter((i) => tileName(types[i]) === "marsh").length > 0.7 * tiles.length);
  }
  assert.ok(around.some((i) => heights[i] < 0) && around.some((i) => heights[i] > 150));
  assert.ok(around.every((i) => rangeAt(heights, i) < 75 && tileName(types[i]) !== "sand"));
});

Deno.test("a cover mark that finds no ground is named", () => {
  assert.deepEqual(world.messages.filter(({ kind }) => kind === "warning").map(({ text }) => text), [
    "The design's mark 5 changes nothing: a forest needs land with soil, and it covers none.",
  ]);
});

Deno.test("a drawn river stays open through a site, a smoothing, a soft edge and a mark on half its width", async () => {
  // The river winds, so the last mark ends at its middle, wherever that is.
  const { rivers: [{ x, y }] } = await surfaceAndRivers({ ...DOWNS, design: designOf(RIVER) });
  const middle = Math.min(...x.filter((_, k) => Math.abs(y[k] / SIDE - 0.56) < 0.02)) / SIDE;
  const { heights, messages } = await downsWith([
    RIVER,
    { kind: "flatten", points: [[0.5, 0.7]], width: 0.2 },
    { kind: "smooth", points: [[0.5, 0.3]], width: 0.2 },
    { kind: "raise", by: 300, points: [[0.6, 0.45]], width: 0.05, softness: 0.15 },
    { kind: "raise", by: 300, points: [[0.3, 0.55], [middle, 0.55], [middle, 0.57], [0.3, 0.57]] },
  ]);
  assert.ok(headOfNavigation(heights) < 0.22 * SIDE);
  assert.deepEqual(damsIn(messages), []);
});

Deno.test("a mark that covers a drawn river's whole width dams it, and a warning gives the place", async () => {
  const { heights, messages } = await downsWith([RIVER, DAM]);
  assert.ok(headOfNavigation(heights) > SIDE / 2);
  const [{ mark, x, y }, ...others] = damsIn(messages);
  assert.ok(mark === 2 && Math.hypot(x - 128, y - 128) < 10 && others.length === 0);
});

Deno.test("heights with a forSize keep their share of the land's", () => {
  const marks = [{ ...DAM, forSize: 4096 }, DAM, { kind: "flatten", height: 80, forSize: 1024, points: [] }];
  const heightsAt = (settings: object) => {
    const growth = growthOf(resolveSettings({ style: "continents", mapSize: 512, ...settings }).settings);
    return scaledMarks(marks.map((mark) => ({ ...mark as Mark, title: "" })), growth)
      .map((mark) => Reflect.get(mark, "by") ?? Reflect.get(mark, "height"));
  };
  assert.deepEqual(heightsAt({}), [25, 100, 40]);
  assert.deepEqual(heightsAt({ mapSize: 4096 }), [100, 100, 160]);
  assert.deepEqual(heightsAt({ style: "classic" }), [100, 100, 80]);
  assert.deepEqual(heightsAt({ mountainHeight: 900, hillHeight: 90 }), [100, 100, 80]);
});

Deno.test("generator 2 keeps its turfed walls, high marsh and dams, and warns of the dams", async () => {
  const site: Mark = { kind: "flatten", points: [[0.5, 0.7]], width: 0.2 };
  const { heights, rockHeights, types, messages } = await downsWith([RIVER, ...WALLED, MARSH, site], { generator: 2 });
  const hash = createHash("sha256").update(heights).update(rockHeights).update(types).digest("hex");
  assert.equal(hash.slice(0, 16), "a78a118316385842");
  assert.deepEqual(damsIn(messages).map(({ mark }) => mark), [6]);
});
