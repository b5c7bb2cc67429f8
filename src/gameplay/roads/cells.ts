// Summarises the map in square cells, for planning roads. Every corner is read, and two cells are linked only where
// a road could pass between them, so the narrowest river parts them and a narrow neck of land does not.
import type { Engine, Stage } from "../../compute/stage.ts";
import { allocate } from "../../grid/arena.ts";
import { copyRect, type Grid, indexIn, unfilled } from "../../grid/grid.ts";
import { type Layer, read } from "../../grid/layer.ts";
import { cut, grow, type Point, type Rect, square, tilesIn, whole } from "../../grid/rect.ts";
import { heightOf } from "../../wurm/mesh.ts";
import { CLOSED, DRY, reliefBetween } from "./rules.ts";

export const MOST_CELLS_ACROSS = 512;
/** The bits of a cell's `links`: whether it is linked to two of its neighbours, and what its corners are. */
export const EAST = 1, SOUTH = 2, WATER = 4, LAND = 8;

const ALL_WATER = { open: 0, relief: CLOSED };

/** A cell stands for its largest patch of open ground. Its site is the corner of that patch nearest to its middle. */
const FIELDS = ["siteX", "siteY", "height", "relief", "links"] as const;

export type RoadCells = Record<typeof FIELDS[number], Int16Array> & { cellSide: number; across: number; area: Rect };

/** A corner, and the cell of the plan by which a road leaves it. */
export interface Stop extends Point {
  cell: number;
}

/** Empty cells over some tiles. */
function cellsOver({ x, y, width, height }: Rect, cellSide: number): RoadCells {
  const area = { x: x / cellSide, y: y / cellSide, width: width / cellSide, height: height / cellSide };
  const [siteX, siteY, heights, relief, links] = FIELDS.map(() => new Int16Array(tilesIn(area)));
  return { cellSide, across: area.width, area, siteX, siteY, height: heights, relief, links };
}

/** The relief of the footprints along a row of a cell. `first` is the index of its first corner in `words`. */
function reliefRow({ data, width }: Grid<"i32">, first: number, out: Uint8Array, start: number, length: number): void {
  let westLow = 0, westHigh = 0, low = 0, high = 0;
  for (let k = -2, i = first - 1; k < length; k++, i++) {
    const north = heightOf(data[i - width]), middle = heightOf(data[i]), south = heightOf(data[i + width]);
    const eastLow = least(least(north, middle), south), eastHigh = most(most(north, middle), south);
    if (k >= 0) {
      out[start + k] = reliefBetween(least(least(westLow, low), eastLow), most(most(westHigh, high), eastHigh));
    }
    westLow = low;
    westHigh = high;
    low = eastLow;
    high = eastHigh;
  }
}

