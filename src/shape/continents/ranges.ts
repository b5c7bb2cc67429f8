// Mountain ranges as grids. A cell holds a height, and eight bits that say which neighbours its ridge joins.
import { blank, type Grid, indexIn } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { grow, holds, type Point, type Rect } from "../../grid/rect.ts";

/** Clockwise from north. Bit n of a cell's links is the neighbour in direction n, and n ^ 4 is the way back. */
export const DIRECTIONS: readonly Point[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]]
  .map(([x, y]) => ({ x, y }));

/** The same, each of length 1. */
export const UNITS: readonly Point[] = DIRECTIONS.map(({ x, y }) => {
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
});

/** `data` is each cell's share of the full height, and 0 where there is no ridge. */
export interface Ridges extends Grid<"f32"> {
  links: Uint8Array;
}

export function noRidges(rect: Rect): Ridges {
  return { ...blank("f32", rect), links: new Uint8Array(rect.width * rect.height) };
}

export function stepped({ x, y }: Point, direction: number, steps = 1): Point {
  const step = DIRECTIONS[direction & 7];
  return { x: x + steps * step.x, y: y + steps * step.y };
}

interface RangeSize {
  /** In cells along the range. */
  length: number;
  /** How many ridges run beside the main one. */
  flanks: number;
}

const WANDER = 0.4;
const BRANCH = 0.12;

/**
 * A range that starts at `from`, and the cell where its main ridge ends. The others run beside that one, two cells
 * apart, shorter and lower the farther out they are, and now and then a branch joins one to its inner neighbour.
 */
export function makeRange(
  random: Random,
  from: Point,
  heading: number,
  { length, flanks }: RangeSize,
): { range: Ridges; end: Point } {
  const range = noRidges(grow({ ...from, width: 1, height: 1 }, length + flanks + 4));
  const at = (cell: Point): number => indexIn(range, cell.x, cell.y);
  const join = (cell: Point, direction: number, share: number): Point => {
    const next = stepped(cell, direction);
    range.links[at(cell)] |= 1 << (direction & 7);
    range.links[at(next)] |= 1 << (direction & 7 ^ 4);
    for (const end of [cell, next]) range.data[at(end)] ||= share;
    return next;
  };

  // The main ridge's turns, which the others follow. It never strays more than a step from its line.
  let offset = 0;
  const turns = Array.from({ length }, () => {
    const turn = !random.odds(WANDER) ? 0 : offset === 0 ? random.sign() : -offset;
    offset += turn;
    return heading + turn;
  });

  let end = from;
  const firstSide = random.sign();
  for (let ridge = 0; ridge <= flanks; ridge++) {
    const rank = ridge + 1 >> 1;
    const outward = heading + 2 * (ridge % 2 === 1 ? firstSide : -firstSide);
    const strength = 1 - 0.7 * rank / (flanks / 2 + 1);
    const skipped = (): number => rank === 0 ? 0 : random.whole(0, length / 3);
    const first = skipped();
    const last = length - skipped();
    // Diagonal cells are farther apart, so there every other ridge is one cell out, not two.
    let cell = stepped(from, outward, heading % 2 === 0 ? 2 * rank : Math.ceil(1.4 * rank));
    turns.forEach((direction, step) => {
      if (step < first || step >= last) return void (cell = stepped(cell, direction));
      const along = (step - first + 1) / (last - first + 1);
      const share = strength * (0.66 + 1.36 * along * (1 - along)) * random.between(0.7, 1);
      cell = join(cell, direction, share);
      if (rank > 0 && random.odds(BRANCH)) join(join(cell, outward + 4, 0.8 * share), outward + 4, 0.8 * share);
    });
    if (ridge === 0) end = cell;
  }
  return { range, end };
}

/** Each cell of `ridges` that has one, with its share. */
export function ridgeCells(ridges: Ridges): (Point & { share: number })[] {
  const cells = [];
  for (let i = 0; i < ridges.data.length; i++) {
    const share = ridges.data[i];
    if (share > 0) cells.push({ x: ridges.x + i % ridges.width, y: ridges.y + Math.floor(i / ridges.width), share });
  }
  return cells;
}

/** Adds a range to the map's ridges, each cell at the height that `heightOf` gives for its share. */
export function pasteRange(map: Ridges, range: Ridges, heightOf: (share: number) => number): void {
  for (const cell of ridgeCells(range)) {
    if (!holds(map, cell) || heightOf(cell.share) <= 0) continue;
    const i = indexIn(map, cell.x, cell.y);
    map.data[i] = Math.max(map.data[i], heightOf(cell.share));
    map.links[i] |= range.links[indexIn(range, cell.x, cell.y)];
  }
}

/** Removes the ridge cells that fail `keep`, and then every link that has no link coming back. */
export function pruneRidges(map: Ridges, keep: (cell: Point) => boolean): void {
  const at = (cell: Point): number => indexIn(map, cell.x, cell.y);
  for (const cell of ridgeCells(map)) if (!keep(cell)) map.data[at(cell)] = map.links[at(cell)] = 0;
  for (const cell of ridgeCells(map)) {
    for (let direction = 0; direction < 8; direction++) {
      const other = stepped(cell, direction);
      if (!holds(map, other) || !(map.links[at(other)] >> (direction ^ 4) & 1)) {
        map.links[at(cell)] &= ~(1 << direction);
      }
    }
  }
}
