// What the studio will not do, whoever asks.
import { request } from "node:http";
import { MAX_BODY_BYTES } from "../../src/studio/http/guard.ts";
import { openStudio } from "../../src/studio/http/server.ts";
import { assert, join } from "../deps.ts";
import { namesIn, saveSmall, snapshot } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";
import { QUICK_VALUES, studioIn } from "./support.ts";

/** Not by `fetch`, which will not send a Host of our choosing. */
function statusWith(url: string, headers: Record<string, string>) {
  return new Promise((resolve, reject) =>
    request(
      url,
      { headers, agent: false },
      (response) => response.resume().on("end", () => resolve(response.statusCode)),
    )
      .on("error", reject).end()
  );
}

Deno.test("the studio listens on loopback, and answers to no other name", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const { hostname, port } = new URL(studio.url);
  assert.equal(hostname, "127.0.0.1");
  for (const host of [`127.0.0.1:${port}`, `localhost:${port}`, "localhost:9000"]) {
    assert.equal(await statusWith(studio.url, { host }), 200, host);
  }
  for (const host of [`maps.example:${port}`, `localhost.example:${port}`, `127.0.0.1.example:${port}`]) {
    for (const path of ["", "events"]) assert.equal(await statusWith(studio.url + path, { host }), 403, host);
  }
});

Deno.test("another site's page can link to the studio, and do nothing else with it", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const save = { file: "theirs", replace: false };
  for (const origin of ["https://maps.example", "null", "http://127.0.0.1:1"]) {
    assert.equal(await studio.refusal("save", save, { origin }), "403 the studio answers only its own page");
  }
  assert.match(await studio.refusal("save", save, { "content-type": "text/plain" }), /^415 /);
  assert.deepEqual(namesIn(temp.path), []);

  const from = (mode: string) => ({ "sec-fetch-site": "cross-site", "sec-fetch-mode": mode });
  assert.equal(await statusWith(`${studio.url}logo.svg`, from("no-cors")), 403);
  assert.equal(await statusWith(`${studio.url}events`, from("navigate")), 403);
  assert.equal(await statusWith(studio.url, from("navigate")), 200);
  const page = await fetch(studio.url);
  await page.body!.cancel();
  assert.match(page.headers.get("content-security-policy")!, /default-src 'self'.*frame-ancestors 'none'/);
});

Deno.test("a request that is too large is refused, whether or not it declares its length", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const input = { values: { mapName: "a".repeat(MAX_BODY_BYTES) } };
  assert.equal(await studio.refusal("edit", input), `413 a request may be at most ${MAX_BODY_BYTES} bytes`);
  const headers = { "content-type": "application/json" };
  const body = new Blob([JSON.stringify(input)]).stream();
  const response = await fetch(`${studio.url}api/edit`, { method: "POST", headers, body });
  await response.body!.cancel();
  assert.equal(response.status, 413);
});

