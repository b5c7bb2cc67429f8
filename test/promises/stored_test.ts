import { exportTerrain, hexMap, InputError, saveHexMap, saveWorld } from "../../mod.ts";
import { layoutMarks } from "../../src/design/layouts.ts";
import { assert } from "../deps.ts";
import { LIGHT } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";
import { HILL, squareIsland } from "./inputs.ts";
import { jsonIn, stored, STORED_WORLDS } from "./stored.ts";

/** `now` without the fields that `then` lacks, at any depth, as a reader that was written then sees it. */
function knownPart(now: unknown, then: unknown): unknown {
  if (!(now instanceof Object && then instanceof Object)) return now;
  if (Array.isArray(now)) return now.map((item, i) => knownPart(item, Reflect.get(then, i)));
  return Object.fromEntries(Object.entries(then).map(([key, old]) => [key, knownPart(Reflect.get(now, key), old)]));
}

function assertAsStored(path: string, name: string) {
  const then = jsonIn(stored(name));
  assert.deepEqual(knownPart(jsonIn(path), then), then);
}

for (const { name, fn } of STORED_WORLDS.filter(({ surveyed }) => !surveyed)) Deno.test(name, fn);

Deno.test("each built-in layout has the marks that it was released with", () => {
  for (const [layout, marks] of Object.entries(jsonIn(stored("layouts.json", "0.2")))) {
    assert.deepEqual(layoutMarks(layout as "twin", 1n, 1500), marks);
  }
});

Deno.test("the first release's record vouches for its world, and for no other", async () => {
  using temp = tempFolder();
  const restore = () => Deno.copyFileSync(stored("record.json"), temp.file(".terrane", "record.json"));
  await saveWorld(squareIsland(), temp.path, LIGHT);
  restore();
  assert.equal((await saveWorld(squareIsland(200), temp.path, LIGHT)).backup, undefined);
  restore();
  await assert.rejects(saveWorld(squareIsland(), temp.path, LIGHT), InputError);
});

Deno.test("hex JSON has the first release's fields, with the same values", async () => {
  using temp = tempFolder();
  await saveHexMap(hexMap(HILL, { size: 8 }), temp.file("hex.json"));
  assertAsStored(temp.file("hex.json"), "hex.json");
});

for (const preset of [undefined, "unity", "unreal", "godot"] as const) {
  const name = preset ?? "plain";
  Deno.test(`the ${name} export's sidecar has the first release's fields, with the same values`, async () => {
    using temp = tempFolder();
    await saveWorld(squareIsland(), temp.file("world"), LIGHT);
    await exportTerrain(temp.file("world"), temp.file("out"), { preset, name, tiles: 2, masks: true, threads: 1 });
    assertAsStored(temp.file("out", `${name}.terrain.json`), `sidecar-${name}.json`);
  });
}
