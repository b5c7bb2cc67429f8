// Moves spawn marks within their leeway, until the land that is nearest to each is about the same: both in a straight
// line and by cart. Costs are in tiles of walking, as they are for unmarked spawns.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Meshes } from "../../wurm/mesh.ts";
import { remembered, straightUnevenness, unevenness } from "../playability/fairness.ts";
import { cellOf, type Overview, sumOver } from "../playability/overview.ts";
import { type Candidate, goodSites } from "../playability/spawns.ts";
import { type CartWays, cartWays } from "./cart_graph.ts";

/** What it costs if a kingdom has no land by a measure, if two are in one place, or if no cart can go between two. */
const COSTS = { uneven: 200000, crowded: 100000, apart: 3000 };
/** Only the best site in each square of a grid is tried, and there are this many squares across a leeway's radius. */
const SQUARES = 6;

/**
 * Each cart in turn starts this many blocks late, and the worst shares count. Otherwise a whole valley could hang on
 * which of two reaches its ford a step sooner.
 */
const HANDICAP = 4;

/** The shares of each leeway that are searched, one after the other, until the unevenness is GOOD_ENOUGH. */
const ROUNDS = [0.55, 0.8, 1];
const GOOD_ENOUGH = 0.09;

/** A spawn keeps this share of its distance from the middle of them all, which would otherwise be its own. */
const NEAREST_TO_MIDDLE = 0.6;

/** Players can ford a river or dig a pass, so the shares in a straight line count for more than those by cart. */
const LINE_WEIGHT = 3;

/** Two spawns are crowded when they are nearer than this share of the distance between their marks. */
const ROOMY = 0.85;

type Site = Candidate["site"];

export interface Wish extends Point {
  /** In tiles. */
  leeway: number;
}

/** Whether no water would cut into a clearing there. */
function isInland(overview: Overview, site: Point, radius: number): boolean {
  const first = cellOf(overview, { x: site.x - radius, y: site.y - radius });
  const last = cellOf(overview, { x: site.x + radius, y: site.y + radius });
  if (Math.min(first.x, first.y) < 0 || Math.max(last.x, last.y) >= overview.across) return false;
  const cells = { ...first, width: last.x + 1 - first.x, height: last.y + 1 - first.y };
  return sumOver(overview, overview.cells.land, cells) === cells.width * cells.height * overview.side * overview.side;
}

/** The cheapest first. */
function choicesNear(wish: Point, reach: number, sites: readonly Candidate[]): Candidate[] {
  const near = sites.filter(({ site }) => distance(site, wish) <= reach).sort((a, b) => a.cost - b.cost);
  const squareOf = ({ site }: Candidate): string =>
    [site.x - wish.x, site.y - wish.y].map((way) => Math.round(SQUARES * way / reach)).join();
  return [...Map.groupBy(near, squareOf).values()].map(([best]) => best);
}

function costOfPair(a: Site, b: Site, marksApart: number): number {
  const lack = Math.max(0, ROOMY - distance(a, b) / Math.max(1, marksApart));
  return COSTS.crowded * lack * lack + (a.region && a.region === b.region ? 0 : COSTS.apart);
}

/** Finds the cheapest group by branch and bound. */
class Search {
  best: Site[] = [];
  /** The greater of the best group's two measures of unevenness. */
  unevenness = 1;
  #least = Infinity;
  readonly #inLine: ReturnType<typeof straightUnevenness>;
  readonly #ways: CartWays["waysFrom"];
  readonly #lateWays: CartWays["waysFrom"];

  constructor(overview: Overview, private readonly wishes: readonly Wish[], private readonly carts: CartWays) {
    this.#inLine = straightUnevenness(overview);
    this.#ways = remembered(carts.waysFrom);
    this.#lateWays = remembered((site) => this.#ways(site).map((steps) => steps + HANDICAP));
  }

  /** Tries `group`, which costs `cost` so far, with one of each of the later `choices`. */
  extend(group: Site[], cost: number, choices: readonly Candidate[][]): void {
    if (group.length === choices.length) return this.#consider(group, cost);
    const { wishes } = this;
    for (const { site, cost: own } of choices[group.length]) {
      let total = cost + own;
      for (let i = 0; i < group.length; i++) {
        total += costOfPair(site, group[i], distance(wishes[group.length], wishes[i]));
      }
      if (total < this.#least) this.extend([...group, site], total, choices);
    }
  }

  /** Each measure is taken only if the group may still be the best. */
  #consider(group: Site[], cost: number): void {
    const room = (this.#least - cost) / COSTS.uneven;
    const inLine = this.#inLine(group, Math.sqrt(room / LINE_WEIGHT));
    const squares = (byCart: number): number => LINE_WEIGHT * inLine * inLine + byCart * byCart;
    let byCart = 0;
    for (let late = 0; late < group.length && squares(byCart) < room; late++) {
      const ways = group.map((site, i) => i === late ? this.#lateWays(site) : this.#ways(site));
      byCart = Math.max(byCart, unevenness(ways, this.carts.tiles));
    }
    if (squares(byCart) >= room) return;
    this.best = group;
    this.unevenness = Math.max(inLine, byCart);
    this.#least = cost + COSTS.uneven * squares(byCart);
  }
}

/** A place for each of two or three wishes, whose tiles are the overview's `footings`. One with no better stays. */
export async function evenPlaces(
  engine: Engine,
  top: Meshes["top"],
  overview: Overview,
  wishes: readonly Wish[],
  radius: number,
): Promise<Point[]> {
  const sites = goodSites(overview, (site) => isInland(overview, site, radius));
  const staying = wishes.map(({ x, y }, i) => ({
    site: { x, y, ...overview.footings[i], height: 0, slope: 0 },
    cost: 0,
  }));
  const mean = (axis: keyof Point): number => wishes.reduce((sum, wish) => sum + wish[axis], 0) / wishes.length;
  const middle = { x: mean("x"), y: mean("y") };
  const rounds = ROUNDS.map((share) =>
    wishes.map((wish, i) => {
      const outside = sites.filter(({ site }) => distance(site, middle) >= NEAREST_TO_MIDDLE * distance(wish, middle));
      const choices = wish.leeway > 0 ? choicesNear(wish, share * wish.leeway, outside) : [];
      return choices.length > 0 ? choices : [staying[i]];
    })
  );
  const tried = [...new Set(rounds.flat(2).map(({ site }) => site))];
  const search = new Search(overview, wishes, await cartWays(engine, top, tried));
  for (const choices of rounds) {
    for (const { site, cost } of choices[0]) {
      search.extend([site], cost, choices);
      await nextTurn();
      engine.advance(0);
    }
    if (search.unevenness <= GOOD_ENOUGH) break;
  }
  return search.best.map(({ x, y }) => ({ x, y }));
}
