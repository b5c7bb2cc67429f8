import type { SettingValues } from "../../mod.ts";
import { layoutMarks } from "../../src/design/layouts.ts";
import { marksOf } from "../../src/design/marks.ts";
import { problemsInDesign } from "../../src/design/schema.ts";
import { openDesign } from "../../src/pipeline/designs.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert } from "../deps.ts";
import { checkFair } from "./homelands.ts";
import { designOf } from "./support.ts";

const KINGDOMS = { style: "continents", layout: "kingdoms", heightSeed: 1 } as const;

async function spawnsWith(more: SettingValues) {
  const { have } = await openDesign(resolveSettings({ ...KINGDOMS, ...more }));
  return marksOf(have.marks, "spawn");
}

Deno.test("the layout kingdoms is a valid design on any seed, with any mountains", () => {
  for (let seed = 0; seed < 60; seed++) {
    const marks = layoutMarks("kingdoms", BigInt(seed), [0, 1500, 100000][seed % 3]);
    assert.deepEqual(problemsInDesign({ format: 1, marks }), []);
  }
});

Deno.test("the layout's spawns give way to a design's own, and to sharedSpawn", async () => {
  const homes = await spawnsWith({});
  assert.deepEqual(homes.map(({ kingdom }) => kingdom), ["Jenn-Kellon", "Mol Rehan", "Horde of the Summoned"]);
  const own = { kind: "spawn", points: homes[2].points } as const;
  const swapped = await spawnsWith({ design: designOf({ ...own, kingdom: "Jenn-Kellon" }) });
  assert.deepEqual(swapped.map(({ kingdom, points }) => [kingdom, points]), [
    ["Mol Rehan", homes[0].points],
    ["Horde of the Summoned", homes[1].points],
    ["Jenn-Kellon", homes[2].points],
  ]);
  assert.deepEqual((await spawnsWith({ design: designOf(own) })).map(({ title }) => title), ["mark 1"]);
  assert.deepEqual((await spawnsWith({ sharedSpawn: true })).map(({ kingdom }) => kingdom), ["all"]);
});

Deno.test("the layout takes a temperate climate in place of a varied one, unless that is asked for", () => {
  const climateOf = (more: SettingValues) => resolveSettings({ ...KINGDOMS, ...more }).settings.climate;
  assert.deepEqual([{}, { style: "highlands" } as const, { climate: "varied" } as const].map(climateOf), [
    "temperate",
    "cold",
    "varied",
  ]);
});

Deno.test("three kingdoms on a small map have even shares, and all that they need by cart", () => checkFair(512, 1));
