import { preview, render } from "../../mod.ts";
import { whole } from "../../src/grid/rect.ts";
import { meshField, readHeights } from "../../src/heights/field.ts";
import { joinStatistics, statisticsOf } from "../../src/heights/statistics.ts";
import { SETTINGS } from "../../src/settings/table.ts";
import { sketch } from "../../src/api/sketch.ts";
import { assert } from "../deps.ts";
import { landAgreement } from "../studio/sketches.ts";
import { tempFolder } from "../support.ts";

for (const mapName of ["Avalon", "Ys", "Lyonesse", "Hy Brasil", "Thule"]) {
  Deno.test(`the preview and the sketch of ${mapName} have the render's peak and share of land`, async () => {
    using temp = tempFolder();
    const settings = { mapName, mapSize: 1024 };
    const world = await render(settings, { out: temp.path, pictures: [] });
    const { top } = await sketch(settings, {});
    const figures = joinStatistics([statisticsOf(readHeights(meshField(top), whole(top)))], top);
    for (const { highest, landPercent } of [await preview(settings, { out: temp.path }), figures]) {
      assert.ok(Math.abs(highest.height / world.highest.height - 1) <= 0.03, `a peak of ${highest.height}`);
      assert.ok(Math.abs(landPercent - world.landPercent) <= 2, `${landPercent}% land, for ${world.landPercent}%`);
    }
  });
}

for (const style of SETTINGS.style.choices) {
  Deno.test(`the sketch of the style ${style} has the render's land and sea`, async () => {
    const percent = await landAgreement({ mapName: "Avalon", style, mapSize: 1024 });
    // They differ in rivers, lakes and deltas.
    assert.ok(percent > (style === "riverlands" ? 94 : 97), `${percent}%`);
  });
}
