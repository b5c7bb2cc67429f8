// The ways up a plateau for carts. Each is a valley through the wall that runs out on a fan of its own spoil, and has one
// even grade from end to end. They are sited last, on the ground as it has turned out.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { read } from "../../grid/layer.ts";
import { holds, type Point, type Rect, whole } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { ONE } from "../../noise/waves.ts";
import type { Phases, Planned } from "./landform.ts";
import { type Bedrock, boundsAround, noiseOver, type Patch } from "./patch.ts";
import type { Plateau, RimPoint } from "./plateau.ts";
import { spacedOut } from "./ravines.ts";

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
const GRADE = { steepest: 16, gentlest: 10 };
/** Tiles from its middle to the edge of its even floor. */
const FLOOR = 3;
/** The slopes of the fan's sides and of the valley's. */
const SIDES = { fan: 24, valley: 38 };
/** The ground must be fit for a cart for this many tiles beyond each end. */
const LANDING = 18;
/** Lower ground than this may yet become a shore or a lake. */
const DRY = 25;
const STEP = 2;
const MOST_TRIED = 64;
/** A ramp with no more faults than this is worth having beside a better one. */
const SLIGHT_FAULTS = 2;
/** Water is looked for in squares of this side. */
const WATER_CELL = 8;

interface Ground {
  heightAt(point: Point): number;
  isNearRiver(point: Point): boolean;
}

function groundOf({ rock, shore, spacing }: Bedrock, rivers: readonly Point[][], area: Rect): Ground {
  const cellOf = (x: number, y: number): number => Math.floor(y / WATER_CELL) * 8192 + Math.floor(x / WATER_CELL);
  const wet = new Set(rivers.flatMap((line) => line.filter((at) => holds(area, at)).map(({ x, y }) => cellOf(x, y))));
  const around = [-WATER_CELL, 0, WATER_CELL];
  return {
    heightAt({ x, y }) {
      const sample = { x: Math.round(x / spacing), y: Math.round(y / spacing), width: 1, height: 1 };
      return holds(whole(rock), sample) ? (read(rock, sample).data[0] - shore) / ROCK_UNIT : -DRY;
    },
    isNearRiver: ({ x, y }) => around.some((south) => around.some((east) => wet.has(cellOf(x + east, y + south)))),
  };
}

/** The ramp down from one point of the rim, and how much is wrong with it. None if the top is not found behind it. */
function rampAt(plateau: Plateau, point: RimPoint, ground: Ground): (Ramp & { faults: number }) | undefined {
  const { girth, relief, top: level } = plateau;
  const heading = { x: -point.inward.x, y: -point.inward.y };
  const at = (way: number, aside = 0): Point => (
    { x: point.x + way * heading.x - aside * heading.y, y: point.y + way * heading.y + aside * heading.x }
  );
  const heightAt = (way: number): number => ground.heightAt(at(way));
  const isTop = (way: number): boolean => Math.abs(heightAt(way) - level) < Math.min(80, 0.3 * relief);

  let edge = -0.6 * girth;
  if (!isTop(edge)) return undefined;
  const stride = Math.max(1, girth / 60);
  while (edge < 0.5 * girth && isTop(edge + stride)) edge += stride;
  const grade = clamp(relief / girth, GRADE.gentlest, GRADE.steepest);
  const start = Math.max(edge - 0.6 * relief / grade, -0.6 * girth);
  const top = heightAt(start);
  let end = edge + STEP;
  while (top - grade * (end - start) > Math.max(-DRY, heightAt(end))) end += STEP;

  const reach = FLOOR + 16 + (top - heightAt(end) + 0.2 * relief) / SIDES.fan;
  let faults = 0;
  for (let way = 0; way < LANDING; way += STEP) {
    const below = heightAt(end + way);
    faults += +(below < DRY) + +(Math.abs(heightAt(end + way + STEP) - below) > GRADE.steepest * STEP);
    if (way < 0.3 * girth && !isTop(start - way)) faults++;
  }
  for (let way = start; way < end + 2 * LANDING; way += WATER_CELL) {
    for (const aside of [-reach / 3, 0, reach / 3]) faults += 3 * +ground.isNearRiver(at(way, aside));
  }
  const length = end - start;
  const swing = 0.13 * length * Math.sign(heading.x * heading.y);
  const bounds = boundsAround([at(start), at(end)], reach + Math.abs(swing));
  return { kind: "ramp", ...at(start), bounds, heading, length, top, grade, swing, reach, faults };
}

/** The best that there is, and on a larger plateau one or two more if they are sound. */
export function planRamps(plateau: Plateau, bedrock: Bedrock, rivers: readonly Point[][]): Ramp[] {
  const { rim, girth, bounds } = plateau;
  const ground = groundOf(bedrock, rivers, bounds);
  const tried = rim.slice(-MOST_TRIED).flatMap((point) => rampAt(plateau, point, ground) ?? []);
  const best = tried.sort((a, b) => a.faults - b.faults).filter(({ faults }, k) => k === 0 || faults <= SLIGHT_FAULTS);
  return spacedOut(best, Math.max(60, 1.4 * girth)).slice(0, 3);
}

/** 0 at first, and then steepening to 1 a tile over about `ease` tiles. */
function eased(way: number, ease: number): number {
  return Math.sqrt(way * way + ease * ease) - ease;
}

function carve({ x, y, heading, length, top, grade, swing, reach }: Ramp, patch: Patch): void {
  const { data, width, spacing } = patch;
  const spurs = noiseOver(patch, 8, 20, 2);
  for (let i = 0; i < data.length; i++) {
    const east = (patch.x + i % width) * spacing - x, south = (patch.y + Math.floor(i / width)) * spacing - y;
    const along = east * heading.x + south * heading.y;
    const down = clamp(along / length, 0, 1);
    const aside = south * heading.x - east * heading.y - 10 * swing * down * (1 - down) * (1 - 2 * down);
    const beyond = along - down * length;
    const way = Math.sqrt(aside * aside + beyond * beyond);
    if (way >= reach) continue;
    const off = Math.max(0, way - FLOOR) * (1 + 0.4 * spurs[i] / ONE);
    const floor = top - grade * down * length;
    const laid = clamp(data[i], floor - SIDES.fan * eased(off, 4 + 14 * down), floor + SIDES.valley * eased(off, 2));
    data[i] += (laid - data[i]) * smoothstep(reach, 0.7 * reach, way);
  }
}

export const RAMP: Phases<Ramp> = { carve };
