// A delta: arms that fan out to sea from a river's last reach and fork as they go, each between banks of its own silt.
// The river itself runs through the middle at its full depth.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { cellAt } from "./cells.ts";
import { LEAST_STEP } from "./courses.ts";
import { type DeltaSite, HIGHEST_DELTA } from "./delta_site.ts";
import type { DrainedLand } from "./land.ts";
import { ahead, evenlySpaced, heading, lineOf, smooth, stationsOf, turned, unit, waysAlong } from "./line.ts";
import { FRONT_TILES } from "./profile.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

/** Each arm leaves the river so far along the delta, toward one side, at an angle that has this tangent. */
const FORKS = [[0, 1, 1.3], [0.08, -1, 1.3], [0.34, 1, 0.8], [0.46, -1, 0.8]];
/** An arm forks again if it has more than this share of the delta's length to go, and more than this many tiles. */
const LEAST_FORKED = { share: 0.46, tiles: 42 };
/** Where an arm finds no way, it tries again with these shares of its angle. */
const TRIES = [1, 0.7, 0.5, -0.8];
/** A shorter arm would go round no island. */
const LEAST_POINTS = 10;
const LEAST_WIDTH = 3;
/** Marsh reaches this share of the delta's length from an arm, and this many tiles at its tip. */
const MARSH = { share: 0.13, tip: 2.5 };
/** The marsh beside the river itself, in shares of the delta's length. */
const WINGS = { reach: 0.46, widestAt: 0.28 };

