// The site's page, script and style.
import style from "./bundle/main.css" with { type: "text" };
import script from "./bundle/main.js" with { type: "text" };
import page from "./page/index.html" with { type: "text" };
import { hex } from "../base/colour.ts";
import { escapeXml } from "../base/text.ts";
import { ORE_NAMES } from "../design/names.ts";
import { grow, square, whole } from "../grid/rect.ts";
import { METRES } from "../heights/field.ts";
import { CAVE_COLOURS } from "../wurm/colours.ts";
import { CAVE, tileName } from "../wurm/tiles.ts";
import type { Annotations, SiteData } from "./annotations.ts";
import { arrangeNames } from "./lettering.ts";
import { pixelsFor } from "./pyramid.ts";

/** The whole map is this many pixels wide at the least zoom, and a tile at the most. */
const SMALLEST_MAP = 256;
const LARGEST_TILE = 32;
/** The height of a deed's name, as in page/main.css. */
const LETTER = 13;

const ORES = ORE_NAMES.map((ore) => ({ name: tileName(CAVE[ore]), colour: `#${hex(CAVE_COLOURS[CAVE[ore]])}` }));

function siteData(annotations: Annotations, hasOre: boolean): SiteData {
  const zooms = { least: Math.log2(SMALLEST_MAP / annotations.size), most: Math.log2(LARGEST_TILE) };
  const sides = Array.from({ length: zooms.most - zooms.least + 1 }, (_, step) => {
    const tile = 2 ** (zooms.least + step);
    const frame = grow(whole(square(annotations.size * tile)), 2 * LETTER);
    return arrangeNames(annotations.landmarks, { tile, letter: LETTER }, frame);
  });
  const pixels = pixelsFor(annotations.size);
  return { ...annotations, pixels, tileMetres: METRES.world.cell, zooms, sides, ...hasOre && { ores: ORES } };
}

export function siteFiles(annotations: Annotations, hasOre: boolean): Record<string, string> {
  // With no < in it, no name can end the element that holds it.
  const json = JSON.stringify(siteData(annotations, hasOre)).replaceAll("<", "\\u003c");
  const html = page.replace(/\$TITLE|"\$SITE"/g, (blank) => blank === "$TITLE" ? escapeXml(annotations.title) : json);
  return { "map.css": style, "map.js": script, "index.html": html };
}
