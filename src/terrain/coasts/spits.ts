// Spits: bars of sand that grow from one side of a sheltered bay, most of the way across its mouth.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { Random } from "../../grid/random.ts";
import { enclosing, grow, overlap, type Point, type Rect } from "../../grid/rect.ts";
import { findBays, type Mouth } from "./bays.ts";
import type { Character } from "./character.ts";
import type { Seaboard } from "./sea.ts";

const STEP = 4;
/** It stands so high at the most, rises so much a tile, and runs on under the water for so many tiles. */
const CREST = 15, RISE = 2.4, FLANK = 26;

/** A circle of dry sand. */
interface Bead extends Point {
  radius: number;
}

export interface Spit {
  /** Its spine, and the hooks that were its tip while it grew. */
  ridges: Bead[][];
  bounds: Rect;
}

/** Beads from `start` along `heading`. At each share of the way, `shapeAt` gives the tangent of its turn to the right. */
function ridgeFrom(
  start: Point,
  heading: Point,
  length: number,
  shapeAt: (along: number) => { turn: number; radius: number },
): Bead[] {
  const count = Math.ceil(length / STEP);
  let { x, y } = start;
  return Array.from({ length: count + 1 }, (_, k) => {
    const { turn, radius } = shapeAt(k / count);
    const bead = { x, y, radius };
    const norm = Math.sqrt(1 + turn * turn);
    heading = { x: (heading.x - turn * heading.y) / norm, y: (heading.y + turn * heading.x) / norm };
    x += STEP * heading.x;
    y += STEP * heading.y;
    return bead;
  });
}

function spitAcross({ root, heading: across, width, side }: Mouth, slack: number, random: Random): Spit {
  const noise = random.noise();
  const girth = random.between(0.8, 1.3) * (2.4 + 0.16 * Math.sqrt(width));
  const hook = random.between(0.1, 0.42);
  // It leaves a channel of some width, and starts on the land wherever the shore turns out to be.
  const length = Math.min(random.between(0.6, 0.85) * width, width - 22) + slack;
  const start = { x: root.x - slack * across.x, y: root.y - slack * across.y };
  const spine = ridgeFrom(start, across, length, (along) => ({
    turn: side * hook * smoothstep(length - 22, length - 4, along * length) + 0.05 * noise(3 * along, 0),
    radius: girth * (1 + 0.45 * smoothstep(0.35, 0, along) + 0.35 * noise(5 * along, 7)) *
      (1 - 0.4 * smoothstep(0.9, 1, along)),
  }));
  const recurves = Array.from({ length: random.whole(0, Math.min(3, width / 35)) }, () => {
    const from = spine[Math.floor(random.between(0.45, 0.85) * spine.length)];
    return ridgeFrom(from, across, random.between(12, 22), (along) => ({
      turn: side * 0.5,
      radius: from.radius * (0.85 - 0.5 * along),
    }));
  });
  const ridges = [spine, ...recurves];
  return { ridges, bounds: enclosing(ridges.flat().map(squareAround)) };
}

function squareAround({ x, y, radius }: Bead): Rect {
  return grow({ x: Math.round(x), y: Math.round(y), width: 1, height: 1 }, Math.ceil(radius) + FLANK + STEP);
}

export function placeSpits(seaboard: Seaboard, character: Character, key: number): Spit[] {
  const random = new Random(key);
  return findBays(seaboard, character).map((mouth) => spitAcross(mouth, seaboard.tiles, random));
}

/** Lowers each of `ways` to the tiles from the spit's shore, which are negative on it. */
export function approachSpit(ways: Grid<"f32">, { ridges }: Spit, spacing: number): void {
  for (const ridge of ridges) {
    for (let k = 1; k < ridge.length; k++) {
      const from = ridge[k - 1], to = ridge[k];
      const area = overlap(ways, inSamples(squareAround(from), spacing));
      for (let y = area.y; y < area.y + area.height; y++) {
        const start = indexIn(ways, area.x, y);
        approachRow(ways.data.subarray(start, start + area.width), area.x * spacing, y * spacing, spacing, from, to);
      }
    }
  }
}

/** The row starts at the tile (x, y). */
function approachRow(ways: Float32Array, x: number, y: number, spacing: number, from: Bead, to: Bead): void {
  const dx = to.x - from.x, dy = to.y - from.y;
  for (let k = 0; k < ways.length; k++) {
    const east = x + k * spacing - from.x, south = y - from.y;
    const t = clamp((east * dx + south * dy) / (STEP * STEP), 0, 1);
    const way = Math.sqrt((east - t * dx) * (east - t * dx) + (south - t * dy) * (south - t * dy));
    ways[k] = Math.min(ways[k], way - from.radius - t * (to.radius - from.radius));
  }
}

export function inSamples({ x, y, width, height }: Rect, spacing: number): Rect {
  const count = (tiles: number): number => Math.ceil(tiles / spacing) + 1;
  return { x: Math.floor(x / spacing), y: Math.floor(y / spacing), width: count(width), height: count(height) };
}

/** The height of a spit's sand at `way` tiles from its shore. Its flanks steepen until they meet any sea floor. */
export function sandAt(way: number): number {
  if (way >= FLANK - STEP) return -Infinity;
  return way < 0 ? Math.min(CREST, -RISE * way) : -way * (1.6 + 0.035 * way * way);
}
