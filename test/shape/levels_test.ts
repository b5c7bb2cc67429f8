import { join } from "node:path";
import { render } from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT, said } from "../folder/worlds.ts";
import { assertNear, fixture, opened, previewed } from "../heights/support.ts";
import { makePng, makeRaw } from "../png/make_png.ts";
import { publicDataTest, QUICK, tempFolder } from "../support.ts";

Deno.test("a source in metres keeps its coast and its height, under any depth of dirt", async () => {
  for (const name of ["terrarium.png", "mapbox_rgb.png", "signed_le.raw"]) {
    const { land, peak, said } = await previewed(fixture(name), { dirtDropCount: 100, erosionFracture: 1 });
    assertNear(land, 32.4, 0.5);
    assertNear(peak, 3000, 10);
    assert.doesNotMatch(said, /warning/);
  }
});

Deno.test("one that is too high is scaled down about its coast, and we say by how much", async () => {
  const { land, peak, said } = await previewed(fixture("terrarium.png"), { mapHeight: 2000 });
  assertNear(land, 32.4, 1);
  assertNear(peak, 1500, 5);
  assert.match(said, /rises 300 m.*room for 150 m.*scaled down to 50.0%/);
});

Deno.test("a stretch of over a quarter is a warning that names --refit never", async () => {
  const stretched = await previewed(fixture("low_island16.png"));
  assert.equal(stretched.peak, 3597);
  assert.match(stretched.said, /warning: .*stretched 4\.\d+ times.*--refit never/);
  assertNear((await previewed(fixture("low_island16.png"), { refit: "never" })).peak, 501, 20);
  assert.doesNotMatch((await previewed(fixture("ref16.png"))).said, /warning/);
});

Deno.test("no land or no water is a warning with the file's range, and with settings that mend it", async () => {
  using temp = tempFolder();
  function picture(name: string, depth: number, level: (height: number) => number): string {
    const cone = (x: number, y: number) => [Math.round(level(Math.max(0, 1 - Math.hypot(x - 32, y - 32) / 20)))];
    Deno.writeFileSync(temp.file(name), makePng(64, { colour: "grey", depth }, cone));
    return temp.file(name);
  }
  const cases = [
    [fixture("metres16.png"), /no land.* 0 to 300/],
    [fixture("offset32768.png"), /no water.* 32568 to 35768/],
    // Its sea is under the water line until the stretch.
    [picture("lifted.png", 16, (height) => 6000 + 14000 * height), /no water.* 6000 to /],
    [picture("grey_sea.png", 8, (height) => 51 + 204 * height), /no water.* 13107 to /],
  ] as const;
  for (const [path, finding] of cases) {
    const { said } = await previewed(path);
    assert.match(said, finding);
    const hints = [...said.matchAll(/(seaLevel|heightScale)=([\d.]+)/g)].map(([, name, value]) => [name, +value]);
    const mended = await previewed(path, { ...Object.fromEntries(hints), heightmapSmoothing: 1 });
    assert.ok(mended.land > 20 && mended.land < 40 && !mended.said.includes("warning"), `${path}: ${mended.said}`);
  }
});

Deno.test("a picture that is under water only until its stretch is not said to have no land", async () => {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file("low.png"), makePng(64, { colour: "grey", depth: 16 }, (x) => [120 * x]));
  const { land, said } = await previewed(temp.file("low.png"));
  assert.ok(land > 50);
  assert.doesNotMatch(said, /no land/);
});

Deno.test("an ocean that is exactly at 0 is sea, and for generator 2 a warning with a sea level that floods it", async () => {
  using temp = tempFolder();
  const path = temp.file("N00E000.hgt");
  Deno.writeFileSync(path, makeRaw(64, false, (x, y) => x < 32 ? (x + y === 0 ? 0xffff : 0) : 100));
  assertNear((await previewed(path)).land, 50, 1);
  assert.match(
    (await previewed(path, { generator: 2 })).said,
    /warning: 50% of .* exactly at the sea's level.*--sea-level 5 /,
  );
  assertNear((await previewed(path, { generator: 2, seaLevel: 5 })).land, 50, 1);
});

Deno.test("classic keeps a grey PNG's transparent pixels, with a warning, and other styles fill them", async () => {
  const path = fixture("nodata_trns16.png");
  assert.match((await previewed(path)).said, /warning: .*9,233 transparent pixels/);
  assert.match((await previewed(path, { style: "continents" })).said, /9,233 samples with no data, filled/);
  assert.match((await previewed(path, { heightScale: 0.005 })).said, /9,233 samples with no data.* sea/);
});

Deno.test("one tinted pixel does not hide the warning about 8 bits, and a stretched circle is noted", async () => {
  assert.match((await previewed(fixture("one_tinted_pixel.png"))).said, /warning: .*only 8 bits/);
  assert.match((await previewed(fixture("round_island_160x90.png"))).said, /note: .*stretched 1.78 times/);
});

Deno.test("fractions and a TIFF give the map that the same picture gives", async () => {
  const { land } = await previewed(fixture("ref16.png"));
  for (const name of ["float.r32", "ref16.tif"]) assertNear((await previewed(fixture(name))).land, land, 0.01);
});

publicDataTest("a world from a real GeoTIFF has the file's share of land above its sea level", async (shared) => {
  using temp = tempFolder();
  const heightmap = join(shared, "data", "dem", "big_tujunga.tif");
  const { data, range, width, height } = await opened(heightmap);
  assert.deepEqual(range, [315, 2295]);
  const settings = { mapName: QUICK.mapName, mapSize: 256, heightmap, resample: true, seaLevel: 900 };
  const result = await render(settings, { ...LIGHT, out: temp.path });
  // It covers only so much of the map, and the land falls off within half of the rest.
  const covered = height / width;
  const land = covered * 100 * data.filter((sample) => sample >= 900).length / data.length;
  assert.ok(result.landPercent > land && result.landPercent < land + 100 * (1 - covered) / 2);
  assert.match(said(result), /scaled down to 25.8%/);
});
