import { shellWord } from "../../src/base/text.ts";
import { readArguments } from "../../src/cli/command.ts";
import { allCommands } from "../../src/cli/main.ts";
import { formatSettings } from "../../src/settings/format.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { SETTING_NAMES, type SettingValues } from "../../src/settings/table.ts";
import { assert, join } from "../deps.ts";
import { programTest, ROOT, run, tempFolder } from "../support.ts";
import { filesIn, HTML_NAME, studioIn } from "./support.ts";

const COMMANDS = await allCommands();

Deno.test("the form has every setting, with defaults that follow the style and each error at its own field", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  assert.deepEqual((await studio.call("start", {})).fields.map(({ name }) => name), SETTING_NAMES);

  const styled = await studio.call("edit", { values: { style: "highlands", erosionIterations: "7" } });
  assert.equal(styled.defaults.shape, "continents");
  assert.equal(styled.defaults.dirtErosionIterations, "7");
  assert.equal(
    styled.defaults.erosionIterations,
    `${resolveSettings({ style: "highlands" }).settings.erosionIterations}`,
  );

  const values = { mapSize: "3000", waterHeight: "5000", oreIron: "2,5" };
  const wrong = await studio.call("edit", { values });
  assert.deepEqual(Object.keys(wrong.errors), ["mapSize", "waterHeight"]);
  assert.match(wrong.errors.mapSize!, /try 2048 or 4096/);
  assert.equal(wrong.nextRender, undefined);
  assert.deepEqual((await studio.call("start", {})).form.values, values, "a reloaded page gets them back");
});

Deno.test("a map with no name or seed keeps one seed, and only a change of shape asks for a new sketch", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const planOf = async (values: object) => (await studio.call("edit", { values })).nextRender!;
  const first = await planOf({});
  assert.match(first.commandLine!, new RegExp(`--height-seed=${first.seed}$`));
  for (const values of [{ oreIron: "3" }, { oreSeed: "5" }, { erosionIterations: "2" }]) {
    assert.equal((await planOf(values)).shapeKey, first.shapeKey);
  }
  for (const values of [{ heightSeed: "5" }, { moreLand: "false" }, { style: "archipelago" }, { waterHeight: "9" }]) {
    assert.notEqual((await planOf(values)).shapeKey, first.shapeKey);
  }
});

Deno.test("saved settings load again, and mean the same to the library", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const values = { mapName: HTML_NAME, heightSeed: "-9223372036854775808", heightmap: "art/hills.png", oreIron: "2.5" };
  await studio.call("edit", { values });
  await studio.call("save", { file: "drafts/one", replace: false });
  const saved = await studio.call("form", {});
  assert.deepEqual([saved.file, saved.unsaved], ["drafts/one.properties", false]);
  assert.equal((await studio.call("edit", { values: {} })).unsaved, true);
  assert.deepEqual((await studio.call("load", { file: "drafts/one.properties" })).values, values);
  assert.deepEqual(resolveSettings(temp.file("drafts", "one.properties")).given, {
    mapName: HTML_NAME,
    heightSeed: -(2n ** 63n),
    heightmap: temp.file("art", "hills.png"),
    oreIron: 2.5,
  });
});

Deno.test("saving over a file that was not loaded, or has changed since, must be confirmed, and keeps a backup", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const path = temp.file("mapgen.properties");
  Deno.writeTextFileSync(path, "# An evening's notes\nmapName=Old");
  await studio.call("edit", { values: { mapName: "New" } });
  const save = async (replace: boolean) =>
    (await studio.call("save", { file: "mapgen", replace })).inTheWay.length === 0;

  assert.equal(await save(false), false);
  assert.deepEqual(filesIn(temp.path), ["mapgen.properties"]);
  assert.ok(await save(true));
  assert.ok(await save(false), "its own file needs no confirming");
  Deno.writeTextFileSync(path, "# More notes\n", { append: true });
  assert.equal(await save(false), false);
  assert.ok(await save(true));

  assert.deepEqual(filesIn(temp.path), ["mapgen.properties", "mapgen.properties.2.bak", "mapgen.properties.bak"]);
  assert.equal(Deno.readTextFileSync(`${path}.bak`), "# An evening's notes\nmapName=Old");
  assert.match(Deno.readTextFileSync(`${path}.2.bak`), /# More notes\n$/);
});

