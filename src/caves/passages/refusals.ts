// Why a passage was not dug, and what might help, as the end of a sentence.
import { counted } from "../../base/text.ts";
import type { Point } from "../../grid/rect.ts";
import { STEEPEST_CAVE_FLOOR } from "../../wurm/caves.ts";
import type { Setback } from "./build.ts";
import type { NoCourse } from "./course.ts";
import type { End } from "./ends.ts";
import { placeOf } from "./keys.ts";
import { MINE_REACH } from "./mine.ts";
import type { Gauge } from "./rules.ts";

export function shown({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function nameOfEnd(ends: readonly End[], end: number): string {
  const which = ends.length === 1 ? "" : end === 0 ? "first " : "last ";
  return `its ${which}point ${shown(ends[end].point)}`;
}

function heightNeeded({ lowest, face }: Gauge): string {
  return `${lowest + face} above the water`;
}

export function noHill(gauge: Gauge, crest: number): string {
  const instead = gauge.isAfloat ? "For an open channel, use a river mark" : "Draw it through a hill";
  const found = crest < 0 ? "all of its line is under water" : `the highest on its line is ${crest}`;
  return `it needs ground ${heightNeeded(gauge)} to pass under, and ${found}. ${instead}`;
}

export function noSlope(end: End): string {
  const free = end.isTaken ? " that is free of spawn points, other works and what players have made" : "";
  const reach = counted(MINE_REACH, "tile");
  return `no dry slope${free} lies within ${reach} of ${nameOfEnd([end], 0)}. Move it to the foot of a hill`;
}

export function refusalFor(failure: NoCourse | Setback, gauge: Gauge, ends: readonly End[]): string {
  switch (failure.cause) {
    case "no portal": {
      const where = nameOfEnd(ends, failure.end);
      if (ends[failure.end].isTaken) {
        return `spawn points, other works or what players have made leave no room for a portal near ${where}. Move the point`;
      }
      return gauge.isAfloat
        ? `no hillside near ${where} faces water that a channel could reach. Put that in the sea or a deep lake`
        : `no hillside near ${where} has dry ground at its foot. Move that to the foot of the hill`;
    }
    case "approach":
      return gauge.isAfloat
        ? `no channel was found from near ${
          nameOfEnd(ends, failure.end)
        } to open water 20 deep. Put that nearer to some`
        : `no way for carts was found from near ${
          nameOfEnd(ends, failure.end)
        } to open country. Move that to gentler ground`;
    case "too steep":
      return `its portals would differ in height by about ${Math.abs(failure.rise)}, and a floor climbs at most ` +
        `${STEEPEST_CAVE_FLOOR} in a tile. Add points to make it longer, or move an end`;
    case "low ground":
      return `the ground near ${placeOf(failure.node)} is too low for its floor to pass under, which needs ` +
        `${heightNeeded(gauge)} at the least. Keep it under the hill, or make it two tunnels`;
    case "clearing":
      return `a spawn point's clearing near ${placeOf(failure.node)} is in its way. Move one of them`;
    case "claim":
      return `the map's edge, or what players have made, is in its way near ${
        placeOf(failure.node)
      }. Draw it round that`;
    case "cave":
      return `a cave near ${placeOf(failure.node)} is in its way, with a floor or walls that it cannot join, ` +
        "and the game has only one level of caves. Draw it round that";
    case "too winding":
      return `the search for its course gave up near ${placeOf(failure.node)}. Make it several shorter tunnels`;
    case "floor":
      return "no course that was tried has room for a floor between its cuttings, its bends and other caves. " +
        "Make it longer or straighter";
  }
}