// Without branches, which rough ground would make the processor guess wrongly.
function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function most(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

function wetCorners(words: Grid<"i32">, { x, y, width, height }: Rect): number {
  const { data } = words;
  let wet = 0;
  for (let row = indexIn(words, x, y), left = height; left > 0; row += words.width, left--) {
    for (let i = row; i < row + width; i++) wet += (heightOf(data[i]) - DRY) >>> 31;
  }
  return wet;
}

function measure(words: Grid<"i32">, cell: Rect, reliefs: Grid<"u8">): void {
  for (let y = cell.y; y < cell.y + cell.height; y++) {
    reliefRow(words, indexIn(words, cell.x, y), reliefs.data, indexIn(reliefs, cell.x, y), cell.width);
  }
}

/** How many of a cell's corners are open, and their mean relief. */
function tally(reliefs: Grid<"u8">, cell: Rect): { open: number; relief: number } {
  let open = 0, sum = 0;
  for (let y = cell.y; y < cell.y + cell.height; y++) {
    for (let i = indexIn(reliefs, cell.x, y), end = i + cell.width; i < end; i++) {
      if (reliefs.data[i] === CLOSED) continue;
      open++;
      sum += reliefs.data[i];
    }
  }
  return { open, relief: open === 0 ? CLOSED : Math.round(sum / open) };
}

/** Closes all of a cell but its largest patch, and gives that patch's site. `queue` has room for the cell. */
function keepLargestPatch(reliefs: Grid<"u8">, cell: Rect, queue: Int32Array): Point {
  const { data, width } = reliefs;
  const side = cell.width, origin = indexIn(reliefs, cell.x, cell.y);
  // An entry of the queue is a relief, a row and a column, a byte each.
  let count = 0;
  const take = (x: number, y: number): void => {
    const i = origin + y * width + x;
    if (x < 0 || y < 0 || x >= side || y >= side || data[i] === CLOSED) return;
    queue[count++] = (data[i] << 16) | (y << 8) | x;
    data[i] = CLOSED;
  };
  let first = 0, end = 0;
  for (let seed = 0; seed < side * side; seed++) {
    const start = count;
    take(seed % side, Math.floor(seed / side));
    for (let next = start; next < count; next++) {
      const x = queue[next] & 255, y = (queue[next] >> 8) & 255;
      take(x - 1, y);
      take(x + 1, y);
      take(x, y - 1);
      take(x, y + 1);
    }
    if (count - start > end - first) [first, end] = [start, count];
  }
  let site: Point = cell, nearest = Infinity;
  for (let k = first; k < end; k++) {
    const x = queue[k] & 255, y = (queue[k] >> 8) & 255;
    data[origin + y * width + x] = queue[k] >> 16;
    const away = Math.abs(x - side / 2) + Math.abs(y - side / 2);
    if (away >= nearest) continue;
    nearest = away;
    site = { x: cell.x + x, y: cell.y + y };
  }
  return site;
}

/** Whether some open corner along a cell's edge has an open one `across` it. */
function isLinked({ data }: Grid<"u8">, first: number, along: number, across: number, length: number): boolean {
  for (let k = 0, i = first; k < length; k++, i += along) {
    if (data[i] !== CLOSED && data[i + across] !== CLOSED) return true;
  }
  return false;
}

export const roadCellStage: Stage<{ top: Layer<"i32">; cellSide: number }, RoadCells> = {
  module: import.meta.url,
  name: "road cells",
  start: ({ top, cellSide: side }) => (chunk) => {
    // Links to the east and south need the patches of the cells there.
    const window = { ...chunk, width: chunk.width + side, height: chunk.height + side };
    const words = read(top, grow(window, 2));
    const reliefs = unfilled("u8", window);
    reliefs.data.fill(CLOSED);

    const cells = cellsOver(chunk, side);
    const queue = allocate("i32", side * side, true);
    // Backward, so that the cells to the east and south are done first.
    for (const cell of cut(window, square(side)).reverse()) {
      const wet = wetCorners(words, cell), hasLand = wet < side * side;
      if (hasLand) measure(words, cell, reliefs);
      const { open, relief } = hasLand ? tally(reliefs, cell) : ALL_WATER;
      const isMixed = open > 0 && open < side * side;
      const site = isMixed ? keepLargestPatch(reliefs, cell, queue) : { x: cell.x + side / 2, y: cell.y + side / 2 };
      if (cell.x === chunk.x + chunk.width || cell.y === chunk.y + chunk.height) continue;
      const east = open > 0 && isLinked(reliefs, indexIn(reliefs, cell.x + side - 1, cell.y), window.width, 1, side);
      const south = open > 0 && isLinked(reliefs, indexIn(reliefs, cell.x, cell.y + side - 1), 1, window.width, side);
      const i = indexIn(cells.area, cell.x / side, cell.y / side);
      cells.siteX[i] = site.x;
      cells.siteY[i] = site.y;
      cells.height[i] = heightOf(words.data[indexIn(words, site.x, site.y)]);
      cells.relief[i] = relief;
      cells.links[i] = (east ? EAST : 0) | (south ? SOUTH : 0) | (wet > 0 ? WATER : 0) | (hasLand ? LAND : 0);
    }
    return cells;
  },
};

export async function roadCellsOf(engine: Engine, top: Layer<"i32">, share: number): Promise<RoadCells> {
  const cellSide = Math.max(top.width < 4096 ? 8 : 16, top.width / MOST_CELLS_ACROSS);
  const all = cellsOver(whole(top), cellSide);
  function consume({ area, ...part }: RoadCells): void {
    for (const field of FIELDS) copyRect({ ...area, data: part[field] }, { ...all.area, data: all[field] }, area);
  }
  const chunk = square(cellSide * Math.ceil(engine.chunkSide / cellSide));
  await engine.sweep(roadCellStage, { top, cellSide }, top, { share, chunk, consume });
  return all;
}
