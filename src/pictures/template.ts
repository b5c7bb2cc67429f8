// A picture to paint over: it shows which ground takes paint, in colours that the paint reader passes over.
import { allocate } from "../grid/arena.ts";
import { indexIn } from "../grid/grid.ts";
import { read } from "../grid/layer.ts";
import { clamp, grow } from "../grid/rect.ts";
import type { Settings } from "../settings/table.ts";
import type { Terrain } from "../terrain/biomes.ts";
import { groundOf, takesPaint } from "../terrain/ground.ts";
import { GROUND } from "../wurm/tiles.ts";
import type { Picture } from "./png_writer.ts";

const SHADES = 9;
const shades = (darkest: number): number[] => Array.from({ length: SHADES }, (_, i) => darkest + i * 0x090909);
const PAINTABLE = shades(0x8b9a79), UNPAINTABLE = shades(0x5b4d56);
const MARSH_ONLY = 0x9cc3d5, WATER = 0x5f7fa3;

/** Users keep paint files made from these, so a colour may be added but never changed. */
export const TEMPLATE_COLOURS: readonly number[] = [...PAINTABLE, ...UNPAINTABLE, MARSH_ONLY, WATER];

export const templatePicture: Picture<{ terrain: Terrain; settings: Settings }> = {
  name: "template",
  // Not indexed, because an editor would then offer only these colours to paint with.
  format: "rgb",
  draw({ terrain, settings }, rect) {
    const window = grow(rect, 2);
    const pixels = allocate("i32", rect.width * rect.height);
    const across = 2 * window.width + 2;
    const dirt = read(terrain.dirt, window, "nearest").data;
    const { types, surface } = groundOf(read(terrain.rock, window, "nearest"), dirt, settings);
    for (let y = rect.y, out = 0; y < rect.y + rect.height; y++) {
      for (let i = indexIn(window, rect.x, y), end = i + rect.width; i < end; i++, out++) {
        const shade = clamp(
          Math.round((surface[i + across] - surface[i - across]) / 30) + (SHADES >> 1),
          0,
          SHADES - 1,
        );
        if (types[i] === GROUND.grass) pixels[out] = PAINTABLE[shade];
        else if (takesPaint(types[i], surface[i], GROUND.marsh)) pixels[out] = MARSH_ONLY;
        else pixels[out] = surface[i] < 0 ? WATER : UNPAINTABLE[shade];
      }
    }
    return pixels;
  },
};