Deno.test("a file's mistakes come to their fields, and its unknown keys to the log", async () => {
  using temp = tempFolder();
  Deno.writeTextFileSync(temp.file("old.properties"), "mapName=Old\nmapSize=3000\noreIrn=2\nheightmap=../far.png");
  await using studio = await studioIn(temp.file("old"));
  const { form } = await studio.call("start", {});
  assert.deepEqual(form.values, { mapName: "Old", mapSize: "3000", heightmap: "../far.png" });
  assert.deepEqual(Object.keys(form.errors), ["mapSize", "heightmap"]);
  assert.match((await studio.status()).log.map(({ text }) => text).join("\n"), /:3: "oreIrn" .*did you mean oreIron/);
});

Deno.test("of a world's record, which names every setting, only those that differ from the style's show as changed", async () => {
  using temp = tempFolder();
  const given = { mapName: "Pinned", style: "highlands", mapSize: 4096, erosionIterations: 30 } as const;
  Deno.writeTextFileSync(
    temp.file("rendered.properties"),
    formatSettings(given, { heading: [], folder: ".", pinned: true }),
  );
  await using studio = await studioIn(temp.file("rendered.properties"));
  assert.deepEqual((await studio.call("start", {})).form.values, {
    ...given,
    mapSize: "4096",
    erosionIterations: "30",
  });
});

Deno.test("a stated value stays when the style changes, until the user lets it follow", async () => {
  using temp = tempFolder();
  const path = temp.file("mapgen.properties");
  Deno.writeTextFileSync(path, "mapName=Stated\nstyle=continents\nclimate=varied # mine\n");
  await using studio = await studioIn(temp.path);
  const { values, differences: [{ text, remedy }] } = await studio.call("change", { changes: { style: "highlands" } });
  assert.deepEqual([values.climate, text], ["varied", "Your own values overrule the style: climate."]);
  await studio.call("save", { file: "mapgen", replace: false });
  assert.equal(Deno.readTextFileSync(path), "mapName=Stated\nstyle=highlands\nclimate=varied # mine\n");

  assert.deepEqual(remedy, { label: "Follow the style", set: { climate: null } });
});

Deno.test("Save leaves a commented-out seed, and a note outlives its value's going to the default and back", async () => {
  using temp = tempFolder();
  const path = temp.file("mapgen.properties");
  const kept = "mapName=Bay\n#heightSeed=4242   the one with the big bay, KEEP\n";
  Deno.writeTextFileSync(path, `${kept}oreIron=3 # rich\n`);
  await using studio = await studioIn(temp.path);
  for (const changes of [{ heightSeed: "7", oreIron: null }, { oreIron: "3" }]) {
    await studio.call("change", { changes });
    await studio.call("save", { file: "mapgen", replace: false });
  }
  assert.equal(Deno.readTextFileSync(path), `${kept}heightSeed=7\n#oreIron=3 # rich\noreIron=3\n`);
});

Deno.test("naming or renaming a world keeps its seed, and Save writes that", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  for (const values of [{}, { mapName: "Avalon" }]) {
    const { seed } = (await studio.call("edit", { values })).nextRender!;
    assert.equal((await studio.call("change", { changes: { mapName: "Named" } })).nextRender!.seed, seed);
    await studio.call("save", { file: "mapgen", replace: false });
    assert.equal(resolveSettings(temp.file("mapgen.properties")).given.heightSeed, BigInt(seed!));
  }
});

Deno.test("a stored world's settings mean the same after the studio has opened, edited and saved them", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const stored = temp.file("mapgen.properties");
  const settingsIn = (file: string) => resolveSettings(temp.file(`${file}.properties`)).settings;
  for (const fixture of ["0.1/continents", "0.1/classic", "0.2/highlands"]) {
    Deno.copyFileSync(join(ROOT, "test", "fixtures", `release-${fixture}.properties`), stored);
    const expected = { ...settingsIn("mapgen"), oreTin: 3 };
    // Saved under another name, a world's record is written afresh. Any other file is patched.
    Deno.copyFileSync(stored, temp.file("rendered.properties"));
    for (const [from, to] of [["rendered", `from-${fixture}`], ["mapgen", "mapgen"]]) {
      await studio.call("load", { file: `${from}.properties` });
      const { nextRender } = await studio.call("change", { changes: { oreTin: "3" } });
      await studio.call("save", { file: to, replace: false });
      assert.deepEqual(settingsIn(to), expected, `${fixture} as ${from}`);

      const flags = readArguments(COMMANDS.render, nextRender!.commandLine!.match(/(?<= )--\S+/g)!).settings;
      const given = Object.fromEntries(flags.map(({ name, value }) => [name, value]));
      assert.deepEqual(resolveSettings(given).settings, expected, `${fixture} as a command`);
    }
  }
});

