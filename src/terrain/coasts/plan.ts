// The coast as it is to be cut, once the valleys and the dirt have settled where the shore and the river mouths are.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { distanceField } from "../../grid/distance.ts";
import { blank, type Grid, indexIn } from "../../grid/grid.ts";
import { distance, grow, overlap, type Point, square } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import type { Capsule } from "../capsules.ts";
import { heightsOn } from "../coarse.ts";
import { cellAt, cellsOver, placeOf, riverCells } from "../rivers/cells.ts";
import type { Course } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import type { Character } from "./character.ts";
import { type Cove, placeCoves } from "./coves.ts";
import { cliffHeightOn } from "./lift.ts";
import { type Sea, type Seaboard, seaFinder, withShore } from "./sea.ts";
import { placeSpits } from "./spits.ts";

/** All the grids of the plan, with those that wait to be collected. */
export const PLAN_BYTES_PER_CELL = 48;

/** In tiles. A cliff or a beach is gone at the first distance from fresh water, and whole at the second. */
const FROM_FRESH = { cliff: [22, 64], beach: [10, 26] } as const;
/** How far from the sea the ground's cover follows the coast's character, in tiles. */
const SHORE_TILES = 15;

export interface Coast extends Character {
  sea: Sea;
  /** Once the shores are cut, on finer cells: 1 at a beach or a spit, −1 at a cliff, and 0 anywhere else. */
  shore?: Grid<"f32">;
}

export interface ShorePlan extends Character, Pick<Required<Coast>, "shore"> {
  coves: Cove[];
  spits: Capsule[];
}

/** Marks the middles of lakes. A pond has none, and a cliff or a beach may swallow it. */
function addLakes(fresh: Uint8Array, { data, width }: Grid<"f32">, sea: Sea): void {
  for (let cell = width; cell < data.length - width; cell++) {
    if (data[cell] >= 0 || sea.data[cell]) continue;
    if (Math.max(data[cell - 1], data[cell + 1], data[cell - width], data[cell + width]) < 0) fresh[cell] = 1;
  }
}

function spare(shares: Float32Array, toFresh: Float32Array, [gone, full]: readonly number[]): void {
  for (let cell = 0; cell < shares.length; cell++) {
    // Enlarging overshoots a little either way.
    shares[cell] = shares[cell] < 0.01 ? 0 : Math.min(1, shares[cell]) * smoothstep(gone, full, toFresh[cell]);
  }
}

/** Raises each cell to its share in a disc of `radius` tiles, which fades out over a few more. */
function addDisc(shares: Grid<"f32">, { cells, tiles }: Seaboard, centre: Point, radius: number): void {
  const cell = cellAt(cells, centre.x, centre.y);
  const middle = { x: cell % cells.width, y: Math.floor(cell / cells.width) };
  const outer = radius + 2 * tiles;
  const { x, y, width, height } = overlap(shares, grow({ ...middle, ...square(1) }, Math.floor(outer / tiles)));
  for (let row = y; row < y + height; row++) {
    for (let column = x, i = indexIn(shares, x, row); column < x + width; column++, i++) {
      if (shares.data[i] === 1) continue;
      shares.data[i] = Math.max(
        shares.data[i],
        smoothstep(outer, radius, tiles * distance(middle, { x: column, y: row })),
      );
    }
  }
}

function shoreOf(seaboard: Seaboard, { cliff, beach }: Character, spits: readonly Capsule[]): Grid<"f32"> {
  const { cells, heights, sea } = seaboard;
  const shore = blank("f32", heights), sand = blank("f32", heights);
  for (const cell of sea.shore) {
    if (beach.data[cell] + cliff.data[cell] > 0) addDisc(shore, seaboard, placeOf(cells, cell), SHORE_TILES);
  }
  for (const { to } of spits) addDisc(sand, seaboard, to, to.radius + 6);
  for (let cell = 0; cell < shore.data.length; cell++) {
    const own = shore.data[cell] * (beach.data[cell] - cliff.data[cell]);
    shore.data[cell] = own + sand.data[cell] * (1 - own);
  }
  return shore;
}

export async function planShores(
  engine: Engine,
  terrain: Terrain & { courses: readonly Course[] },
  coast: Coast,
  { waterHeight, key }: { waterHeight: number; key: number },
): Promise<ShorePlan> {
  const { rock, rivers = [], courses, spacing = 1 } = terrain;
  const cells = cellsOver(rock, spacing);
  const tiles = spacing * rock.width / cells.width;
  const heights = heightsOn(cells, terrain, waterHeight);
  const sea = withShore(seaFinder(coast.sea, cells)(heights));
  const fresh = (await riverCells(engine, cells, { rivers })).data;
  // A channel runs on past its mouth to deep water, where no sand may bar it.
  for (const { x, y } of rivers) fresh[cellAt(cells, x.at(-1)!, y.at(-1)!)] = 1;
  for (const { points } of courses) for (const { x, y } of points) fresh[cellAt(cells, x, y)] = 1;
  addLakes(fresh, heights, sea);
  const toFresh = distanceField(cells, (cell) => fresh[cell] === 1, FROM_FRESH.cliff[1] / tiles);
  for (let cell = 0; cell < toFresh.length; cell++) toFresh[cell] *= tiles;
  const seaboard = { cells, tiles, heights, sea, toFresh };

  const [cliff, beach] = (["cliff", "beach"] as const).map((kind) => {
    const shares = { ...heights, data: resampledGrid(coast[kind], cells, heights) };
    spare(shares.data, toFresh, FROM_FRESH[kind]);
    return shares;
  });
  await nextTurn();
  engine.advance(0.2);

  const coves = placeCoves(seaboard, cliff, cliffHeightOn(rock, spacing));
  const spits = placeSpits(seaboard, { cliff, beach }, key);
  const shore = shoreOf(seaboard, { cliff, beach }, spits);
  return { cliff, beach, shore, coves, spits };
}
