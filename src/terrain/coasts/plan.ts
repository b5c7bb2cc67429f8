// The coast as it is to be cut, once the valleys and the dirt have settled where the shore and the river mouths are.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { type Grid, mapped } from "../../grid/grid.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { heightsOn } from "../coarse.ts";
import { cellAt, type Cells, cellsOver, riverCells } from "../rivers/cells.ts";
import type { Course } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import type { Character } from "./character.ts";
import { type Cove, placeCoves } from "./coves.ts";
import { cliffHeightOn } from "./headlands.ts";
import { type Sea, seaOf } from "./sea.ts";
import { placeSpits, type Spit } from "./spits.ts";

/** All the grids of the plan, with those that wait to be collected. */
export const PLAN_BYTES_PER_CELL = 100;

/** In tiles. A cliff or a beach is gone at the first distance from fresh water, and whole at the second. */
const FROM_FRESH = { cliff: [22, 64], beach: [12, 34] } as const;
/** How far from the sea the ground's cover follows the coast's character, in tiles. */
const SHORE_TILES = 16;

export interface Coast extends Character {
  /** Once the shores are cut: 1 at a beach or a spit, −1 at a cliff, and 0 on any other shore and inland. */
  shore?: Grid<"f32">;
}

export interface ShorePlan extends Required<Coast> {
  coves: Cove[];
  spits: Spit[];
}

/** The ground on a plan, for choosing places along its shore. */
export interface Seaboard {
  cells: Cells;
  /** The side of a cell. */
  tiles: number;
  heights: Grid<"f32">;
  sea: Sea;
  /** For each cell, the tiles to the nearest river or lake. */
  toFresh: Float32Array;
}

/** Leaves out the ponds, which a cliff or a beach may swallow. */
function lakesOf(heights: Grid<"f32">, sea: Sea, tiles: number): (cell: number) => boolean {
  return (cell) => heights.data[cell] < 0 && !sea.data[cell] && sea.toLand[cell] * tiles > 1.5 * Math.max(6, tiles);
}

export async function planShores(
  engine: Engine,
  terrain: Terrain & { courses: readonly Course[] },
  character: Character,
  { waterHeight, key }: { waterHeight: number; key: number },
): Promise<ShorePlan> {
  const { rock, rivers = [], courses, spacing = 1 } = terrain;
  const cells = cellsOver(rock, spacing);
  const tiles = spacing * rock.width / cells.width;
  const heights = heightsOn(cells, terrain, waterHeight);
  const sea = seaOf(heights);
  const crossed = await riverCells(engine, cells, { rivers });
  for (const { points } of courses) for (const { x, y } of points) crossed.data[cellAt(cells, x, y)] = 1;
  const isLake = lakesOf(heights, sea, tiles);
  const isFresh = (cell: number): boolean => crossed.data[cell] === 1 || isLake(cell);
  const toFresh = distanceField(cells, isFresh, FROM_FRESH.cliff[1] / tiles).map((way) => way * tiles);
  const seaboard = { cells, tiles, heights, sea, toFresh };

  const spared = (kind: keyof Character): Grid<"f32"> => {
    const [gone, full] = FROM_FRESH[kind];
    const shares = { ...heights, data: resampledGrid(character[kind], cells, heights) };
    return mapped(
      shares,
      (share, cell) => share < 0.01 ? 0 : Math.min(1, share) * smoothstep(gone, full, toFresh[cell]),
    );
  };
  const cliff = spared("cliff"), beach = spared("beach");
  await nextTurn();
  engine.advance(0.2);

  const coves = placeCoves(seaboard, cliff, cliffHeightOn(rock, spacing));
  const { spits, sand } = placeSpits(seaboard, { cliff, beach }, key);
  const passes = Math.ceil((SHORE_TILES / tiles) * (SHORE_TILES / tiles) / 2);
  const seaward = blurred(mapped(heights, (_, cell) => sea.data[cell]), passes).data;
  const shore = mapped(
    heights,
    (_, cell) => smoothstep(0, 0.04, seaward[cell]) * (beach.data[cell] - cliff.data[cell]),
  );
  for (const cell of sand) shore.data[cell] = 1;
  return { cliff, beach, shore, coves, spits };
}
