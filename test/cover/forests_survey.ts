import { SETTINGS } from "../../src/settings/table.ts";
import { IS_PLANT } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { assertNear } from "../terrain/support.ts";
import { rendered } from "../worlds.ts";
import { grassOf, ground } from "./forests.ts";

const CPU = { backend: "cpu" } as const;

Deno.test("forestCover is the percentage of the grass that gets a tree, on any shape", async () => {
  for (const settings of [{}, { style: "archipelago" }, { style: "highlands" }] as const) {
    const grow = await ground(settings);
    const grass = grassOf(await grow({ forestCover: 0 }));
    for (const forestCover of [4, 65, 100]) {
      const { types } = await grow({ forestCover });
      const percent = 100 * grass.filter((i) => IS_PLANT[types[i]]).length / grass.length;
      assertNear(percent, forestCover, 3, JSON.stringify(settings));
    }
  }
});

Deno.test("every style but classic has forest zones and three spawn points, and needs no warning", async () => {
  for (const style of SETTINGS.style.choices.filter((style) => style !== "classic")) {
    const { playability, messages } = (await rendered({ style, mapSize: 1024, heightSeed: 1 }, CPU)).result;
    assert.ok(playability!.forestZones >= 5, style);
    assert.equal(playability!.spawnPoints.length, 3, style);
    assert.deepEqual(messages.filter(({ kind }) => kind === "warning"), []);
  }
});
