import { shellWord } from "../../src/base/text.ts";
import { formatSettings } from "../../src/settings/format.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { SETTING_NAMES } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";
import { namesIn } from "../folder/worlds.ts";
import { programTest, tempFolder } from "../support.ts";
import { HTML_NAME, studioIn } from "./support.ts";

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
  assert.equal(wrong.outlook, undefined);
  assert.deepEqual((await studio.call("start", {})).form.values, values, "a reloaded page gets them back");
});

Deno.test("a map with no name or seed keeps one seed, and only a change of shape asks for a new sketch", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const planOf = async (values: object) => (await studio.call("edit", { values })).outlook!;
  const first = await planOf({});
  assert.match(first.commandLine, new RegExp(`--height-seed=${first.seed}$`));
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
  const saved = await studio.call("save", { values, file: "drafts/one", replace: false });
  assert.deepEqual([saved!.file, saved!.unsaved], ["drafts/one.properties", false]);
  assert.equal((await studio.call("edit", { values: {} })).unsaved, true);
  assert.deepEqual((await studio.call("load", { file: "drafts/one.properties" })).values, values);
  assert.deepEqual(resolveSettings(temp.file("drafts", "one.properties")).given, {
    mapName: HTML_NAME,
    heightSeed: -(2n ** 63n),
    heightmap: temp.file("art", "hills.png"),
    oreIron: 2.5,
  });
});

Deno.test("saving over a file that is not the studio's own takes leave, and keeps a backup", async () => {
  using temp = tempFolder();
  const path = temp.file("mapgen.properties");
  Deno.writeTextFileSync(path, "# An evening's notes\nmapName=Old");
  await using studio = await studioIn(temp.path);
  const save = (replace: boolean) => studio.call("save", { values: { mapName: "New" }, file: "mapgen", replace });

  assert.equal(await save(false), null);
  assert.deepEqual(namesIn(temp.path), ["mapgen.properties"]);
  assert.ok(await save(true));
  assert.ok(await save(false), "its own file needs no leave");
  Deno.writeTextFileSync(path, "# More notes\n", { append: true });
  assert.equal(await save(false), null);
  assert.ok(await save(true));

  assert.deepEqual(namesIn(temp.path), ["mapgen.properties", "mapgen.properties.2.bak", "mapgen.properties.bak"]);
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

Deno.test("of a file that names every setting, only those that differ from the style's show as changed", async () => {
  using temp = tempFolder();
  const given = { mapName: "Pinned", style: "highlands", mapSize: 4096, erosionIterations: 30 } as const;
  Deno.writeTextFileSync(
    temp.file("all.properties"),
    formatSettings(given, { heading: [], folder: ".", pinned: true }),
  );
  await using studio = await studioIn(temp.file("all.properties"));
  assert.deepEqual((await studio.call("start", {})).form.values, {
    ...given,
    mapSize: "4096",
    erosionIterations: "30",
  });
});

programTest("a shell reads any text in a command line back as it was", "sh", async (sh) => {
  const words = [HTML_NAME, "$(echo no) `echo no` $HOME", "a'b''", "*", "~", "", "two  spaces;#!", "é\\"];
  const script = `printf '%s\\n' ${words.map((word) => shellWord(word, "linux")).join(" ")}`;
  const { stdout } = await new Deno.Command(sh, { args: ["-c", script] }).output();
  assert.deepEqual(new TextDecoder().decode(stdout).split("\n").slice(0, -1), words);
});

Deno.test("on Windows, a quote is doubled for PowerShell, curly or not", () => {
});
