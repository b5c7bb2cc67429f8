import type { Mark, SettingValues } from "../../mod.ts";
import { latestMemo } from "../../src/grid/memo.ts";
import { CHOICES } from "../../src/pipeline/choice.ts";
import { CachedChoice } from "../../src/pipeline/cached.ts";
import { coarseRequest } from "../../src/api/sketch.ts";
import { assert } from "../deps.ts";
import { wordsOf } from "../studio/sketches.ts";

const LAND: Mark = { kind: "land", points: [[0.5, 0.5]], width: 0.5 };
const RANGE: Mark = { kind: "mountains", points: [[0.4, 0.4]], width: 0.2 };
const DESERT: Mark = { kind: "biome", biome: "desert", points: [[0.5, 0.5]], width: 0.2 };
const HILL: Mark = { kind: "raise", by: 100, points: [[0.4, 0.5]], width: 0.1 };
const RIVER: Mark = { kind: "river", points: [[0.5, 0.5], [0.7, 0.7]] };
const LABEL: Mark = { kind: "label", name: "Here", points: [[0.5, 0.5]] };

function drawn(marks: Mark[], more: SettingValues = {}): SettingValues {
  return { mapName: "Ys", style: "continents", mapSize: 256, design: { format: 1, marks }, ...more };
}

Deno.test("a cached choice redoes only the steps that a change touches, and gives what a new one does", async () => {
  const cached = new CachedChoice(CHOICES.sketch);
  const memo = latestMemo();
  const perform = async (given: SettingValues) => cached.perform(await coarseRequest(given, 128, memo), {});
  const redone = async (given: SettingValues) => (await perform(given)).redone;

  await perform(drawn([LAND, RANGE]));
  assert.equal((await redone(drawn([LAND])))[0], "shape");
  assert.deepEqual(await redone(drawn([LABEL, LAND], { oreIron: 3 })), []);
  assert.deepEqual(await redone(drawn([LAND, DESERT])), ["biomes"]);
  assert.deepEqual(await redone(drawn([LAND, DESERT, HILL])), ["earthworks", "biomes"]);
  const marks = [LAND, DESERT, HILL, RIVER];
  assert.deepEqual(await redone(drawn(marks)), ["valleys", "dirt", "shores", "rivers", "earthworks", "biomes"]);
  assert.equal((await redone(drawn(marks, { erosionFracture: 5 })))[0], "rock");

  const last = drawn(marks, { erosionFracture: 5, cliffRatio: 3 });
  const { surface } = await perform(last);
  const fresh = await new CachedChoice(CHOICES.sketch).perform(await coarseRequest(last, 128), {});
  assert.deepEqual(wordsOf(surface.top), wordsOf(fresh.surface.top));
});
