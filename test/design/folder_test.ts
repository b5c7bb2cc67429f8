import { render, type SettingsInput } from "../../mod.ts";
import { assert } from "../deps.ts";
import { encodePng } from "../packages.ts";
import { cli, QUICK, sha256, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";
import { designOf } from "./support.ts";

const SMALL = { style: "continents", mapName: "Plan", mapSize: 256 } as const;
const OPTIONS = { backend: "cpu", threads: 1, pictures: [] } as const;
const hill = (by: number) => designOf({ kind: "raise", by, points: [[0.5, 0.5]], width: 0.2 });

Deno.test("a world keeps the design and the guide picture that made it, and its settings need no other file", async () => {
  using folder = tempFolder();
  const sketch = folder.file("mine.png");
  Deno.writeFileSync(
    sketch,
    encodePng({ width: 2, height: 1, channels: 3, data: Uint8Array.of(0, 200, 0, 0, 0, 200) }),
  );
  await render({ ...SMALL, waterErosion: 0, climate: "none", design: hill(100), sketch }, {
    ...OPTIONS,
    out: folder.file("a"),
  });
  Deno.removeSync(sketch);
  Deno.renameSync(folder.file("a"), folder.file("moved"));
  await render(folder.file("moved", "rendered.properties"), { ...OPTIONS, out: folder.file("b") });
  assert.equal(sha256(folder.file("b", "top_layer.map")), sha256(folder.file("moved", "top_layer.map")));
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(folder.file("b", "design.json"))), hill(100));
});

Deno.test("the folder's design.json is the default, and another design never overwrites it", async () => {
  using folder = tempFolder();
  const text = JSON.stringify(hill(3000));
  Deno.writeTextFileSync(folder.file("design.json"), text);
  const options = { ...OPTIONS, out: folder.path };
  assert.ok((await render(QUICK, options)).highest.height > 2500);
  assert.ok((await render({ ...QUICK, design: hill(1) }, options)).files.includes("design-2.json"));
  assert.equal(Deno.readTextFileSync(folder.file("design.json")), text);
  assert.ok((await render(folder.file("rendered.properties"), options)).highest.height < 2500);
});

Deno.test("our copy of a design applies only through the world's settings, and a user's until it is turned off", async () => {
  using folder = tempFolder();
  const options = { ...OPTIONS, out: folder.path };
  const hasHill = async (settings: SettingsInput) => (await render(settings, options)).highest.height > 2500;
  assert.ok(await hasHill({ ...QUICK, design: hill(3000) }));
  assert.ok(await hasHill(folder.file("rendered.properties")));
  const copy = Deno.readTextFileSync(folder.file("design.json"));
  assert.ok(!await hasHill(QUICK));
  assert.ok(!namesIn(folder.path).includes("design.json"), "it does not describe the world that is there now");
  const kept = namesIn(folder.file(".terrane", "history")).filter((name) => name.endsWith("design.json"));
  assert.deepEqual(kept.map((name) => Deno.readTextFileSync(folder.file(".terrane", "history", name))), [copy]);

  await render({ ...QUICK, design: hill(1) }, options);
  Deno.writeTextFileSync(folder.file("design.json"), copy);
  assert.ok(await hasHill(QUICK), "an edited copy is the user's");
  assert.ok(!await hasHill({ ...QUICK, design: "none" }));
  assert.ok(!await hasHill(folder.file("rendered.properties")));
  assert.equal(Deno.readTextFileSync(folder.file("design.json")), copy);
});

Deno.test("init writes a layout out as a design that gives the layout's world", async () => {
  using folder = tempFolder();
  const flags = ["--name", "Plan", "--size", "256", "--layout", "volcano"];
  assert.equal((await cli(["init", ...flags], folder.path)).code, 0);
  await render(folder.file("mapgen.properties"), { ...OPTIONS, out: folder.file("edited") });
  await render({ ...SMALL, layout: "volcano" }, { ...OPTIONS, out: folder.file("named") });
  assert.equal(sha256(folder.file("edited", "top_layer.map")), sha256(folder.file("named", "top_layer.map")));
  assert.notEqual((await cli(["init", "other", ...flags], folder.path)).code, 0, "design.json is there already");
});
