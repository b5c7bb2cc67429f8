// The sand of planned beaches and spits. It lies over any biome, so that no clay, marsh or plant spots it.
import { smoothstep } from "../base/numbers.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { grow, overlap, type Rect, type Size, whole } from "../grid/rect.ts";
import { isZeroUnder } from "../grid/resample.ts";
import { GROUND } from "../wurm/tiles.ts";
import { hasSoil } from "./bearing.ts";
import type { Ground } from "./ground.ts";
import type { Landscape } from "./landscape.ts";

/** The heights between which a whole beach is sand. Toward its ends they close in on the waterline. */
const LOWEST_SAND = -90, HIGHEST_SAND = 16;
/** The plan's share of beach at which the sand begins, and at which it is whole. */
const FIRST_SAND = 0.2, WHOLE_SAND = 0.55;

/** `isSpared` tells which tiles, by their index, keep their type. Painted ones always do. */
type LayBeaches = (ground: Ground, isSpared?: (i: number) => boolean) => void;

export function beachLayer({ terrain: { rock: map, coast } }: Landscape): LayBeaches {
  const shore = coast?.shore;
  return (ground, isSpared) => {
    const area = overlap(whole(map), grow(ground, -1));
    if (!shore || isZeroUnder(shore, map, area)) return;
    for (let y = area.y; y < area.y + area.height; y++) sandRow(ground, area, y, shore, map, isSpared);
  };
}

function sandRow(
  ground: Ground,
  area: Rect,
  y: number,
  shore: Grid<"f32">,
  map: Size,
  isSpared?: (i: number) => boolean,
): void {
  const { surface, types, paint } = ground;
  const cellsPerTile = (shore.width - 1) / (map.width - 1);
  const row = y * (shore.height - 1) / (map.height - 1);
  for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
    const height = surface[i];
    if (height < LOWEST_SAND || height > HIGHEST_SAND) continue;
    const extent = smoothstep(FIRST_SAND, WHOLE_SAND, valueAt(shore, x * cellsPerTile, row));
    if (height <= extent * LOWEST_SAND || height >= extent * HIGHEST_SAND) continue;
    if (hasSoil(ground, i) && !paint?.[i] && !isSpared?.(i)) types[i] = GROUND.sand;
  }
}

/** Between the four cells around a place. Few tiles need it, so it costs less than enlarging the plan. */
function valueAt({ data, width, height }: Grid<"f32">, x: number, y: number): number {
  const column = Math.min(x | 0, width - 2), row = Math.min(y | 0, height - 2);
  const i = row * width + column;
  const above = data[i] + (x - column) * (data[i + 1] - data[i]);
  const below = data[i + width] + (x - column) * (data[i + width + 1] - data[i + width]);
  return above + (y - row) * (below - above);
}
