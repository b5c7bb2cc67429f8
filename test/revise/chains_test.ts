// What a world says of itself lasts from one folder to the next, and is not believed when it is in doubt.
import { install, type Mark, revise, type SettingValues } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { readDesign } from "../../src/design/file.ts";
import { readChanges } from "../../src/pipeline/revision.ts";
import { readOrigin, writeOrigin } from "../../src/revise/origin.ts";
import { assert, join } from "../deps.ts";
import { designOf } from "../design/support.ts";
import { writeTemplate } from "../install/template.ts";
import { tempFolder } from "../support.ts";
import { sharedWorld } from "../worlds.ts";
import { FAST, SIDE } from "./played.ts";
import { NORTHLAND, strip } from "./worlds.ts";

const { folder: OURS } = await sharedWorld(NORTHLAND);
const RENDERED = Deno.readTextFileSync(join(OURS, "rendered.properties"));

async function originOf(world: string) {
  using run = await Run.open({}, { size: { width: SIDE, height: SIDE }, local: true });
  const origin = await run.step("reading", (engine) => readOrigin(engine, world, SIDE));
  return { ...origin, said: run.messages.map(({ text }) => text).join() };
}

Deno.test("a revised world keeps its name, labels and spawn points through an install", async () => {
  using temp = tempFolder();
  const old = strip(OURS, temp.file("old"));
  for (const name of ["spawns.json", "spawns-2.json"]) Deno.copyFileSync(join(OURS, "spawns.json"), join(old, name));
  const design = designOf({ kind: "label", name: "Here", points: [[0.3, 0.5]] });
  await revise(old, temp.file("named"), { mapName: "Thule", design }, FAST);
  const { files } = await revise(temp.file("named"), temp.file("new"), {}, FAST);
  assert.deepEqual(files.filter((name) => name.startsWith("spawns")), ["spawns.json"]);

  const template = writeTemplate(temp.file("template"));
  const { name, folder } = await install(temp.file("new"), { template, out: temp.file("server"), threads: 1 });
  assert.equal(name, "Thule");
  assert.deepEqual((await readDesign(join(folder, "design.json"))).marks.map(({ name }) => name), ["Here"]);
});

Deno.test("no default stands in for what a picture made, in the next folder either", async () => {
  for (const [picture, unknown, known] of [["cavemap", "oreIron", "climate"], ["rockmap", "climate", "oreIron"]]) {
    using temp = tempFolder();
    const text = RENDERED.replace(/^design=.*/m, "").replace(`\n${picture}=`, "$&a.png");
    Deno.writeTextFileSync(temp.file("rendered.properties"), text);
    writeOrigin(temp.file("next"), SIDE, await originOf(temp.path));
    const { settings } = await originOf(temp.file("next"));
    assert.deepEqual([unknown in settings, known in settings], [false, true]);
  }
});

Deno.test("ore is left to be measured if the settings are edited, damaged or cut short, or the design is", async () => {
  const design = Deno.readTextFileSync(join(OURS, "design.json"));
  const record = Deno.readTextFileSync(join(OURS, ".terrane", "record.json"));
  const cases: [Record<string, string>, boolean, RegExp][] = [
    [{}, true, /^$/],
    [{ "rendered.properties": RENDERED + "oreIron=50\n", ".terrane/record.json": record }, false, /has been edited/],
    [{ "rendered.properties": RENDERED + "oreIron=much\n" }, false, /settings are not followed.*oreIron/],
    [{ "rendered.properties": RENDERED.split("oreAddy")[0] }, false, /^$/],
    [{ ".terrane/origin/settings.properties": "\0" }, false, /not a properties file/],
    [{ "design.json": "{" }, false, /ore marks are not followed.*not JSON/],
  ];
  for (const [changed, isOreKnown, warning] of cases) {
    using temp = tempFolder();
    Deno.mkdirSync(temp.file(".terrane/origin"), { recursive: true });
    const files = { "rendered.properties": RENDERED, "design.json": design, ...changed };
    for (const [name, text] of Object.entries(files)) Deno.writeTextFileSync(temp.file(name), text);
    const { settings, said } = await originOf(temp.path);
    assert.equal("oreIron" in settings, isOreKnown);
    assert.match(said, warning);
  }
});

Deno.test("a world with no caves gets all of its ore with its first, since a server would then add none", async () => {
  const asked = (settings: SettingValues, hasCaves: boolean) =>
    readChanges(settings, SIDE, { settings: {}, oreMarks: [], hasCaves });
  const area = { points: [[0.5, 0.5]], width: 0.1 } as const;
  const marks: Mark[] = [{ kind: "ore", ore: "tin", percent: 9, ...area }, { kind: "land", ...area }];
  for (const mark of marks) {
    assert.equal((await asked({ design: designOf(mark) }, false)).reseedsOre, true);
    assert.equal((await asked({ design: designOf(mark) }, true)).reseedsOre, false);
  }
  assert.equal((await asked({ design: designOf({ kind: "raise", by: 9, ...area }) }, false)).reseedsOre, false);
  await assert.rejects(asked({ style: "classic", layout: "twin" }, true), /the layout twin guides/);
});
