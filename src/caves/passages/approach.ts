// The way from a portal's pad to open country or open water: the cheapest to cut, found by Dijkstra's method.
import { FlatQueue } from "../../base/deps.ts";
import { clamp } from "../../base/numbers.ts";
import { typeOf } from "../../wurm/mesh.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { AROUND, keysBetween, KeySet, lengthOfStep, SIDES, tilesAt, xOf, yOf } from "./keys.ts";
import { cuttingCost, middleAt, type Mouth, PAD, RAMP } from "./portal.ts";
import { DEEPEST_CUT, type Traffic } from "./rules.ts";
import type { Site } from "./site.ts";

/** A corner at the middle of an approach, with the height of the bed. */
export interface Station {
  corner: number;
  height: number;
}

export interface Approach {
  /** From the pad outward. */
  stations: Station[];
  /** How many tiles, at least, can be reached from its end. */
  leadsTo: number;
}

interface Label extends Station {
  cost: number;
  step: number;
  before?: Label;
}

/** Open country or water has this many tiles. A lesser stretch will do if the way to a greater costs this much more. */
const OPEN = { great: 12000, least: 600, detour: 120 };
const MOST_LABELS = 60_000;
const MOST_COST = 1500;
const HIGHEST_BANK = 50;
/** For any change of heading, so that a way over even ground is straight. */
const BEND_COST = 1.5;
/** Deep water is cheaper than dry land, since nothing is done to it. */
const TILE_COST = { carts: 1, boats: 0.4 };

type Test = Traffic["passes"];

/** The tiles that can be reached from one over those that pass the test, until there are `enough`. */
export function reachedFrom(site: Site, first: number, test: Test, enough: number): number[] {
  const isGood = (tile: number): boolean => {
    const type = typeOf(site.top.get(tile));
    const isOnMap = yOf(tile) >= 0 && Math.max(xOf(tile), yOf(tile)) < site.side - 1;
    return isOnMap && type !== GROUND.hole && type !== GROUND.lava && test(site.lowest(tile), site.highest(tile));
  };
  const tiles = isGood(first) ? [first] : [];
  const seen = new KeySet();
  seen.add(first);
  for (let i = 0; i < tiles.length && tiles.length < enough; i++) {
    for (const side of SIDES) {
      const tile = tiles[i] + side;
      if (seen.has(tile)) continue;
      seen.add(tile);
      if (isGood(tile)) tiles.push(tile);
    }
  }
  return tiles;
}

/** Gives a function that tells whether a tile is part of a stretch of `enough` that pass the test. */
function stretchFinder(site: Site, test: Test, enough: number): (tile: number) => boolean {
  const small = new KeySet();
  return (tile) => {
    if (small.has(tile)) return false;
    const tiles = reachedFrom(site, tile, test, enough);
    if (tiles.length < enough) tiles.forEach((each) => small.add(each));
    return tiles.length >= enough;
  };
}

/** The lowest and highest ground under a station, and whether any of it is held. */
interface Footprint {
  lowest: number;
  highest: number;
  isHeld: boolean;
}

function footprintAt(site: Site, middle: number, halfWidth: number, isOwn: (corner: number) => boolean): Footprint {
  const footprint = { lowest: Infinity, highest: -Infinity, isHeld: false };
  for (const corner of keysBetween(middle, middle, halfWidth, halfWidth)) {
    footprint.lowest = Math.min(footprint.lowest, site.height(corner));
    footprint.highest = Math.max(footprint.highest, site.height(corner));
    footprint.isHeld ||= isOwn(corner) || site.isHeld(corner);
  }
  return footprint;
}

/** What it costs to have a tile of bed at a height, or Infinity if it cannot be. */
function bedCost(traffic: Traffic, { lowest, highest, isHeld }: Footprint, bed: number): number {
  if (highest - bed > DEEPEST_CUT) return Infinity;
  if (traffic.isAfloat) {
    if (traffic.passes(lowest, highest)) return TILE_COST.boats;
    return isHeld ? Infinity : TILE_COST.boats + cuttingCost(highest - bed);
  }
  if (lowest < 0 || bed - lowest > HIGHEST_BANK) return Infinity;
  if (isHeld && (highest - lowest > 2 * RAMP || bed < lowest || bed > highest)) return Infinity;
  return TILE_COST.carts + (cuttingCost(highest - bed) + cuttingCost(lowest - bed)) / 2;
}

function stationsTo(last: Label): Station[] {
  const stations: Station[] = [];
  for (let label: Label | undefined = last; label; label = label.before) stations.push(label);
  return stations.reverse();
}

/** `isOwn` tells the corners of the passage itself, which the way may cross but not move. */
export function findApproach(
  site: Site,
  traffic: Traffic,
  mouth: Mouth,
  isOwn: (corner: number) => boolean,
): Approach | undefined {
  const isGreat = stretchFinder(site, traffic.suits, OPEN.great);
  const isEnough = stretchFinder(site, traffic.passes, OPEN.least);
  const footprints = new Map<number, Footprint>();
  const start: Label = { corner: middleAt(mouth, -PAD - 1), height: mouth.height, cost: 0, step: -mouth.inward };
  const best = new Map([[start.corner, start]]);
  const queue = new FlatQueue<Label>();
  queue.push(start, 0);

  function spread(from: Label, step: number): void {
    const corner = from.corner + step, length = lengthOfStep(step);
    if (!footprints.has(corner)) footprints.set(corner, footprintAt(site, corner, traffic.halfWidth, isOwn));
    // A tile's diagonal may rise no more than its side, so a slanting step climbs no more than a straight one.
    const ramped = clamp(site.height(corner), from.height - RAMP, from.height + RAMP);
    const height = clamp(ramped, traffic.lowest, traffic.highest);
    const bend = step === from.step ? 0 : BEND_COST;
    const cost = from.cost + bend + length * bedCost(traffic, footprints.get(corner)!, height);
    if (cost > MOST_COST || cost >= (best.get(corner)?.cost ?? Infinity)) return;
    const label = { corner, height, cost, step, before: from };
    best.set(corner, label);
    queue.push(label, cost);
  }

  function isOnGround({ corner, height, before }: Label): boolean {
    if (!before?.before || !traffic.isAfloat && height !== site.height(corner)) return false;
    return tilesAt(corner).every((tile) => traffic.passes(site.lowest(tile), site.highest(tile)));
  }

  let lesser: Label | undefined;
  for (let label = queue.pop(); label && best.size < MOST_LABELS; label = queue.pop()) {
    if (best.get(label.corner) !== label) continue;
    if (lesser && label.cost > lesser.cost + OPEN.detour) break;
    if (isOnGround(label)) {
      if (isGreat(label.corner)) return { stations: stationsTo(label), leadsTo: OPEN.great };
      if (!lesser && isEnough(label.corner)) lesser = label;
    }
    // The pad is level to its edge, so the way leaves it straight ahead.
    for (const step of label === start ? [start.step] : AROUND) spread(label, step);
  }
  return lesser && { stations: stationsTo(lesser), leadsTo: OPEN.least };
}
