import { preview, render } from "../../mod.ts";
import { previewInto } from "../../src/api/preview.ts";
import { read } from "../../src/grid/layer.ts";
import { createMesh, typeOf } from "../../src/wurm/mesh.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { LIGHT, meshSums, namesIn, refusal, said, saveSmall, snapshot } from "../folder/worlds.ts";
import { makePng } from "../png/make_png.ts";
import { QUICK, sha256, tempFolder } from "../support.ts";

const CPU = { backend: "cpu", threads: 2 } as const;
const EDITED = makePng(256, { colour: "grey", depth: 16 }, (x) => [240 * x]);

Deno.test("heightmap.png follows the settings until it is edited, and is then the terrain and is kept", async () => {
  using temp = tempFolder();
  const out = temp.path;
  const path = temp.file("heightmap.png");
  await preview(QUICK, { ...CPU, out });
  assert.deepEqual(namesIn(out), [".terrane", "heightmap.png", "preview.png"]);
  const first = sha256(path);
  Deno.utimeSync(path, 0, 0);
  assert.equal((await preview({ ...QUICK, heightSeed: 2 }, { ...CPU, out })).heightmap, undefined);
  assert.notEqual(sha256(path), first);

  Deno.writeFileSync(path, EDITED);
  const options = { ...CPU, out, pictures: ["heightmap"] as const };
  for (const job of [preview, render]) {
    const result = await job(QUICK, options);
    assert.equal(result.heightmap, path);
    assert.ok(result.highest.x > 230);
    assert.match(said(result), /The terrain is your .*To start afresh/);
    assert.deepEqual(Deno.readFileSync(path), EDITED);
  }

  Deno.removeSync(path);
  await preview(QUICK, { ...CPU, out });
  assert.equal(sha256(path), first);
});

Deno.test("a heightmap saved during a preview is kept, and a live world beside it is not touched", async () => {
  using temp = tempFolder();
  const meshes = await saveSmall(temp.path);
  const path = temp.file("heightmap.png");
  Deno.writeTextFileSync(temp.file("wurm.ini"), "");
  const result = await preview(QUICK, {
    ...CPU,
    out: temp.path,
    onProgress: ({ stage }) => stage === "dirt" && Deno.writeFileSync(path, EDITED),
  });
  assert.match(said(result), /changed during the run/);
  assert.deepEqual([Deno.readFileSync(path), meshSums(temp.path)], [EDITED, meshes]);
});

Deno.test("a heightmap.png that cannot be read stops the run, and is left alone even when another is named", async () => {
  using temp = tempFolder();
  const out = temp.path;
  Deno.writeFileSync(temp.file("heightmap.png"), Uint8Array.fromHex("ffd8ffe0"));
  Deno.writeFileSync(temp.file("other.png"), EDITED);
  const before = snapshot(out);
  await assert.rejects(preview(QUICK, { ...CPU, out }), refusal(/JPEG/));
  await assert.rejects(render(QUICK, { ...LIGHT, out, force: true }), refusal(/JPEG/));
  assert.deepEqual(snapshot(out), before);

  assert.match(said(await preview({ ...QUICK, heightmap: temp.file("other.png") }, { ...CPU, out })), /is not used/);
  assert.equal(sha256(temp.file("heightmap.png")), before["heightmap.png"]);
});

Deno.test("a cliff is bare in a preview, right up to the map's edge", async () => {
  using temp = tempFolder();
  const cliff = { x: 232, y: 0, width: 24, height: 256 };
  const top = createMesh(temp.file("top"), 256);
  const heightAt = (x: number) => [20000 + 600 * Math.max(0, x + 1 - cliff.x)];
  Deno.writeFileSync(temp.file("heightmap.png"), makePng(256, { colour: "grey", depth: 16 }, heightAt));
  await previewInto(top, {
    ...QUICK,
    mapHeight: 4096,
    dirtHeight: 3300,
    snowHeight: 3900,
    tundraHeight: 3000,
    waterHeight: 500,
    refit: "never",
  }, { ...CPU, out: temp.path });
  assert.deepEqual(new Set(read(top, cliff).data.map(typeOf)), new Set([GROUND.rock]));
  assert.deepEqual(new Set(read(top, { ...cliff, x: 0 }).data.map(typeOf)), new Set([GROUND.grass]));
});
