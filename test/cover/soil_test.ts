import type { SettingValues } from "../../mod.ts";
import { TOO_DEEP_TO_MINE } from "../../src/wurm/mesh.ts";
import { assert } from "../deps.ts";
import { growBiomes } from "../terrain/local.ts";
import { gridOf } from "../support.ts";

const SIDE = 32;
const WATER = 500;

/** The surface and the depth of soil in the middle of a plane, whose rock is there `height` above the water. */
async function middleOf(height: number, slope: number, dirt: number, settings: SettingValues = {}) {
  const rock = gridOf(SIDE, SIDE, (x) => WATER + height + slope * (x - 16));
  const values = { style: "riverlands", waterHeight: WATER, ...settings } as const;
  const { heights, rockHeights } = await growBiomes(rock, gridOf(SIDE, SIDE, () => dirt), values);
  const i = 16 * SIDE + 16;
  return { surface: heights[i], soil: heights[i] - rockHeights[i] };
}

Deno.test("soil is deep on a plain and thins with the slope, under a surface that stays where it is", async () => {
  const planes = [];
  for (const slope of [0, 8, 16, 28]) planes.push(await middleOf(500, slope, 30));
  assert.deepEqual(planes.map(({ surface }) => surface), [530, 530, 530, 530]);
  const [level, gentle, steep, steepest] = planes.map(({ soil }) => soil);
  assert.ok(level >= 110 && level > gentle && gentle >= 80 && gentle > steep && steep > 40, JSON.stringify(planes));
  assert.equal(steepest, 30);
});

Deno.test("bare rock stays bare, and thin soil thin", async () => {
  for (const dirt of [0, 1, 6]) assert.equal((await middleOf(500, 0, dirt)).soil, dirt);
});

Deno.test("rock that could be mined still can, and the sea floor keeps its own", async () => {
  const { surface, soil } = await middleOf(5, 0, 30);
  assert.equal(surface - soil, TOO_DEEP_TO_MINE + 1);
  const dry = await middleOf(40, 0, 30);
  assert.equal(dry.surface - dry.soil, 8, "a tunnel needs a roof at 5");
  assert.equal((await middleOf(-200, 0, 30)).soil, 30);
});

Deno.test("the soil is as it was dropped with generator 3, and in classic", async () => {
  for (const settings of [{ generator: 3 }, { style: "classic" }] as const) {
    assert.equal((await middleOf(500, 0, 30, settings)).soil, 30);
  }
});
