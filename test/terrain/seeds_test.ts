import type { SettingValues } from "../../mod.ts";
import { assert } from "../deps.ts";
import { QUICK } from "../support.ts";
import { hashes, rendered, sharedWorld } from "../worlds.ts";
import { CPU } from "./support.ts";

async function filesChangedBy(seed: SettingValues, settings: SettingValues) {
  const before = hashes((await sharedWorld(settings)).folder);
  const after = (await rendered({ ...settings, ...seed }, CPU)).hashes;
  return Object.keys(before).filter((name) => before[name] !== after[name]);
}

Deno.test("fractureSeed leaves heightmap.png and the ore", async () => {
  assert.deepEqual(await filesChangedBy({ fractureSeed: 1 }, QUICK), ["top_layer.map", "rock_layer.map"]);
});

Deno.test("biomeSeed leaves heightmap.png and the rock", async () => {
  assert.deepEqual(await filesChangedBy({ biomeSeed: 1 }, QUICK), ["top_layer.map", "map_cave.map", "resources.map"]);
});

Deno.test("oreSeed changes the two cave files, and no other", async () => {
  const settings = { mapName: "Ys", style: "continents", mapSize: 256 } as const;
  assert.deepEqual(await filesChangedBy({ oreSeed: 5 }, settings), ["map_cave.map", "resources.map"]);
});