Deno.test("resetting the generator of a stored file is saved, though the file had no line for it", async () => {
  using temp = tempFolder();
  const path = temp.file("mapgen.properties");
  Deno.copyFileSync(join(ROOT, "test", "fixtures", "release-0.1", "continents.properties"), path);
  await using studio = await studioIn(temp.path);
  assert.equal((await studio.call("form", {})).values.generator, "1");
  const { values } = await studio.call("change", { changes: { generator: null } });
  await studio.call("save", { file: "mapgen", replace: false });
  assert.deepEqual(resolveSettings(path).settings, resolveSettings(values as SettingValues).settings);
});

Deno.test("an error is at the field that can put it right, and names no flag", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  await studio.call("change", { changes: { oreIron: "60" } });
  assert.deepEqual(Object.keys((await studio.call("change", { changes: { oreRocksalt: "45" } })).errors), [
    "oreRocksalt",
  ]);
  const errorsOf = async (values: object) => (await studio.call("edit", { values })).errors;
  assert.deepEqual(
    Object.keys(await errorsOf({ climate: "cold", extraBiomes: '[{ "name": "heath", "ground": "mud" }]' })),
    [
      "extraBiomes",
    ],
  );
  assert.match((await errorsOf({ heightmap: "none.png" })).heightmap!, /none.png, and there is no such file/);
  assert.match((await errorsOf({ rockmap: "none.png" })).rockmap!, /give that as heightmap$/);
  await studio.call("draw", { marks: [{ kind: "land", points: [[0.5, 0.5]], width: 0.2 }] });
  assert.match((await errorsOf({ style: "classic" })).shape!, /land mark needs the continents shape/);
});

Deno.test("a design is loaded, may be large, and is not saved over a change on disk", async () => {
  using temp = tempFolder();
  const path = temp.file("mine.json");
  const label = { kind: "label", name: "Here", points: [[0.5, 0.5]] } as const;
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "mapName=Drawn\ndesign=mine.json");
  Deno.writeTextFileSync(path, JSON.stringify({ $schema: "design.schema.json", format: 1, marks: [label] }));
  await using studio = await studioIn(temp.path);
  const { unsaved, nextRender } = await studio.call("redraw", { removed: [], added: Array(2000).fill(label) });
  assert.deepEqual([unsaved, nextRender!.commandLine], [true, undefined]);

  Deno.writeTextFileSync(path, "half an edit");
  const { inTheWay } = await studio.call("save", { file: "mapgen", replace: false });
  assert.deepEqual(inTheWay, ["mine.json has changed on disk since it was read."]);
  await studio.call("save", { file: "mapgen", replace: true });
  const { $schema, marks } = JSON.parse(Deno.readTextFileSync(path));
  assert.deepEqual([$schema, marks.length], ["design.schema.json", 2001]);
  assert.equal(Deno.readTextFileSync(`${path}.bak`), "half an edit");
  assert.match((await studio.call("form", {})).nextRender!.commandLine!, / render none .*--design=mine.json/);
});

Deno.test("settings that are saved under another name get a design of their own", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const label = { kind: "label", name: "Here", points: [[0.5, 0.5]] } as const;
  await studio.call("draw", { marks: [label] });
  for (const file of ["first", "second"]) await studio.call("save", { file, replace: false });
  await studio.call("draw", { marks: [label, label] });
  await studio.call("save", { file: "second", replace: false });
  for (const [file, design, count] of [["first", "design.json", 1], ["second", "second.json", 2]] as const) {
    const { values } = await studio.call("load", { file: `${file}.properties` });
    assert.deepEqual([values.design, (await studio.call("design", {})).marks.length], [design, count]);
  }
});

Deno.test("a design in tiles is drawn on in fractions, and saved in its tiles", async () => {
  using temp = tempFolder();
  const old = { kind: "land", points: [[333, 1999]], width: 77 };
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "mapName=Drawn\nstyle=continents\ndesign=mine.json");
  Deno.writeTextFileSync(temp.file("mine.json"), JSON.stringify({ format: 1, size: 2048, marks: [old] }));
  await using studio = await studioIn(temp.path);
  await studio.call("redraw", { removed: [], added: [{ kind: "spawn", points: [[0.25, 0.1]] }] });
  await studio.call("save", { file: "mapgen", replace: false });
  const marks = [old, { kind: "spawn", points: [[512, 204.8]] }];
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(temp.file("mine.json"))), { format: 1, size: 2048, marks });
});

programTest("a shell reads any text in a command line back as it was", "sh", async (sh) => {
  const words = [HTML_NAME, "$(echo no) `echo no` $HOME", "a'b''", "*", "~", "", "two  spaces;#!", "é\\"];
  const script = `printf '%s\\n' ${words.map((word) => shellWord(word, "linux")).join(" ")}`;
  const { stdout } = await run(sh, ["-c", script]);
  assert.deepEqual(stdout.split("\n").slice(0, -1), words);
});
