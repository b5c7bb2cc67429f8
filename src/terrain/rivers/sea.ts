// Where the rivers end, and how deep the sea lets them be.
import { spreadFrom } from "../../grid/flood.ts";
import { rangeOf } from "../../grid/range.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import type { Cells } from "./cells.ts";

type SeaSettings = Only<["waterHeight", "dirtDropCount", "riverDepth"]>;

interface Sea {
  /** 1 for the cells at which water leaves the grid. */
  outlets: Uint8Array;
  /** The depth that the outlets will surely have once their dirt is on. It is negative if there is no sea. */
  depth: number;
}

/** Dirt washes down the sea floor, and lies deeper at the foot of a slope than it was dropped. */
const SILT = { share: 1.6, extra: 10 };

function borderOf({ width, height }: Cells): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, (y + 1) * width - 1);
  return border;
}

/**
 * The outlets are the deep water that is joined to the map's border, or if there is none, to the deepest cell. Water
 * that is not joined to those is an outlet only where it touches the border. `heights` count from the shore.
 */
export function seaOf(cells: Cells, heights: Float32Array, settings: SeaSettings): Sea {
  const { waterHeight, dirtDropCount, riverDepth } = settings;
  const border = borderOf(cells);
  const { lowest } = rangeOf(heights);
  const cover = SILT.share * dirtDropCount + SILT.extra - (waterHeight - shoreHeight(settings));
  const depth = Math.min(riverDepth, Math.floor(-0.9 * lowest * cells.scale - cover));
  if (lowest >= 0) return { outlets: spreadFrom(cells, border, () => false), depth };

  const isDeep = (cell: number): boolean => heights[cell] * cells.scale <= -(depth + cover);
  const seeds = border.some(isDeep) ? border.filter(isDeep) : [heights.indexOf(lowest)];
  const outlets = spreadFrom(cells, seeds, isDeep), joined = spreadFrom(cells, seeds, (cell) => heights[cell] < 0);
  for (const cell of border) if (heights[cell] < 0 && !joined[cell]) outlets[cell] = 1;
  return { outlets, depth };
}
