// Finds where rivers can be crossed: for each square of the map, the best straight line along an axis.
import type { Engine, Stage } from "../../compute/stage.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { type Layer, read } from "../../grid/layer.ts";
import {
  cut,
  distance,
  enclosing,
  grow,
  inReadingOrder,
  overlap,
  type Point,
  type Rect,
  square,
} from "../../grid/rect.ts";
import { IS_ENTRANCE } from "../../wurm/caves.ts";
import { heightOf, typeOf } from "../../wurm/mesh.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { LAND, type RoadCells, type Stop, WATER } from "./cells.ts";
import { lineTo, pointsIn, stepped } from "./line.ts";
import { CLOSED, DRY } from "./rules.ts";
import { HALF, type Line, LINE_REACH, lineOver, Strip } from "./strip.ts";
import { EAST_WEST, type Heights, NORTH_SOUTH, openSides, WATER_REACH, WIDEST_RIVER } from "./water.ts";

export interface Narrows extends Line {
  heads: [Stop, Stop];
}

/** Wider water that opens into the sea or a lake is a part of it, and is not forded. */
const WIDEST_MOUTH = 20;
/** At most so many squares lie along the map's side, each with one crossing. */
const MOST_SQUARES = 256;
/** How many lines are tried across a square, along each axis. */
const LINES = 8;
export const NARROWS_BYTES = 400 * MOST_SQUARES * MOST_SQUARES;

/** Adds some of the lines that step from dry ground into the water within a square. */
function addLines(lines: Line[], words: Grid<"i32">, area: Rect, axis: Point, kind: Narrows["kind"]): void {
  const { data } = words, along = axis.x + axis.y * words.width, side = area.width;
  for (let aside = 0; aside < side; aside += side / LINES) {
    const x = area.x + aside * axis.y, y = area.y + aside * axis.x;
    for (let k = 0, i = indexIn(words, x, y); k < side; k++, i += along) {
      if (heightOf(data[i]) >= DRY || heightOf(data[i - along]) < DRY) continue;
      const line = lineOver(new Strip(words, stepped({ x, y }, axis, k), axis), kind);
      if (line) lines.push(line);
    }
  }
}

/** Whether a square has water, with land in it or just to its west or north. */
function hasShore({ cellSide, across, links }: RoadCells, { x, y, width }: Rect): boolean {
  const west = x / cellSide, north = y / cellSide, count = width / cellSide;
  let within = 0, near = 0;
  for (let v = Math.max(0, north - 1); v < north + count; v++) {
    for (let u = Math.max(0, west - 1); u < west + count; u++) {
      near |= links[v * across + u];
      if (u >= west && v >= north) within |= links[v * across + u];
    }
  }
  return (within & WATER) !== 0 && (near & LAND) !== 0;
}

/** Players can build no bridge beside lava or a cave's entrance. */
function hasHazard(words: Grid<"i32">, { deck: [from, to] }: Line): boolean {
  const tiles = grow({ ...from, width: to.x - from.x, height: to.y - from.y }, HALF + 1);
  return pointsIn(tiles).some(({ x, y }) => {
    const type = typeOf(words.data[indexIn(words, x, y)]);
    return type === GROUND.lava || IS_ENTRANCE[type] === 1;
  });
}

/** Gives a head the nearest cell whose site is on its own bank. */
function stopAt(
  heightAt: Heights,
  { cellSide, across, area, siteX, siteY, relief }: RoadCells,
  head: Point,
): Stop | undefined {
  const home = { x: Math.floor(head.x / cellSide), y: Math.floor(head.y / cellSide), ...square(1) };
  const sites = pointsIn(overlap(grow(home, 1), area)).map(({ x, y }) => y * across + x)
    .filter((cell) => relief[cell] !== CLOSED).map((cell) => ({ x: siteX[cell], y: siteY[cell], cell }));
  const isSeen = (site: Point): boolean =>
    lineTo(head, site).every(({ x, y }) => Math.min(heightAt(x, y), heightAt(x + 1, y), heightAt(x, y + 1)) >= DRY);
  const site = sites.sort((a, b) => distance(a, head) - distance(b, head)).find(isSeen);
  return site && { ...head, cell: site.cell };
}

function bestIn(words: Grid<"i32">, area: Rect, { kind, cells }: NarrowsJob): Narrows | undefined {
  const lines: Line[] = [];
  for (const axis of [EAST_WEST, NORTH_SOUTH]) addLines(lines, words, area, axis, kind);
  const heightAt: Heights = (x, y) => heightOf(words.data[indexIn(words, x, y)]);
  for (const line of lines.sort((a, b) => a.cost - b.cost)) {
    const { middle, axis, width, heads } = line;
    if (kind === "ford" && openSides(heightAt, middle, axis, width) >= (width > WIDEST_MOUTH ? 1 : 2)) continue;
    const [near, far] = heads.map((head) => stopAt(heightAt, cells, head));
    if (near && far && near.cell !== far.cell && !hasHazard(words, line)) return { ...line, heads: [near, far] };
  }
}

interface NarrowsJob {
  top: Layer<"i32">;
  cells: RoadCells;
  kind: Narrows["kind"];
}

function squareSideOn({ width }: Layer<"i32">): number {
  return Math.max(16, width / MOST_SQUARES);
}

export const narrowsStage: Stage<NarrowsJob, Narrows[]> = {
  module: import.meta.url,
  name: "narrows",
  start: (job) => (chunk) => {
    const shores = cut(chunk, square(squareSideOn(job.top))).filter((area) => hasShore(job.cells, area));
    if (shores.length === 0) return [];
    const beyondWater = Math.max(WATER_REACH, LINE_REACH + 2 * job.cells.cellSide);
    const words = read(job.top, grow(enclosing(shores), WIDEST_RIVER + beyondWater + 2));
    return shores.flatMap((area) => bestIn(words, area, job) ?? []);
  },
};

/** Smaller chunks would be mostly margin. */
const LEAST_CHUNK = 512;

export async function findNarrows(engine: Engine, job: NarrowsJob, share: number): Promise<Narrows[]> {
  const all: Narrows[] = [], side = squareSideOn(job.top);
  const chunk = square(side * Math.ceil(Math.max(LEAST_CHUNK, engine.chunkSide) / side));
  await engine.sweep(narrowsStage, job, job.top, { share, chunk, consume: (found) => void all.push(...found) });
  return all.sort((a, b) => inReadingOrder(a.deck[0], b.deck[0]) || a.axis.x - b.axis.x);
}
