import type { SettingValues } from "../../../mod.ts";
import { coarseRequest } from "../../../src/api/sketch.ts";
import { CachedChoice } from "../../../src/pipeline/cached.ts";
import { only } from "../../../src/pipeline/choice.ts";
import { latestMemo } from "../../../src/grid/memo.ts";
import { assert } from "../../deps.ts";
import { designOf } from "../../design/support.ts";

const memo = latestMemo();

/** Each landmark that the note names, with its place in shares of the side, from a coarse run. */
async function landmarksOf(values: SettingValues & { mapSize: number }) {
  const request = await coarseRequest({ style: "continents", heightSeed: 21, ...values }, 64, memo);
  const choice = new CachedChoice({ wants: ["rock"], allows: only("shape", "rock", "landforms") });
  let note = "";
  await choice.perform(request, { onMessage: ({ text }) => note += text });
  return [...note.matchAll(/an? (\w+)[\w ]* at \((\d+), (\d+)\)/g)]
    .map(([, kind, x, y]) => ({ kind, x: +x / values.mapSize, y: +y / values.mapSize }));
}

Deno.test("a seed has the same landmarks in the same places at every size from 2048, whatever its biomeSeed", async () => {
  const small = await landmarksOf({ mapSize: 2048 });
  const large = await landmarksOf({ mapSize: 16384, biomeSeed: 9 });
  assert.equal(small.length, 2);
  assert.deepEqual(large.map(({ kind }) => kind), small.map(({ kind }) => kind));
  for (const [k, { x, y }] of small.entries()) assert.ok(Math.hypot(large[k].x - x, large[k].y - y) < 1 / 2048);
});

Deno.test("a world that is small, guided, of an earlier generator or told not to has no landmarks", async () => {
  const design = designOf({ kind: "land", points: [[0.5, 0.5]], width: 0.1 });
  for (const values of [{ landmarks: false }, { generator: 3 }, { design }, { mapSize: 1024 }]) {
    assert.deepEqual(await landmarksOf({ mapSize: 2048, ...values }), [], Object.keys(values)[0]);
  }
});
