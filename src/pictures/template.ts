// A picture to paint over: it shows which ground takes paint, in colours that the paint reader passes over.
import { clamp } from "../base/numbers.ts";
import { bears } from "../cover/bearing.ts";
import { groundOf, type GroundSettings } from "../cover/ground.ts";
import { takesPaint } from "../cover/paint/lay.ts";
import { TEMPLATE, TEMPLATE_SHADES } from "../cover/paint/palette.ts";
import { allocate } from "../grid/arena.ts";
import { indexIn } from "../grid/grid.ts";
import { read } from "../grid/layer.ts";
import { grow } from "../grid/rect.ts";
import type { Picture } from "../png/writer.ts";
import type { Only } from "../settings/table.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { GROUND } from "../wurm/tiles.ts";

export const templatePicture: Picture<{ terrain: Terrain; settings: GroundSettings & Only<["fullPaint"]> }> = {
  module: import.meta.url,
  name: "template",
  // Not indexed, because an editor would then offer only these colours to paint with.
  format: "rgb",
  draw({ terrain, settings }, rect) {
    const window = grow(rect, 2);
    const pixels = allocate("i32", rect.width * rect.height);
    const across = 2 * window.width + 2;
    const dirt = read(terrain.dirt, window, "nearest").data;
    const ground = groundOf(read(terrain.rock, window, "nearest"), dirt, settings);
    const { types, surface } = ground;
    const takes = (i: number, type: number): boolean =>
      settings.fullPaint ? bears(ground, i, type) : takesPaint(types[i], surface[i], type);
    for (let y = rect.y, out = 0; y < rect.y + rect.height; y++) {
      for (let i = indexIn(window, rect.x, y), end = i + rect.width; i < end; i++, out++) {
        const rise = surface[i + across] - surface[i - across];
        const shade = clamp(Math.round(rise / 30) + (TEMPLATE_SHADES >> 1), 0, TEMPLATE_SHADES - 1);
        if (takes(i, GROUND.grass)) pixels[out] = TEMPLATE.paintable[shade];
        else if (takes(i, GROUND.marsh)) pixels[out] = TEMPLATE.marshOnly;
        else pixels[out] = surface[i] < 0 ? TEMPLATE.water : TEMPLATE.unpaintable[shade];
      }
    }
    return pixels;
  },
};
