import { drawWorld, heightmaps, render, saveWorld } from "../../mod.ts";
import { exists } from "../../src/base/files.ts";
import { holdOpen } from "../base/busy.ts";
import { assert, join } from "../deps.ts";
import { makePng } from "../png/make_png.ts";
import { cli, gridOf, sha256, tempFolder } from "../support.ts";
import { LIGHT, meshSums, namesIn, poke, refusal, said, saveSmall, smallWorld, snapshot } from "./worlds.ts";

const SMALL = { mapName: "A", mapSize: 256, heightMapIterations: 3, erosionIterations: 1 };
const FLAGS = ["--backend=cpu", "--threads=1", "--pictures=none", "--quiet"];
const SMALL_FLAGS = ["--name=A", "--size=256", "--erosion-iterations=1", ...FLAGS];
const WITH_MAP = { ...LIGHT, pictures: ["map"] } as const;

function writeHill(path: string) {
  return heightmaps.write(gridOf(256, 256, (x, y) => -Math.hypot(x - 128, y - 128)), path);
}

Deno.test("a render whose terrain is the world that it would replace is refused, even with force", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const before = snapshot(temp.path);
  const settings = { ...SMALL, heightmap: temp.file("top_layer.map") };
  await assert.rejects(render(settings, { ...LIGHT, out: temp.path, force: true }), refusal(/is the source/));
  assert.deepEqual(snapshot(temp.path), before);
});

Deno.test("a picture that is an input is neither drawn again nor removed as stale", async () => {
  using temp = tempFolder();
  await saveWorld(smallWorld(), temp.path, WITH_MAP);
  const heightmap = temp.file("map.png");
  const before = sha256(heightmap);
  assert.match(said(await render({ ...SMALL, heightmap }, { ...WITH_MAP, out: temp.path })), /map.png is an input/);
  await render({ ...SMALL, heightmap }, { ...LIGHT, out: temp.path });
  assert.equal(sha256(heightmap), before);
});

Deno.test("one world's pictures are not drawn over another's", async () => {
  using temp = tempFolder();
  await saveSmall(temp.file("a"));
  await saveWorld(smallWorld(200), temp.file("b"), WITH_MAP);
  const before = snapshot(temp.file("b"));
  await assert.rejects(drawWorld(temp.file("a"), temp.file("b")), refusal(/holds a world/));
  assert.deepEqual(snapshot(temp.file("b")), before);
});

Deno.test("a folder's settings name the pictures that were found there, and so make the same world elsewhere", async () => {
  using temp = tempFolder();
  await writeHill(temp.file("p", "heightmap.png"));
  Deno.writeFileSync(temp.file("p", "biomemap.png"), makePng(256, { colour: "rgb", depth: 8 }, () => [255, 255, 0]));
  const { paint } = await render({ ...SMALL, maxDirtSlope: 500 }, { ...LIGHT, out: temp.file("p") });
  assert.ok(paint!.painted > 0);
  Deno.renameSync(temp.file("p"), temp.file("moved"));
  await render(temp.file("moved", "rendered.properties"), { ...LIGHT, out: temp.file("p2") });
  assert.deepEqual(meshSums(temp.file("p2")), meshSums(temp.file("moved")));
});

Deno.test("a world in a linked folder is made again from inside it", async () => {
  using temp = tempFolder();
  Deno.mkdirSync(temp.file("disk", "worlds"), { recursive: true });
  Deno.symlinkSync(temp.file("disk", "worlds"), temp.file("maps"), { type: "junction" });
  await writeHill(temp.file("src.png"));
  await cli(["render", "--heightmap=src.png", ...SMALL_FLAGS], temp.path);
  const world = temp.file("disk", "worlds", "A");
  const { stderr } = await cli(["render", "rendered.properties", "--out=again", ...FLAGS], world);
  assert.equal(stderr, "");
  assert.deepEqual(meshSums(join(world, "again")), meshSums(world));
});

