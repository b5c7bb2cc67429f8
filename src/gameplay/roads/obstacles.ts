// Why a road cannot go straight: what lies on the line between two of its stops, and what would get it past.
import { list } from "../../base/text.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Land } from "./land.ts";
import { keyOf, lineTo, NEIGHBOURS, stepped } from "./line.ts";
import { type Build, climbOf, DRY } from "./rules.ts";
import { chordAt, EAST_WEST, type Heights, NORTH_SOUTH, openSides, WIDEST_RIVER, widthAt } from "./water.ts";

const OBSTACLES = {
  sea: { name: "the sea", help: "points on one shore" },
  channel: { name: "water too wide to cross", help: "points on one shore" },
  lake: { name: "a lake", help: "points on one shore" },
  noFord: { name: "a river with no place for a ford nearby", help: "a bridge" },
  noBridge: { name: "a river with no place for a bridge nearby", help: "a ford" },
  uncrossed: { name: 'a river that crossing: "none" keeps it from crossing', help: "a ford or a bridge" },
  range: { name: "a range", help: "a tunnel" },
  cliffs: { name: "cliffs", help: "a ramp cut with terrain marks" },
  gorge: { name: "a gorge", help: "points where its walls are low" },
  climb: { name: "a long climb", help: "points nearer in height" },
  kept: { name: "ground that must be kept", help: "points clear of it" },
  rough: { name: "rough ground off its line", help: "a point moved to easier ground" },
} as const;

export type Obstacle = keyof typeof OBSTACLES;

type Water = "sea" | "channel" | "lake" | "river";

/** The water that a road does not cross, the greatest first. */
export const OPEN_WATERS = ["sea", "channel", "lake"] as const;
const RIVERS = { ford: "noFord", bridge: "noBridge", none: "uncrossed" } as const;

/** A step of the ground that no road can be benched into. */
const CLIFF = 100;
/** Ground that stands so far above both stops, and is too steep to go straight over, is a range. */
const RANGE = 150;
/** Water is measured for so many tiles each way, and followed for so many steps. */
const MEASURED = 256, MOST_STEPS = 20_000;

/** Follows the water while it stays nearly as wide as at `start`. Only a lake's does not go far. */
function waterAt(land: Land, start: Point, width: number): Water {
  const heightAt: Heights = (x, y) => land.height(x, y);
  const axis = chordAt(heightAt, start, EAST_WEST).width <= width ? EAST_WEST : NORTH_SOUTH;
  const isNarrow = width <= WIDEST_RIVER;
  if (isNarrow && openSides(heightAt, start, axis, width) === 2) return "sea";
  const clearance = Math.min(width >> 2, WIDEST_RIVER >> 1), stride = Math.max(1, clearance >> 1);
  const isOpen = (corner: Point): boolean =>
    NEIGHBOURS.every((step) => land.height(corner.x + clearance * step.x, corner.y + clearance * step.y) < DRY);
  const open = [stepped(start, axis, chordAt(heightAt, start, axis).middle)], seen = new Set<number>();
  for (let corner = open.pop(); corner; corner = open.pop()) {
    if (isNarrow && distance(corner, start) > 8 + 2.5 * width) return "river";
    if (Math.min(corner.x, corner.y) < 0 || Math.max(corner.x, corner.y) >= land.side || seen.size > MOST_STEPS) {
      return isNarrow ? "river" : width <= 2 * WIDEST_RIVER ? "channel" : "sea";
    }
    for (const step of NEIGHBOURS) {
      const next = stepped(corner, step, stride), key = keyOf(next.x, next.y);
      if (!seen.has(key) && isOpen(next)) open.push(next);
      seen.add(key);
    }
  }
  return "lake";
}

/** The kind of each stretch of water on a line, judged where it is widest. */
function watersOn(land: Land, line: Point[]): Set<Water> {
  const waters = new Set<Water>();
  let widest = { corner: line[0], width: 0 };
  for (const corner of line) {
    if (land.height(corner.x, corner.y) < DRY) {
      const width = widthAt((x, y) => land.height(x, y), corner, MEASURED);
      if (width > widest.width) widest = { corner, width };
    } else if (widest.width > 0) {
      waters.add(waterAt(land, widest.corner, widest.width));
      widest.width = 0;
    }
  }
  return waters;
}

function reliefOn(land: Land, line: Point[], build: Build): Obstacle | undefined {
  const heights = line.map(({ x, y }) => Math.max(0, land.height(x, y)));
  const steps = heights.map((height, k) => Math.abs(height - (heights[k - 1] ?? height)));
  const first = heights[0], last = heights.at(-1)!;
  const excess = steps.reduce((sum, step) => sum + Math.max(0, step - climbOf(build)), 0);
  if (excess > RANGE && heights.some((height) => height > Math.max(first, last) + RANGE)) return "range";
  if (steps.some((step) => step > CLIFF)) return "cliffs";
  return Math.abs(last - first) > climbOf(build) * line.length ? "climb" : undefined;
}

/** `hasCrossed` tells that the road crosses some river, which is then blamed only if nothing else can be. */
export function obstaclesBetween(land: Land, from: Point, to: Point, build: Build, hasCrossed = false): Obstacle[] {
  const line = [from, ...lineTo(from, to)];
  const waters = watersOn(land, line), relief = reliefOn(land, line, build);
  const found: Obstacle[] = OPEN_WATERS.filter((water) => waters.has(water)).slice(0, 1);
  // Beside the sea, nothing else matters.
  if (found[0] === "sea") return found;
  if (relief === "cliffs" && waters.has("river") && build.crossing !== "none") return [...found, "gorge"];
  if (relief) found.push(relief);
  if (line.some(({ x, y }) => land.isKept(x, y) && !land.isReserved(x, y))) found.push("kept");
  if (waters.has("river") && (!hasCrossed || found.length === 0)) {
    found.push(RIVERS[build.crossing]);
  }
  return found.length > 0 ? found : ["rough"];
}

/** The obstacles in words, and what to try. */
export function described(obstacles: Obstacle[]): { cause: string; help: string } {
  return {
    cause: list(obstacles.map((each) => OBSTACLES[each].name), "and"),
    help: list(obstacles.map((each) => OBSTACLES[each].help), "or"),
  };
}
