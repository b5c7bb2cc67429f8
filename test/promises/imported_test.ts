// Worlds that the first release made from heightmaps that are now read differently.
import { join } from "node:path";
import { render, saveWorld } from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT } from "../folder/worlds.ts";
import { fixture } from "../heights/support.ts";
import { ROOT, sha256, tempFolder } from "../support.ts";
import { squareIsland } from "./inputs.ts";

const stored = (name: string) => join(ROOT, "test", "fixtures", "release-0.1", name);

for (const [name, sum] of Object.entries(JSON.parse(Deno.readTextFileSync(stored("imported-sha256.json"))))) {
  Deno.test(`the first release's rendered.properties gives its world from ${name}`, async () => {
    using temp = tempFolder();
    const isMesh = name === "top_layer.map";
    if (isMesh) await saveWorld(squareIsland(), temp.file("source"), LIGHT);
    const heightmap = isMesh ? temp.file("source", name) : fixture(name);
    await render([stored("imported.properties"), { heightmap }], { ...LIGHT, out: temp.file("world") });
    assert.equal(sha256(temp.file("world", "top_layer.map")), sum);
  });
}
