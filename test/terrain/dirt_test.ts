import { dropDirt, type Heightmap, type SettingValues } from "../../mod.ts";
import { assert } from "../deps.ts";
import { grid, gridOf } from "../support.ts";
import { CPU, sum } from "./support.ts";

const dropped = (rock: Heightmap, settings: SettingValues = {}) => dropDirt(rock, { biomeSeed: 1, ...settings }, CPU);

Deno.test("flat rock and pits take all the dirt, a drop of 12 takes half, and one of 24 takes none", async () => {
  assert.deepEqual(await dropped(grid`100 100 112 135 159 100 101`), grid`60 60 30 2 0 60 57`);
});

Deno.test("dirt follows the drop to a side, times cliffRatio, against the mean of the two slopes", async () => {
  const rock = grid`
    100 120
    130 130`;
  const after = grid`
    100 60
     40 80`;
  assert.deepEqual(
    await dropped(rock, { dirtDropCount: 100, cliffRatio: 1, maxDirtSlope: 20, maxDirtDiagSlope: 80 }),
    after,
  );
});

Deno.test("dirt tapers off below dirtHeight, and a bare peak gets one unit for its snow", async () => {
  const rock = grid`3211 3212 3250.5 3270 3271 3899 3900`;
  assert.deepEqual(await dropped(rock, { cliffRatio: 0 }), grid`60 59 20 1 0 0 1`);
});

/** Ten units on every tile, however steep. */
const SLIDING = { landSlide: true, cliffRatio: 0, dirtDropCount: 10 };

Deno.test("landSlide takes dirt down a steep slope to its foot", async () => {
  assert.deepEqual(await dropped(grid`900 600 300 0`, SLIDING), grid`0 0 0 40`);
  assert.deepEqual(await dropped(grid`900 600 300 0`, { ...SLIDING, landSlide: false }), grid`10 10 10 10`);
});

Deno.test("dirt slides to a side that is at least maxDirtSlope lower, until it no longer is", async () => {
  assert.deepEqual(await dropped(grid`49 0 3500 50 0 3500 56 0`, SLIDING), grid`10 10 0 9 11 0 6 14`);
});

Deno.test("dirt slides to a diagonal that is at least maxDirtDiagSlope lower", async () => {
  const rock = grid`
      69 3500 3500   70 3500
    3500    0 3500 3500    0`;
  const after = grid`
      10    0    0    9    0
       0   10    0    0   11`;
  assert.deepEqual(await dropped(rock, SLIDING), after);
});

Deno.test("landSlide leaves a peak the unit that its snow lies on", async () => {
  assert.deepEqual(await dropped(grid`3900 0`, { ...SLIDING, dirtHeight: 5000 }), grid`1 19`);
});

Deno.test("landSlide loses no dirt, and takes its way from biomeSeed alone", async () => {
  const rock = gridOf(41, 37, (x, y) => 1500 + 700 * Math.sin(x / 4) * Math.cos(y / 5));
  const slid = await dropped(rock, SLIDING);
  assert.equal(sum(slid.data), 10 * 41 * 37);
  assert.deepEqual(await dropped(rock, { ...SLIDING, heightSeed: 5 }), slid);
  assert.notDeepEqual(await dropped(rock, { ...SLIDING, biomeSeed: 2 }), slid);
});
