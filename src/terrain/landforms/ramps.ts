// The ways up a plateau for carts. Each is a valley through the wall that runs out on a fan of its own spoil, and has one
// even grade from end to end. They are sited last, on the ground as it has turned out.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { distance, holds, type Point } from "../../grid/rect.ts";
import type { Course, River } from "../rivers/river.ts";
import type { Phases, Planned } from "./landform.ts";
import { type Bedrock, boundsAround, eased, noiseOver, type Patch } from "./patch.ts";
import type { Plateau, RimPoint } from "./plateau.ts";
import { spacedOut } from "./ravines.ts";
import { Tracts } from "./tracts.ts";

/** It starts on the top, at `x` and `y`. */
export interface Ramp extends Planned, Point {
  kind: "ramp";
  /** A unit vector, downhill. */
  heading: Point;
  length: number;
  top: number;
  /** Its fall in a tile. */
  grade: number;
  /** How far its middle swings to one side and then the other, and how far from that it may move the ground. */
  swing: number;
  reach: number;
}

/** A cart climbs 40 from corner to corner. On a diagonal, a tile's corners differ by 1.4 times the grade. */
const GRADE = { steepest: 15, gentlest: 10 };
/** Tiles from its middle to the edge of its even floor. */
const FLOOR = 3;
/** The slopes of the fan's sides and of the valley's. */
const SIDES = { fan: 24, valley: 38 };
/** Lower ground than this may yet become a shore or a lake. */
const DRY = 25;
/** The most tiles by which a ramp goes on past the scree to find open country. */
const FARTHEST = 90;
const MOST_TRIED = 96, USUAL_COUNT = 3;
/** How much counts against a ramp. It also gets one fault for each dozen tiles that it goes on, and some for lying flat. */
const FAULTS = { nearWater: 5, noLanding: 100, inCanyon: 1000 };
/** A ramp with no more faults than this is worth having beside a better one. */
const SLIGHT_FAULTS = 2;
/** A part of the top that ravines or a canyon have cut off gets a ramp of its own, if it is this share of the largest. */
const LEAST_PART = 0.12;

interface Trial extends Ramp {
  /** The part of the top that it leads to. */
  tract: number;
  faults: number;
}

/** The ramp down from one point of the rim. There is none if the top is not found behind it. */
function trialAt({ girth, relief, top: level, foot }: Plateau, point: RimPoint, ground: Tracts): Trial | undefined {
  const heading = { x: -point.inward.x, y: -point.inward.y };
  const at = (way: number, aside = 0): Point => (
    { x: point.x + way * heading.x - aside * heading.y, y: point.y + way * heading.y + aside * heading.x }
  );
  const heightAt = (way: number): number => ground.heightAt(at(way));
  const isTop = (way: number): boolean => Math.abs(heightAt(way) - level) < Math.min(90, 0.3 * relief);
  const stride = Math.max(2, girth / 50);

  let edge = -0.6 * girth;
  if (!isTop(edge)) return undefined;
  while (edge < 0.5 * girth && isTop(edge + stride)) edge += stride;
  const wanted = clamp(relief / girth, GRADE.gentlest, GRADE.steepest);
  const start = Math.max(edge - 0.55 * relief / wanted, -0.6 * girth);
  const top = heightAt(start);
  const gradeTo = (way: number): number => (top - Math.max(-DRY, heightAt(way))) / (way - start);
  let nearest = edge + foot;
  while (gradeTo(nearest) > wanted) nearest += stride;
  let end = nearest;
  const isLanding = (way: number): boolean => gradeTo(way) <= wanted && ground.isOpen(at(way));
  while (end < nearest + FARTHEST && !isLanding(end)) end += stride;
  const hasLanding = isLanding(end);
  if (!hasLanding) end = nearest;

  const length = end - start, grade = gradeTo(end);
  const reach = FLOOR + 16 + (Math.abs(grade) * length + 0.2 * relief) / SIDES.fan;
  let faults = (hasLanding ? 0 : FAULTS.noLanding) + Math.floor((end - nearest) / 12) +
    Math.floor(6 * (1 - grade / wanted));
  for (let way = start; way < end + 24; way += 8) {
    for (const aside of [-reach / 3, 0, reach / 3]) faults += FAULTS.nearWater * +ground.isNearWater(at(way, aside));
  }
  const swing = (heading.x < heading.y ? -0.11 : 0.11) * length;
  const bounds = boundsAround([at(start), at(end)], reach + Math.abs(swing));
  const tract = ground.tractAt(at(start));
  return { kind: "ramp", ...at(start), bounds, heading, length, top, grade, swing, reach, tract, faults };
}

function mayBury({ x, y, heading, length, swing, reach }: Ramp, point: Point): boolean {
  const along = clamp((point.x - x) * heading.x + (point.y - y) * heading.y, 0, length);
  return distance(point, { x: x + along * heading.x, y: y + along * heading.y }) < reach + Math.abs(swing);
}

/** The best that there is to each large part of the top, and then others that are sound and far from those. */
export function planRamps(
  plateau: Plateau,
  bedrock: Bedrock,
  rivers: readonly River[],
  courses: readonly Course[],
): Ramp[] {
  const { rim, girth, bounds, top, relief } = plateau;
  const ground = new Tracts(bedrock, bounds, rivers, { low: DRY, high: top - relief / 2 });
  const trials = rim.slice(-MOST_TRIED).flatMap((point) => trialAt(plateau, point, ground) ?? []);
  const floors = courses.flatMap(({ points }) => points.filter((point) => holds(bounds, point)));
  for (const trial of trials) if (floors.some((point) => mayBury(trial, point))) trial.faults += FAULTS.inCanyon;
  trials.sort((a, b) => a.faults - b.faults);
  const largest = Math.max(...trials.map(({ tract }) => ground.sizeOf(tract)));
  const needed = [...Map.groupBy(trials, ({ tract }) => tract)]
    .filter(([tract]) => ground.sizeOf(tract) >= LEAST_PART * largest).map(([, [best]]) => best);
  const sound = trials.filter(({ faults }) => faults <= SLIGHT_FAULTS);
  const others = spacedOut([...needed, ...sound], Math.max(60, 1.4 * girth)).filter((ramp) => !needed.includes(ramp));
  // The best is laid last, so that no other can spoil it.
  return [...needed, ...others.slice(0, Math.max(0, USUAL_COUNT - needed.length))].reverse();
}

function carve({ x, y, heading, length, top, grade, swing, reach }: Ramp, patch: Patch): void {
  const { width, spacing } = patch;
  const data = patch.heights();
  const spurs = noiseOver(patch, 8, 20, 2);
  for (let i = 0; i < data.length; i++) {
    const east = (patch.x + i % width) * spacing - x, south = (patch.y + Math.floor(i / width)) * spacing - y;
    const along = east * heading.x + south * heading.y;
    const down = clamp(along / length, 0, 1);
    const aside = south * heading.x - east * heading.y - 10 * swing * down * (1 - down) * (1 - 2 * down);
    const beyond = along - down * length;
    const way = Math.sqrt(aside * aside + beyond * beyond);
    if (way >= reach) continue;
    const off = Math.max(0, way - FLOOR) * (1 + 0.4 * spurs[i]);
    const floor = top - grade * down * length;
    const laid = clamp(data[i], floor - SIDES.fan * eased(off, 4 + 14 * down), floor + SIDES.valley * eased(off, 2));
    data[i] += (laid - data[i]) * smoothstep(reach, 0.7 * reach, way);
  }
}

export const RAMP: Phases<Ramp> = { carve };
