// Where the land and the mountain ridges are: the whole map on two coarse grids. Positions and sizes are shares of
// the map's side, except those of ranges, which are in cells of the ridge grid.
import { Random, randomKey } from "../../grid/random.ts";
import { type Point, square, whole } from "../../grid/rect.ts";
import type { Only } from "../../settings/table.ts";
import { LAND_SETTINGS } from "../sea_level.ts";
import { makePlates, type Plates } from "./plates.ts";
import { makeRange, noRidges, pasteRange, pruneRidges, ridgeCells, type Ridges, stepped, UNITS } from "./ranges.ts";
import { LandMask, makeStamp, type Stamp } from "./stamps.ts";

export const CONTINENT_SETTINGS = [
  ...LAND_SETTINGS,
  "hillHeight",
  "continents",
  "continentChains",
  "peninsulaChains",
  "islandChains",
  "scaledLayout",
] as const;
export type ContinentSettings = Only<typeof CONTINENT_SETTINGS>;

/** A line of ranges, end to end. */
type Chain = { range: Ridges; heading: number }[];

const SWERVE = 1 / 3;
/** The continents get this much of the land before the peninsulas and islands are added. */
const MAINLAND_SHARE = 0.93;
/** Large stamps are this wide on a plate of radius 1. */
const LARGE_STAMP = { least: 0.22, most: 0.45 };
/** Rounds of large stamps that may add or remove land, and the most that follow to reach the land share. */
const STAMP_ROUNDS = { free: 90, most: 6000 };

/** With scaledLayout, the layout is made for this map and then stretched. */
const MODEL = { mapSize: 2048, heightMapMinEdge: 48 };

/** The map that the layout is made for. */
export function modelOf(settings: ContinentSettings): typeof MODEL {
  return settings.scaledLayout ? MODEL : settings;
}

/** The tiles along each edge that stay sea. */
export function minEdgeOf(settings: ContinentSettings): number {
  const model = modelOf(settings);
  return Math.max(settings.heightMapMinEdge, model.heightMapMinEdge * (settings.mapSize / model.mapSize));
}

/** Cells are at least 16 tiles, and larger on a larger map, whose mountains are higher and need more room. */
function ridgeSide(mapSize: number): number {
  return Math.round(2 * Math.sqrt(mapSize));
}

export class Layout {
  readonly land: LandMask;
  readonly ridges: Ridges;
  readonly #random: Random;
  readonly #plates: Plates;
  readonly #small: Stamp[];
  readonly #large: Stamp[];
  /** The side of a ridge cell. */
  readonly #cell: number;
  /** Shrinks the chains and their land when there is little land to share among many. */
  readonly #girth: number;

