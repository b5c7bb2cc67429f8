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

/** Open country or water has `open` tiles, on a map that is large enough. A channel may be long, so it has long steps. */
const SEARCH = {
  carts: { open: 12_000, stride: 1, tileCost: 1 },
  boats: { open: 80_000, stride: 3, tileCost: 0.4 },
};
/** A region of this many tiles will do, if the way to the open costs this much more. */
const LESSER = { tiles: 600, detour: 120 };
const MOST_LABELS = 60_000;
const MOST_COST = 1500;
const HIGHEST_BANK = 50;
/** For any change of heading, so that a way over even ground is straight. */
const BEND_COST = 1.5;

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

/** Gives a function for how many tiles, up to `enough`, are reached from one. It gives 0 for any that it has counted. */
function regionCounter(site: Site, test: Test, enough: number): (tile: number) => number {
  const counted = new KeySet();
  return (tile) => {
    const tiles = counted.has(tile) ? [] : reachedFrom(site, tile, test, enough);
    for (const each of tiles) counted.add(each);
    return tiles.length;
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

/** What the digging costs for a tile of bed at a height, or Infinity if it cannot be. */
function bedCost(traffic: Traffic, { lowest, highest, isHeld }: Footprint, bed: number): number {
  if (highest - bed > DEEPEST_CUT) return Infinity;
  if (traffic.isAfloat) {
    if (traffic.passes(lowest, highest)) return 0;
    return isHeld ? Infinity : cuttingCost(highest - bed);
  }
  if (lowest < 0 || bed - lowest > HIGHEST_BANK) return Infinity;
  if (isHeld && (highest - lowest > 2 * RAMP || bed < lowest || bed > highest)) return Infinity;
  return (cuttingCost(highest - bed) + cuttingCost(lowest - bed)) / 2;
}

function stationsTo(last: Label): Station[] {
  const stations: Station[] = [];
  for (let label: Label | undefined = last; label; label = label.before) {
    const { height, step, before } = label;
    const end = before?.corner ?? label.corner - step;
    for (let corner = label.corner; corner !== end; corner -= step) stations.push({ corner, height });
  }
  return stations.reverse();
}

/** `isOwn` tells the corners of the passage itself, which the way may cross but not move. */
export function findApproach(
  site: Site,
  traffic: Traffic,
  mouth: Mouth,
  isOwn: (corner: number) => boolean,
): Approach | undefined {
  const { stride, tileCost, ...search } = SEARCH[traffic.isAfloat ? "boats" : "carts"];
  const open = Math.min(search.open, site.side * site.side / 8);
  const suitedFrom = regionCounter(site, traffic.suits, open), passableFrom = regionCounter(site, traffic.passes, open);
  const footprints = new Map<number, Footprint>();
  const start: Label = { corner: middleAt(mouth, -PAD - 1), height: mouth.height, cost: 0, step: -mouth.inward };
  const best = new Map([[start.corner, start]]);
  const queue = new FlatQueue<Label>();
  queue.push(start, 0);

  function spread(from: Label, step: number): void {
    const corner = from.corner + stride * step, length = stride * lengthOfStep(step);
    if (!footprints.has(corner)) footprints.set(corner, footprintAt(site, corner, traffic.halfWidth, isOwn));
    // A tile's diagonal may rise no more than its side, so a slanting step climbs no more than a straight one.
    const ramped = clamp(site.height(corner), from.height - RAMP, from.height + RAMP);
    const height = clamp(ramped, traffic.lowest, traffic.highest);
    const bend = step === from.step ? 0 : BEND_COST;
    const cost = from.cost + bend + length * (tileCost + bedCost(traffic, footprints.get(corner)!, height));
    if (cost > MOST_COST || cost >= (best.get(corner)?.cost ?? Infinity)) return;
    const label = { corner, height, cost, step, before: from };
    best.set(corner, label);
    queue.push(label, cost);
  }

  function isOnGround({ corner, height, before }: Label): boolean {
    if (!before?.before || !traffic.isAfloat && height !== site.height(corner)) return false;
    return tilesAt(corner).every((tile) => traffic.passes(site.lowest(tile), site.highest(tile)));
  }

  let lesser: { label: Label; tiles: number } | undefined;
  for (let label = queue.pop(); label && best.size < MOST_LABELS; label = queue.pop()) {
    if (best.get(label.corner) !== label) continue;
    if (lesser && label.cost > lesser.label.cost + LESSER.detour) break;
    if (isOnGround(label)) {
      if (suitedFrom(label.corner) >= open) return { stations: stationsTo(label), leadsTo: open };
      const needed = lesser ? 2 * lesser.tiles : LESSER.tiles;
      const tiles = needed <= open ? passableFrom(label.corner) : 0;
      if (tiles >= needed) lesser = { label, tiles };
    }
    // The pad is level to its edge, so the way leaves it straight ahead.
    for (const step of label === start ? [start.step] : AROUND) spread(label, step);
  }
  return lesser && { stations: stationsTo(lesser.label), leadsTo: Math.max(LESSER.tiles, lesser.tiles / 2) };
}
