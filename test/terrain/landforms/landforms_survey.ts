import { preview, type SettingValues } from "../../../mod.ts";
import { assert, join } from "../../deps.ts";
import { designOf } from "../../design/support.ts";
import { makePng } from "../../png/make_png.ts";
import { sha256, tempFolder } from "../../support.ts";
import { surfaceAndRivers } from "../local.ts";
import * as measure from "./support.ts";

const { CANYON, COUNTRY, PLATEAU, VOLCANO } = measure;

for (const heightSeed of [1, 2, 3]) {
  Deno.test(`on seed ${heightSeed}, each landform is as high as asked, and a cart gets up the plateau`, async () => {
    const settings = { style: "continents", mapSize: 1024, heightSeed, design: designOf(...COUNTRY) } as const;
    const surface = { side: 1024, heights: (await surfaceAndRivers(settings)).surface.heights };
    const inside = measure.tilesInside(surface, PLATEAU, CANYON), top = measure.levelTiles(surface, inside, 900);
    assert.ok(top.length > 0.73 * inside.length, `${top.length} of ${inside.length}`);
    assert.ok(measure.cartShare(surface, top, 200, 28) > 0.9);
    for (const height of measure.rimHeights(surface, VOLCANO)) assert.ok(Math.abs(height - 1500) < 200, `${height}`);
    assert.ok(measure.waterAt(surface, VOLCANO.points[0]) > 800);
    for (const { floor, depth } of measure.crossSections(surface, CANYON)) assert.ok(floor < 0 && depth >= 400);
  });
}

Deno.test("a world's own heightmap.png keeps its landmarks, and other ground gets none", async () => {
  using temp = tempFolder();
  const previewed = async (out: string, more: SettingValues) => {
    const settings = { style: "continents", mapSize: 2048, heightSeed: 21, waterErosion: 0, ...more } as const;
    const { messages } = await preview(settings, { out: temp.file(out), backend: "cpu" });
    return {
      hasLandmarks: messages.some(({ text }) => /landmarks/.test(text)),
      hash: sha256(temp.file(out, "preview.png")),
    };
  };
  const own = await previewed("own", {});
  assert.ok(own.hasLandmarks);
  assert.deepEqual(await previewed("again", { heightmap: join(temp.file("own"), "heightmap.png") }), own);

  const heightmap = temp.file("hill.png");
  const hill = (x: number, y: number) => [Math.max(0, Math.round(20000 - 400 * Math.hypot(x - 32, y - 32)))];
  Deno.writeFileSync(heightmap, makePng(64, { colour: "grey", depth: 16 }, hill));
  assert.ok(!(await previewed("other", { heightmap, resample: true })).hasLandmarks);
});