Deno.test("a world finds its input through a link to it, and once moved says what it lacks and where that was", async () => {
  using temp = tempFolder();
  await writeHill(temp.file("src.png"));
  await cli(["render", "--heightmap=src.png", ...SMALL_FLAGS], temp.path);
  const options = { ...LIGHT, out: temp.file("again") };
  Deno.symlinkSync(temp.file("maps", "A"), temp.file("link"), { type: "junction" });
  await render(temp.file("link", "rendered.properties"), options);
  assert.deepEqual(meshSums(options.out), meshSums(temp.file("maps", "A")));

  Deno.renameSync(temp.file("maps", "A"), temp.file("A"));
  const moved = temp.file("A", "rendered.properties");
  await assert.rejects(
    render(moved, options),
    refusal(/heightmap is .* not there.* it was .*terrane-test-\w+.src\.png/),
  );
  assert.equal((await render([moved, { heightmap: temp.file("src.png") }], options)).heightmap, temp.file("src.png"));
});

Deno.test("a work folder on another disk is refused first", { ignore: !exists("/dev/shm") }, async () => {
  using temp = tempFolder();
  const old = await saveSmall(temp.path);
  const elsewhere = Deno.makeTempDirSync({ dir: "/dev/shm" });
  try {
    Deno.removeSync(temp.file(".terrane"), { recursive: true });
    Deno.symlinkSync(elsewhere, temp.file(".terrane"));
    await assert.rejects(saveWorld(smallWorld(200), temp.path, { ...LIGHT, force: true }), refusal(/--scratch DIR/));
    assert.deepEqual(meshSums(temp.path), old);
  } finally {
    Deno.removeSync(elsewhere, { recursive: true });
  }
});

Deno.test("scratch files go where they are told, and that folder keeps only what it had", async () => {
  using temp = tempFolder();
  const scratch = temp.file("scratch");
  Deno.mkdirSync(scratch);
  Deno.writeTextFileSync(join(scratch, "mine.txt"), "");
  const seen = new Set<string>();
  const onProgress = () => namesIn(scratch).forEach((name) => seen.add(name.replace(/-\w+/, "")));
  await render(SMALL, { ...LIGHT, out: temp.file("world"), scratch, onProgress });
  assert.deepEqual([[...seen], namesIn(scratch)], [[".terrane.part", "mine.txt"], ["mine.txt"]]);
});

Deno.test("a mesh file that is busy for a moment is waited for, and one that stays so leaves the old world", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  {
    using _held = holdOpen("resources.map", 3);
    assert.deepEqual(await saveSmall(temp.path, 200), await saveSmall(temp.file("expected"), 200));
  }
  const before = snapshot(temp.path);
  using _held = holdOpen("resources.map");
  await assert.rejects(saveSmall(temp.path, 300), /resources.map is in use.*close any program/);
  assert.deepEqual(snapshot(temp.path), before);
});

Deno.test("a busy picture never costs the meshes, and is still ours afterwards", async () => {
  using temp = tempFolder();
  await saveWorld(smallWorld(), temp.path, WITH_MAP);
  {
    using _held = holdOpen("map.png");
    const result = await saveWorld(smallWorld(200), temp.path, WITH_MAP);
    assert.match(said(result), /warning: .*map.png is out of date/);
    assert.ok(!result.files.includes("map.png"));
  }
  assert.deepEqual(meshSums(temp.path), await saveSmall(temp.file("expected"), 200));
  assert.equal((await saveWorld(smallWorld(), temp.path, WITH_MAP)).backup, undefined);
});

Deno.test("the last 20 settings of a folder are kept, and a backup has its world's", async () => {
  using temp = tempFolder();
  const text = (...names: string[]) => Deno.readTextFileSync(join(...names));
  const settings = temp.file("rendered.properties");
  const history = temp.file(".terrane", "history");
  await render(SMALL, { ...LIGHT, out: temp.path });
  const first = text(settings);
  Deno.mkdirSync(history);
  for (let day = 10; day < 30; day++) Deno.writeTextFileSync(join(history, `2001-01-${day}-rendered.properties`), "");

  poke(temp.file("flags.map"), 0, 0, 1);
  const { backup } = await render({ ...SMALL, heightSeed: 2 }, { ...LIGHT, out: temp.path, force: true });
  assert.equal(text(backup!, "rendered.properties"), first);
  const kept = namesIn(history);
  assert.deepEqual([kept.length, kept[0], text(history, kept[19])], [20, "2001-01-11-rendered.properties", first]);

  // With no record, the settings are the user's, and stay where they are too.
  const second = text(settings);
  Deno.removeSync(temp.file(".terrane"), { recursive: true });
  const saved = await saveWorld(smallWorld(), temp.path, { ...LIGHT, force: true });
  assert.deepEqual([text(saved.backup!, "rendered.properties"), text(settings)], [second, second]);
});
