import { saveContours } from "../../mod.ts";
import type { Source } from "../../src/heights/source.ts";
import { signedArea } from "../../src/contours/contour_map.ts";
import { assert } from "../deps.ts";
import { ONE_THREAD } from "../heights/support.ts";
import { grid, tempFolder } from "../support.ts";

async function geoJsonOf(source: Source) {
  using temp = tempFolder();
  await saveContours(source, temp.file("a.geojson"), { ...ONE_THREAD, interval: 10, fill: true });
  return JSON.parse(Deno.readTextFileSync(temp.file("a.geojson")));
}

Deno.test("GeoJSON says that it is in tiles", async () => {
  assert.match((await geoJsonOf(grid`5 15`)).crs.properties.name, /^LOCAL_CS\["Tiles"/);
});

Deno.test("a georeferenced source's contours are in its coordinates, with outlines counterclockwise", async () => {
  using temp = tempFolder();
  const header = "ncols 3\nnrows 4\nxllcorner 1000\nyllcorner 2000\ncellsize 10\n";
  Deno.writeTextFileSync(temp.file("a.asc"), header + "5 5 5\n5 15 5\n5 5 5\n5 5 5\n");
  Deno.writeTextFileSync(temp.file("a.prj"), 'PROJCS["Ours"]');
  const { crs, features } = await geoJsonOf(temp.file("a.asc"));
  const ring: number[][] = features[0].geometry.coordinates[0];
  assert.equal(crs.properties.name, 'PROJCS["Ours"]');
  assert.deepEqual(new Set(ring.map(String)), new Set(["1015,2030", "1020,2025", "1015,2020", "1010,2025"]));
  assert.equal(signedArea(Float64Array.from(ring.flat())), 50);
});
