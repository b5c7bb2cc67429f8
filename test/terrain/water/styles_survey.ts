import { generate, type SettingValues } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { coarsened, pondedShare } from "./support.ts";

async function heightsOf(more: SettingValues) {
  const { width, height, heights } = await generate({ style: "continents", heightSeed: 1, ...more }, {
    backend: "cpu",
  });
  return { width, height, data: heights };
}

Deno.test("a seed of the continents style", async (t) => {
  const small = await heightsOf({ mapSize: 1024 }), large = await heightsOf({ mapSize: 2048 });

  await t.step("has the same land and sea at two sizes", () => {
    const draft = coarsened(small, 2).data, launch = coarsened(large, 4).data;
    const agreed = draft.filter((height, i) => height >= 0 === launch[i] >= 0).length / draft.length;
    assert.ok(agreed >= 0.92, `they agree on ${agreed}`);
  });

  await t.step("drains at both, far better than without water erosion", async () => {
    const unworn = pondedShare(await heightsOf({ mapSize: 1024, waterErosion: 0 }), 0);
    for (const ponded of [pondedShare(small, 0), pondedShare(large, 0)]) {
      assert.ok(ponded < 0.01 && ponded < unworn / 3, `${ponded} of the land is ponded, and ${unworn} if unworn`);
    }
  });
});
