import { generate, makeShape, type SettingValues, tileName } from "../../../mod.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { crestsOf } from "../../../src/shape/continents/crests.ts";
import { Layout } from "../../../src/shape/continents/layout.ts";
import { DIRECTIONS, ridgeCells } from "../../../src/shape/continents/ranges.ts";
import { LAND_SIDE } from "../../../src/shape/continents/stamps.ts";
import { IS_PLANT } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { assertSameArrays } from "../../worlds.ts";
import { axisRatio, coastOf, dimension, median, pieces } from "../landforms.ts";

const SIDE = 1024;
const CPU = { backend: "cpu" } as const;
const seeds = (count: number) => Array.from({ length: count }, (_, i) => i + 1);
const continents = (heightSeed: number, more: SettingValues = {}): SettingValues => (
  { shape: "continents", mapSize: SIDE, landShare: 30, heightSeed, ...more }
);
const layoutOf = (settings: SettingValues) => new Layout(resolveSettings(settings).settings);

/** The median axis ratio of the pieces of the highest tenth of the land, leaving out specks. */
function peakElongation(heights: Int16Array) {
  const land = heights.filter((height) => height >= 0).sort();
  const line = land[Math.floor(0.9 * land.length)];
  return pieces(SIDE, (i) => heights[i] >= line).filter((piece) => piece.length >= 100).map((piece) =>
    axisRatio(SIDE, piece)
  );
}

Deno.test("continents have the land, masses, coasts and long ranges of a planet", async () => {
  const misses = [], ranges = [], noiseHills = [];
  for (const seed of seeds(20)) {
    const { heights } = await generate(continents(seed), CPU);
    const isLand = (i: number) => heights[i] >= 0;
    const masses = pieces(SIDE, isLand).map((piece) => piece.length);
    const land = masses.reduce((a, b) => a + b);
    const figures = {
      seed,
      percent: 100 * land / SIDE ** 2,
      masses: masses.filter((tiles) => tiles > land / 100).length,
      largest: masses[0] / land,
      coast: dimension(SIDE, coastOf(SIDE, isLand)),
    };
    const fits = Math.abs(figures.percent - 30) <= 3 && figures.masses >= 3 && figures.masses <= 8 &&
      figures.largest >= 0.3 && figures.largest <= 0.75 && figures.coast >= 1.1 && figures.coast <= 1.35;
    if (!fits) misses.push(figures);
    ranges.push(...peakElongation(heights));
    if (seed <= 8) {
      noiseHills.push(...peakElongation((await generate({ mapSize: SIDE, heightSeed: seed }, CPU)).heights));
    }
  }
  assert.ok(misses.length <= 2, JSON.stringify(misses));
  assert.ok(median(ranges) >= 1.5 * median(noiseHills), `${median(ranges)} against ${median(noiseHills)}`);
});

Deno.test("a lone continental chain has most of its land on one side", () => {
  for (const seed of seeds(20)) {
    const layout = layoutOf(continents(seed, { continents: 1, continentChains: 1 }));
    const ridge = layout.addContinentalChain(0).flatMap(({ range, heading }) =>
      ridgeCells(range).map((cell) => ({ ...layout.placeOf(cell), way: DIRECTIONS[heading] }))
    );
    const sides = [0, 0];
    layout.land.cells.forEach((land, i) => {
      if (!land) return;
      const x = i % LAND_SIDE / (LAND_SIDE - 1);
      const y = Math.floor(i / LAND_SIDE) / (LAND_SIDE - 1);
      const near = ridge.reduce((a, b) => Math.hypot(a.x - x, a.y - y) <= Math.hypot(b.x - x, b.y - y) ? a : b);
      sides[Number(near.way.x * (y - near.y) > near.way.y * (x - near.x))]++;
    });
    assert.ok(Math.max(...sides) >= 0.7 * (sides[0] + sides[1]), `seed ${seed}: ${sides}`);
  }
});

