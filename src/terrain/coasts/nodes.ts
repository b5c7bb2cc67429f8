// How far each place is from the shore. That is worked out at nodes a few tiles apart, which also rounds off the shore's
// smallest bends, as waves would.
import { smoothstep } from "../../base/numbers.ts";
import type { Stage } from "../../compute/stage.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { type Grid, indexIn, rowsOf, unfilled } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { grow, type Rect } from "../../grid/rect.ts";
import { heightsAt } from "../coarse.ts";
import { type Lattice, NODE_TILES } from "../lattice.ts";
import type { Terrain } from "../terrain.ts";
import { type Sea, seaFinder } from "./sea.ts";

/** Distances stop at this many tiles. */
export const FARTHEST = 64;
/** Passes of blur over the distances, for a rocky shore and for a sandy one. */
const ROUNDING = { rock: 1, sand: 6 };

interface SeaNodesJob {
  terrain: Terrain;
  sea: Sea;
  lattice: Lattice;
  waterHeight: number;
  /** 1 for each node that is in the sea. */
  wet: Layer<"u8">;
}

/** With these noted first, the shores can be cut in place, and no chunk sees another's changes. */
export const seaNodesStage: Stage<SeaNodesJob> = {
  module: import.meta.url,
  name: "sea nodes",
  start({ terrain, sea, lattice, waterHeight, wet }) {
    const findSea = seaFinder(sea, lattice);
    const along = (first: number, count: number): Int32Array =>
      new Int32Array(count).map((_, k) => lattice.step * (first + k));
    return (chunk) => {
      const data = heightsAt(along(chunk.x, chunk.width), along(chunk.y, chunk.height), terrain, waterHeight);
      write(wet, findSea({ ...chunk, data }));
    };
  },
};

/** Tiles inland, which are negative at sea. */
export interface Ways extends Record<keyof typeof ROUNDING, Grid<"f32">> {
  /** How far the sea floor may be built up: 1 off an open shore, and 0 down the middle of a strait. */
  room: Grid<"f32">;
}

/** Midway between two shores the distance has a ridge, and so no slope. */
function roomOn(ways: Grid<"f32">, nodes: Rect, tiles: number): Grid<"f32"> {
  const room = unfilled("f32", nodes);
  for (const [row, y] of rowsOf(room)) roomRow(ways.data, indexIn(ways, nodes.x, y), ways.width, tiles, row);
  return room;
}

function roomRow(ways: Float32Array, start: number, width: number, tiles: number, out: Float32Array): void {
  for (let k = 0, i = start; k < out.length; k++, i++) {
    const east = ways[i + 1] - ways[i - 1], south = ways[i + width] - ways[i - width];
    out[k] = smoothstep(0.2, 0.55, Math.sqrt(east * east + south * south) / (2 * tiles));
  }
}

/** One of each node's two distances is 0. The shore is half a node short of the other. */
function signedRow(toSea: Float32Array, toLand: Float32Array, start: number, tiles: number, out: Float32Array): void {
  for (let k = 0, i = start; k < out.length; k++, i++) {
    out[k] = tiles * (toSea[i] > 0 ? toSea[i] - 0.5 : 0.5 - toLand[i]);
  }
}

/** The grids reach beyond `nodes`, but are true only there. Gives nothing if no shore is near. */
export function waysAround(wet: Layer<"u8">, { step, spacing }: Lattice, nodes: Rect): Ways | undefined {
  const tiles = step * spacing;
  const reach = FARTHEST / tiles + 0.5;
  const window = read(wet, grow(nodes, Math.ceil(reach) + ROUNDING.sand + 1), "nearest");
  const { data } = window;
  if (!data.includes(1 - data[0])) return undefined;
  const toSea = distanceField(window, (i) => data[i] === 1, reach);
  const toLand = distanceField(window, (i) => data[i] === 0, reach);
  const ways = unfilled("f32", grow(nodes, ROUNDING.sand + 1));
  for (const [row, y] of rowsOf(ways)) signedRow(toSea, toLand, indexIn(window, ways.x, y), tiles, row);
  // A sketch's nodes are so far apart that its shore is round already.
  const passes = (wanted: number): number => Math.round(wanted * (NODE_TILES / tiles) * (NODE_TILES / tiles));
  const rock = blurred(ways, passes(ROUNDING.rock));
  const sand = blurred(rock, passes(ROUNDING.sand - ROUNDING.rock));
  return { rock, sand, room: roomOn(sand, nodes, tiles) };
}
