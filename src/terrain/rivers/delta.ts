// A delta: arms that fan out from a river's last reach and fork as they go, each between banks of its own silt. The
// river keeps its old channel through them, so boats lose no way to the sea.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { NONE } from "../../hydrology/flood.ts";
import { cellAt, placeOf } from "./cells.ts";
import { FRONT } from "./channels.ts";
import { LEAST_STEP } from "./courses.ts";
import type { DrainedLand } from "./land.ts";
import { heading, unit, waysAlong } from "./line.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

/** From the apex to the front is some tiles and so many of the river's widths, on a map of 2048 or more. */
const LENGTH = { tiles: 52, widths: 3.6 };
/** The sea that silt can fill is so much deeper than the rivers. Their outlets are deeper still. */
const SHELF = 55;
/** Arms turn away from ground that is higher than this. */
const HIGHEST = 70;
/** Each arm leaves the river so far along the delta, toward one side, at an angle that has this tangent. */
const FORKS = [[0, 1, 1.5], [0.1, -1, 1.5], [0.36, 1, 0.9], [0.48, -1, 0.9]];
/** An arm that has more than this many tiles to go forks again. */
const LEAST_FORKED = 36;
const LEAST_WIDTH = 3;
/** Marsh reaches this share of the delta's length from an arm, and this many tiles at its tip. */
const MARSH = { share: 0.15, tip: 2.5 };

export interface DeltaSite {
  /** Tiles from the apex to the front. */
  length: number;
  /** The river's width at the apex. */
  width: number;
  /** The point of the river at which it first forks. */
  apex: number;
  /** The share of the ground round the mouth that is shelf or low land, less if the sea there is hemmed in. */
  room: number;
}

/** The deepest sea that can be filled to marsh, as a height of the cells. */
function shelfOf({ cells, depth }: DrainedLand): number {
  return -0.75 * (depth + SHELF) / cells.scale;
}

/** Gives nothing if the river is too short for a delta, or its mouth has no room for one. */
export function siteAt(land: DrainedLand, river: River, width: number): DeltaSite | undefined {
  const { cells, heights, drainage } = land;
  const { x, y, mouth } = river;
  const length = (LENGTH.tiles + LENGTH.widths * width) *
    Math.min(1, Math.sqrt(cells.map.width * cells.spacing / 2048));
  const ways = waysAlong(river);
  if (ways[mouth] < 1.6 * length) return undefined;
  const around: number[] = [];
  for (let south = -4; south <= 4; south++) {
    for (let east = -4; east <= 4; east++) {
      around.push(cellAt(cells, x[mouth] + east * length / 6, y[mouth] + south * length / 6));
    }
  }
  const share = (is: (cell: number) => boolean): number => around.filter(is).length / around.length;
  const sea = share((cell) => drainage.spill[cell] < 0);
  const room = share((cell) => heights[cell] > shelfOf(land) && heights[cell] < HIGHEST) * smoothstep(0.05, 0.4, sea);
  if (room < 0.15) return undefined;
  // The narrower the shelf, the more of the delta lies on the old land.
  let front = mouth;
  while (front < x.length - 1 && heights[cellAt(cells, x[front], y[front])] > shelfOf(land)) front++;
  const inland = clamp(length - (ways[front] - ways[mouth]), 0.25 * length, 0.7 * length);
  return { length, width, room, apex: ways.findIndex((way) => way >= ways[mouth] - inland) };
}

/** An arm that is yet to be grown. */
interface Fork {
  from: Point;
  heading: Point;
  /** The index of the river that it leaves. */
  leaves: number;
  /** Tiles from the apex, by water. */
  way: number;
  width: number;
}

/** `direction`, turned to the right by an angle that has this `tangent`. */
function turned({ x, y }: Point, tangent: number): Point {
  return unit(x - tangent * y, y + tangent * x);
}

class Delta {
  readonly #apex: Point;
  readonly #noise: (x: number, y: number) => number;
  /** Every point of its channels so far. */
  readonly #points: (Point & { index: number })[] = [];
  readonly #forks: Fork[] = [];

  constructor(
    private readonly land: DrainedLand,
    private readonly rivers: River[],
    private readonly index: number,
    private readonly site: DeltaSite,
    private readonly random: Random,
  ) {
    const { x, y } = rivers[index];
    this.#apex = { x: x[site.apex], y: y[site.apex] };
    this.#noise = random.noise();
  }

  build(): void {
    this.#narrowTrunk();
    // Forks are added as it goes, so the larger arms are grown first.
    for (const fork of this.#forks) this.#grow(fork);
  }

  /** How far the marsh reaches from a channel that is `way` tiles below the apex and ends at `end`. */
  #marshAt(way: number, end: number): number {
    const widest = MARSH.share * this.site.length;
    if (way < 0) return Math.max(-FRONT.tiles, widest / 2 + way);
    if (way > end) return Math.max(-FRONT.tiles, MARSH.tip - 2 * (way - end));
    return MARSH.tip +
      (widest - MARSH.tip) * smoothstep(0, 0.35 * this.site.length, end - way) * (0.5 + 0.5 * smoothstep(0, 20, way));
  }

