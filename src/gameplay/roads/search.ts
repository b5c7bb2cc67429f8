// Finds a cart's way over one stretch of ground, by hybrid A*: a state is an exact corner with a
// heading and the road's height there, and states that are much alike share a bin, of which only one is followed.
// The road's height follows the ground's as fast as a road may climb, and what it lags by has to be cut or filled.
import { FlatQueue } from "../../base/deps.ts";
import { clamp } from "../../base/numbers.ts";
import { distance, holds, type Point, type Rect } from "../../grid/rect.ts";
import { type Land, Use } from "./land.ts";
import { allRound, keyOf, lineTo, NEIGHBOURS, stepsBetween } from "./line.ts";
import { type Build, CLIMB, climbCost, climbOf, CLOSED, groundCost, ROAD_SLOPE, SHARED_COST } from "./rules.ts";

/** A point of a way. It has no heading where it may set off in any direction. */
export interface Waypoint extends Point {
  height: number;
  heading?: number;
}

export type Way = Waypoint[];

interface RoadStretch {
  build: Build;
  from: Waypoint;
  to: Point;
  /** How near to `to` is near enough, if the line to it is open. With 0 the way ends on it. */
  slack: number;
  /** The way stays within this. */
  window: Rect;
  /** What a tile of the way is expected to cost. More makes the search greedier. */
  rate: number;
  /** Whether it must keep to earlier roads. */
  isShared: boolean;
}

interface State extends Waypoint {
  heading: number | undefined;
  cost: number;
  bin: number;
  parent: State | undefined;
}

/** The corners of a straight move, from (0, 0). */
interface Move {
  steps: Point[];
  length: number;
}

const ORIGIN = { x: 0, y: 0 };
const moveTo = (end: Point): Move => ({ steps: lineTo(ORIGIN, end), length: distance(ORIGIN, end) });

/** By heading, about 15° apart. */
const MOVES = allRound([[4, 0], [4, 1], [4, 2], [3, 3], [2, 4], [1, 4]]).map(moveTo);
const LONGEST_MOVE = 4;

/** The cost of turning by so many headings. The dear ones are the corners of switchbacks. */
const TURN_COSTS = [0, 0.4, 1.4, 4, 10, 18, 26, 32, 36, 40, 44, 48];
/** Sharper turns are tried only on a slope too steep to climb, or where something is in the way. */
const GENTLE_TURN = 2;
/** A sharper turn gains no height, since the road's two arms share their tiles there. */
const HAIRPIN = 6;

/** The most that the road's middle may lag behind even ground. */
const MOST_LAG = 40;
/** For a unit of lag along one tile. */
const LAG_COST = 0.12;
/** For a step beside an earlier road, so that a new one either takes it or leaves it. */
const VERGE_COST = 3;

/** For each unit that a step climbs beyond CLIMB, since riders tire there. */
const STEEP_COST = 0.2;

const BIN_SIDE = 3;
const MOST_STATES = 2 ** 18;
export const SEARCH_BYTES = 160 * MOST_STATES;

export class Search {
  readonly #queue = new FlatQueue<State>();
  /** The least estimate of the whole way through each bin, or −1 once it has been followed. */
  readonly #bins = new Map<number, number>();
  readonly #goalHeight: number;
  #states = 0;

  constructor(private readonly land: Land, private readonly stretch: RoadStretch) {
    this.#goalHeight = land.height(stretch.to.x, stretch.to.y);
  }

  run(): Way | undefined {
    const { from, to, slack, build } = this.stretch;
    this.#offer(undefined, from, 0);
    for (let state = this.#queue.pop(); state && this.#states < MOST_STATES; state = this.#queue.pop()) {
      if (this.#bins.get(state.bin) === -1) continue;
      this.#bins.set(state.bin, -1);
      if (stepsBetween(state, to) <= slack && this.land.sees(state, to, build.lanes)) return wayTo(state);
      this.#follow(state);
    }
  }

  #follow(state: State): void {
    const { to } = this.stretch;
    const { x, y, heading } = state;
    if (this.land.use(x, y) === Use.middle) this.#followRoad(state);
    if (this.stretch.isShared) return;
    if (stepsBetween(state, to) <= LONGEST_MOVE) this.#try(state, moveTo({ x: to.x - x, y: to.y - y }), undefined, 0);
    if (heading === undefined) return MOVES.forEach((move, next) => this.#try(state, move, next, 0));
    const isFree = this.#try(state, MOVES[heading], heading, 0) && this.land.relief(x, y) <= 4 * CLIMB;
    for (let turn = 1; turn <= (isFree ? GENTLE_TURN : TURN_COSTS.length - 1); turn++) {
      const right = (heading + turn) % MOVES.length, left = (heading + MOVES.length - turn) % MOVES.length;
      this.#try(state, MOVES[right], right, turn);
      this.#try(state, MOVES[left], left, turn);
    }
  }

  #followRoad(state: State): void {
    for (const step of NEIGHBOURS) {
      const x = state.x + step.x, y = state.y + step.y;
      if (this.land.use(x, y) !== Use.middle) continue;
      this.#offer(state, { x, y, height: this.land.height(x, y) }, state.cost + SHARED_COST * distance(ORIGIN, step));
    }
  }

