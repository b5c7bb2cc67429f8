import { generate, preview, render, tileName } from "../../mod.ts";
import { assert } from "../deps.ts";
import { sha256, tempFolder } from "../support.ts";
import { hashes } from "../worlds.ts";

const SIDE = 256;
const OPTIONS = { backend: "cpu", threads: 1, pictures: [] } as const;

/** Ridges on a cone, from 60 m under the sea to a little under `top`. */
function metresAt(i: number, top: number) {
  const [x, y] = [i % SIDE - 128, Math.floor(i / SIDE) - 128];
  return Math.max(-60, (top - 20) * (1 - Math.hypot(x, y) / 110) + 15 * Math.sin(x / 7) * Math.cos(y / 9));
}

function surveyIn(folder: ReturnType<typeof tempFolder>, top: number) {
  const metres = Array.from({ length: SIDE * SIDE }, (_, i) => Number(metresAt(i, top).toFixed(2)));
  const heightmap = folder.file(`${top}.asc`);
  const header = `ncols ${SIDE}\nnrows ${SIDE}\nxllcorner 0\nyllcorner 0\ncellsize 30\n`;
  Deno.writeTextFileSync(heightmap, header + metres.join(" "));
  const settings = { style: "continents", climate: "temperate", mapSize: SIDE, heightSeed: 1, heightmap } as const;
  return { metres, settings: { ...settings, mapHeight: 1500, waterHeight: 500 } };
}

const snowShare = (types: Uint8Array) => types.filter((type) => tileName(type) === "snow").length / types.length;

Deno.test("measured ground keeps its form, and has snow only where its true heights would", async () => {
  using temp = tempFolder();
  const { metres, settings } = surveyIn(temp, 1200);
  const { heights, types } = await generate(settings, { threads: 1 });
  const factor = 1000 / Math.max(...metres);
  assert.ok(metres.every((height, i) => height < 0 || Math.abs(heights[i] - height * factor) <= 3));
  assert.equal(snowShare(types), 0);
  const alpine = snowShare((await generate(surveyIn(temp, 4800).settings, { threads: 1 })).types);
  // The cone is above 3000 m on 8% of the map.
  assert.ok(alpine > 0.04 && alpine < 0.12, String(alpine));
});

Deno.test("erosion that is asked for stays under the summit, and the world's own settings give it again", async () => {
  using temp = tempFolder();
  const { settings } = surveyIn(temp, 1200);
  const [kept, worn, again] = ["kept", "worn", "again"].map((name) => ({ ...OPTIONS, out: temp.file(name) }));
  await render(settings, kept);
  await render(temp.file("kept", "rendered.properties"), again);
  assert.deepEqual(hashes(again.out, ["top_layer.map"]), hashes(kept.out, ["top_layer.map"]));

  const eroding = { ...settings, waterErosion: 100 };
  assert.ok((await render(eroding, worn)).highest.height <= 1000);
  assert.notDeepEqual(hashes(worn.out, ["top_layer.map"]), hashes(kept.out, ["top_layer.map"]));
  assert.ok((await preview(eroding, { out: worn.out, threads: 1 })).highest.height <= 1000);
});

Deno.test("generator 2 still erodes measured ground, as it did", async () => {
  using temp = tempFolder();
  await render({ ...surveyIn(temp, 1200).settings, generator: 2 }, { ...OPTIONS, out: temp.file("old") });
  assert.equal(
    sha256(temp.file("old", "top_layer.map")),
    "9017cc3bfe97d4213d07148911128fc2a66c2d507f6c52cb692fdfcc50345241",
  );
});
