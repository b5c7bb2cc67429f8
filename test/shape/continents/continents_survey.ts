import { tileName } from "../../../mod.ts";
import { DIRECTIONS, ridgeCells } from "../../../src/shape/continents/ranges.ts";
import { LAND_SIDE } from "../../../src/shape/continents/stamps.ts";
import { IS_PLANT } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { axisRatio, coastOf, dimension, median, pieces } from "../landforms.ts";
import { continents, layoutOf, seeds, SIDE } from "./support.ts";
import { generate } from "../../terrain/local.ts";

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
  for (const seed of seeds(10)) {
    const { heights } = await generate(continents(seed));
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
    if (seed <= 4) {
      noiseHills.push(...peakElongation((await generate({ mapSize: SIDE, heightSeed: seed })).heights));
    }
  }
  assert.ok(misses.length <= 1, JSON.stringify(misses));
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

Deno.test("the continents style is mostly green, with shores to land on and sea all round", async () => {
  for (const heightSeed of seeds(3)) {
    const { heights, types } = await generate({ style: "continents", mapSize: SIDE, heightSeed });
    const isLand = (i: number) => heights[i] >= 0;
    const land = [...heights.keys()].filter(isLand);
    const coast = coastOf(SIDE, isLand);
    const green = land.filter((i) => IS_PLANT[types[i]] || ["grass", "moss"].includes(tileName(types[i])));
    const slope = (i: number) =>
      Math.max(Math.abs(heights[i] - heights[i + SIDE + 1]), Math.abs(heights[i + 1] - heights[i + SIDE]));
    assert.ok(green.length >= land.length / 2, `${green.length / land.length}`);
    assert.ok(coast.filter((i) => slope(i) < 20).length >= coast.length / 3);
    assert.ok(land.every((i) => Math.min(i % SIDE, i / SIDE) >= 40 && Math.max(i % SIDE, i / SIDE) < SIDE - 40));
  }
});
