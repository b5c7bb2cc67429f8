// A plateau: a top that swells gently, a stepped wall round it with ravines and buttes, and scree below.
//
//        top ______ rim
//                  |_         wall
//                    |_
//                      `-._   scree
//                          `--...___ the old ground
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Mark } from "../../design/marks.ts";
import { depthsIn, outlineOf } from "../../design/outline.ts";
import { indexIn } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { rangeOf } from "../../grid/range.ts";
import { distance, grow, type Point } from "../../grid/rect.ts";
import type { Drawn, Mass, Phases, Planned, Site } from "./landform.ts";
import {
  type Area,
  filled,
  medianAt,
  noiseOver,
  type Patch,
  smoothMax,
  type Survey,
  survey,
  valueAt,
} from "./patch.ts";
import { type Bend, type Floors, floorsOf, LEAST_STRETCH, ravine, shortenBy, spacedOut } from "./ravines.ts";
import { fallOf, type Wall, wallOf } from "./strata.ts";

/** A place on the drawn outline. */
export interface RimPoint extends Point {
  /** A unit vector. */
  inward: Point;
}

export interface Plateau extends Planned {
  kind: "plateau";
  drawn: Drawn;
  /** The map's. */
  side: number;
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
  /** Tiles from the rim to where the top is at its full height, and from a buttress to the back of an alcove. */
  inner: number;
  alcove: number;
}

/** In girths: how far long bends move the rim, how far bays cut into it, and how far out it is before they do. */
const WANDER = { bends: 0.14, bays: 0.13, lean: 0.125 };
/** The share of the relief that the ground is raised by at the rim, before erosion. */
const PEDESTAL = 0.22;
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
    const mouth = { ...moved(point, -0.17 * girth), offset };
    return ravine(random, mouth, point.inward, (girth + foot) * (0.3 + 0.4 * size * size), 0);
  });
}

/** What the retreating wall has left standing. None is put in the sea. */
function buttesOf(rim: RimPoint[], girth: number, foot: number, ground: Survey, random: Random): Bend[][] {
  return spacedOut(rim.toReversed(), 0.6 * girth).slice(0, random.whole(2, 5)).flatMap((point) => {
    const radius = girth * random.between(0.02, 0.1);
    const middle = moved(point, -(0.24 * girth + foot * random.between(0.5, 1.2) + radius));
    const { x, y } = random.direction();
    const ends = [-radius, radius].map((way) => ({ x: middle.x + way * x, y: middle.y + way * y, offset: -radius }));
    return valueAt(ground, middle.x, middle.y) > 0 ? [ends] : [];
  });
}

export function planPlateau(mark: Mark<"plateau">, site: Site): Plateau {
  const { side, room, random } = site;
  const outline = outlineOf(mark, side);
  const girth = Math.max(2, outline.girth);
  const rim = rimOf(mark, side, random);
  const ground = survey(site, grow(outline.bounds, Math.ceil(0.5 * girth + 60)), PLAN_CELLS / 2);
  const base = Math.max(0, medianAt(ground, rim.length > 0 ? rim : outline.points));
  const top = Math.min(room, mark.height ?? base + Math.min(150 + 10 * girth, 0.19 * room));
  const relief = Math.max(LEAST_RELIEF, top - base);
  const wall = wallOf(random, 3 + relief / 90 + 0.02 * girth, WALL_SHARE * relief, 0.88);
  const foot = wall.width + screeRun(relief);
  const alcove = Math.min(0.2 * girth, 2 + 0.3 * wall.width);
  const reach = foot + alcove + 45 + Math.max(0, base - rangeOf(ground.data).lowest) / SCREE.gentlest;
  return {
    kind: "plateau",
    bounds: grow(outline.bounds, Math.ceil(0.6 * girth + 1.2 * foot + reach)),
    drawn: { points: mark.points, width: mark.width },
    side,
    girth,
    rim,
    top,
    relief,
    wall,
    ravines: floorsOf(ravinesOf(rim, girth, foot, random)),
    buttes: floorsOf(buttesOf(rim, girth, foot, ground, random)),
    foot,
    reach,
    inner: 36 + 0.12 * girth,
    alcove,
  };
}

/** The tiles from the foot of the wall to the usual ground. */
function screeRun(relief: number): number {
  return 2 * (1 - WALL_SHARE) * relief / (SCREE.steepest + SCREE.gentlest);
}

/** Tiles inside the rim, and negative outside it, before its notches and ravines. It is at least −`reach`. */
function depthsOver({ drawn, side, girth, buttes, reach, inner, alcove }: Plateau, nodes: Area): Float32Array {
  const { spacing } = nodes;
  const { data } = depthsIn(outlineOf(drawn, side / spacing), nodes, (0.6 * girth + inner + reach) / spacing);
  const bends = noiseOver(nodes, 0, 1.5 * girth, 2), bays = noiseOver(nodes, 2, 20 + 0.45 * girth, girth > 250 ? 4 : 2);
  const toButtes = filled(nodes, reach);
  shortenBy(buttes, { area: nodes, data: toButtes, most: reach });
  wander(data, { bends, bays, toButtes }, spacing, girth, inner + alcove);
  return data;
}

