import type { Mark } from "../../mod.ts";
import type { Scene } from "../../src/api/scene.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { LiveSketch } from "../../src/studio/maps/live_sketch.ts";
import type { MapInfo } from "../../src/studio/protocol.ts";
import { heightOf } from "../../src/wurm/mesh.ts";
import { assert } from "../deps.ts";
import { fixture } from "../heights/support.ts";
import { fitted } from "../shape/fit/support.ts";
import { tempFolder } from "../support.ts";
import { wordsOf } from "./sketches.ts";

Deno.test("a sketch shows bare ground first only if it may have moved, and says when it is not the terrain", async () => {
  using temp = tempFolder();
  const scenes: Scene[] = [];
  using live = new LiveSketch({ put: (_kind, _title, scene) => (scenes.push(scene), {} as MapInfo), show() {} });
  async function shown(marks: Mark[], more = {}) {
    const input = { mapName: "Ys", mapSize: 256, design: { format: 1, marks } as const, ...more };
    await live.update({ input, settings: resolveSettings(input).settings }, temp.path);
    return scenes.splice(0);
  }
  const stages = async (marks: Mark[]) => (await shown(marks)).map(({ rock }) => rock ? "sketch" : "coast");
  const caveat = async (more = {}) => (await shown([], more)).at(-1)!.caveat;

  assert.deepEqual(await stages([]), ["coast", "sketch"]);
  assert.deepEqual(await stages([{ kind: "forest", points: [[0.5, 0.5]], width: 0.2 }]), ["sketch"]);
  const pit: Mark = { kind: "lower", by: 900, points: [[0.5, 0.5]], width: 0.2 };
  assert.deepEqual(await stages([pit]), ["coast", "sketch"]);
  assert.deepEqual(await stages([pit, { kind: "biome", biome: "desert", points: [[0.5, 0.5]], width: 0.2 }]), [
    "sketch",
  ]);

  const water = ({ top }: Scene) => wordsOf(top).filter((word) => heightOf(word) < 0).length;
  const land: Mark = { kind: "lowland", points: [[0.5, 0.3]], width: 0.4 };
  const [, dry] = await shown([land, pit], { style: "continents" });
  const [bare, whole] = await shown([land, pit, { kind: "river", points: [[0.2, 0.3], [0.8, 0.3]], width: 0.04 }], {
    style: "continents",
  });
  assert.equal(bare.rock, undefined);
  assert.ok(Math.min(water(bare), water(whole)) > water(dry) + 200, "a river shows before the biomes");

  Deno.writeTextFileSync(temp.file("heightmap.png"), "the user's");
  assert.match((await caveat())!, /will be heightmap.png,/);
  Deno.removeSync(temp.file("heightmap.png"));
  assert.equal(await caveat(), undefined);
  assert.match((await caveat({ heightmap: "top.png", rockmap: "rock.png" }))!, /will be top.png over rock.png,/);
});

Deno.test("a sketch shows a fitted heightmap as a render has it, and follows the file", async () => {
  using temp = tempFolder();
  const scenes: Scene[] = [];
  using live = new LiveSketch({ put: (_kind, _title, scene) => (scenes.push(scene), {} as MapInfo), show() {} });
  const heightmap = temp.file("place.tif");
  const input = { mapName: "Ys", style: "continents", mapSize: 256, heightmap, fit: "island", rivers: false } as const;
  async function sketched(name: string, time: number) {
    Deno.copyFileSync(fixture(name), heightmap);
    Deno.utimeSync(heightmap, time, time);
    await live.update({ input, settings: resolveSettings(input).settings }, temp.path);
    assert.equal(scenes.at(-1)!.caveat, undefined);
    return Array.from(wordsOf(scenes.at(-1)!.top), heightOf);
  }
  const sketch = await sketched("utm_lzw.tif", 1);
  const { heights } = await fitted(heightmap, input);
  assert.ok(sketch.filter((height, i) => Math.abs(height - heights[i]) > 20).length < 0.01 * sketch.length);
  assert.notDeepEqual(await sketched("ref16.tif", 2), sketch);
});
