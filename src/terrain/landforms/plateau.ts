// A plateau: a top that swells gently, a stepped wall round it with ravines and buttes, and scree below.
//
//        top ______ rim
//                  |_         wall
//                    |_
//                      `-._   scree
//                          `--...___ the old ground
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Mark } from "../../design/marks.ts";
import { depthsIn, type Outline, outlineOf } from "../../design/outline.ts";
import { indexIn } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { rangeOf } from "../../grid/range.ts";
import { distance, grow, type Point } from "../../grid/rect.ts";
import { ONE } from "../../noise/waves.ts";
import type { Phases, Planned, Site } from "./landform.ts";
import { medianAt, noiseOver, type Patch, smoothMax, survey } from "./patch.ts";
import { type Bend, type Floors, floorsOf, ravine, shortenBy, spacedOut } from "./ravines.ts";
import { fallOf, type Wall, wallOf } from "./strata.ts";

/** A place on the drawn outline. */
export interface RimPoint extends Point {
  /** A unit vector. */
  inward: Point;
}

export interface Plateau extends Planned {
  kind: "plateau";
  /** In samples of the map. */
  outline: Outline;
  girth: number;
  /** In random order. */
  rim: RimPoint[];
  top: number;
  /** How far the top is above the usual ground at its foot. */
  relief: number;
  wall: Wall;
  ravines: Floors;
  /** Each is a floor turned over: its offset is how far its own rim is, taken from 0. */
  buttes: Floors;
  /** Tiles from the rim to the foot of the scree, and to where the ground is left as it is. */
  foot: number;
  reach: number;
}

/** In girths: how far noise moves the rim, its longest wave, and how far out the rim is on the whole. */
const WANDER = { by: 0.15, wavelength: 1.5, lean: 0.05 };
/** The share of the relief that is wall. The rest is scree. */
const WALL_SHARE = 0.56;
/** Scree falls this much in a tile under the wall, and this much at its toe. */
const SCREE = { steepest: 31, gentlest: 16 };
/** The top rises by this from the rim inward, so that it drains. It rolls, and has low benches of the next bed up. */
const TOP = { dome: 60, roll: 14, bench: 48 };
const LEAST_RELIEF = 60;
/** Cells across the grid on which the rim is found, and across the survey of the ground. */
const PLAN_CELLS = 96;

/** The drawn outline's own points are no guide: a stroke has them in its middle, and a polygon may cross itself. */
function rimOf(mark: Mark<"plateau">, side: number, random: Random): RimPoint[] {
  // Measured on a map of one size, so that the same points are found at every size.
  const { width, height } = outlineOf(mark, 32768).bounds;
  const cells = PLAN_CELLS * 32768 / Math.max(width, height);
  const outline = outlineOf(mark, cells);
  const depths = depthsIn(outline, grow(outline.bounds, 2), 3);
  const { data } = depths;
  const rim: (RimPoint & { order: number })[] = [];
  for (let y = depths.y + 1; y < depths.y + depths.height - 1; y++) {
    for (let x = depths.x + 1; x < depths.x + depths.width - 1; x++) {
      const i = indexIn(depths, x, y);
      const slope = { x: data[i + 1] - data[i - 1], y: data[i + depths.width] - data[i - depths.width] };
      const length = distance(slope, { x: 0, y: 0 });
      if (data[i] > 0 || data[i] <= -1 || length === 0) continue;
      const inward = { x: slope.x / length, y: slope.y / length };
      rim.push({ x: x * side / cells, y: y * side / cells, inward, order: random.between(0, 1) });
    }
  }
  return rim.sort((a, b) => a.order - b.order);
}

function moved({ x, y, inward }: RimPoint, tiles: number): Point {
  return { x: x + tiles * inward.x, y: y + tiles * inward.y };
}

/** `foot` is the tiles from the rim to the foot of the scree. */
function ravinesOf(rim: RimPoint[], girth: number, foot: number, random: Random): Bend[][] {
  return spacedOut(rim, 0.5 * girth + foot).flatMap((point) => {
    const size = random.between(0, 1);
    const offset = -(0.6 + 0.4 * size) * Math.min(0.4 * girth, 0.65 * foot + 0.05 * girth);
    const mouth = { ...moved(point, -WANDER.by * girth), offset };
    return ravine(random, mouth, point.inward, (girth + foot) * (0.3 + 0.4 * size * size), 0);
  });
}

function buttesOf(rim: RimPoint[], girth: number, foot: number, random: Random): Bend[][] {
  return spacedOut(rim.toReversed(), 0.6 * girth).slice(0, random.whole(2, 4)).map((point) => {
    const radius = girth * random.between(0.02, 0.1);
    const middle = moved(point, -(0.2 * girth + foot * random.between(0.5, 1.2) + radius));
    const { x, y } = random.direction();
    return [-1, 1].map((end) => ({ x: middle.x + end * radius * x, y: middle.y + end * radius * y, offset: -radius }));
  });
}

