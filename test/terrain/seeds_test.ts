import { render, type SettingValues } from "../../mod.ts";
import { assert } from "../deps.ts";
import { QUICK, sha256, tempFolder } from "../support.ts";

const FILES = ["heightmap.png", "top_layer.map", "rock_layer.map", "map_cave.map", "resources.map"];

async function hashes(settings: SettingValues) {
  using folder = tempFolder();
  await render({ ...QUICK, ...settings }, { out: folder.path, backend: "cpu", threads: 1, pictures: ["heightmap"] });
  return FILES.map((name) => sha256(folder.file(name)));
}

Deno.test("a seed changes only its own passes", async (t) => {
  const before = await hashes({});
  const changedBy = async (settings: SettingValues) => {
    const after = await hashes(settings);
    return FILES.filter((_, i) => after[i] !== before[i]);
  };
  await t.step("fractureSeed leaves heightmap.png and the ore", async () => {
    assert.deepEqual(await changedBy({ fractureSeed: 1 }), ["top_layer.map", "rock_layer.map"]);
  });
  await t.step("biomeSeed leaves heightmap.png and the rock", async () => {
    assert.deepEqual(await changedBy({ biomeSeed: 1 }), ["top_layer.map", "map_cave.map", "resources.map"]);
  });
});