  constructor(private readonly settings: ContinentSettings) {
    const random = this.#random = new Random(randomKey(settings.heightSeed, "continents"));
    const { mapSize, heightMapMinEdge } = modelOf(settings);
    this.#plates = makePlates(random, settings.continents, heightMapMinEdge / mapSize + 0.015);
    this.land = new LandMask(random, this.#plates.room);
    this.ridges = noRidges(whole(square(ridgeSide(mapSize))));
    this.#small = Array.from({ length: 2 }, () => makeStamp(random));
    this.#large = Array.from({ length: 10 }, () => makeStamp(random));
    this.#cell = 1 / (this.ridges.width - 1);
    this.#girth = Math.min(1.1, Math.sqrt(settings.landShare / 6 / Math.max(1, settings.continentChains)));
  }

  /** Every step, in order. */
  complete(): this {
    const { continentChains, peninsulaChains, islandChains, landShare } = this.settings;
    for (let n = 0; n < continentChains; n++) this.addContinentalChain(n);
    this.#reshapeCoasts(MAINLAND_SHARE * landShare / 100);
    for (let n = 0; n < peninsulaChains; n++) this.#addPeninsula();
    for (let n = 0; n < islandChains; n++) this.#addIslands();
    pruneRidges(this.ridges, (cell) => this.land.isLand(this.placeOf(cell)));
    return this;
  }

  placeOf({ x, y }: Point): Point {
    return { x: x * this.#cell, y: y * this.#cell };
  }

  /** A chain along one edge of its land, like the Andes. Plates take turns to get one. */
  addContinentalChain(n: number): Chain {
    const random = this.#random;
    const { centres, radius } = this.#plates;
    const centre = centres[n % centres.length];
    const heading = random.whole(0, 7);
    const side = random.sign();
    const depth = this.#girth * random.between(0.13, 0.22);
    const count = Math.max(2, Math.round(Math.min(radius, 0.3) * random.between(13, 19) / this.#girth));
    // The land, not the ridge, is what should be centred on the plate. Later chains are scattered wider.
    const scatter = random.direction();
    const away = radius * (n < centres.length ? 0.15 : random.between(0.45, 0.8));
    const inland = UNITS[(heading + 2 * side) & 7];
    const middle = moved(moved(centre, scatter, away), inland, -0.45 * depth);
    const chain = this.#chain(middle, heading, count, this.#girth, 1);
    const height = random.between(0.75, 1);

    chain.forEach(({ range }, k) => {
      pasteRange(this.ridges, range, (share) => height * share);
      const along = (k + 0.5) / count;
      const bulge = 0.35 + 2.6 * along * (1 - along);
      for (const cell of ridgeCells(range)) {
        const foot = moved(this.placeOf(cell), inland, 0.005);
        this.land.stamp(this.#small, foot, this.#girth * random.between(0.04, 0.065), 1);
        // About as many strings of land to a range at any map size, though a larger one has more cells.
        if (!random.odds(2500 * this.#cell * this.#cell)) continue;
        const length = depth * bulge * random.between(0.6, 1.1);
        for (let way = 0.03; way < length; way += 0.018) {
          const place = moved(moved(foot, inland, way), random.direction(), 0.01);
          this.land.stamp(this.#small, place, this.#girth * random.between(0.05, 0.08), 1);
        }
      }
    });
    return chain;
  }

  /**
   * Large stamps add land where their centre is on land, and bite it where their centre is at sea. After the first
   * few, only those are used that bring the land nearer to its share.
   */
  #reshapeCoasts(share: number): void {
    const random = this.#random;
    const { land } = this;
    const radius = Math.min(0.3, this.#plates.radius);
    const stamp = (wanted?: boolean): void => {
      const centre = this.#anywhere();
      const width = radius * random.between(LARGE_STAMP.least, LARGE_STAMP.most);
      const adds = land.share === 0 || land.isLand(centre);
      if (adds === (wanted ?? adds)) land.stamp(this.#large, centre, width, adds ? 1 : 0);
    };
    for (let round = 0; round < STAMP_ROUNDS.free * this.settings.continents; round++) stamp();
    const short = land.share < share;
    for (let round = 0; round < STAMP_ROUNDS.most && land.share < share === short; round++) stamp(short);
  }

  /** A chain with land only at its foot. It starts from a coast if it can find one. */
  #addPeninsula(): void {
    const random = this.#random;
    const heading = random.whole(0, 7);
    const height = random.between(0.4, 0.65);
    const straddles = (point: Point): boolean =>
      this.land.isLand(moved(point, UNITS[heading], -0.03)) && !this.land.isLand(point) &&
      this.land.hasRoom(moved(point, UNITS[heading], 0.07));
    for (const { range } of this.#chain(this.#somewhere(straddles), heading, random.whole(2, 3), 0.8, 0.4)) {
      pasteRange(this.ridges, range, (share) => height * share);
      for (const cell of ridgeCells(range)) {
        this.land.stamp(this.#small, this.placeOf(cell), random.between(0.025, 0.05), 1);
      }
    }
  }

  /** A short chain at sea, sunk so that only its higher cells show. */
  #addIslands(): void {
    const random = this.#random;
    const sunk = random.between(0.64, 0.75);
    const offshore = (point: Point): boolean =>
      this.land.hasRoom(point) && UNITS.every((unit) => !this.land.isLand(moved(point, unit, 0.05)));
    for (const { range } of this.#chain(this.#somewhere(offshore), random.whole(0, 7), random.whole(2, 3), 0.8, 0)) {
      pasteRange(this.ridges, range, (share) => 1.2 * (share - sunk));
      for (const { share, ...cell } of ridgeCells(range)) {
        if (share > sunk) this.land.stamp(this.#small, this.placeOf(cell), this.#cell * (1.1 + 6 * (share - sunk)), 1);
      }
    }
  }

  /** `count` ranges centred on `middle`. The chain swerves, but never more than 45° from its heading. */
  #chain(middle: Point, heading: number, count: number, length: number, breadth: number): Chain {
    const random = this.#random;
    const cells = this.ridges.width;
    const chain: Chain = [];
    const steps = (way: number): number =>
      Math.max(3, Math.round(0.075 * length * cells / (way % 2 === 0 ? 1 : Math.SQRT2)));
    const centre = { x: Math.round(middle.x / this.#cell), y: Math.round(middle.y / this.#cell) };
    let from = stepped(centre, heading + 4, count * steps(heading) >> 1);
    for (let swerve = 0; chain.length < count;) {
      if (random.odds(SWERVE)) swerve = swerve === 0 ? random.sign() : 0;
      const way = heading + swerve & 7;
      const flanks = Math.round(breadth * cells / 64 * random.between(0.6, 1.8));
      const { range, end } = makeRange(random, from, way, { length: steps(way), flanks });
      chain.push({ range, heading: way });
      from = end;
    }
    return chain;
  }

  #anywhere(): Point {
    return { x: this.#random.between(0, 1), y: this.#random.between(0, 1) };
  }

  /** A place that suits, or after many tries any place. */
  #somewhere(suits: (point: Point) => boolean): Point {
    let point = this.#anywhere();
    for (let tries = 0; tries < 300 && !suits(point); tries++) point = this.#anywhere();
    return point;
  }
}

function moved(point: Point, direction: Point, way: number): Point {
  return { x: point.x + way * direction.x, y: point.y + way * direction.y };
}
