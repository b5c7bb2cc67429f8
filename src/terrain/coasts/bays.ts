// The sandy bays across which a spit could grow, found by looking out along the shore from each cell of beach.
import { neighbours } from "../../grid/flood.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { cellAt, placeOf } from "../rivers/cells.ts";
import type { Character } from "./character.ts";
import type { Seaboard } from "./sea.ts";

/** In tiles on a map of 2048: the range of a mouth's width, and the least way from one to the next. */
const MOUTH = { least: 48, most: 150, apart: 260 };
/** A map of 2048 has a spit for each so many tiles of shore, at the most. */
const SHORE_PER_SPIT = 2600;
/** A bay's head is within this range of its mouth's width from the mouth, and far enough to leave a lagoon. */
const INDENT = { least: 0.22, most: 1.2, leastTiles: 22 };
/** Sand cannot build up from a deeper floor, nor within so many tiles of a river, which would carry it off. */
const DEEPEST = 240, FROM_RIVER = 24;

/** Twenty-four unit vectors, all round. */
const HEADINGS: Point[] = [[4, 0], [4, 1], [7, 4], [1, 1], [4, 7], [1, 4]].flatMap(([east, south]) => {
  const length = Math.sqrt(east * east + south * south);
  const x = east / length, y = south / length;
  return [{ x, y }, { x: -y, y: x }, { x: -x, y: -y }, { x: y, y: -x }];
});

/** The line across a bay's mouth, from its sandy end. */
export interface Mouth {
  root: Point;
  heading: Point;
  width: number;
  /** 1 if the bay is to the right of `heading`, and −1 if it is to the left. */
  side: number;
  /** About how many tiles of water it shelters. */
  area: number;
}

/** The tiles to the first cell that a line `stops` at, or Infinity if there is none within `most`. */
function wayTo(
  seaboard: Seaboard,
  from: Point,
  heading: Point,
  most: number,
  stops: (cell: number) => boolean,
): number {
  for (let way = seaboard.tiles; way <= most; way += seaboard.tiles) {
    if (stops(cellAt(seaboard.cells, from.x + way * heading.x, from.y + way * heading.y))) return way;
  }
  return Infinity;
}

function moved({ x, y }: Point, heading: Point, way: number): Point {
  return { x: x + way * heading.x, y: y + way * heading.y };
}

/** A quarter turn to the right if `side` is 1, and to the left if it is −1. */
function turned({ x, y }: Point, side: number): Point {
  return { x: -side * y, y: side * x };
}

/** Whether the water behind a mouth has no river, and no other way out. A spit must not bar a strait. */
function isClosed({ cells, sea, tiles, toFresh }: Seaboard, { root, heading, width, side }: Mouth): boolean {
  const middle = moved(root, heading, width / 2), inward = turned(heading, side);
  const first = moved(middle, inward, tiles);
  const bay = new Set([cellAt(cells, first.x, first.y)]);
  const around = new Int32Array(8);
  for (const cell of bay) {
    const place = placeOf(cells, cell);
    const way = distance(place, middle);
    if (way > INDENT.most * width || toFresh[cell] === 0) return false;
    const isAtMouth = (place.x - middle.x) * inward.x + (place.y - middle.y) * inward.y < 0;
    if (isAtMouth && way < width / 2 + tiles) continue;
    for (const next of around.subarray(0, neighbours(cells, cell, around))) if (sea.data[next]) bay.add(next);
  }
  return true;
}

/** The largest first, and no two close together. */
export function findBays(seaboard: Seaboard, { beach, cliff }: Character): Mouth[] {
  const { cells, tiles, heights, sea, toFresh } = seaboard;
  const scale = Math.sqrt(tiles * Math.max(cells.width, cells.height) / 2048);
  const isLand = (cell: number): boolean => !sea.data[cell];
  const isUnfit = (cell: number): boolean =>
    isLand(cell) || heights.data[cell] < -DEEPEST || toFresh[cell] < FROM_RIVER;

  function mouthFrom(root: Point, heading: Point): Mouth | undefined {
    const width = wayTo(seaboard, root, heading, MOUTH.most * scale, isUnfit);
    if (width < MOUTH.least * Math.max(1, scale) || width === Infinity) return;
    const far = moved(root, heading, width), middle = moved(root, heading, width / 2);
    const farCell = cellAt(cells, far.x, far.y);
    if (!isLand(farCell) || cliff.data[farCell] > 0.3) return;
    const across = (side: number): number =>
      wayTo(seaboard, middle, turned(heading, side), INDENT.most * width, isLand);
    const right = across(1), left = across(-1);
    const indent = Math.min(right, left);
    if (
      Math.max(right, left) < Infinity || indent === Infinity ||
      indent < Math.max(INDENT.leastTiles, INDENT.least * width)
    ) return;
    const side = right < left ? 1 : -1;
    // A spit carries on the line of the shore from which it grows: behind its root, that has land on the bay's side.
    const hasLandAt = (hand: number): boolean => {
      const { x, y } = moved(moved(root, heading, -4 * tiles), turned(heading, hand), 2 * tiles);
      return isLand(cellAt(cells, x, y));
    };
    return hasLandAt(side) && !hasLandAt(-side) ? { root, heading, width, side, area: width * indent } : undefined;
  }

  const mouths = sea.shore.filter((cell) => beach.data[cell] > 0.5).flatMap((cell) => {
    const root = placeOf(cells, cell);
    return HEADINGS.flatMap((heading) => mouthFrom(root, heading) ?? []);
  });
  const taken: Mouth[] = [];
  for (const mouth of mouths.sort((a, b) => b.area - a.area)) {
    const isApart = taken.every(({ root }) => distance(root, mouth.root) > MOUTH.apart * scale);
    if (isApart && isClosed(seaboard, mouth)) taken.push(mouth);
  }
  return taken.slice(0, Math.round(sea.shore.length * tiles / scale / SHORE_PER_SPIT));
}
