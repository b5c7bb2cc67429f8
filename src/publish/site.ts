// The site's page, script and style. The scripts are classic ones, since a browser loads no module from a file address.
import { stripTypeScriptTypes } from "node:module";
import leaflet from "npm:leaflet@1.9.4/dist/leaflet.js" with { type: "text" };
import leafletStyle from "npm:leaflet@1.9.4/dist/leaflet.css" with { type: "text" };
import page from "./page/index.html" with { type: "text" };
import style from "./page/map.css" with { type: "text" };
import script from "./page/map.ts?text" with { type: "text" };
import { hex } from "../base/colour.ts";
import { escapeXml } from "../base/text.ts";
import { ORE_NAMES } from "../design/names.ts";
import { grow, square, whole } from "../grid/rect.ts";
import { CAVE_COLOURS } from "../wurm/colours.ts";
import { CAVE, tileName } from "../wurm/tiles.ts";
import type { Chart, SiteChart } from "./chart.ts";
import { arrangeNames } from "./lettering.ts";
import { pixelsFor } from "./pyramid.ts";

/** The whole map is this many pixels wide at the least zoom, and a tile at the most. */
const SMALLEST_MAP = 256;
const LARGEST_TILE = 32;
/** The height of a deed's name, as in map.css. */
const LETTER = 13;

const ORES = ORE_NAMES.map((ore) => ({ name: tileName(CAVE[ore]), colour: `#${hex(CAVE_COLOURS[CAVE[ore]])}` }));

function siteChart(chart: Chart, hasOre: boolean): SiteChart {
  const zooms = { least: Math.log2(SMALLEST_MAP / chart.size), most: Math.log2(LARGEST_TILE) };
  const sides = Array.from({ length: zooms.most - zooms.least + 1 }, (_, step) => {
    const tile = 2 ** (zooms.least + step);
    return arrangeNames(chart.landmarks, { tile, letter: LETTER }, grow(whole(square(chart.size * tile)), 2 * LETTER));
  });
  return { ...chart, pixels: pixelsFor(chart.size), zooms, sides, ...hasOre && { ores: ORES } };
}

export function siteFiles(chart: Chart, hasOre: boolean): Record<string, string> {
  // With no < in it, no name can end the element that holds it.
  const json = JSON.stringify(siteChart(chart, hasOre)).replaceAll("<", "\\u003c");
  return {
    // The note would have a browser's tools ask for a file that is not there.
    "leaflet.js": leaflet.replace(/^\/\/# sourceMappingURL=.*/m, ""),
    "map.css": `${leafletStyle}\n${style}`,
    "map.js": `"use strict";\n{\n${stripTypeScriptTypes(script)}}\n`,
    "index.html": page.replace(/\$TITLE|"\$CHART"/g, (blank) => blank === "$TITLE" ? escapeXml(chart.title) : json),
  };
}
