import { exportTerrain, saveContours } from "../../mod.ts";
import { createFile, createFiles } from "../../src/base/drafts.ts";
import { assert } from "../deps.ts";
import { namesIn, refusal, saveSmall, snapshot } from "../folder/worlds.ts";
import { cli, tempFolder } from "../support.ts";
import { holdOpen } from "./busy.ts";

const NAMES = ["a.txt", "b.txt", "c.txt"];

function writeAllAs(folder: string, text: string) {
  const fill = (draftOf: (name: string) => string) =>
    NAMES.forEach((name) => Deno.writeTextFileSync(draftOf(name), text));
  return createFiles(folder, NAMES, fill, { replace: true });
}

Deno.test("a file that is busy for a moment is waited for", async () => {
  using temp = tempFolder();
  await writeAllAs(temp.path, "old");
  using _held = holdOpen("b.txt", 5);
  await writeAllAs(temp.path, "new");
  assert.deepEqual(namesIn(temp.path).map((name) => Deno.readTextFileSync(temp.file(name))), ["new", "new", "new"]);
});

for (const name of NAMES) {
  Deno.test(`if ${name} stays busy, the error names it and every file is as it was`, async () => {
    using temp = tempFolder();
    await writeAllAs(temp.path, "old");
    const before = snapshot(temp.path);
    using _held = holdOpen(name);
    await assert.rejects(writeAllAs(temp.path, "new"), new RegExp(`${name} is in use.*close any program`));
    assert.deepEqual(snapshot(temp.path), before);
  });
}

Deno.test("a killed run's drafts are tidied by the next, and a live run's are not", async () => {
  using temp = tempFolder();
  Deno.mkdirSync(temp.file(".terrane-1a2b.part"));
  Deno.writeTextFileSync(temp.file(".terrane-1a2b.part", "0"), "half");
  await createFile(temp.file("slow.txt"), async (put) => {
    await createFile(temp.file("quick.txt"), (put) => put("quick"));
    put("slow");
  });
  assert.deepEqual(namesIn(temp.path), ["quick.txt", "slow.txt"]);
});

Deno.test("a source is never a target: not through a link, nor as part of a source world", async () => {
  using temp = tempFolder();
  const world = temp.file("world");
  await saveSmall(world);
  Deno.writeTextFileSync(temp.file("world", "heightmap.png"), "mine");
  Deno.symlinkSync(world, temp.file("link"), { type: "junction" });
  const before = snapshot(world);
  const options = { force: true, threads: 1 };
  await assert.rejects(saveContours(world, temp.file("link", "heightmap.png"), options), refusal(/is the source/));
  await assert.rejects(
    exportTerrain(temp.file("link"), world, { ...options, name: "heightmap" }),
    refusal(/is the source/),
  );
  assert.deepEqual(snapshot(world), before);

  // What is only kept beside a world may be made again.
  Deno.writeTextFileSync(temp.file("world", "contours.svg"), "old");
  await saveContours(world, temp.file("world", "contours.svg"), options);
  assert.match(Deno.readTextFileSync(temp.file("world", "contours.svg")), /<svg/);
});

Deno.test("init writes all of its files or none", async () => {
  using temp = tempFolder();
  Deno.writeTextFileSync(temp.file("mine.gpl"), "mine");
  const flags = ["init", "--name=A", "--size=256", "--backend=cpu", "--template=art/t.png"];
  const { code, stderr } = await cli([...flags, "--palette=mine.gpl"], temp.path);
  assert.match(stderr, /mine.gpl already exists/);
  assert.deepEqual([code, namesIn(temp.path)], [2, ["mine.gpl"]]);

  assert.equal((await cli([...flags, "--palette=new.gpl"], temp.path)).code, 0);
  assert.deepEqual([namesIn(temp.path), namesIn(temp.file("art"))], [["art", "mine.gpl", "new.gpl"], ["t.png"]]);
});
