// The files in test/fixtures/release-* were written by those releases. They are never written again.
import { render, saveWorld } from "../../mod.ts";
import { assert, join } from "../deps.ts";
import { LIGHT } from "../folder/worlds.ts";
import { fixture } from "../heights/support.ts";
import { ROOT, sha256, tempFolder } from "../support.ts";
import { hashes, MESH_FILES } from "../worlds.ts";
import { squareIsland } from "./inputs.ts";

export const stored = (name: string, release = "0.1") => join(ROOT, "test", "fixtures", `release-${release}`, name);
export const jsonIn = (path: string) => JSON.parse(Deno.readTextFileSync(path));

/** Release 0.1 made no map under 1024, so the tests take one style and one heightmap of it, and the survey the rest. */
const TESTED_OF_FIRST = ["continents", "terrarium.png"];

function ownWorlds(release: string) {
  return Object.entries(jsonIn(stored("mesh-sha256.json", release))).map(([world, then]) => ({
    name: `release ${release}'s rendered.properties of ${world} gives the same mesh files`,
    surveyed: release === "0.3" || (release === "0.1" && !TESTED_OF_FIRST.includes(world)),
    async fn() {
      using temp = tempFolder();
      const { messages } = await render(stored(`${world}.properties`, release), { ...LIGHT, out: temp.path });
      assert.deepEqual(hashes(temp.path, MESH_FILES), then);
      if (release === "0.1") assert.deepEqual(messages.filter(({ kind }) => kind === "warning"), []);
    },
  }));
}

/** Worlds that the first release made from heightmaps that are now read differently. */
const IMPORTED = Object.entries(jsonIn(stored("imported-sha256.json"))).map(([file, then]) => ({
  name: `release 0.1's rendered.properties gives its world from ${file}`,
  surveyed: !TESTED_OF_FIRST.includes(file),
  async fn() {
    using temp = tempFolder();
    const isMesh = file === "top_layer.map";
    if (isMesh) await saveWorld(squareIsland(), temp.file("source"), LIGHT);
    const heightmap = isMesh ? temp.file("source", file) : fixture(file);
    await render([stored("imported.properties"), { heightmap }], { ...LIGHT, out: temp.file("world") });
    assert.equal(sha256(temp.file("world", "top_layer.map")), then);
  },
}));

export const STORED_WORLDS = [...ownWorlds("0.1"), ...IMPORTED, ...ownWorlds("0.2"), ...ownWorlds("0.3")];