function wander(
  depths: Float32Array,
  { bends, bays, toButtes }: Record<"bends" | "bays" | "toButtes", Float32Array>,
  spacing: number,
  girth: number,
  most: number,
): void {
  for (let i = 0; i < depths.length; i++) {
    const share = WANDER.lean + WANDER.bends * bends[i] - WANDER.bays * Math.abs(bays[i]);
    depths[i] = Math.min(most, Math.max(depths[i] * spacing + girth * share, -toButtes[i]));
  }
}

/** Cuts the ravines into some depths, and round alcoves with sharp buttresses between them. None is left above `most`. */
function notch({ wall, ravines, alcove }: Plateau, area: Area, depths: Float32Array, most: number): void {
  const stretch = noiseOver(area, 6, 22 + 1.6 * wall.width, 2);
  cutAlcoves(depths, stretch, alcove, most);
  shortenBy(ravines, { area, data: depths, most }, stretch);
}

/** Also turns the noise into the stretch that `shortenBy` takes. */
function cutAlcoves(depths: Float32Array, noise: Float32Array, alcove: number, most: number): void {
  for (let i = 0; i < depths.length; i++) {
    const recess = Math.min(1, Math.abs(noise[i]));
    depths[i] = Math.min(most, depths[i] + alcove * (0.4 - recess));
    noise[i] = LEAST_STRETCH + 0.55 * (1 - recess);
  }
}

/** A low pedestal, which the water cuts into foothills, and which keeps springs out of the scree. */
function bulk(plateau: Plateau, nodes: Area): Mass {
  const { top, relief, girth, reach } = plateau;
  const apron = Math.min(0.8 * reach, 30 + relief / 14, girth);
  const weights = depthsOver(plateau, nodes);
  for (let i = 0; i < weights.length; i++) weights[i] = PEDESTAL * smoothstep(-apron, 0, weights[i]);
  return { heights: filled(nodes, top), weights };
}

/** It only has to turn rivers aside, and lies wholly within what is carved. */
function form(plateau: Plateau, nodes: Area): Mass {
  const { top, relief, wall, foot } = plateau;
  const heights = depthsOver(plateau, nodes), weights = filled(nodes, 0);
  notch(plateau, nodes, heights, 3 * nodes.spacing);
  for (let i = 0; i < heights.length; i++) {
    const depth = heights[i] - 1.5 * nodes.spacing;
    weights[i] = +(depth > -foot);
    heights[i] = top - TOP.dome - WALL_SHARE * relief * smoothstep(nodes.spacing, 0, depth) +
      1.2 * SCREE.steepest * Math.min(0, depth + wall.width);
  }
  return { heights, weights };
}

/** The height of the top, which is carried on beyond the rim. */
function levelsOver({ top, relief, girth, inner }: Plateau, nodes: Area, depths: Float32Array): Float32Array {
  const levels = noiseOver(nodes, 8, 70, 2), benches = noiseOver(nodes, 10, 90 + 0.4 * girth, 3);
  const swell = Math.min(1, relief / 400);
  for (let i = 0; i < levels.length; i++) {
    const inland = smoothstep(0, inner, depths[i]);
    const bench = smoothstep(-0.1, 0.8, benches[i] + inland - 1);
    levels[i] = top + swell * (TOP.dome * (inland - 0.7) + TOP.roll * levels[i] + TOP.bench * bench);
  }
  return levels;
}

function carve(plateau: Plateau, patch: Patch): void {
  const { wall, reach, inner, alcove } = plateau;
  const { nodes } = patch;
  const broad = depthsOver(plateau, nodes);
  if (rangeOf(broad).highest <= -reach + alcove) return;
  const notched = broad.slice();
  notch(plateau, nodes, notched, inner);
  const levels = patch.spread(levelsOver(plateau, nodes, notched));
  // Most of a large plateau is top alone.
  if (rangeOf(notched).lowest > alcove + 2 * nodes.spacing) return patch.heights().set(levels);
  const depths = patch.spread(broad);
  notch(plateau, patch, depths, 0);
  const first = noiseOver(nodes, 9, 16 + 2 * wall.width, 2), second = noiseOver(nodes, 3, 16 + wall.width, 2);
  layEscarpment(plateau, patch.heights(), { depths, levels, first: patch.spread(first), second: patch.spread(second) });
}

type Fields = Record<"depths" | "levels" | "first" | "second", Float32Array>;

function layEscarpment(plateau: Plateau, ground: Float32Array, { depths, levels, first, second }: Fields): void {
  const { relief, wall, reach, alcove } = plateau;
  const run = screeRun(relief), end = reach - 1.5 * alcove;
  for (let i = 0; i < ground.length; i++) {
    const out = -depths[i], level = levels[i];
    if (out <= 0) ground[i] = level;
    if (out <= 0 || out >= end) continue;
    const height = level - WALL_SHARE * relief * fallOf(wall, out, first[i], second[i]) -
      screeFall(out - wall.width + clamp(0.18 * (out - wall.width), 0, 2.5) * second[i], run);
    // Higher ground is cut back to a slope.
    const laid = smoothMax(Math.min(ground[i], level + SCREE.steepest * out), height, Math.min(40, 4 * out));
    ground[i] += (laid - ground[i]) * smoothstep(end, 0.6 * end, out);
  }
}

function screeFall(out: number, run: number): number {
  if (out <= 0) return 0;
  const easing = Math.min(out, run);
  return SCREE.gentlest * out + (SCREE.steepest - SCREE.gentlest) * easing * (1 - easing / (2 * run));
}

export const PLATEAU: Phases<Plateau> = { bulk, form, carve };
