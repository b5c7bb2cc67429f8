import { InputError, preview } from "../../mod.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert } from "../deps.ts";
import { makeRaw } from "../png/make_png.ts";
import { cli, tempFolder } from "../support.ts";
import { assertNear, fixture, ONE_THREAD } from "./support.ts";
import { cone, shaped, writeSheet } from "./sheets.ts";

Deno.test("sheets that abut or overlap, in any order, give the map of the whole, with voids filled afterwards", async () => {
  using temp = tempFolder();
  const holed = (x: number, y: number) => Math.hypot(x - 30, y - 25) < 5 ? NaN : cone(x, y);
  const sheets = [
    writeSheet(temp.file("south.asc"), { y: 40, width: 65, height: 25 }, holed),
    writeSheet(temp.file("east.asc"), { x: 30, width: 35, height: 45 }, holed),
    // Where it has no data, the sheets that overlap it do.
    writeSheet(temp.file("west.asc"), { width: 33, height: 40 }, (x, y) => x > 30 ? NaN : holed(x, y)),
    writeSheet(temp.file("empty.asc"), { width: 5, height: 5 }, () => NaN),
  ];
  const whole = await shaped(writeSheet(temp.file("whole.asc"), { width: 65, height: 65 }, holed));
  assert.equal((await shaped(sheets)).hash, whole.hash);
});

Deno.test("SRTM tiles share their edges, and a tile that is missing beside the sea is sea", async () => {
  using temp = tempFolder();
  const tiles = [["S01W001", 0, 32], ["N00W001", 0, 0], ["N00E000", 32, 0]] as const;
  const paths = tiles.map(([name, left, top]) => {
    const island = (x: number, y: number) => Math.max(0, 2 * cone(2 * (left + x), 2 * (top + y)));
    Deno.writeFileSync(temp.file(`${name}.hgt`), makeRaw(33, false, island));
    return temp.file(`${name}.hgt`);
  });
  const { metresAt, said } = await shaped(paths);
  assert.match(said, /1,024 samples with no data.* sea/);
  assertNear(metresAt(200, 200), -30, 0.1);
  assert.ok(metresAt(64, 64) > 340);
});

Deno.test("files with no position, or on different grids, or far apart, are refused with the cause", async () => {
  using temp = tempFolder();
  const sheet = (name: string, place: object) => writeSheet(temp.file(name), { width: 9, height: 9, ...place }, cone);
  const cases = [
    [fixture("ref16.png"), /ref16.png does not say where it lies/],
    [fixture("ref16.tif"), /ref16.tif does not say where it lies/],
    [fixture("utm_lzw.tif"), /coordinate systems differ/],
    [sheet("coarse.asc", { dx: 90 }), /cells are 30 × 30 and 90 × 90/],
    [sheet("shifted.asc", { x: 9.5 }), /do not line up/],
    [sheet("far.asc", { x: 900 }), /909 × 9 and nearly empty/],
  ] as const;
  for (const [other, cause] of cases) {
    const joined = shaped([sheet("first.asc", {}), other]);
    await assert.rejects(joined, (error) => error instanceof InputError && cause.test(error.message));
  }
});

Deno.test("files whose list is too long to be a path can be joined into a folder that has its pictures already", async () => {
  using temp = tempFolder();
  const sheets = Array.from(
    { length: 20 },
    (_, i) => writeSheet(temp.file(`${i}.asc`.padStart(240, "s")), { x: 3 * i, width: 3, height: 3 }, cone),
  );
  Deno.writeTextFileSync(temp.file("preview.png"), "");
  const { files } = await preview({ mapSize: 256, resample: true, heightmap: sheets }, {
    ...ONE_THREAD,
    out: temp.path,
  });
  assert.ok(files.includes("heightmap.png"));
});

Deno.test("a file with a bar in its name is one file, and hex says that it joins none", async () => {
  using temp = tempFolder();
  const path = writeSheet(temp.file("hill | copy.asc"), { x: 28, y: 28, width: 9, height: 9 }, cone);
  Deno.writeTextFileSync(temp.file("one.properties"), "heightmap=hill | copy.asc");
  assert.equal(resolveSettings(temp.file("one.properties")).settings.heightmap, path);
  assert.equal((await shaped(path)).land, 100);
  const { stderr } = await cli(["hex", "--heightmap", "a.asc", "--heightmap", "b.asc", "--out", "a.png"], temp.path);
  assert.match(stderr, /hex does not join heightmaps/);
});
