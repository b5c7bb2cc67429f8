import { assert, join } from "../deps.ts";
import { copyFolder, namesIn, saveSmall } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";
import { studioIn } from "./support.ts";

const LABEL = { kind: "label", name: "Here", points: [[0.5, 0.5]] } as const;
const DRAFTS = ".terrane-drafts";

Deno.test("a draft is on disk while the studio runs, with the work of both modes, until that is saved", async () => {
  using temp = tempFolder(), killed = tempFolder();
  await saveSmall(temp.file("maps", "Small"));
  await using studio = await studioIn(temp.path);
  await studio.call("change", { changes: { oreTin: "not yet a number" } });
  await studio.call("mode", { isRevising: true });
  const { draft: { id } } = await studio.call("draw", { marks: [LABEL] });
  const isKept = () =>
    Deno.readTextFile(temp.file(DRAFTS, `${id}.json`)).then((text) => text.includes("Here"), () => false);
  while (!await isKept());
  for (const name of [DRAFTS, "maps"]) copyFolder(temp.file(name), killed.file(name));

  {
    await using next = await studioIn(killed.path);
    const [offer] = (await next.call("form", {})).drafts;
    assert.deepEqual([offer.world, offer.isRevising, offer.marks], ["maps/Small", true, 1]);
    assert.ok((await next.call("restore", { id })).revision);
    assert.deepEqual((await next.call("design", {})).marks, [LABEL]);
    await next.call("save", { file: "changes", replace: false });
    assert.equal((await next.call("mode", { isRevising: false })).values.oreTin, "not yet a number");
    await next.call("change", { changes: { oreTin: null } });
    await next.call("save", { file: "mapgen", replace: false });
  }
  assert.deepEqual(namesIn(killed.path), ["changes.json", "changes.properties", "mapgen.properties", "maps"]);
});

Deno.test("no draft replaces another, or a file that has been edited since, and a damaged one stops nothing", async () => {
  using temp = tempFolder();
  const file = temp.file("mapgen.properties");
  Deno.writeTextFileSync(file, "mapName=Mine\n");
  for (const oreTin of ["1", "2"]) {
    await using studio = await studioIn(temp.path);
    await studio.call("change", { changes: { oreTin } });
  }
  const sound = Deno.readTextFileSync(temp.file(DRAFTS, namesIn(temp.file(DRAFTS))[0]));
  const damaged = [
    sound.slice(0, 40),
    "null",
    sound.replace('"format":1', '"format":2'),
    sound.replace('"marks":[]', '"marks":[{}]'),
    sound.replace("oreTin", "oreTn"),
  ];
  damaged.forEach((text, n) => Deno.writeTextFileSync(temp.file(DRAFTS, `damaged-${n}.json`), text));
  Deno.writeTextFileSync(file, "oreIron=3\n", { append: true });
  {
    await using studio = await studioIn(temp.path);
    assert.equal((await studio.status()).log.filter(({ text }) => text.includes("cannot be read")).length, 5);
    const [newer, older] = (await studio.call("form", {})).drafts;
    assert.equal((await studio.call("restore", older)).values.oreTin, "1");
    while (namesIn(temp.file(DRAFTS)).includes(`${older.id}.json`)) await studio.call("form", {});
    const { values, drafts } = await studio.call("restore", newer);
    assert.deepEqual([values.oreTin, drafts.length], ["2", 1]);
    assert.match(Deno.readTextFileSync(temp.file(DRAFTS, `${drafts[0].id}.json`)), /"oreTin":"1"/);
    assert.match((await studio.call("save", { file: "mapgen", replace: false })).inTheWay[0], /has changed on disk/);
    await studio.call("discard", drafts[0]);
  }
  const left = namesIn(temp.file(DRAFTS));
  assert.equal(left.length, 6);
  const textOf = (name: string) => Deno.readTextFileSync(join(temp.file(DRAFTS), name));
  assert.deepEqual(left.filter((name) => name.startsWith("damaged")).map(textOf), damaged);
});

Deno.test("two studios that go on from one draft each keep their own", async () => {
  using temp = tempFolder();
  {
    await using first = await studioIn(temp.path);
    const { draft: { id } } = await first.call("draw", { marks: [LABEL] });
    while (!await Deno.stat(temp.file(DRAFTS, `${id}.json`)).catch(() => false));
    {
      await using second = await studioIn(temp.path);
      await second.call("restore", { id });
      await second.call("draw", { marks: [LABEL, LABEL] });
    }
    await first.call("draw", { marks: [LABEL, LABEL, LABEL] });
  }
  await using third = await studioIn(temp.path);
  assert.deepEqual((await third.call("form", {})).drafts.map(({ marks }) => marks).sort(), [2, 3]);
});

Deno.test("a page that brings its work to another folder's studio does not save over that one's file unasked", async () => {
  using here = tempFolder(), there = tempFolder();
  Deno.writeTextFileSync(here.file("mapgen.properties"), "mapName=Here");
  Deno.writeTextFileSync(there.file("mapgen.properties"), "mapName=There");
  await using first = await studioIn(here.path);
  await using second = await studioIn(there.path);
  const { draft, values } = await first.call("change", { changes: { oreTin: "1" } });
  await second.call("restore", draft);
  await second.call("edit", { values });
  assert.match((await second.call("save", { file: "mapgen", replace: false })).inTheWay[0], /has changed on disk/);
});

Deno.test("loading one mode's file again leaves the other's unsaved work", async () => {
  using temp = tempFolder();
  await saveSmall(temp.file("maps", "Small"));
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "mapName=Small\n");
  await using studio = await studioIn(temp.path);
  await studio.call("mode", { isRevising: true });
  await studio.call("draw", { marks: [LABEL] });
  await studio.call("mode", { isRevising: false });
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "oreTin=3", { append: true });
  const { values, unsavedIn } = await studio.call("take", { from: "settings" });
  assert.deepEqual([values.oreTin, unsavedIn], ["3", { making: false, revision: true }]);
});