export function planPlateau(mark: Mark<"plateau">, site: Site): Plateau {
  const { side, spacing, room, random } = site;
  const drawn = outlineOf(mark, side);
  const girth = Math.max(2, drawn.girth);
  const rim = rimOf(mark, side, random);
  const ground = survey(site, grow(drawn.bounds, Math.ceil(0.5 * girth + 30)), PLAN_CELLS / 2);
  const base = Math.max(0, medianAt(ground, rim.length > 0 ? rim : drawn.points));
  const top = Math.min(room, mark.height ?? base + Math.min(150 + 10 * girth, 0.19 * room));
  const relief = Math.max(LEAST_RELIEF, top - base);
  const wall = wallOf(random, 3 + relief / 90 + 0.02 * girth, WALL_SHARE * relief, 0.88);
  const foot = wall.width + screeRun(relief);
  const reach = foot + 45 + Math.max(0, base - rangeOf(ground.data).lowest) / SCREE.gentlest;
  return {
    kind: "plateau",
    bounds: grow(drawn.bounds, Math.ceil(0.55 * girth + 1.2 * foot + reach)),
    outline: outlineOf(mark, side / spacing),
    girth,
    rim,
    top,
    relief,
    wall,
    ravines: floorsOf(ravinesOf(rim, girth, foot, random)),
    buttes: floorsOf(buttesOf(rim, girth, foot, random)),
    foot,
    reach,
  };
}

/** The tiles from the foot of the wall to the usual ground. */
function screeRun(relief: number): number {
  return 2 * (1 - WALL_SHARE) * relief / (SCREE.steepest + SCREE.gentlest);
}

/** Tiles inside the rim, and negative outside it, before its small notches. It is at most `girth`. */
function depthsOver({ outline, girth, ravines, buttes, reach }: Plateau, patch: Patch): Float32Array {
  const { spacing } = patch;
  const { data } = depthsIn(outline, patch, (1.4 * girth + reach) / spacing);
  const wander = noiseOver(patch, 0, WANDER.wavelength * girth, girth > 150 ? 4 : 3);
  const toButtes = data.map(() => reach);
  shortenBy(buttes, patch, toButtes, reach);
  const most = 0.3 * girth;
  for (let i = 0; i < data.length; i++) {
    const depth = data[i] * spacing + girth * (WANDER.lean + WANDER.by * wander[i] / ONE);
    data[i] = clamp(depth, -toButtes[i], Math.max(most, -toButtes[i]));
  }
  shortenBy(ravines, patch, data, most);
  return data;
}

/** A low pedestal, which the water cuts into foothills, and which keeps springs out of the scree. */
function bulk(plateau: Plateau, patch: Patch): void {
  const { top, relief, reach } = plateau;
  const { data } = patch;
  const depths = depthsOver(plateau, patch);
  const apron = Math.min(reach, 30 + relief / 14);
  for (let i = 0; i < data.length; i++) {
    if (data[i] < top) data[i] += 0.22 * (top - data[i]) * smoothstep(-apron, 0, depths[i]);
  }
}

function form(plateau: Plateau, patch: Patch): void {
  const { girth, top, relief, wall, reach } = plateau;
  const { data } = patch;
  const depths = depthsOver(plateau, patch);
  if (depths.every((depth) => depth <= -reach)) return;
  const notches = noiseOver(patch, 4, 22 + 1.6 * wall.width, 2), rolls = noiseOver(patch, 7, 70, 2);
  const first = noiseOver(patch, 9, 16 + 2 * wall.width, 2), second = noiseOver(patch, 2, 10 + wall.width, 2);
  const benches = noiseOver(patch, 10, 90 + 0.4 * girth, 3);
  const notch = Math.min(0.2 * girth, 2 + 0.3 * wall.width);
  const run = screeRun(relief);
  const swell = Math.min(1, relief / 400);
  for (let i = 0; i < data.length; i++) {
    const depth = depths[i];
    if (depth <= -reach) continue;
    // Round alcoves, with sharp buttresses between them.
    const out = notch * (Math.abs(notches[i]) / ONE - 0.4) - depth;
    const inland = smoothstep(0, 0.3 * girth, depth);
    const bench = smoothstep(-0.1, 0.8, benches[i] / ONE + inland - 1);
    const level = top + swell * (TOP.dome * (inland - 0.8) + TOP.roll * rolls[i] / ONE + TOP.bench * bench);
    const height = level - WALL_SHARE * relief * fallOf(wall, out, first[i] / ONE, second[i] / ONE) -
      screeFall((out - wall.width) * (1 + 0.18 * second[i] / ONE), run);
    // Higher ground is cut back to a slope.
    const ground = Math.min(data[i], level + SCREE.steepest * Math.max(0, out));
    const laid = out <= 0 ? level : smoothMax(ground, height, Math.min(40, 4 * out));
    data[i] += (laid - data[i]) * smoothstep(reach, 0.6 * reach, -depth);
  }
}

function screeFall(out: number, run: number): number {
  if (out <= 0) return 0;
  const easing = Math.min(out, run);
  return SCREE.gentlest * out + (SCREE.steepest - SCREE.gentlest) * easing * (1 - easing / (2 * run));
}

export const PLATEAU: Phases<Plateau> = { bulk, form };
