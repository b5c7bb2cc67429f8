import { type Layer, read } from "../grid/layer.ts";
import type { Point } from "../grid/rect.ts";
import { METRES } from "../heights/field.ts";
import { heightOf, typeOf } from "../wurm/mesh.ts";
import { CAVE, IS_PLANT, TILE_TYPES, tileName } from "../wurm/tiles.ts";
import type { Scene } from "./scene.ts";

export type { Point };

/** One tile. Its heights are those of its north-west corner. */
export interface Probe extends Point {
  yFromBottom: number;
  metres: Point;
  /** In the generator's units, like the settings. */
  height: number;
  aboveWater: number;
  /** The rest are absent where a sketch or a quick map cannot tell. */
  ground?: string;
  slope?: number;
  dirt?: number;
  ore?: string;
}

/** "orange tree", where "orange" might be a colour of sand. */
function groundName(type: number): string {
  const name = tileName(type);
  const kind = TILE_TYPES[type]?.kind;
  return IS_PLANT[type] && !name.endsWith(kind!) ? `${name} ${kind}` : name;
}

/** What a scene knows of one tile. */
export function probe({ top, rock, cave, spacing, waterHeight }: Scene, { x, y }: Point): Probe {
  const corners = (layer: Layer<"i32">): Int32Array =>
    read(layer, { x: Math.floor(x / spacing), y: Math.floor(y / spacing), width: 2, height: 2 }, "nearest").data;
  const words = corners(top);
  const [nw, ne, sw, se] = words.map(heightOf);
  const below = cave && typeOf(corners(cave)[0]);
  return {
    x,
    y,
    yFromBottom: top.height * spacing - 1 - y,
    metres: { x: x * METRES.world.cell, y: y * METRES.world.cell },
    height: nw + waterHeight,
    aboveWater: nw,
    ...spacing === 1 && {
      ground: groundName(typeOf(words[0])),
      // As the game shows it: along a border.
      slope: Math.max(...[nw - ne, nw - sw, se - ne, se - sw].map(Math.abs)),
    },
    ...rock && { dirt: nw - heightOf(corners(rock)[0]) },
    ...below !== undefined && { ore: below === CAVE.wall ? "none" : tileName(below) },
  };
}
