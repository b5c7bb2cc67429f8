// Ridges close up. Each cell draws its own, from a summit near its centre to a pass on the edge toward each linked
// neighbour. A pass is hashed from the edge that it lies on, so the two cells agree on it without seeing each other.
import { clamp } from "../../base/numbers.ts";
import { blank, type Grid, indexIn } from "../../grid/grid.ts";
import { chance } from "../../grid/random.ts";
import { overlap, type Point, type Rect } from "../../grid/rect.ts";
import { DIRECTIONS, type Ridges } from "./ranges.ts";

/** A point on a ridge, in cells, with its share of the full height. */
export interface Node extends Point {
  height: number;
}

interface Crest {
  from: Node;
  to: Node;
  /** How far its slopes reach, in cells. */
  reach: number;
}

const RIDGE_REACH = 1.45;
const SPUR_REACH = 0.8;
const SPUR_LENGTH = 1.25;
/** The farthest from its cell's centre that anything a cell draws can reach. */
const CELL_REACH = 0.75 + SPUR_LENGTH + SPUR_REACH;

/** The ridges and spurs of one cell. */
export function crestsOf(ridges: Ridges, key: number, x: number, y: number): Crest[] {
  const i = indexIn(ridges, x, y);
  const height = ridges.data[i];
  const crests: Crest[] = [];
  if (height === 0) return crests;
  // Hashes are taken on a grid twice as fine, on which a cell's centre, edges and corners each have a point.
  const jitter = (n: number, dx = 0, dy = 0): number => chance(key + n | 0, 2 * x + dx, 2 * y + dy) - 0.5;
  const summit = { x: x + 0.55 * jitter(0), y: y + 0.55 * jitter(1), height };
  if (ridges.links[i] === 0) crests.push({ from: summit, to: summit, reach: RIDGE_REACH });

  DIRECTIONS.forEach((step, direction) => {
    if (ridges.links[i] >> direction & 1) {
      const slide = 0.5 * jitter(2, step.x, step.y);
      const other = ridges.data[indexIn(ridges, x + step.x, y + step.y)];
      const pass = {
        x: x + step.x / 2 + (step.x === 0 ? slide : 0),
        y: y + step.y / 2 + (step.y === 0 ? slide : 0),
        height: (height + other) / 2 * (0.9 + 0.18 * jitter(3, step.x, step.y)),
      };
      crests.push({ from: summit, to: pass, reach: RIDGE_REACH });
    } else if (!isBesideLink(ridges.links[i], direction) && jitter(4 + direction) < 0.3) {
      // A spur falls quickly to half height, then bends and runs out.
      const length = SPUR_LENGTH / Math.sqrt(step.x * step.x + step.y * step.y) * (0.75 + 0.3 * jitter(12 + direction));
      const node = (along: number, aside: number, height: number): Node => ({
        x: summit.x + length * (along * step.x - aside * step.y),
        y: summit.y + length * (along * step.y + aside * step.x),
        height,
      });
      const bend = jitter(20 + direction);
      const knee = node(0.5, 0.4 * bend, 0.62 * height);
      crests.push({ from: summit, to: knee, reach: SPUR_REACH });
      crests.push({ from: knee, to: node(1, 0.8 * jitter(28 + direction), 0.2 * height), reach: SPUR_REACH });
    }
  });
  return crests;
}

function isBesideLink(links: number, direction: number): boolean {
  return (links >> (direction + 1 & 7) & 1 | links >> (direction + 7 & 7) & 1) === 1;
}

/** Where each sample of a rectangle is on the ridge grid, once it has been pushed about by at most `most` cells. */
export interface Warp {
  x: Float32Array;
  y: Float32Array;
  most: number;
  samplesPerCell: number;
}

/** The height of the ridges over `rect`, as a share of the full height. */
export function drawCrests(ridges: Ridges, key: number, rect: Rect, warp: Warp): Grid<"f32"> {
  const heights = blank("f32", rect);
  const { samplesPerCell: scale, most } = warp;
  const [west, north] = [rect.x / scale, rect.y / scale];
  const [east, south] = [(rect.x + rect.width) / scale, (rect.y + rect.height) / scale];
  const cells = overlap(ridges, around(west, north, east, south, CELL_REACH + most));
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      for (const crest of crestsOf(ridges, key, x, y)) {
        const { from, to } = crest;
        const margin = (crest.reach + most) * scale;
        const area = around(from.x * scale, from.y * scale, to.x * scale, to.y * scale, margin);
        drawCrest(heights, overlap(rect, area), crest, warp);
      }
    }
  }
  return heights;
}

/** The whole points within `margin` of the box between two points. */
function around(x0: number, y0: number, x1: number, y1: number, margin: number): Rect {
  const x = Math.floor(Math.min(x0, x1) - margin), y = Math.floor(Math.min(y0, y1) - margin);
  const east = Math.ceil(Math.max(x0, x1) + margin), south = Math.ceil(Math.max(y0, y1) + margin);
  return { x, y, width: east + 1 - x, height: south + 1 - y };
}

function drawCrest({ data, ...rect }: Grid<"f32">, area: Rect, crest: Crest, warp: Warp): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = indexIn(rect, area.x, y);
    crestRow(data, start, start + area.width, crest, warp);
  }
}

function crestRow(data: Float32Array, start: number, end: number, { from, to, reach }: Crest, warp: Warp): void {
  const { x: xs, y: ys } = warp;
  const { x: fromX, y: fromY, height: base } = from;
  const dx = to.x - fromX, dy = to.y - fromY;
  const rise = to.height - base;
  const inverse = 1 / (dx * dx + dy * dy || 1);
  // Where the ground is this high already, the crest cannot show.
  const top = 1.0001 * Math.max(base, to.height);
  for (let i = start; i < end; i++) {
    if (data[i] > top) continue;
    const px = xs[i] - fromX, py = ys[i] - fromY;
    const t = clamp((px * dx + py * dy) * inverse, 0, 1);
    const ex = px - t * dx, ey = py - t * dy;
    const squared = ex * ex + ey * ey;
    if (squared >= reach * reach) continue;
    // Steepest at the crest, and level at the foot.
    const near = 1 - Math.sqrt(squared) / reach;
    const height = (base + t * rise) * near * (0.35 + 0.65 * near);
    if (height > data[i]) data[i] = height;
  }
}
