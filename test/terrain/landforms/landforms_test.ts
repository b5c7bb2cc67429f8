import { type Mark, type SettingValues, tileName } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { designOf, OCEAN, ring } from "../../design/support.ts";
import { roughRock, surfaceAndRivers } from "../local.ts";
import {
  CANYON,
  cartShare,
  COUNTRY,
  crossSections,
  heightAt,
  levelTiles,
  PLATEAU,
  rimHeights,
  tilesInside,
  VOLCANO,
  waterAt,
} from "./support.ts";

const STYLE = { style: "continents", heightSeed: 1, forestCover: 0 } as const;

/** The rock alone, from the water line, with what the run had to say. */
async function rockOf(marks: Mark[], more: SettingValues = {}) {
  const said: string[] = [];
  const settings = { ...STYLE, mapSize: 256, waterHeight: 500, dirtDropCount: 0, design: designOf(...marks), ...more };
  const { width, data } = await roughRock(settings, { onMessage: ({ text }) => said.push(text) });
  return { side: width, heights: Float32Array.from(data, (height) => height - 500), said: said.join("\n") };
}

Deno.test("a half-size draft of a country with every landform", async (t) => {
  const side = 512;
  const dry: Mark = { kind: "volcano", points: [[0.35, 0.68]], width: 0.24, height: 600 };
  const marks = COUNTRY.map((mark) => "height" in mark ? { ...mark, forSize: 1024 } : mark);
  const settings = {
    ...STYLE,
    mapSize: side,
    climate: "arid",
    warmth: 12,
    wetness: -30,
    design: designOf(...marks, dry),
  } as const;
  const { surface: { heights, types }, rivers } = await surfaceAndRivers(settings);
  const surface = { side, heights };
  const inside = tilesInside(surface, PLATEAU, CANYON), top = levelTiles(surface, inside, 450);

  await t.step("the plateau is level at its scaled height, and a cart gets down from it", () => {
    assert.ok(top.length > 0.7 * inside.length, `${top.length} of ${inside.length}`);
    assert.ok(cartShare(surface, top, 150, 40) > 0.9);
    // The ramps are far gentler than that, though a narrow neck of the top may not be.
    assert.ok(cartShare(surface, top, 150, 24) > 0.3);
  });

  await t.step("its top is desert, without the dunes that would steepen it", () => {
    const sand = inside.filter((i) => tileName(types[i]) === "sand" && heights[i] > 400);
    const steep = sand.filter((i) => Math.abs(heights[i + 1] - heights[i]) > 6);
    assert.ok(sand.length > 0.3 * inside.length && steep.length < 0.06 * sand.length, `${steep.length}/${sand.length}`);
  });

  await t.step("the canyon is deep, and has a river that is joined to the sea", () => {
    for (const { floor, depth } of crossSections(surface, CANYON)) assert.ok(floor < 0 && depth > 200, `${depth}`);
    const [{ x, y }] = rivers;
    assert.ok(Math.hypot(x[0] / side - 0.33, y[0] / side - 0.32) < 0.05);
    assert.ok(waterAt(surface, [x[12] / side, y[12] / side]) > 0.3 * side * side);
  });

  await t.step("a volcano at sea is an island, with a lake inside an unbroken rim", () => {
    for (const height of rimHeights(surface, VOLCANO)) assert.ok(Math.abs(height - 750) < 150, `${height}`);
    const lake = waterAt(surface, VOLCANO.points[0]);
    assert.ok(lake > 150 && lake < 1000, `${lake}`);
  });

  await t.step("a dry crater has lava, and its cone is concave and gullied", () => {
    const [[x, y]] = dry.points;
    assert.ok(ring(side, [x, y], 0, 0.02).some((i) => tileName(types[i]) === "lava"));
    const [high, middle, low] = [0.02, 0.06, 0.1].map((way) => {
      const tiles = ring(side, [x, y], way, way + 0.004);
      return tiles.reduce((sum, i) => sum + heights[i], 0) / tiles.length;
    });
    assert.ok(heightAt(surface, x, y) < 500 && high - middle > 1.5 * (middle - low), `${[high, middle, low]}`);
    const round = Array.from(
      { length: 90 },
      (_, k) => heightAt(surface, x + 0.05 * Math.cos(k * Math.PI / 45), y + 0.05 * Math.sin(k * Math.PI / 45)),
    );
    const gullies = round.filter((height, k) => Math.min(round.at(k - 2)!, round[(k + 2) % 90]) > height + 8);
    assert.ok(gullies.length >= 8, `${gullies.length}`);
  });
});

Deno.test("a canyon with no river to follow it is wet, even through a plateau at sea", async () => {
  const canyon = { kind: "canyon", points: [[0.5, 0.35], [0.5, 0.7]], width: 0.08 } as const;
  const rock = await rockOf([OCEAN, { kind: "plateau", points: [[0.5, 0.5]], width: 0.5, height: 400 }, canyon]);
  assert.equal(rock.said, "");
  for (const { floor, depth } of crossSections(rock, canyon).slice(2)) {
    assert.ok(floor < 0 && depth > 250, `${[floor, depth]}`);
  }
});

Deno.test("a landform that is too high, or can do nothing, is named in a warning", async () => {
  const { said, heights } = await rockOf([
    OCEAN,
    { kind: "volcano", points: [[0.6, 0.6]], width: 0.6, height: 30000 },
    { kind: "canyon", name: "Deep", points: [[0.05, 0.05], [0.15, 0.05]] },
  ], { mapHeight: 1300 });
  assert.match(said, /mark 2 is lowered to 800, the most that mapHeight leaves/);
  assert.match(said, /mark 3 \("Deep"\) changes nothing: a canyon needs land/);
  assert.ok(Math.abs(heights.reduce((a, b) => Math.max(a, b)) - 800) < 100);
});

Deno.test("landforms that are tiny, huge or on the edge give sound ground, and too many are refused", async () => {
  const { heights } = await rockOf([
    { kind: "plateau", points: [[0, 0]], width: 2, height: 50 },
    { kind: "plateau", points: [[0.2, 0.2], [0.2001, 0.2], [0.2, 0.2001]] },
    { kind: "volcano", points: [[1, 1]], width: 1e-9, crater: "lake" },
    { kind: "canyon", points: [[0.5, 0.5], [0.5, 0.5]], width: 1e-9 },
    { kind: "canyon", points: [[0, 0.3], [1, 0.3]], width: 0.25 },
  ]);
  // A height that was not a number would have been stored as 0, the very bottom.
  assert.ok(heights.every((height) => height > -495 && height < 724));
  await assert.rejects(
    rockOf(Array(201).fill(VOLCANO)),
    /200 plateaus, canyons and volcanoes in all, and this has 201/,
  );
});
