// What the water lays down where its slope eases: a fan below each steep valley, and a flat above each dam.
import { smoothstep } from "../../base/numbers.ts";
import { grow, overlap, type Rect, square } from "../../grid/rect.ts";
import type { Level } from "./steady_state.ts";

const FAN = {
  /** The range of the area that a stream must drain to build a fan. */
  leastCells: 40,
  mostTiles: 40000,
  /** The stream's slope falls from above the first of these to below the second, over a few cells. */
  steep: 9,
  gentle: 5,
  /** The cone's own slope, and its radius for each tile of the root of that area. */
  slope: 3.5,
  radius: 0.55,
};

/** The cells that a fan may cover. */
function areaAround({ heights, spacing }: Level, apex: number, radius: number): Rect {
  const centre = { x: apex % heights.width, y: Math.floor(apex / heights.width) };
  return overlap(grow(heights, -1), grow({ ...centre, ...square(1) }, Math.ceil(radius / spacing)));
}

/** Whether a larger stream passes, which would carry the fan away and must not be dammed by it. */
function isSwept(level: Level, apex: number, radius: number): boolean {
  const { heights: { width }, network: { areas } } = level;
  const area = areaAround(level, apex, radius);
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = y * width + area.x;
    if (areas.subarray(start, start + area.width).some((cells) => cells > 4 * areas[apex])) return true;
  }
  return false;
}

/** Raises the land around `apex` to a cone that is `top` high there. The sea is left as it is. */
function heap(level: Level, apex: number, top: number, slope: number, radius: number): void {
  const { heights: { data, width }, spacing } = level;
  const centre = { x: apex % width, y: Math.floor(apex / width) };
  const area = areaAround(level, apex, radius);
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x, cell = y * width + x; x < area.x + area.width; x++, cell++) {
      const dx = x - centre.x, dy = y - centre.y;
      const way = spacing * Math.sqrt(dx * dx + dy * dy);
      const depth = top - slope * way - data[cell];
      // It thins out toward its rim, so that it ends in no step where the ground falls away.
      if (depth > 0 && data[cell] > 0) data[cell] += depth * smoothstep(radius, radius / 2, way);
    }
  }
}

export function deposit(level: Level): void {
  const { heights: { data }, network: { order, receivers, areas }, spacing } = level;
  const before = data.slice();
  const below = (cell: number): number => areas[receivers[cell]] > areas[cell] ? receivers[cell] : cell;
  const isHeaped = new Uint8Array(data.length);
  for (let k = order.length - 1; k >= 0; k--) {
    const cell = order[k];
    const tiles = areas[cell] * spacing * spacing;
    if (areas[cell] < FAN.leastCells) continue;
    const next = receivers[cell];
    const apex = below(below(cell));
    const end = below(below(apex));
    const slopeFrom = (from: number, to: number): number => (before[from] - before[to]) / (2.4 * spacing);
    if (
      !isHeaped[cell] && tiles < FAN.mostTiles && slopeFrom(cell, apex) > FAN.steep && slopeFrom(apex, end) < FAN.gentle
    ) {
      const radius = FAN.radius * Math.sqrt(tiles);
      if (!isSwept(level, apex, radius)) heap(level, apex, before[cell], FAN.slope, radius);
      isHeaped[cell] = 1;
    }
    isHeaped[next] |= isHeaped[cell] & +(areas[next] < 2 * areas[cell]);
  }
}

/**
 * Where a stream steps diagonally between two spurs, the ground between the four cells would dam it once the grid is
 * enlarged. This cuts the lower spur away, so that the stream goes round by the cells' sides.
 */
export function openCorners({ heights: { data, width }, network: { order, receivers } }: Level): void {
  for (let k = 0; k < order.length; k++) {
    const cell = order[k], next = receivers[cell];
    const across = next % width - cell % width;
    if (across === 0 || next - across === cell) continue;
    const one = cell + across, other = next - across;
    if (data[one] + data[other] + data[next] <= 3 * data[cell]) continue;
    const spur = data[one] < data[other] ? one : other;
    data[spur] = Math.min(data[spur], (data[cell] + data[next]) / 2);
  }
}