Deno.test("every ridge link has its reverse, and both cells put the pass between them in one place", () => {
  for (const mapSize of [1024, 8192]) {
    const { ridges } = layoutOf(continents(3, { mapSize })).complete();
    const linksOf = (x: number, y: number) => ridges.links[y * ridges.width + x];
    const ends = (x: number, y: number) => crestsOf(ridges, 5, x, y).map(({ to }) => to);
    let links = 0;
    for (const { x, y } of ridgeCells(ridges)) {
      DIRECTIONS.forEach((step, way) => {
        if (!(linksOf(x, y) >> way & 1)) return;
        links++;
        assert.ok(linksOf(x + step.x, y + step.y) >> (way + 4) % 8 & 1, `(${x}, ${y}) toward ${way}`);
        const theirs = ends(x + step.x, y + step.y);
        assert.ok(
          ends(x, y).some((a) => theirs.some((b) => Math.hypot(a.x - b.x, a.y - b.y, a.height - b.height) < 1e-9)),
        );
      });
    }
    assert.ok(links > 1.4 * ridgeCells(ridges).length && links > 100);
  }
});

Deno.test("the continents style is mostly green, with shores to land on and sea all round", async () => {
  for (const heightSeed of seeds(3)) {
    const { heights, types } = await generate({ style: "continents", mapSize: SIDE, heightSeed }, CPU);
    const isLand = (i: number) => heights[i] >= 0;
    const land = [...heights.keys()].filter(isLand);
    const coast = coastOf(SIDE, isLand);
    const green = land.filter((i) => IS_PLANT[types[i]] || tileName(types[i]) === "grass");
    const slope = (i: number) =>
      Math.max(Math.abs(heights[i] - heights[i + SIDE + 1]), Math.abs(heights[i + 1] - heights[i + SIDE]));
    assert.ok(green.length >= land.length / 2);
    assert.ok(coast.filter((i) => slope(i) < 20).length >= coast.length / 3);
    assert.ok(land.every((i) => Math.min(i % SIDE, i / SIDE) >= 40 && Math.max(i % SIDE, i / SIDE) < SIDE - 40));
  }
});

Deno.test("with no mountain height, the shape is the same ground without its mountains", async () => {
  const ground = (await makeShape(continents(1, { mountainHeight: 0 }), CPU)).data;
  const peaks = (await makeShape(continents(1), CPU)).data.map((height, i) => height - ground[i]);
  assert.ok(peaks.every((rise, i) => rise >= 0 && (rise === 0 || ground[i] >= 450)));
  const highest = peaks.reduce((a, b) => Math.max(a, b));
  assert.ok(highest > 1400 && highest < 2600, `${highest}`);
});

Deno.test("the land share is met from 1% to 60%, with no chains or with many", async () => {
  const cases = [{ landShare: 1 }, { landShare: 60 }, { continentChains: 0, peninsulaChains: 0, islandChains: 0 }, {
    continents: 32,
    continentChains: 100,
    islandChains: 500,
  }];
  for (const settings of cases.map((more) => continents(2, { dirtDropCount: 0, ...more }))) {
    const { data } = await makeShape(settings, CPU);
    const percent = 100 * data.filter((height) => height >= 500).length / data.length;
    assert.ok(Math.abs(percent - settings.landShare!) < 1, `${percent}% for ${JSON.stringify(settings)}`);
  }
});

Deno.test("each shape is the same for any chunk size and thread count", async () => {
  for (const shape of ["continents", "landslide"] as const) {
    const settings = continents(5, { shape });
    assertSameArrays(await makeShape(settings, { ...CPU, chunkSize: 75, threads: 1 }), await makeShape(settings, CPU));
  }
});

Deno.test("land keeps out of the border when it has no room, and a sea that dirt would fill is warned of", async () => {
  const said: string[] = [];
  const options = { ...CPU, onMessage: ({ text }: { text: string }) => said.push(text) };
  const { data } = await makeShape(continents(1, { landShare: 50, heightMapMinEdge: 300 }), options);
  assert.ok(
    data.every((height, i) =>
      height < 440 || (Math.min(i % SIDE, i / SIDE) >= 300 && Math.max(i % SIDE, i / SIDE) <= SIDE - 300)
    ),
  );
  assert.ok(data.some((height) => height > 500));
  await makeShape(continents(1, { waterHeight: 50 }), options);
  assert.match(said.join(), /no room for a landShare of 50.*60 of dirt will fill much of a sea 50 deep/);
});