/** An arm that is yet to be grown. */
interface Fork {
  from: Point;
  /** That of the river that it leaves, and the tangent of its angle to the right of that. */
  heading: Point;
  tangent: number;
  /** The index of the river that it leaves. */
  leaves: number;
  /** Tiles from the apex, by water. */
  way: number;
  width: number;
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
    private readonly site: DeltaSite,
    private readonly random: Random,
  ) {
    const { x, y } = rivers[site.index];
    this.#apex = { x: x[site.apex], y: y[site.apex] };
    this.#noise = random.noise();
  }

  build(): void {
    this.rivers[this.site.index] = this.#carriedOut(this.rivers[this.site.index]);
    this.#forkTrunk();
    // Forks are added as it goes, so the larger arms are grown first.
    for (const fork of this.#forks) this.#grow(fork);
  }

  /** How far the marsh reaches from a channel that is `way` tiles below the apex and ends at `end`. */
  #marshAt(way: number, end: number): number {
    const { length } = this.site;
    const widest = MARSH.tip + MARSH.share * length * (0.4 + 0.6 * smoothstep(0, 0.3 * length, way));
    return Math.min(widest + Math.min(0, way), MARSH.tip + (end - way) * (way < end ? 0.3 : 2));
  }

  #allowed(place: Point, reach: number): number {
    return reach <= -FRONT_TILES ? -FRONT_TILES : clamp(this.site.clearance(place), -FRONT_TILES, reach);
  }

  /** The river, going out from its old mouth by the delta's axis. */
  #carriedOut(river: River): River {
    const { axis, beyond, length, shore } = this.site;
    const { x, y } = river;
    const old = { x: x[shore], y: y[shore] };
    const out = [0.5, 0.7, 0.9, 1.1].map((share) => {
      const aside = turned(axis, 0.16 * this.#noise(4 * share, 0.5) / share);
      return ahead(this.#apex, aside, Math.max(share * length, distance(this.#apex, old)));
    });
    const places = [old, ahead(old, heading(river, shore - 3, shore), LEAST_STEP), ...out, ...beyond];
    const line = evenlySpaced([lineOf(places.map((place) => ({ ...place, size: 1 })))], LEAST_STEP);
    smooth(line, 10);
    const added = stationsOf(line).slice(1);
    const longer = (values: Float32Array, valueAt: (place: Point) => number = () => values[shore]): Float32Array =>
      Float32Array.from([...values.subarray(0, shore + 1), ...added.map(valueAt)]);
    const channel = { x: longer(x, ({ x }) => x), y: longer(y, ({ y }) => y), width: longer(river.width) };
    return { ...river, ...channel, depth: longer(river.depth), bends: longer(river.bends!) };
  }

  /** Narrows the river as its arms leave it, and gives it its own banks of silt. */
  #forkTrunk(): void {
    const { site: { index, apex, length, width }, random } = this;
    const trunk = this.rivers[index];
    const ways = waysAlong(trunk).map((way, _, all) => way - all[apex]);
    const pointAt = (way: number): number => ways.findLastIndex((other) => other <= way);
    ways.forEach((way, k) => {
      const narrowed = Math.max(LEAST_WIDTH, width * (0.8 - 0.4 * smoothstep(0, 0.4 * length, way)));
      trunk.width[k] += (narrowed - trunk.width[k]) * smoothstep(-30, 0, way);
      trunk.bends![k] *= smoothstep(0, -20, way);
      if (way >= 0) this.#points.push({ x: trunk.x[k], y: trunk.y[k], index });
    });
    trunk.silt = ways.map((way, k) => {
      // Wings join the fan to the coast, which it would otherwise meet at a neck.
      const wings = WINGS.reach * length - 1.1 * Math.abs(way - WINGS.widestAt * length);
      return this.#allowed({ x: trunk.x[k], y: trunk.y[k] }, Math.max(wings, this.#marshAt(way, length)));
    });
    trunk.mouth = pointAt(length);
    const flip = random.sign();
    for (const [share, side, tangent] of FORKS) {
      const k = pointAt((share + random.between(0, 0.08)) * length);
      this.#forks.push({
        from: { x: trunk.x[k], y: trunk.y[k] },
        heading: heading(trunk, k - 2, k + 10),
        tangent: flip * side * tangent,
        leaves: index,
        way: ways[k],
        width: width * (0.42 - 0.2 * share),
      });
    }
  }

  /** The points of an arm, as far as the open sea or another arm. Gives nothing if it finds neither. */
  #route(fork: Fork, end: number): { points: Point[]; joins?: number } | undefined {
    const { cells, heights } = this.land;
    const heightAt = ({ x, y }: Point): number => heights[cellAt(cells, x, y)];
    const lane = this.random.between(0, 100);
    const points = [fork.from];
    let direction = turned(fork.heading, fork.tangent);
    for (let way = fork.way; way < end + FRONT_TILES / 2; way += LEAST_STEP) {
      const here = points.at(-1)!;
      const met = points.length > 6 && this.#points.find((point) => distance(point, here) < 2 + fork.width);
      if (met) return { points: [...points, met], joins: met.index };
      if (heightAt(here) > HIGHEST_DELTA || this.site.clearance(here) < 0) return undefined;
      // It spreads from the apex, but turns to the open sea where it would run along the land.
      const isAshore = heightAt(ahead(here, direction, 0.3 * this.site.length)) > 0;
      const pull = isAshore ? this.site.axis : unit(here.x - this.#apex.x, here.y - this.#apex.y);
      direction = unit(direction.x + 0.09 * pull.x, direction.y + 0.09 * pull.y);
      const sway = this.#noise(way / (20 + 3 * fork.width), lane) * smoothstep(0, 5, points.length);
      points.push(ahead(here, turned(direction, sway), LEAST_STEP));
    }
    return heightAt(points.at(-1)!) < 0 ? { points } : undefined;
  }

  #grow(fork: Fork): void {
    const { rivers, random, site: { index: trunk, length, apex } } = this;
    const end = length * random.between(0.8, 1.08);
    const route = TRIES.values().map((share) => this.#route({ ...fork, tangent: share * fork.tangent }, end))
      .find((route) => route && route.points.length >= LEAST_POINTS);
    if (!route) return;
    const { points, joins } = route;
    const last = points.length - 1;
    const wayAt = (k: number): number => fork.way + LEAST_STEP * k;
    const along = (value: (k: number) => number): Float32Array => Float32Array.from(points, (_, k) => value(k));
    const width = Math.max(LEAST_WIDTH, fork.width);
    const arm: River = {
      x: along((k) => points[k].x),
      y: along((k) => points[k].y),
      width: along((k) => width * (1 + 0.2 * this.#noise(wayAt(k) / 25, -end))),
      depth: along(() => Math.max(LEAST_DEPTH, rivers[trunk].depth[apex] / 2)),
      bends: along(() => 0),
      silt: along((k) => this.#allowed(points[k], this.#marshAt(wayAt(k), end))),
      mouth: joins === undefined ? clamp(Math.round((end - fork.way) / LEAST_STEP), 0, last) : last,
      leaves: fork.leaves,
      ...joins !== undefined && { joins },
    };
    const index = rivers.push(arm) - 1;
    for (const point of points) this.#points.push({ ...point, index });
    const shortest = Math.max(LEAST_FORKED.tiles, LEAST_FORKED.share * length) / LEAST_STEP;
    for (let k = 0, side = random.sign(); arm.mouth - k > shortest; side = -side) {
      k += Math.round((arm.mouth - k) * random.between(0.28, 0.42));
      const tangent = side * random.between(0.8, 1.3);
      this.#forks.push({
        from: points[k],
        heading: heading(arm, k - 1, k + 4),
        tangent,
        leaves: index,
        way: wayAt(k),
        width: 0.75 * width,
      });
    }
  }
}

/** Replaces the site's river, and adds its arms to `rivers`. */
export function buildDelta(land: DrainedLand, rivers: River[], site: DeltaSite, random: Random): void {
  new Delta(land, rivers, site, random).build();
}
