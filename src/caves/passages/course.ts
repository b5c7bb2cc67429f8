// A tunnel's course and both of its portals, in one A* search over its lattice. Each label carries the range of heights
// that the floor can have there, so a course is found only if a floor can follow it from one lip to the other.
import { FlatQueue } from "../../base/deps.ts";
import { clamp } from "../../base/numbers.ts";
import type { Point } from "../../grid/rect.ts";
import { End, middleOf, nodesNear, originFor } from "./ends.ts";
import { keyOf, SIDES, vectorOf } from "./keys.ts";
import type { Line } from "./line.ts";
import type { PortalSite } from "./portal.ts";
import { type Gauge, STRIDE } from "./rules.ts";
import type { Site } from "./site.ts";
import { type Obstacle, type Stretch, stretchBetween } from "./stretch.ts";

export interface Course {
  /** One for a mine. */
  portals: PortalSite[];
  /** Each is a stride from the one before. */
  nodes: number[];
  /** Where it meets a cave that players dug. */
  joinsPlayers?: number;
}

export type NoCourse =
  | { cause: "no portal"; end: number }
  | { cause: "too steep"; rise: number }
  | { cause: Obstacle | "too winding"; node: number };

interface Label {
  node: number;
  heading: number;
  leg: number;
  cost: number;
  /** The range of the floor. */
  low: number;
  high: number;
  /** The height of the first lip. */
  start: number;
  before?: Label;
  /** On the first label of a course and on the last. A first one gets it only when its turn comes. */
  portal?: PortalSite;
}

/** How far a portal may be beside the line, behind its end, and along it. */
const REACH = { beside: 48, behind: 200, along: 1600 };
/** The most that the floor is planned to climb in a tile. */
const CLIMB = 18;
/** In tiles of tunnel. Joining the players' caves could open a locked mine to all, so it is the last resort. */
const COST = { turn: 16, sideways: 30, fromPoint: 0.6, join: 12, besidePlayers: 40, joinPlayers: 1500 };
/** A tile this far from the line costs double. The longer the leg, the farther, so that it has few bends. */
const TOLERANCE = { share: 1 / 8, least: 6, most: 32 };
const FARTHEST_OFF = 160;
/** Ground this much over an end of the line is part of what the tunnel is to pass under. */
const LEAST_HILL = 100;
/** The search never goes back more tiles than this from the farthest that it has been. */
const BEAM = 480;
const MOST_LABELS = 150_000, LABELS_IN_TURN = 4096;

/** How far along the line its first portal may be, and how soon its second: each stays on its side of the hill. */
function limitsAlong(site: Site, line: Line): [number, number] {
  const heights = Array.from({ length: Math.floor(line.length) + 1 }, (_, along) => {
    const { x, y } = line.pointAt(along);
    return Math.max(0, site.height(keyOf(x, y)));
  });
  const crest = heights.reduce((a, b) => Math.max(a, b));
  const split = clamp((heights.indexOf(crest) + heights.lastIndexOf(crest)) / 2, 0.2 * line.length, 0.8 * line.length);
  const isHillFrom = (base: number) => (height: number) => height > base + Math.max(LEAST_HILL, (crest - base) / 2);
  const first = heights.findIndex(isHillFrom(heights[0])), last = heights.findLastIndex(isHillFrom(heights.at(-1)!));
  return [
    Math.min(first < 0 ? Infinity : first + 2 * STRIDE, split, REACH.along),
    Math.max(last < 0 ? -Infinity : last - 2 * STRIDE, split, line.length - REACH.along),
  ];
}

export class CourseFinder {
  readonly ends: End[];
  /** Whether a course may meet other caves. */
  mayJoin = true;
  readonly #limits: [number, number];
  /** Why the search that got farthest went no farther. */
  #failure?: { why: NoCourse; progress: number };
  readonly #stretches = new Map<number, Stretch | Obstacle>();

  constructor(private readonly site: Site, private readonly gauge: Gauge, private readonly line: Line) {
    this.ends = [0, line.length].map((along) => new End(site, gauge, line.pointAt(along)));
    this.#limits = limitsAlong(site, line);
  }

