import { LibraryThread } from "../../src/api/threads.ts";
import { StudioState } from "../../src/studio/http/state.ts";
import { Latest } from "../../src/studio/latest.ts";
import { StudioFolder } from "../../src/studio/project/studio_folder.ts";
import { assert, join } from "../deps.ts";
import { namesIn, poke, saveSmall, snapshot } from "../folder/worlds.ts";
import { fixture } from "../heights/support.ts";
import { programTest, run, tempFolder } from "../support.ts";
import { hashes } from "../worlds.ts";
import { ENDLESS_VALUES, filesIn, HTML_NAME, QUICK_VALUES, studioIn, VALUES_1024 } from "./support.ts";

programTest("a world from the studio is the one from its command line, byte for byte", "sh", async (sh) => {
  using ours = tempFolder(), theirs = tempFolder();
  // The command would read this file by itself, and the studio's user has reset both of its settings.
  for (const { file } of [ours, theirs]) {
    Deno.writeTextFileSync(file("mapgen.properties"), "oreIron=lots\nheightSeed=4");
  }
  await using studio = await studioIn(ours.path);
  const values = { ...QUICK_VALUES, mapName: HTML_NAME, biomeSeed: "-5", moreLand: "no", waterHeight: "300" };
  const { world: { name: world }, nextRender } = await studio.call("edit", { values });
  assert.equal((await studio.run("render", values)).state, "done");

  const script = `deno() { "$DENO" "$@"; }; ${nextRender!.commandLine} --backend=cpu --threads=1`;
  await run(sh, ["-c", script], theirs.path, { DENO: Deno.execPath() });
  const files = namesIn(theirs.file(world)).filter((name) => /\.(map|png)$/.test(name));
  assert.equal(files.length, 10);
  assert.deepEqual(hashes(ours.file(world), files), hashes(theirs.file(world), files));

  const { id: map, title, caveat } = await studio.shown();
  const probe = await studio.call("probe", { map, x: 125, y: 125 });
  assert.deepEqual([title, caveat, probe!.height - probe!.aboveWater], [world, undefined, 300]);
});

Deno.test("nothing is written into a world that is not ours, in either mode", async () => {
  using temp = tempFolder();
  const world = temp.file("maps", "Quick");
  await saveSmall(world);
  const foreigners = {
    changed: () => poke(join(world, "top_layer.map"), 9, 9, 0),
    other: () => Deno.removeSync(join(world, ".terrane"), { recursive: true }),
    server: () => Deno.writeTextFileSync(join(world, "wurm.ini"), ""),
  };
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "mapName=Quick\nmapSize=256");
  await using studio = await studioIn(temp.path);
  for (const [owner, estrange] of Object.entries(foreigners)) {
    estrange();
    const before = snapshot(world);
    await studio.call("open", { world: "maps/Quick" });
    await studio.call("load", { file: "mapgen.properties" });
    for (const kind of ["quick", "render"]) {
      assert.match(
        await studio.refusal("run", { kind, force: true }),
        /^400 maps\/Quick .* so nothing is written/,
        owner,
      );
    }
    assert.match(await studio.refusal("save", { file: "maps/Quick/mine", replace: true }), /nothing is written/);
    const { world: shown, obstacle, nextRender } = await studio.call("form", {});
    assert.deepEqual([shown.owner, typeof obstacle, nextRender!.commandLine], [owner, "string", undefined]);
    await studio.call("mode", { isRevising: true });
    assert.match(await studio.refusal("run", { kind: "quick", force: true }), /^409 /);
    assert.deepEqual(snapshot(world), before);
  }

  const before = snapshot(world);
  {
    await using within = await studioIn(world);
    await within.call("draw", { marks: [{ kind: "spawn", points: [[0.5, 0.5]] }] });
  }
  assert.deepEqual(snapshot(world), before, "not even a draft");
});

Deno.test("a world that turns out to have been played on is revised, unless settings were loaded since", async () => {
  using temp = tempFolder();
  await saveSmall(temp.file("maps", "Quick"));
  poke(temp.file("maps", "Quick", "top_layer.map"), 9, 9, 0);
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "mapName=Quick\nmapSize=256");
  using home = new StudioFolder(temp.path);
  await using state = new StudioState(home, { backend: "cpu", threads: 1 });
  const { project } = state;
  const isRevisingAfter = async (...asked: Promise<unknown>[]) => {
    await Promise.all(asked);
    await project.world.checksummed;
    return (await project.refresh()).draft.bookmark.isRevising;
  };
  assert.equal(await isRevisingAfter(project.open("maps/Quick")), true);
  assert.equal(await isRevisingAfter(project.open("maps/Quick"), project.load("mapgen.properties")), false);
});

