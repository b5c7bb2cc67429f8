// The sand of planned beaches and spits. It lies over any biome, so that no clay, marsh or plant spots it.
import { smoothstep } from "../base/numbers.ts";
import { bilinear } from "../grid/bilinear.ts";
import { chance, randomKey } from "../grid/random.ts";
import { indicesWithin } from "../grid/range.ts";
import { grow, holds, overlap, whole } from "../grid/rect.ts";
import { isZeroUnder } from "../grid/resample.ts";
import { GROUND } from "../wurm/tiles.ts";
import { hasSoil } from "./bearing.ts";
import type { Ground } from "./ground.ts";
import type { Landscape } from "./landscape.ts";

/** The heights between which a whole beach is sand. Toward its ends they close in on the waterline. */
const LOWEST_SAND = -90, HIGHEST_SAND = 17;
/** The plan's share of beach at which the sand begins, and at which it is whole. */
const FIRST_SAND = 0.05, WHOLE_SAND = 0.95;
/** The share of those heights over which its edge is mixed, under water and on land. */
const FADE = 0.55, FRAY = 0.1;

/** Whether a tile keeps its type, by its index. Painted ones always do. */
type IsSpared = (i: number) => boolean;
type LayBeaches = (ground: Ground, isSpared?: IsSpared) => void;

export function beachLayer({ terrain: { rock: map, coast }, settings }: Landscape): LayBeaches {
  const shore = coast?.shore;
  if (!shore) return () => {};
  const key = randomKey(settings.biomeSeed, "banks");
  const perTile = { x: (shore.width - 1) / (map.width - 1), y: (shore.height - 1) / (map.height - 1) };

  const isSand = (x: number, y: number, height: number): boolean => {
    const extent = smoothstep(FIRST_SAND, WHOLE_SAND, bilinear(shore, x * perTile.x, y * perTile.y));
    if (extent === 0) return false;
    // The sand thins out over the sea floor, and has only a frayed edge on land.
    const spare = extent - height / (height < 0 ? LOWEST_SAND : HIGHEST_SAND);
    return spare > (height < 0 ? FADE : FRAY) * chance(key, x, y);
  };

  return (ground, isSpared) => {
    const area = overlap(whole(map), grow(ground, -1));
    if (isZeroUnder(shore, map, area)) return;
    const { surface, types, paint, width } = ground;
    const low = indicesWithin(surface, LOWEST_SAND + 1, HIGHEST_SAND - 1);
    for (let k = 0; k < low.length; k++) {
      const i = low[k], x = ground.x + i % width, y = ground.y + (i / width | 0);
      if (!holds(area, { x, y }) || !isSand(x, y, surface[i])) continue;
      if (hasSoil(ground, i) && !paint?.[i] && !isSpared?.(i)) types[i] = GROUND.sand;
    }
  };
}
