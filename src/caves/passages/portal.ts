// The shape of a portal, and what it would take to make one at a place. Seen from above, for two lanes:
//
//        -5  -4  -3  -2  -1   0   1   2   3   4   5    tiles in from the lip
//     -1  +───+───+───+───+───+───+
//         │    level pad      │face
//      0  +   +   +   +   +   ●───+───+───+───+───+
//         │                   │hole  throat first │
//      1  +   ○ forecourt     ●   +   +   +  node +
//         │                   │hole       │       │
//      2  +   +   +   +   +   ●───+───+───+───+───+
//         │                   │face
//      3  +───+───+───+───+───+───+
import { clamp } from "../../base/numbers.ts";
import type { Portal } from "../../design/works.ts";
import { across, pointOf, vectorOf } from "./keys.ts";
import { DEEPEST_CUT, type Gauge, STRIDE } from "./rules.ts";
import { Claim, type Site } from "./site.ts";

export interface Mouth {
  /** The north or west end of the lip. */
  corner: number;
  /** One of SIDES. */
  inward: number;
  lanes: number;
  /** Of the lip. */
  height: number;
}

/** A portal that could be made, in front of a node of a passage's lattice. */
export interface PortalSite extends Mouth {
  /** Tiles from the lip to the node. */
  throat: number;
  /** In tiles of tunnel. */
  cost: number;
  /** How far the hill behind it rises over its top. */
  rise: number;
}

/** Tiles from the lip to the pad's far edge, and to the forecourt. */
export const PAD = 5, FORECOURT = 4;
/** The most that an approach is planned to climb in a tile. The rest is a reserve for its bends. */
export const RAMP = 15;
const SHORTEST_THROAT = 3;
/** The most that the ground is built up over an entrance. */
const MOST_MOUND = 12;
/** A portal looks at home if the ground this many tiles behind it is this much over its top, and starts to rise at once. */
const HILL = { tiles: 12, rise: 130, cost: 90 };
/** How far a way out is followed in a straight line, and what is added if it has not arrived by then. */
const LOOK = { carts: 48, boats: 480, cost: 160 };
/** The depth of a cutting that costs as much as a tunnel of its length. */
const EVEN_CUT = 28;

function cornerAt({ corner, inward }: Mouth, depth: number, lane: number): number {
  return corner + depth * inward + lane * across(inward);
}

function tileAt(mouth: Mouth, depth: number, lane: number): number {
  return cornerAt(mouth, depth, lane) + Math.min(0, mouth.inward);
}

/** The corners from one depth to another, both included, with `wings` more at each side. */
export function cornersIn(mouth: Mouth, from: number, to: number, wings = 0): number[] {
  const corners: number[] = [];
  for (let depth = from; depth <= to; depth++) {
    for (let lane = -wings; lane <= mouth.lanes + wings; lane++) corners.push(cornerAt(mouth, depth, lane));
  }
  return corners;
}

/** The tiles between those corners. */
export function tilesIn(mouth: Mouth, from: number, to: number, wings = 0): number[] {
  const first = { ...mouth, corner: tileAt(mouth, 0, 0), lanes: mouth.lanes - 1 };
  return cornersIn(first, from, to - 1, wings);
}

export function middleAt(mouth: Mouth, depth: number): number {
  return cornerAt(mouth, depth, mouth.lanes >> 1);
}

export function portalOf(mouth: Mouth): Portal {
  return {
    lip: { ...pointOf(middleAt(mouth, 0)), height: mouth.height },
    outward: vectorOf(-mouth.inward),
    forecourt: pointOf(middleAt(mouth, -FORECOURT)),
  };
}

/** The cost of a tile of approach whose bed is `depth` under the ground, or over it. */
export function cuttingCost(depth: number): number {
  return Math.abs(depth) / EVEN_CUT * (depth < 0 ? 2 : 1);
}

