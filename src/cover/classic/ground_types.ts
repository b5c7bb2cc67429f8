// Applying the biome rules to a window of ground.
import { indexIn } from "../../grid/grid.ts";
import { grow, overlap, type Rect } from "../../grid/rect.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { grassData, type Ground, MEDIUM_GRASS, SHALLOWS } from "../ground.ts";
import type { BiomeRules } from "./biome_rules.ts";
import { blankSite, describe, type Site, type Waves } from "./site.ts";

/** Applies the land or water rules to each tile of `area`, and plants the land. */
export function chooseTypes(ground: Ground, area: Rect, waves: Waves, rules: BiomeRules): void {
  const inner = overlap(area, grow(ground, -1));
  const site = blankSite();
  for (site.y = inner.y; site.y < inner.y + inner.height; site.y++) chooseRow(ground, inner, site, waves, rules);
}

function chooseRow(ground: Ground, area: Rect, site: Site, waves: Waves, rules: BiomeRules): void {
  const { surface, types, grass, width } = ground;
  const first = indexIn(ground, area.x, site.y);
  for (let i = first, end = first + area.width; i < end; i++) {
    const type = types[i];
    const nw = surface[i];
    // Bare rock and the deep sea are most of a map, and no rule changes them.
    if (type === GROUND.rock || (type === GROUND.dirt && nw < SHALLOWS)) continue;
    const ne = surface[i + 1], sw = surface[i + width], se = surface[i + width + 1];
    describe(site, ground, waves, i);
    if ((nw | ne | sw | se) >= 0) {
      types[i] = rules.planted(rules.onLand(type, site), site);
      if (types[i] === GROUND.grass) grass[i] = grassData(MEDIUM_GRASS, rules.flower(site));
    } else {
      site.highestCorner = Math.max(nw, ne, sw, se);
      types[i] = rules.inWater(type, site);
    }
  }
}

/** Turns sand and dirt in `area` to clay in the 5 × 5 square around each marsh, less that square's corners. */
export function spreadClay(ground: Ground, area: Rect): void {
  const { types, width } = ground;
  const inner = overlap(area, ground);
  for (let i = types.indexOf(GROUND.marsh); i >= 0; i = types.indexOf(GROUND.marsh, i + 1)) {
    const marshX = ground.x + i % width;
    const marshY = ground.y + Math.floor(i / width);
    for (let y = Math.max(inner.y, marshY - 2); y <= marshY + 2 && y < inner.y + inner.height; y++) {
      const reach = Math.abs(y - marshY) === 2 ? 1 : 2;
      for (let x = Math.max(inner.x, marshX - reach); x <= marshX + reach && x < inner.x + inner.width; x++) {
        const j = indexIn(ground, x, y);
        if (types[j] === GROUND.sand || types[j] === GROUND.dirt) types[j] = GROUND.clay;
      }
    }
  }
}