Deno.test("the name that is offered leads away from a server's world, wherever that is", async () => {
  using temp = tempFolder();
  await saveSmall(temp.file("Live"));
  Deno.writeTextFileSync(temp.file("Live", "wurm.ini"), "");
  Deno.writeTextFileSync(temp.file("mapgen.properties"), "mapName=Live");
  await using studio = await studioIn(temp.path);
  const { world, differences: [{ remedy }] } = await studio.call("form", {});
  assert.ok(world.name === "Live" && remedy && "set" in remedy);
  assert.equal((await studio.call("change", { changes: remedy.set })).world.name, "maps/Live-2");
});

Deno.test("a real place is up to date once it is rendered, and a sketch says when it could not follow", async () => {
  using temp = tempFolder();
  Deno.copyFileSync(fixture("utm_lzw.tif"), temp.file("place.tif"));
  Deno.writeTextFileSync(temp.file("notes.tif"), "no picture");
  await using studio = await studioIn(temp.path);
  const values = { mapName: "Ys", style: "continents", mapSize: "256", heightmap: "place.tif", fit: "crop" };
  assert.equal((await studio.run("render", values)).state, "done");
  const differencesWith = async (more: object) =>
    (await studio.call("edit", { values: { ...values, ...more } })).differences.map(({ text }) => text).join();
  assert.doesNotMatch(await differencesWith({}), /Not rendered yet/);
  assert.match(await differencesWith({ rivers: "true" }), /Not rendered yet: rivers\./);

  for (const heightmap of ["place.tif", "notes.tif"]) await studio.call("sketch", { values: { ...values, heightmap } });
  assert.match((await studio.shown()).caveat!, /out of date: .*notes.tif/);
});

Deno.test("during a render the studio draws, sketches and refuses a second; cancelling leaves the old world", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const before = snapshot(temp.path);
  await using studio = await studioIn(temp.path);
  await studio.call("edit", { values: ENDLESS_VALUES });
  const request = { kind: "render", force: true } as const;
  const id = await studio.call("run", request);
  await studio.status(({ job }) => job!.stage === "rock erosion");

  assert.equal((await studio.tile(await studio.shown(), "relief/1/0/0")).width, 256);
  await studio.call("sketch", { values: QUICK_VALUES });
  assert.match(await studio.refusal("run", request), /^409 /);
  const { job, shown } = await studio.status();
  assert.deepEqual([job!.state, shown], ["running", "sketch"]);

  await studio.call("cancel", {});
  assert.equal((await studio.ended(id)).state, "cancelled");
  const { ".terrane-drafts": _drafts, ...after } = snapshot(temp.path);
  assert.deepEqual(after, before);
});

Deno.test("closing the studio stops its render, and leaves only the draft", async () => {
  using temp = tempFolder();
  {
    await using studio = await studioIn(temp.path);
    await studio.call("edit", { values: ENDLESS_VALUES });
    await studio.call("run", { kind: "render", force: false });
    await studio.status(({ job }) => job!.stage === "rock erosion");
  }
  assert.deepEqual(filesIn(temp.path), []);
});

Deno.test("a quick map can be zoomed into, writes no mesh file, and its edited heightmap can be set aside", async () => {
  using temp = tempFolder();
  {
    await using studio = await studioIn(temp.path);
    const missing = await studio.run("quick", { ...QUICK_VALUES, heightmap: "none.png" });
    assert.deepEqual([missing.state, missing.outcome], ["failed", [`${temp.file("none.png")}: no such file`]]);

    await studio.call("change", { changes: { heightmap: null } });
    await studio.status(({ job }) => job!.outcome.length === 0);

    assert.equal((await studio.run("quick", VALUES_1024)).state, "done");
    const map = await studio.shown();
    assert.deepEqual([map.size, map.spacing, (await studio.tile(map, "relief/1/1/1")).width], [1024, 1, 512]);

    const caveat = async () => (await studio.call("sketch", { values: QUICK_VALUES }), await studio.shown()).caveat;
    assert.equal(await caveat(), undefined);
    Deno.writeTextFileSync(temp.file("maps", "Quick", "heightmap.png"), "edited", { append: true });
    assert.match((await caveat())!, /The terrain will be heightmap.png/);

    await studio.call("take", { from: "shape" });
    assert.equal(await caveat(), undefined);
  }
  assert.deepEqual(filesIn(temp.path), ["maps"]);
  assert.deepEqual(namesIn(temp.file("maps", "Quick")), [".terrane", "heightmap-edited.png", "preview.png"]);
});

Deno.test("a newer sketch stops the one before it", async () => {
  using thread = new LibraryThread();
  const latest = new Latest();
  const calls: Promise<unknown>[] = [];
  const sketch = (mapSize: number) =>
    latest.run((signal) => {
      const call = thread.call("coast", { mapName: "A", mapSize }, { signal });
      calls.push(call);
      return call;
    });
  const [older, newer] = await Promise.all([sketch(1024), sketch(32768)]);
  assert.deepEqual([older, newer!.scene.spacing], [undefined, 128]);
  await assert.rejects(calls[0], { name: "AbortError" });
});
