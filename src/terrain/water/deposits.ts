// What the water lays down where its slope eases: a fan below each steep valley, and a flat above each dam.
import { smoothstep } from "../../base/numbers.ts";
import { grow, overlap, square } from "../../grid/rect.ts";
import type { Level } from "./steady_state.ts";

const FAN = {
  /** Tiles drained by a stream that builds one. */
  leastArea: 250,
  mostArea: 40000,
  /** The stream's slope falls from above the first of these to below the second, over a few cells. */
  steep: 9,
  gentle: 5,
  /** The cone's own slope, and its radius for each tile of the root of that area. */
  slope: 3.5,
  radius: 0.55,
};

/** Raises the land around `apex` to a cone that is `top` high there. The sea is left as it is. */
function heap({ heights, spacing }: Level, apex: number, top: number, slope: number, radius: number): void {
  const { data, width } = heights;
  const centre = { x: apex % width, y: Math.floor(apex / width) };
  const area = overlap(grow(heights, -1), grow({ ...centre, ...square(1) }, Math.ceil(radius / spacing)));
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
    if (tiles < FAN.leastArea) continue;
    const next = receivers[cell];
    const apex = below(below(cell));
    const end = below(below(apex));
    const slopeFrom = (from: number, to: number): number => (before[from] - before[to]) / (2.4 * spacing);
    if (
      !isHeaped[cell] && tiles < FAN.mostArea && slopeFrom(cell, apex) > FAN.steep && slopeFrom(apex, end) < FAN.gentle
    ) {
      heap(level, apex, before[cell], FAN.slope, FAN.radius * Math.sqrt(tiles));
      isHeaped[cell] = 1;
    }
    isHeaped[next] |= isHeaped[cell] & +(areas[next] < 2 * areas[cell]);
  }
}

/** Fills whatever hollows the smoothing and the fans have left, which makes a flat above each dam. */
export function fillHollows({ heights: { data }, network, spacing }: Level): void {
  network.route(data);
  const { order, receivers } = network;
  const least = 0.05 * spacing;
  for (let k = 0; k < order.length; k++) data[order[k]] = Math.max(data[order[k]], data[receivers[order[k]]] + least);
}
