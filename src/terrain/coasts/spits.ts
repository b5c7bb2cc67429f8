// Spits: bars of sand that grow from one side of a sheltered bay, most of the way across its mouth.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { distanceField } from "../../grid/distance.ts";
import { neighbours } from "../../grid/flood.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { Random } from "../../grid/random.ts";
import { distance, enclosing, grow, overlap, type Point, type Rect } from "../../grid/rect.ts";
import { cellAt, placeOf } from "../rivers/cells.ts";
import type { Character } from "./character.ts";
import type { Seaboard } from "./plan.ts";

/** In tiles on a map of 2048: the radius of a disc that cannot enter a bay, and the range of the mouth's width. */
const BAY = { disc: 80, least: 40, most: 150 };
/** A bay is at least this share of its mouth's width deep, and its mouth has no more water than this over it. */
const LEAST_INDENT = 0.3, DEEPEST_MOUTH = 170;
const STEP = 4;
/** It stands so high at the most, rises so much a tile, and runs on under the water for so many tiles. */
const CREST = 15, RISE = 2.4, FLANK = 22;

/** A circle of dry sand. */
interface Bead extends Point {
  radius: number;
}

export interface Spit {
  /** Its spine, and the hooks that were its tip while it grew. */
  ridges: Bead[][];
  bounds: Rect;
}

interface Mouth {
  ends: [Point, Point];
  /** The cells along it. */
  cells: number[];
  /** A unit vector into the bay. */
  inward: Point;
}

/** The cells that can be reached from `first` through those that are 1, which become 0. */
function takePatch(seaboard: Seaboard, marked: Uint8Array, first: number): number[] {
  const around = new Int32Array(8);
  const patch = [first];
  marked[first] = 0;
  for (const cell of patch) {
    for (const next of around.subarray(0, neighbours(seaboard.cells, cell, around))) {
      if (marked[next]) patch.push(next);
      marked[next] = 0;
    }
  }
  return patch;
}

/** A bay is the sea that a disc of `radius` tiles cannot reach, and its mouth is where the disc stops. */
function mouthsOf(seaboard: Seaboard, radius: number): Mouth[] {
  const { cells, tiles, sea } = seaboard;
  const reach = radius / tiles;
  const toOpen = distanceField(cells, (cell) => sea.toLand[cell] > reach, 2 * reach);
  // Set back a little, so that the mouths of two bays do not join along the shore between them.
  const sill = reach + Math.max(1, 0.1 * reach);
  const marked = sea.data.map((isSea, cell) => isSea & +(toOpen[cell] > sill && toOpen[cell] <= sill + 1.5));
  const mouths: Mouth[] = [];
  for (let first = marked.indexOf(1); first >= 0; first = marked.indexOf(1, first)) {
    const patch = takePatch(seaboard, marked, first);
    const places = patch.map((cell) => placeOf(cells, cell));
    const farthest = (from: Point): Point => places.reduce((a, b) => distance(b, from) > distance(a, from) ? b : a);
    const one = farthest(places[0]), other = farthest(one);
    const width = distance(one, other);
    if (width === 0) continue;
    const normal = { x: (one.y - other.y) / width, y: (other.x - one.x) / width };
    const cellOut = (way: number): number =>
      cellAt(cells, (one.x + other.x) / 2 + way * normal.x, (one.y + other.y) / 2 + way * normal.y);
    const side = Math.sign(toOpen[cellOut(width / 4)] - toOpen[cellOut(-width / 4)]);
    const isDeep = [0.5, 1].every((share) => sea.data[cellOut(side * share * LEAST_INDENT * width + side * tiles)]);
    if (isDeep) mouths.push({ ends: [one, other], cells: patch, inward: { x: side * normal.x, y: side * normal.y } });
  }
  return mouths;
}

/** Beads from `start` along `heading`, which swings toward `toward` by `turnAt` of each share of the way. */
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

function spitAcross([root, far]: Point[], inward: Point, slack: number, random: Random): Spit {
  const width = distance(root, far);
  const across = { x: (far.x - root.x) / width, y: (far.y - root.y) / width };
  const side = Math.sign(across.x * inward.y - across.y * inward.x);
  const noise = random.noise();
  const girth = random.between(0.8, 1.3) * (2.4 + 0.16 * Math.sqrt(width));
  const hook = random.between(0.1, 0.42);
  // It leaves a channel of some width, and starts on the land wherever the shore turns out to be.
  const length = Math.min(random.between(0.6, 0.85) * width, width - 18) + slack;
  const start = { x: root.x - slack * across.x, y: root.y - slack * across.y };
  const spine = ridgeFrom(start, across, length, (along) => ({
    turn: side * hook * smoothstep(length - 22, length - 4, along * length) + 0.05 * noise(3 * along, 0),
    radius: girth * (1 + 0.9 * smoothstep(0.35, 0, along) + 0.35 * noise(5 * along, 7)) *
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

/** Also gives the cells that they cover. */
export function placeSpits(seaboard: Seaboard, character: Character, key: number): { spits: Spit[]; sand: number[] } {
  const { cells, tiles, heights, toFresh } = seaboard;
  const scale = Math.sqrt(tiles * Math.max(cells.width, cells.height) / 2048);
  const random = new Random(key);
  const shareAt = (kind: keyof Character, { x, y }: Point): number => character[kind].data[cellAt(cells, x, y)];
  const suits = (end: Point): number => shareAt("beach", end) - shareAt("cliff", end);
  const spits = mouthsOf(seaboard, BAY.disc * scale).flatMap(({ ends, cells: along, inward }) => {
    const width = distance(...ends) / scale;
    const isCalm = along.every((cell) => heights.data[cell] > -DEEPEST_MOUTH && toFresh[cell] > 24);
    const [root, far] = ends.toSorted((a, b) => suits(b) - suits(a));
    const middle = { x: (root.x + far.x) / 2, y: (root.y + far.y) / 2 };
    const isSandy = suits(root) > -0.2 && Math.max(suits(root), suits(middle)) > 0.4;
    return width >= BAY.least && width <= BAY.most && isCalm && isSandy
      ? [spitAcross([root, far], inward, 1.5 * tiles, random)]
      : [];
  });
  const sand = spits.flatMap(({ ridges }) => ridges.flat()).flatMap(({ x, y, radius }) => {
    const reach = radius + 4 + tiles;
    const steps = Array.from({ length: Math.ceil(2 * reach / tiles) + 1 }, (_, k) => k * tiles - reach);
    return steps.flatMap((south) => steps.map((east) => cellAt(cells, x + east, y + south)));
  });
  return { spits, sand };
}

/** Lowers each of `ways` to the tiles from the spit's shore, which are negative on it. */
export function approachSpit(ways: Grid<"f32">, { ridges }: Spit, spacing: number): void {
  for (const ridge of ridges) {
    for (let k = 1; k < ridge.length; k++) {
      const from = ridge[k - 1], to = ridge[k];
      const area = overlap(ways, inSamples(squareAround(from), spacing));
      const dx = to.x - from.x, dy = to.y - from.y;
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let x = area.x, i = indexIn(ways, x, y); x < area.x + area.width; x++, i++) {
          const east = x * spacing - from.x, south = y * spacing - from.y;
          const t = clamp((east * dx + south * dy) / (STEP * STEP), 0, 1);
          const way = Math.sqrt((east - t * dx) * (east - t * dx) + (south - t * dy) * (south - t * dy));
          ways.data[i] = Math.min(ways.data[i], way - from.radius - t * (to.radius - from.radius));
        }
      }
    }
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
