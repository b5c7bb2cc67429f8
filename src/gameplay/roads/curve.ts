// An easy curve near a line of points.
import { smoothstep } from "../../base/numbers.ts";
import { Random, randomKey } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Land } from "./land.ts";
import { stepped, stepsBetween } from "./line.ts";

/** The unit vectors along which a curve starts and ends. With none, an end is free. */
export type Tangents = [start: Point | undefined, end: Point | undefined];

/** Passes of a three-point blur over points about four tiles apart. */
const PASSES = { loose: 14, close: 2 };
/** How many points it takes to turn from an end's tangent into the curve. */
const LEAD = { loose: 5, close: 2 };
/** Level ground gives a road no reason to bend, so there it sways: by up to so many tiles, in bends of this scale. */
const SWAY = { tiles: 9, scale: 80 };
/** The relief at which the sway is halved. */
const SWAY_RELIEF = 24;

/** The same in every world, so that no seed but the land's own moves a road. */
let noise: ((x: number, y: number) => number) | undefined;

export function unit(from: Point, to: Point): Point | undefined {
  const length = distance(from, to);
  return length === 0 ? undefined : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** A point for each of `points`, with the same first and last. A loose curve strays further, and bends more easily. */
export function curveThrough(land: Land, points: Point[], [start, end]: Tangents, isLoose: boolean): Point[] {
  const fit = isLoose ? "loose" : "close";
  const curve = isLoose ? swayed(land, points) : points.map(({ x, y }) => ({ x, y }));
  blur(curve, PASSES[fit]);
  const lead = Math.min(LEAD[fit], curve.length >> 1);
  if (start) leadIn(curve, start, lead);
  if (end) leadIn(curve.toReversed(), { x: -end.x, y: -end.y }, lead);
  blur(curve, 1);
  return curve;
}

function swayed(land: Land, points: Point[]): Point[] {
  const last = points.length - 1;
  return points.map((point, k) => {
    noise ??= new Random(randomKey(0n, "roads")).noise();
    const along = unit(points[Math.max(0, k - 3)], points[Math.min(last, k + 3)]) ?? { x: 0, y: 0 };
    const share = smoothstep(0, 8, Math.min(k, last - k)) * SWAY_RELIEF / (SWAY_RELIEF + land.relief(point.x, point.y));
    const aside = SWAY.tiles * share * noise(point.x / SWAY.scale, point.y / SWAY.scale);
    return stepped(point, { x: -along.y, y: along.x }, aside);
  });
}

function blur(curve: Point[], passes: number): void {
  for (let pass = 0; pass < passes; pass++) {
    let { x: lastX, y: lastY } = curve[0];
    for (let k = 1; k < curve.length - 1; k++) {
      const { x, y } = curve[k];
      curve[k].x = (lastX + x + curve[k + 1].x) / 3;
      curve[k].y = (lastY + y + curve[k + 1].y) / 3;
      lastX = x;
      lastY = y;
    }
  }
}

/** Draws the first points of a curve toward its tangent. */
function leadIn(curve: Point[], tangent: Point, count: number): void {
  for (const [k, point] of curve.slice(0, count).entries()) {
    const straight = stepped(curve[0], tangent, distance(curve[0], point));
    const share = 1 - smoothstep(0, count, k);
    point.x += share * (straight.x - point.x);
    point.y += share * (straight.y - point.y);
  }
}

/** The corners after a curve's first point, each next to the last, and for each the index of the nearest point. */
export function cornersAlong(curve: Point[]): { corners: Point[]; sources: number[] } {
  const corners = [curve[0]], sources = [0];
  for (let k = 1; k < curve.length; k++) {
    const from = curve[k - 1], along = { x: curve[k].x - from.x, y: curve[k].y - from.y };
    const samples = Math.ceil(2 * stepsBetween(from, curve[k]));
    for (let n = 1; n <= samples; n++) {
      const corner = { x: Math.round(from.x + along.x * n / samples), y: Math.round(from.y + along.y * n / samples) };
      // A corner that only fills in a diagonal step would leave a bulge.
      while (corners.length > 1 && stepsBetween(corners.at(-2)!, corner) <= 1) {
        corners.pop();
        sources.pop();
      }
      if (stepsBetween(corners.at(-1)!, corner) === 0) continue;
      corners.push(corner);
      sources.push(2 * n > samples ? k : k - 1);
    }
  }
  return { corners: corners.slice(1), sources: sources.slice(1) };
}
