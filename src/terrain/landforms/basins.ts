// A landform may stand across a valley that the water had made. Sediment fills the basin behind it to a level plain.
import { neighbours } from "../../grid/flood.ts";
import { randomKey } from "../../grid/random.ts";
import { grow, holds, type Point, type Rect } from "../../grid/rect.ts";
import { Network } from "../../hydrology/network.ts";
import type { Phases, Planned } from "./landform.ts";
import { type Bedrock, boundsAround, type Patch, type Survey, survey, valueAt } from "./patch.ts";

/** The ground is looked at in cells of at least so many tiles, and at most so many a side. */
const CELLS = { tiles: 5, most: 224 };
/** A basin may reach this share of a landform's size beyond it. */
const MARGIN = 0.5;
/** Fewer cells than this may be a ravine or a steep valley, whose way out is too narrow to see. */
const LEAST_CELLS = 24;
/** A plain's fall a tile, and the least fill that counts. */
const FALL = 0.1, SHALLOWEST = 2;

export interface Basins extends Planned {
  kind: "basins";
  /** The height of the plain, and how much fill that takes. The level goes on for a cell beyond a basin. */
  levels: Survey;
  depths: Survey;
}

/** The basins in and around `area`, if there are any. Water that reaches one of the `outlets` has found its way. */
export function findBasins(bedrock: Bedrock, area: Rect, outlets: readonly Point[]): Basins | undefined {
  const around = grow(area, Math.ceil(MARGIN * Math.max(area.width, area.height)));
  const cells = Math.min(CELLS.most, Math.ceil(Math.max(around.width, around.height) / CELLS.tiles));
  const ground = survey(bedrock, around, cells);
  const { x, y, width, cell: tiles } = ground;
  for (const outlet of outlets.filter((point) => holds(around, point))) {
    ground.data[Math.round((outlet.y - y) / tiles) * width + Math.round((outlet.x - x) / tiles)] = 0;
  }
  const levels = { ...ground, data: ground.data.slice() };
  new Network(ground, randomKey(0n, "drainage")).fillDepressions(levels.data, FALL * tiles);

  const depths = { ...ground, data: new Float32Array(ground.data.length) };
  const fillAt = (cell: number): number => levels.data[cell] - ground.data[cell];
  const isUnseen = levels.data.map((_, cell) => +(fillAt(cell) > SHALLOWEST));
  const beside = new Int32Array(8);
  const places: Point[] = [];
  for (let first = isUnseen.indexOf(1); first >= 0; first = isUnseen.indexOf(1, first)) {
    const basin = [first];
    isUnseen[first] = 0;
    for (const cell of basin) {
      for (const next of beside.subarray(0, neighbours(ground, cell, beside))) {
        if (isUnseen[next]) basin.push(next);
        isUnseen[next] = 0;
      }
    }
    if (basin.length < LEAST_CELLS) continue;
    for (const cell of basin) depths.data[cell] = fillAt(cell);
    for (const cell of basin) {
      for (const next of beside.subarray(0, neighbours(ground, cell, beside))) {
        if (depths.data[next] === 0) levels.data[next] = Math.min(levels.data[next], levels.data[cell]);
      }
    }
    for (const cell of basin) places.push({ x: x + cell % width * tiles, y: y + Math.floor(cell / width) * tiles });
  }
  return places.length > 0 ? { kind: "basins", bounds: boundsAround(places, tiles), levels, depths } : undefined;
}

function carve({ levels, depths }: Basins, patch: Patch): void {
  const { width, spacing } = patch;
  const heights = patch.heights();
  for (let i = 0; i < heights.length; i++) {
    const x = (patch.x + i % width) * spacing, y = (patch.y + Math.floor(i / width)) * spacing;
    const depth = valueAt(depths, x, y);
    // No more than the cells around it need, so that nothing is built out over a brink.
    if (depth > 0) heights[i] = Math.max(heights[i], Math.min(valueAt(levels, x, y), heights[i] + 3 * depth));
  }
}

export const BASINS: Phases<Basins> = { carve };