  /** Offers the end of a move, or the road that it meets on the way. Says whether it needed no earthworks. */
  #try(state: State, { steps, length }: Move, heading: number | undefined, turn: number): boolean {
    const { land, stretch: { build } } = this;
    const climb = turn > HAIRPIN ? 0 : climbOf(build), stride = length / steps.length;
    let { x, y, height } = state;
    let cost = state.cost + TURN_COSTS[turn], lag = 0;
    for (let k = 0; k < steps.length; k++) {
      x = state.x + steps[k].x;
      y = state.y + steps[k].y;
      const ground = land.height(x, y), use = land.use(x, y);
      height = clamp(ground, height - climb, height + climb);
      lag = Math.abs(height - ground);
      if (lag > 0 && use >= Use.edge) return false;
      if (use === Use.middle) {
        // The line to part of a move may round to other corners than those just tried.
        if (land.sees(state, { x, y }, build.lanes)) this.#offer(state, { x, y, height: ground }, cost + stride);
        return true;
      }
      const relief = land.reliefFor(build.lanes, x, y);
      // On a hillside the ground under a line of corners rises by jumps, each as high as the slope.
      if (relief === CLOSED || lag > Math.max(MOST_LAG, relief / 2)) return false;
      cost += stride * (groundCost(relief) + LAG_COST * lag);
      if (use === Use.none && (build.lanes <= 2 || !isNearVerge(land, x, y))) continue;
      if (relief > ROAD_SLOPE && !isFlush(land, x, y, height, build.lanes)) return false;
      cost += VERGE_COST;
    }
    cost += STEEP_COST * Math.max(0, Math.abs(height - state.height) - CLIMB * steps.length);
    this.#offer(state, { x, y, height, heading }, cost + climbCost(height - state.height, length));
    return lag === 0;
  }

  #offer(parent: State | undefined, { x, y, height, heading }: Waypoint, cost: number): void {
    const { to, window, rate } = this.stretch;
    if (!holds(window, { x, y })) return;
    const rise = Math.abs(this.#goalHeight - height);
    const length = Math.max(1, distance({ x, y }, to), rise / CLIMB);
    // A bin keeps the best estimate and not the least cost, or a state on a contour would beat one that has climbed.
    const estimate = cost + rate * (length + climbCost(rise, length));
    const bin = binOf(x, y, heading);
    if (estimate >= (this.#bins.get(bin) ?? Infinity)) return;
    this.#bins.set(bin, estimate);
    this.#states++;
    this.#queue.push({ x, y, height, heading, cost, bin, parent }, estimate);
  }
}

/** Whether a road of more than two lanes would touch an earlier one. */
function isNearVerge(land: Land, x: number, y: number): boolean {
  return land.use(x - 1, y - 1) + land.use(x + 1, y - 1) + land.use(x - 1, y + 1) + land.use(x + 1, y + 1) > Use.none;
}

/** Whether a road of some height at a corner could share the tiles around it with the earlier roads there. */
function isFlush(land: Land, x: number, y: number, height: number, lanes: number): boolean {
  const reach = (lanes + 1) >> 1;
  for (let v = y - reach; v <= y + reach; v++) {
    for (let u = x - reach; u <= x + reach; u++) {
      if (land.use(u, v) >= Use.edge && Math.abs(land.height(u, v) - height) > reach * ROAD_SLOPE) return false;
    }
  }
  return true;
}

/** A square of tiles and a quarter of the compass. A state with no heading has a bin of its own. */
function binOf(x: number, y: number, heading: number | undefined): number {
  if (heading === undefined) return ~keyOf(x, y);
  return 4 * keyOf(x / BIN_SIDE | 0, y / BIN_SIDE | 0) + (4 * heading / MOVES.length | 0);
}

function wayTo(end: State): Way {
  const way: Way = [];
  for (let state: State | undefined = end; state; state = state.parent) {
    way.push({ x: state.x, y: state.y, height: state.height, heading: state.heading });
  }
  return way.reverse();
}
