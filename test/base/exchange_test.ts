import { cpSync } from "node:fs";
import { exportTerrain, heightmaps, hexMap, saveHexMap } from "../../mod.ts";
import { createFiles } from "../../src/base/drafts.ts";
import { discardAbandoned } from "../../src/base/temporary.ts";
import { assert, join } from "../deps.ts";
import { namesIn, refusal, snapshot } from "../folder/worlds.ts";
import { gridOf, tempFolder } from "../support.ts";

/** Copies of `folder` as a kill would leave it, before each rename or removal that `work` makes. */
async function killsDuring(folder: string, work: () => Promise<unknown>): Promise<string[]> {
  const { renameSync, removeSync } = Deno;
  const copies: string[] = [];
  const copy = () => {
    copies.push(`${folder}-${copies.length}`);
    cpSync(folder, copies.at(-1)!, { recursive: true });
  };
  Deno.renameSync = (from, to) => (copy(), renameSync(from, to));
  Deno.removeSync = (path, options) => (copy(), removeSync(path, options));
  try {
    await work();
  } finally {
    Object.assign(Deno, { renameSync, removeSync });
  }
  return copies;
}

/** Checksums by their paths, without our hidden folders. */
function filesIn(tree: object, within = ""): string[] {
  return Object.entries(tree).filter(([name]) => !name.startsWith(".")).flatMap(([name, value]) =>
    typeof value === "string" ? `${within}${name} ${value}` : filesIn(value, `${name}/`)
  ).sort();
}

function writeSite(out: string, text: string, others: string[], stale: string[] = []) {
  const names = [...others, "index.html"];
  const fill = (draftOf: (name: string) => string) =>
    names.forEach((name) => Deno.writeTextFileSync(draftOf(name), text));
  return createFiles(out, names, fill, { replace: true, stale });
}

const [slope, ridge] = [gridOf(13, 13, (x) => x), gridOf(13, 13, (x, y) => x * y)];
const REPLACEMENTS = {
  "a.terrain.json": [
    (out: string) => exportTerrain(slope, out, { name: "a", tiles: 3 }),
    (out: string) => exportTerrain(ridge, out, { name: "a", tiles: 2, force: true }),
  ],
  "a.tmx": [
    (out: string) => saveHexMap(hexMap(slope, { size: 4, levels: 3 }), join(out, "a.tmx")),
    (out: string) => saveHexMap(hexMap(ridge, { size: 4, levels: 4 }), join(out, "a.tmx"), { force: true }),
  ],
  "index.html": [
    (out: string) => writeSite(out, "old", ["tiles/land", "tiles/ore"]),
    (out: string) => writeSite(out, "new", ["tiles/land", "poster"], ["tiles/ore"]),
  ],
};

for (const [key, [first, second]] of Object.entries(REPLACEMENTS)) {
  Deno.test(`no kill leaves a mix of old and new files with ${key}, and the next run has all of either`, async () => {
    using temp = tempFolder();
    const out = temp.file("out");
    await first(out);
    const before = filesIn(snapshot(out));
    const kills = await killsDuring(out, () => second(out));
    const after = filesIn(snapshot(out));
    const outcomes = kills.map((folder) => {
      const found = filesIn(snapshot(folder));
      const version = [before, after].find((files) => found.every((file) => files.includes(file)));
      assert.ok(version, `a mix: ${found}`);
      if (namesIn(folder).includes(key)) assert.deepEqual(found, version);
      discardAbandoned(folder);
      assert.ok(!namesIn(folder).some((name) => name.startsWith(".")));
      return String(filesIn(snapshot(folder)));
    });
    assert.deepEqual([...new Set(outcomes)], [String(before), String(after)]);
  });
}

Deno.test("a killed export is no source, and even a refused one mends it, sparing a file put there since", async () => {
  using temp = tempFolder();
  const out = temp.file("out");
  const [first, second] = REPLACEMENTS["a.terrain.json"];
  await first(out);
  const kills = await killsDuring(out, () => second(out));
  const halfIn = kills.findLast((folder) => !namesIn(folder).includes("a_x1_y1.png"))!;
  await assert.rejects(heightmaps.read(join(halfIn, "a_x0_y0.png")), refusal(/export that has not finished/));
  Deno.writeTextFileSync(join(halfIn, "a_x1_y1.png"), "mine");
  await assert.rejects(first(halfIn), refusal(/already exists/));
  assert.deepEqual(namesIn(halfIn), namesIn(out));
  assert.equal(Deno.readTextFileSync(join(halfIn, "a_x1_y1.png")), "mine");
});

Deno.test("a list of names that leads out of its folder moves nothing there", () => {
  using temp = tempFolder();
  const work = temp.file("out", ".terrane-1.part");
  Deno.mkdirSync(join(work, "ready"), { recursive: true });
  Deno.writeTextFileSync(join(work, "ready", "0"), "");
  Deno.writeTextFileSync(join(work, "names.json"), '["../outside"]');
  discardAbandoned(temp.file("out"));
  assert.deepEqual(snapshot(temp.path), { out: {} });
});
