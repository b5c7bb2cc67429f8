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
    const { values, drafts } = await studio.call("restore", newer);
    assert.deepEqual([values.oreTin, drafts.map(({ id }) => id)], ["2", [older.id]]);
    assert.match((await studio.call("save", { file: "mapgen", replace: false })).inTheWay[0], /has changed on disk/);
    await studio.call("discard", older);
  }
  const left = namesIn(temp.file(DRAFTS));
  assert.equal(left.length, 6);
  const textOf = (name: string) => Deno.readTextFileSync(join(temp.file(DRAFTS), name));
  assert.deepEqual(left.filter((name) => name.startsWith("damaged")).map(textOf), damaged);
});
