import { saveWorld } from "../../mod.ts";
import { assert, join } from "../deps.ts";
import { ROOT, tempFolder } from "../support.ts";
import { LIGHT, MESHES, meshSums, namesIn, poke, refusal, saveSmall, smallWorld, snapshot } from "./worlds.ts";

Deno.test("our own mesh files are replaced freely, whatever their file times", async () => {
  using temp = tempFolder();
  const old = await saveSmall(temp.path);
  for (const name of MESHES) Deno.utimeSync(temp.file(name), 0, 0);
  assert.notDeepEqual(await saveSmall(temp.path, 200), old);
  assert.deepEqual(namesIn(temp.path), [".terrane", ...MESHES].sort());
});

const NOT_OURS: Record<string, (folder: string) => void> = {
  "another tool's world": (folder) => Deno.removeSync(join(folder, ".terrane"), { recursive: true }),
  "a world with a damaged record": (folder) => Deno.writeTextFileSync(join(folder, ".terrane", "record.json"), "{"),
  "a world with one tile played and its file time put back": (folder) => {
    const path = join(folder, "resources.map");
    const { mtime } = Deno.statSync(path);
    poke(path, 9, 9, 1);
    Deno.utimeSync(path, mtime!, mtime!);
  },
  "a world beside wurm.ini": (folder) => Deno.writeTextFileSync(join(folder, "wurm.ini"), ""),
  "a world beside sqlite/": (folder) => Deno.mkdirSync(join(folder, "sqlite")),
  "a world beside gamedir": (folder) => Deno.writeTextFileSync(join(folder, "gamedir"), ""),
};

for (const [what, change] of Object.entries(NOT_OURS)) {
  Deno.test(`${what} is refused, and with force is backed up whole`, async () => {
    using temp = tempFolder();
    await saveSmall(temp.path);
    change(temp.path);
    const before = snapshot(temp.path);
    const old = meshSums(temp.path);
    await assert.rejects(saveSmall(temp.path, 200), refusal(/--force/));
    assert.deepEqual(snapshot(temp.path), before);

    const { backup } = await saveWorld(smallWorld(200), temp.path, { ...LIGHT, force: true });
    assert.deepEqual(meshSums(backup!), old);
    assert.notDeepEqual(meshSums(temp.path), old);
  });
}

Deno.test("a world that is played during the run is still refused", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const onProgress = ({ stage }: { stage: string }): void => {
    if (stage === "pictures") poke(temp.file("flags.map"), 0, 0, 1);
  };
  await assert.rejects(saveWorld(smallWorld(200), temp.path, { ...LIGHT, onProgress }), refusal(/flags\.map/));
});

Deno.test("a user's file in the way of a picture, and protectedTiles.bmap, go to the backup", async () => {
  using temp = tempFolder();
  for (const name of ["map.png", "protectedTiles.bmap", "notes.txt"]) Deno.writeTextFileSync(temp.file(name), name);
  const { backup } = await saveWorld(smallWorld(), temp.path, { ...LIGHT, pictures: ["map"] });
  assert.deepEqual(namesIn(backup!), ["map.png", "protectedTiles.bmap"]);
  assert.equal(Deno.readTextFileSync(join(backup!, "map.png")), "map.png");

  // Our picture of the old world would mislead.
  await saveSmall(temp.path, 200);
  assert.deepEqual(namesIn(temp.path).filter((name) => /\.(png|txt)$/.test(name)), ["notes.txt"]);
});

Deno.test("a stored record of format 1 still vouches for its world", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  Deno.copyFileSync(join(ROOT, "test", "fixtures", "record-format-1.json"), temp.file(".terrane", "record.json"));
  assert.equal((await saveWorld(smallWorld(200), temp.path, LIGHT)).backup, undefined);
});

Deno.test("a record of a later format is refused, even with force", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  Deno.writeTextFileSync(temp.file(".terrane", "record.json"), '{"format":2}');
  const before = snapshot(temp.path);
  await assert.rejects(saveWorld(smallWorld(200), temp.path, { ...LIGHT, force: true }), refusal(/newer Terrane/));
  assert.deepEqual(snapshot(temp.path), before);
});
