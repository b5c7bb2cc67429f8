import { join } from "node:path";
import { render } from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT, said } from "../folder/worlds.ts";
import { assertNear, fixture, opened, previewed } from "../heights/support.ts";
import { makeRaw } from "../png/make_png.ts";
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
  const cases = [["metres16.png", /no land.* 0 to 300/], ["offset32768.png", /no water.* 32568 to 35768/]] as const;
  for (const [name, finding] of cases) {
    const { said } = await previewed(fixture(name));
    assert.match(said, finding);
    const [seaLevel, heightScale] = /seaLevel=([\d.]+).*heightScale=([\d.]+)/.exec(said)!.slice(1).map(Number);
    const mended = await previewed(fixture(name), { seaLevel, heightScale });
    assert.ok(mended.land > 20 && mended.land < 35 && !mended.said.includes("warning"), name);
  }
});

Deno.test("an ocean that is exactly at 0 is a warning, with a sea level that floods it", async () => {
  using temp = tempFolder();
  const path = temp.file("N00E000.hgt");
  Deno.writeFileSync(path, makeRaw(64, false, (x, y) => x < 32 ? (x + y === 0 ? 0xffff : 0) : 100));
  assert.match((await previewed(path)).said, /warning: 50% of .* exactly at the sea's level.*--sea-level 5 /);
  assertNear((await previewed(path, { seaLevel: 5 })).land, 50, 1);
});

Deno.test("classic keeps a grey PNG's transparent pixels, with a warning, and other styles fill them", async () => {
  const path = fixture("nodata_trns16.png");
  assert.match((await previewed(path)).said, /warning: .*9,233 transparent pixels/);
  assert.match((await previewed(path, { style: "continents" })).said, /9,233 samples with no data, filled/);
  assert.match((await previewed(path, { heightScale: 0.005 })).said, /9,233 samples with no data, filled/);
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
  const { data, range } = await opened(heightmap);
  assert.deepEqual(range, [315, 2295]);
  const settings = { mapName: QUICK.mapName, mapSize: 256, heightmap, resample: true, seaLevel: 900 };
  const result = await render(settings, { ...LIGHT, out: temp.path });
  assertNear(result.landPercent, 100 * data.filter((height) => height >= 900).length / data.length, 2);
  assert.match(said(result), /scaled down to 25.8%/);
});