  #narrowTrunk(): void {
    const { rivers, index, site: { apex, length, width }, random } = this;
    const trunk = rivers[index];
    const ways = waysAlong(trunk).map((way, _, all) => way - all[apex]);
    const pointAt = (way: number): number => ways.findLastIndex((other) => other <= way);
    const end = Math.min(length, ways.at(-1)!);
    ways.forEach((way, k) => {
      trunk.width[k] += (Math.max(LEAST_WIDTH, 0.42 * width) - trunk.width[k]) * smoothstep(-10, 0.3 * length, way);
      trunk.bends![k] *= smoothstep(0, -20, way);
      if (way >= 0) this.#points.push({ x: trunk.x[k], y: trunk.y[k], index });
    });
    trunk.silt = { reach: ways.map((way) => this.#marshAt(way, end)), deepest: this.land.depth + SHELF };
    trunk.mouth = Math.max(trunk.mouth, pointAt(end));
    const flip = random.sign();
    for (const [share, side, tangent] of FORKS) {
      const k = pointAt((share + random.between(0, 0.08)) * end);
      this.#forks.push({
        from: { x: trunk.x[k], y: trunk.y[k] },
        heading: turned(heading(trunk, k - 2, k + 8), flip * side * tangent),
        leaves: index,
        way: ways[k],
        width: width * (0.45 - 0.25 * share),
      });
    }
  }

  /** The points of an arm, as far as the open sea or another arm. Gives nothing if it finds neither. */
  #route(fork: Fork, end: number): { points: Point[]; joins?: number } | undefined {
    const { cells, heights, drainage: { receivers, spill } } = this.land;
    const lane = this.random.between(0, 100);
    const points = [fork.from];
    let direction = fork.heading;
    for (let way = fork.way; way < 2.2 * this.site.length; way += LEAST_STEP) {
      const here = points.at(-1)!;
      const cell = cellAt(cells, here.x, here.y);
      const isAtSea = spill[cell] < 0;
      if (isAtSea && (way > end + FRONT.tiles || heights[cell] < 1.3 * shelfOf(this.land))) return { points };
      const met = points.length > 5 && this.#points.find((point) => distance(point, here) < 1.6 * fork.width);
      if (met) return { points: [...points, met], joins: met.index };
      const isLost = !isAtSea && receivers[cell] !== NONE && (way > end || heights[cell] > HIGHEST);
      const [from, to] = isLost ? [placeOf(cells, cell), placeOf(cells, receivers[cell])] : [this.#apex, here];
      const pull = unit(to.x - from.x, to.y - from.y);
      const strength = isLost ? 0.4 : 0.11;
      direction = unit(direction.x + strength * pull.x, direction.y + strength * pull.y);
      const step = turned(
        direction,
        0.85 * this.#noise(way / (18 + 3 * fork.width), lane) * smoothstep(0, 4, points.length),
      );
      points.push({ x: here.x + LEAST_STEP * step.x, y: here.y + LEAST_STEP * step.y });
    }
    return undefined;
  }

  #grow(fork: Fork): void {
    const { rivers, random, site: { length, apex } } = this;
    const end = length * random.between(0.8, 1.12);
    const route = this.#route(fork, end);
    if (!route || route.points.length < 4) return;
    const { points, joins } = route;
    const { depth, silt } = rivers[this.index];
    const wayAt = (k: number): number => fork.way + LEAST_STEP * k;
    const along = (value: (k: number) => number): Float32Array => Float32Array.from(points, (_, k) => value(k));
    const width = Math.max(LEAST_WIDTH, fork.width);
    const arm: River = {
      x: along((k) => points[k].x),
      y: along((k) => points[k].y),
      width: along((k) => width * (1 + 0.2 * this.#noise(wayAt(k) / 25, -end))),
      depth: along(() => Math.max(LEAST_DEPTH, depth[apex] / 3)),
      bends: along(() => 0),
      silt: { ...silt!, reach: along((k) => this.#marshAt(wayAt(k), joins === undefined ? end : Infinity)) },
      mouth: joins === undefined
        ? clamp(Math.round((end - fork.way) / LEAST_STEP), 0, points.length - 1)
        : points.length - 1,
      leaves: fork.leaves,
      ...joins !== undefined && { joins },
    };
    const index = rivers.push(arm) - 1;
    for (const point of points) this.#points.push({ ...point, index });
    if (LEAST_STEP * arm.mouth < Math.max(LEAST_FORKED, 0.4 * length)) return;
    const k = Math.round(arm.mouth * random.between(0.3, 0.5));
    const direction = turned(heading(arm, k - 1, k + 4), random.sign() * random.between(0.9, 1.5));
    this.#forks.push({ from: points[k], heading: direction, leaves: index, way: wayAt(k), width: 0.75 * width });
  }
}

/** Changes the river that has this `index`, and adds its arms to `rivers`. */
export function buildDelta(land: DrainedLand, rivers: River[], index: number, site: DeltaSite, random: Random): void {
  new Delta(land, rivers, index, site, random).build();
}
