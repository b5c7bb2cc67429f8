// Above its spring a river goes on up the valley: as a trickle, and then as a dry gully that fades into the hillside.
import { smoothstep } from "../../base/numbers.ts";
import { Random } from "../../grid/random.ts";
import { cellAt, placeOf } from "./cells.ts";
import { bankWay } from "./profile.ts";
import { LEAST_STEP } from "./courses.ts";
import { type DrainedLand, feedersOf } from "./land.ts";
import { evenlySpaced, floatsOf, lineOf, meander, smooth } from "./line.ts";
import { SPRING_WIDTH } from "./living.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

const TRICKLE_TILES = 12;
const CELLS = { fewest: 3, most: 14 };
const HIGHEST = 400;
/** The dirt on a valley's floor stands about this much above the shore's height. */
const SOIL = 8;

/**
 * Gives a gully to each river that has a spring, with a valley above it. `kept` is the share of their heights that
 * cells keep.
 */
export function addGullies(rivers: readonly River[], land: DrainedLand, kept: Float32Array, key: number): void {
  const { cells, heights } = land;
  // It would fall between a sketch's samples.
  if (cells.spacing > 1) return;
  const noise = new Random(key).noise();
  for (const river of rivers) {
    if (river.width[0] > SPRING_WIDTH || river.gorge) continue;
    const spring = { x: river.x[0], y: river.y[0], size: 0 };
    const feeders = feedersOf(land, cellAt(cells, spring.x, spring.y), CELLS.most, HIGHEST);
    if (feeders.length < CELLS.fewest) continue;
    // Each station's size is the height of the ground.
    const valley = feeders.map((cell) => ({
      ...placeOf(cells, cell),
      size: SOIL + heights[cell] * kept[cell] * cells.scale,
    }));
    const line = evenlySpaced([lineOf([...valley.reverse(), spring])], LEAST_STEP);
    smooth(line, 4);
    meander(line, () => 0, (phase) => noise(phase, spring.x), LEAST_STEP);
    const length = LEAST_STEP * (line.x.length - 1);
    const wayUp = (k: number): number => length - LEAST_STEP * k;
    const floorOf = (ground: number, k: number): number =>
      ground * Math.sqrt(smoothstep(TRICKLE_TILES, 1.4 * length, wayUp(k)));
    river.gully = {
      x: new Float32Array(line.x),
      y: new Float32Array(line.y),
      width: floatsOf(line.size, (ground, k) => wayUp(k) <= TRICKLE_TILES ? 1 : -2 * bankWay(floorOf(ground, k))),
      depth: floatsOf(line.size, (_, k) => Math.max(0, (LEAST_DEPTH - 1) * (1 - wayUp(k) / TRICKLE_TILES))),
      bends: new Float32Array(line.x.length),
    };
  }
}