function rampCost(site: Site, mouth: Mouth, { lowest }: Gauge): number {
  let cost = 0, bed = mouth.height, gentle = 0;
  for (let out = 0, before = bed; out <= LOOK.carts; out++) {
    const left = site.height(cornerAt(mouth, -out, -1)), right = site.height(cornerAt(mouth, -out, mouth.lanes + 1));
    const ground = (left + right) / 2;
    if (out > PAD) bed = Math.max(lowest, clamp(ground, bed - RAMP, bed + RAMP));
    if (Math.min(left, right) < lowest) return out <= PAD + 1 ? Infinity : cost + LOOK.cost / 4;
    if (ground - bed > DEEPEST_CUT) return out <= PAD ? Infinity : cost + LOOK.cost;
    if (bed - ground > 2 * EVEN_CUT) break;
    cost += (cuttingCost(left - bed) + cuttingCost(right - bed)) / 2;
    gentle = out > PAD && bed === ground && Math.abs(ground - before) < RAMP ? gentle + 1 : 0;
    if (gentle === PAD) return cost;
    before = ground;
  }
  return cost + LOOK.cost;
}

function channelCost(site: Site, mouth: Mouth, { lowest, passes }: Gauge): number {
  let cost = 0, toShore = Infinity;
  for (let out = 0, step = 1; out <= LOOK.boats; out += step, step = out < 2 * PAD ? 1 : STRIDE) {
    const ground = site.height(middleAt(mouth, -out));
    if (ground - lowest > DEEPEST_CUT) break;
    if (out > PAD && passes(ground, ground)) return cost;
    cost += step * cuttingCost(Math.max(0, ground - lowest));
    if (ground < 0) toShore = Math.min(toShore, cost);
  }
  return toShore + LOOK.cost;
}

function siteWith(site: Site, gauge: Gauge, node: number, inward: number, throat: number): PortalSite | undefined {
  const { lanes, lowest, highest, face, isAfloat } = gauge;
  const rear = inward > 0 ? node : node - lanes * inward;
  const mouth = { corner: rear - throat * inward, inward, lanes, height: 0 };
  let top = Infinity;
  for (let depth = 1; depth <= throat + lanes; depth++) {
    top = Math.min(top, site.height(cornerAt(mouth, depth, 0)), site.height(cornerAt(mouth, depth, lanes)));
  }
  if (top + MOST_MOUND < lowest + face) return;
  mouth.height = clamp(Math.min(top - face, site.height(middleAt(mouth, -FORECOURT))), lowest, highest);
  const riseAt = (depth: number): number => site.height(middleAt(mouth, depth)) - mouth.height - face;
  const rise = Math.min(riseAt(HILL.tiles), 3 * riseAt(HILL.tiles / 3));
  const works = (isAfloat ? channelCost : rampCost)(site, mouth, gauge) + Math.max(0, mouth.height + face - top);
  const cost = works + HILL.cost * clamp(1 - rise / HILL.rise, 0, 1.5);
  return cost < Infinity ? { ...mouth, throat, cost, rise } : undefined;
}

/** Whether nothing that must stay is on its ground, or in the rock at and behind its entrance. */
function isClear(site: Site, portal: PortalSite): boolean {
  const end = portal.throat + portal.lanes;
  const isRock = (tile: number): boolean => site.canMine(tile) && site.claim(tile) === Claim.none;
  return !cornersIn(portal, -PAD, end, 1).some((corner) => site.isHeld(corner)) &&
    tilesIn(portal, -2, end + 1, 1).every(isRock);
}

/** The cheapest portal from which a passage would run `inward` to a node, or why there is none. */
export function portalBefore(site: Site, gauge: Gauge, node: number, inward: number): PortalSite | "ground" | "taken" {
  const sites: PortalSite[] = [];
  for (let throat = SHORTEST_THROAT; throat < SHORTEST_THROAT + STRIDE; throat++) {
    const found = siteWith(site, gauge, node, inward, throat);
    if (found) sites.push(found);
  }
  if (sites.length === 0) return "ground";
  return sites.sort((a, b) => a.cost - b.cost).find((portal) => isClear(site, portal)) ?? "taken";
}
