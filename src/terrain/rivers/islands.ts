// Here and there a wide river sends a side arm round an island.
import { chance } from "../../grid/random.ts";
import type { Point } from "../../grid/rect.ts";
import { cellAt } from "./cells.ts";
import type { Lakes } from "./lakes.ts";
import type { DrainedLand } from "./land.ts";
import { heading, waysAlong } from "./line.ts";
import { bendsOf } from "./living.ts";
import { FRONT_TILES } from "./profile.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

const LEAST_WIDTH = 6.5;
/** In cells. Any nearer, an arm might break out to the sea. */
const FROM_SEA = 8;
/** On average, from one island to the next. */
const TILES_APART = 260;
/** The shares of the river's width that go either side of an island. */
const SHARES = { arm: 0.42, river: 0.7 };

/** The arm that leaves `river` at one point and comes back at another. The river is narrowed beside it. */
function armBetween(river: River, index: number, from: number, to: number, bow: number): River {
  const part = (values: Float32Array): Float32Array => values.slice(from, to + 1);
  const arm = { x: part(river.x), y: part(river.y), width: part(river.width) };
  const usual = arm.width.reduce((sum, width) => sum + width) / arm.width.length;
  // On the inside of a bend it would cross itself.
  const side = part(river.bends!).reduce((sum, bend) => sum + bend) > 0 ? -1 : 1;
  for (let k = from; k <= to; k++) {
    const t = (k - from) / (to - from);
    // Blunt upstream and drawn out downstream, as the current leaves it.
    const bulge = 4 * t * (1 - t) * (1.25 - 0.5 * t);
    const along = heading(river, k - 6, k + 6);
    arm.x[k - from] -= side * bow * bulge * along.y;
    arm.y[k - from] += side * bow * bulge * along.x;
    arm.width[k - from] = Math.max(3, SHARES.arm * (usual + river.width[k]) / 2);
    river.width[k] *= 1 - (1 - SHARES.river) * Math.min(1, 2 * bulge);
  }
  const depth = new Float32Array(arm.x.length).fill(Math.max(LEAST_DEPTH, river.depth[from] / 2));
  return { ...arm, depth, bends: bendsOf(arm), mouth: to - from, leaves: index, joins: index };
}

/** The side arms of the river that has this `index`, at places for which `isRoomy` holds. */
function sideArms(river: River, index: number, isRoomy: (place: Point) => boolean, key: number): River[] {
  const { x, y, width, mouth, gorge = 0, silt } = river;
  const ways = waysAlong(river);
  const arms: River[] = [];
  for (let from = gorge + 1; from < mouth; from++) {
    const roll = (purpose: number): number => chance(key + purpose, Math.round(x[from]), Math.round(y[from]));
    if (width[from] < LEAST_WIDTH || roll(0) > (ways[from] - ways[from - 1]) / TILES_APART) continue;
    const length = (28 + 3 * width[from]) * (0.8 + 0.7 * roll(1));
    let to = from;
    while (to <= mouth && ways[to] - ways[from] < length) to++;
    if (to > mouth || to - from < 6 || (silt && silt[to] > -FRONT_TILES)) continue;
    if (![from, (from + to) >> 1, to].every((k) => isRoomy({ x: x[k], y: y[k] }))) continue;
    arms.push(armBetween(river, index, from, to, 0.65 * width[from] + 0.17 * length));
    from = to + (to - from);
  }
  return arms;
}

/** Adds side arms to `rivers`, where they flow: still water has no current to build an island, nor a bar. */
export function addIslands(rivers: River[], { cells, heights }: DrainedLand, lakes: Lakes, key: number): void {
  const cellOf = ({ x, y }: Point): number => cellAt(cells, x, y);
  const isStill = (cell: number): boolean => lakes.water[cell] === 1 || heights[cell] < 0;
  const isRoomy = (place: Point): boolean => lakes.toSea(cellOf(place)) > FROM_SEA && !isStill(cellOf(place));
  for (const [index, river] of [...rivers].entries()) {
    const { x, y, bends } = river;
    for (let k = 0; k < x.length; k++) if (isStill(cellAt(cells, x[k], y[k]))) bends![k] = 0;
    for (const arm of sideArms(river, index, isRoomy, key)) rivers.push(arm);
  }
}