  /** It pauses now and then, for its caller to give other work a turn. */
  *find(): Generator<void, Course | NoCourse> {
    const { line, gauge } = this;
    const queue = new FlatQueue<Label>();
    const best = new Map<number, Label>();
    const stateOf = ({ node, heading, leg }: Label): number =>
      (node * SIDES.length + SIDES.indexOf(heading)) * line.legs.length + leg;
    const push = (label: Label | undefined): void =>
      label && queue.push(label, label.cost + line.stepsLeft(middleOf(label.node, gauge), label.leg));
    const offer = (label: Label | undefined): void => {
      if (!label || label.cost >= (best.get(stateOf(label))?.cost ?? Infinity)) return;
      best.set(stateOf(label), label);
      push(label);
    };

    this.#failure = undefined;
    for (const label of this.#placesFor(0)) {
      // Starting farther on saves nothing.
      const skipped = line.stepsLeft(this.ends[0].point, 0) - line.stepsLeft(middleOf(label.node, gauge), label.leg);
      push({ ...label, cost: label.cost + Math.max(0, skipped) });
    }
    let front = -Infinity;
    for (let turns = 1; queue.length > 0; turns++) {
      if (turns % LABELS_IN_TURN === 0) yield;
      const label = queue.pop()!;
      if (label.before && label.portal) return this.#courseTo(label);
      if (this.#along(label) < front - BEAM) continue;
      if (!label.before && !label.portal) offer(this.#opened(label));
      if (best.get(stateOf(label)) !== label) continue;
      front = Math.max(front, this.#along(label));
      if (best.size > MOST_LABELS) {
        for (const [state, old] of best) if (this.#along(old) < front - BEAM) best.delete(state);
        if (best.size > MOST_LABELS * 0.9) return { cause: "too winding", node: label.node };
      }
      for (const heading of SIDES.filter((side) => side !== -label.heading)) {
        push(this.#closed(label, heading));
        offer(this.#next(label, heading));
      }
    }
    return this.#whyNone(best.size > 0);
  }

  #along({ node, leg }: Label): number {
    return this.line.along(middleOf(node, this.gauge), leg);
  }

  #whyNone(hasStarted: boolean): NoCourse {
    if (!hasStarted) return { cause: "no portal", end: 0 };
    const hasEnd = this.#placesFor(1).some(({ node, heading }) => this.ends[1].portalBefore(node, -heading));
    return hasEnd && this.#failure ? this.#failure.why : { cause: "no portal", end: 1 };
  }

  #fail(why: NoCourse, progress: number): undefined {
    if (progress > (this.#failure?.progress ?? -Infinity)) this.#failure = { why, progress };
  }

  /** The obstacle to name is the farthest one that is near the line. */
  #stopAt({ node, leg }: Label, cause: Obstacle): undefined {
    const point = middleOf(node, this.gauge);
    this.#fail({ cause, node }, this.line.along(point, leg) - 2 * this.line.offset(point, leg));
  }

  /** What a portal costs for its place and the way that it faces, or Infinity if it faces backward. */
  #placeCost(end: number, point: Point, heading: number, leg: number): number {
    const { x, y } = vectorOf(heading), ahead = this.line.legs[leg].heading;
    const agreement = x * ahead.x + y * ahead.y;
    if (agreement < -0.3) return Infinity;
    const along = Math.abs(this.line.along(point, leg) - end * this.line.length);
    return COST.sideways * (1 - agreement) + COST.fromPoint * (along + 2 * this.line.offset(point, leg));
  }

  /** A label for each node and heading that the portal for an end may have, with the cost of its place. */
  *#placesFor(end: number): Generator<Label> {
    const { site, line, gauge } = this;
    const origin = originFor(this.ends[0].point, gauge);
    const [from, to] = end === 0 ? [-REACH.behind, this.#limits[0]] : [this.#limits[1], line.length + REACH.behind];
    const seen = new Set<number>();
    for (let along = from; along < to + REACH.beside; along += REACH.beside / 2) {
      const station = Math.min(along, to), leg = line.legAt(station);
      for (const node of nodesNear(site, origin, line.pointAt(station), REACH.beside)) {
        const point = middleOf(node, gauge);
        if (seen.has(node) || line.along(point, leg) < from || line.along(point, leg) > to) continue;
        if (line.legAfter(point, leg, 0) !== leg || line.offset(point, leg) > REACH.beside) continue;
        seen.add(node);
        for (const heading of SIDES) {
          const cost = this.#placeCost(end, point, heading, leg);
          if (cost < Infinity) yield { node, heading, leg, cost, low: 0, high: 0, start: 0 };
        }
      }
    }
  }

  #opened(label: Label): Label | undefined {
    const portal = this.ends[0].portalBefore(label.node, label.heading);
    if (!portal) return;
    const low = Math.max(this.gauge.lowest, portal.height - CLIMB * (portal.throat - 2));
    return { ...label, portal, cost: label.cost + portal.cost, low, high: portal.height, start: portal.height };
  }

  #mayEnd({ node, leg, before }: Label): boolean {
    const { line } = this;
    const point = middleOf(node, this.gauge);
    return before !== undefined && line.along(point, leg) >= this.#limits[1] && leg >= line.legAt(this.#limits[1]) &&
      line.offset(point, leg) <= REACH.beside;
  }

  /** The label that ends a course, by a portal on that heading. */
  #closed(label: Label, heading: number): Label | undefined {
    if (!this.#mayEnd(label)) return;
    const place = this.#placeCost(1, middleOf(label.node, this.gauge), heading, label.leg);
    const portal = place < Infinity ? this.ends[1].portalBefore(label.node, -heading) : undefined;
    if (!portal) return;
    const isTurn = heading !== label.heading;
    const climb = isTurn ? 0 : CLIMB * (portal.throat - 2);
    if (portal.height < label.low || portal.height > label.high + climb) {
      return this.#fail({ cause: "too steep", rise: portal.height - label.start }, Infinity);
    }
    return { ...label, before: label, portal, cost: label.cost + (isTurn ? COST.turn : 0) + place + portal.cost };
  }

  #stretchFrom(node: number, heading: number): Stretch | Obstacle {
    const other = node + STRIDE * heading;
    const key = 2 * Math.min(node, other) + Number(Math.abs(heading) === 1);
    if (this.#stretches.size > MOST_LABELS) this.#stretches.clear();
    if (!this.#stretches.has(key)) this.#stretches.set(key, stretchBetween(this.site, this.gauge, node, other));
    return this.#stretches.get(key)!;
  }

  /** The label a stride on. */
  #next(before: Label, heading: number): Label | undefined {
    const { line, gauge } = this;
    const node = before.node + STRIDE * heading, point = middleOf(node, gauge);
    const leg = line.legAfter(point, before.leg, STRIDE / 2);
    const offset = line.offset(point, leg), along = line.along(point, leg);
    if (offset > FARTHEST_OFF || along < -REACH.behind || along > line.length + REACH.behind) return;
    const stretch = this.#stretchFrom(before.node, heading);
    if (typeof stretch === "string") return this.#stopAt(before, stretch);

    // The inside of a bend is too short to climb on.
    const isTurn = heading !== before.heading;
    const climb = isTurn ? 0 : CLIMB * STRIDE;
    let low = Math.max(gauge.lowest, before.low - climb), high = Math.min(stretch.highest, before.high + climb);
    if (low > high) return this.#stopAt(before, "low ground");
    const tolerance = clamp(TOLERANCE.share * line.legs[leg].length, TOLERANCE.least, TOLERANCE.most);
    const straying = Math.min(offset / tolerance, 2);
    let cost = before.cost + STRIDE * (1 + straying * offset / tolerance) + (isTurn ? COST.turn : 0);
    const { joins, isBesidePlayers } = stretch;
    if (isBesidePlayers) cost += COST.besidePlayers;
    if (joins) {
      if (!this.mayJoin || joins.highest < low || joins.lowest > high) return this.#stopAt(before, "cave");
      [low, high] = [joins.lowest, joins.highest];
      cost += isBesidePlayers ? COST.joinPlayers : COST.join;
    }
    return { node, heading, leg, cost, low, high, start: before.start, before };
  }

  #courseTo(last: Label): Course {
    const labels: Label[] = [];
    for (let label = last.before; label; label = label.before) labels.push(label);
    labels.reverse();
    const joinsPlayers = labels.slice(1).find(({ node, heading }) => {
      const stretch = this.#stretchFrom(node, -heading);
      return typeof stretch === "object" && stretch.joins && stretch.isBesidePlayers;
    })?.node;
    return { portals: [labels[0].portal!, last.portal!], nodes: labels.map(({ node }) => node), joinsPlayers };
  }
}