Deno.test("a malformed request is refused with its cause, and changes nothing", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  await using studio = await studioIn(temp.path);
  const map = (await studio.shown()).id;
  const { values } = await studio.call("form", {});
  const cases: [string, unknown, RegExp][] = [
    ["edit", [], /^400 .*JSON object/],
    ["edit", {}, /^400 values is missing/],
    ["edit", { values: { mapSize: 1024 } }, /^400 values must be/],
    ["edit", { values: { out: ".." } }, /^400 values must be/],
    ["change", { changes: { mapSize: 1024 } }, /^400 changes must be/],
    ["redraw", { removed: [], added: [{ kind: "land" }] }, /^400 mark 1/],
    ["redraw", { at: 0, removed: [{ kind: "land" }], added: [] }, /^409 .*another tab/],
    ["load", { file: 7 }, /^400 file must be/],
    ["load", { file: "none.properties" }, /^400 .*none.properties: no such file/],
    ["save", { file: " ", replace: false }, /^400 the file needs a name/],
    ...["a/b/deep", ".hidden", ".hidden/mine", "folder/"].map((
      file,
    ): [string, unknown, RegExp] => ["save", { file, replace: false }, /^400 Load would not find/]),
    ["restore", { id: "none" }, /^409 That draft/],
    ["run", { kind: "preview", force: false }, /^409 .*not revising/],
    ["run", { kind: "slow", force: false }, /^400 kind must be quick, render, preview or revise/],
    ["run", { kind: "render", force: 1 }, /^400 force must be true or false/],
    ["probe", { map, x: 256, y: 0 }, /^400 x must be a whole number from 0 to 255/],
    ["show", { kind: "quick" }, /^404 /],
    ["constructor", {}, /^404 /],
  ];
  for (const [name, input, refusal] of cases) assert.match(await studio.refusal(name, input), refusal);
  for (const place of ["relief/1/1/0", "relief/3/0/0", "relief/0/0/0", "toString/1/0/0", "../../top_layer.map"]) {
    assert.equal(await statusWith(`${studio.url}tiles/${map}/${place}`, {}), 404, place);
  }
  assert.deepEqual((await studio.call("start", {})).form.values, values);
  await studio.call("edit", { values: { mapSize: "3000" } });
  assert.match(await studio.refusal("run", { kind: "render", force: false }), /^400 mapSize must be a power of two/);
});

Deno.test("nothing outside the studio's folder is read or written, by a path or by a link", async () => {
  using temp = tempFolder();
  const inside = temp.file("inside"), outside = temp.file("outside");
  await saveSmall(outside);
  Deno.writeTextFileSync(join(outside, "private.properties"), "mapName=Private");
  await saveSmall(join(inside, "maps", "Quick"));
  Deno.symlinkSync(outside, join(inside, "maps", "Linked"));
  Deno.symlinkSync(join(outside, "new.properties"), join(inside, "dangling.properties"));
  Deno.symlinkSync(join(outside, "top_layer.map"), join(inside, "maps", "Quick", "heightmap.png"));
  const before = snapshot(outside);
  await using studio = await studioIn(inside);

  const refused = /^400 .* is outside the studio's folder$/;
  for (const folder of ["../outside", outside, "maps/Linked", "maps/../../outside"]) {
    assert.match(await studio.refusal("open", { world: folder }), refused);
    const bookmark = { seed: "1", isRevising: false, making: { world: folder } };
    assert.match(await studio.refusal("restore", { id: "none", bookmark }), refused);
    assert.match(await studio.refusal("load", { file: `${folder}/private.properties` }), refused);
    assert.match(await studio.refusal("save", { file: `${folder}/new`, replace: true }), refused);
    for (const name of ["heightmap", "biomemap"] as const) {
      const values = { [name]: `${folder}/top_layer.map` };
      const problem = new RegExp(`${name} must be in the studio's`);
      assert.match((await studio.call("edit", { values })).errors[name]!, problem);
      assert.match(await studio.refusal("run", { kind: "quick", force: false }), problem);
    }
  }
  await studio.call("edit", { values: {} });
  assert.match(await studio.refusal("save", { file: "dangling", replace: true }), refused);
  for (const mapName of ["Linked", "Quick"]) {
    await studio.call("edit", { values: { ...QUICK_VALUES, mapName } });
    assert.match(await studio.refusal("run", { kind: "render", force: true }), refused);
  }
  assert.match(await studio.refusal("sketch", { values: { mapName: "../../outside" } }), /one plain folder name/);
  assert.deepEqual(await studio.call("list", {}), {
    worlds: [{ name: "maps/Quick", owner: "ours", hasSettings: false }],
    settingsFiles: [],
  });
  assert.deepEqual(snapshot(outside), before);
});

Deno.test("a missing target and a port in use are refused by name", async () => {
  using temp = tempFolder();
  await assert.rejects(openStudio(temp.file("nowhere")), /nowhere: no such world or settings file/);
  await using studio = await studioIn(temp.path);
  const port = Number(new URL(studio.url).port);
  await assert.rejects(openStudio(temp.path, { port }), new RegExp(`port ${port} is in use`));
});
