// A tile's mesh is made in small blocks, so that workers can share it and need little memory, and is then welded.
import type { Engine, Stage, SweepOptions } from "../../compute/stage.ts";
import { copyRect, type Grid, indexIn, unfilled } from "../../grid/grid.ts";
import { cut, grow, overlap, type Point, type Rect, square, tilesIn, whole } from "../../grid/rect.ts";
import { metresIn } from "../rasters.ts";
import type { Samples } from "../samples.ts";
import { triangulate } from "./triangulate.ts";

/**
 * Fixed, so that a mesh does not depend on the chunk size. At 128 a world had under 2% fewer triangles, but was
 * slower, and delatin's garbage outgrew a worker's memory.
 */
const BLOCK_CELLS = 64;

/** The share of the error that the triangles may use. The rest is for the rounding of metres to 32 bits. */
const AFTER_ROUNDING = 0.999;

/** Meshing this many samples is over before workers would have started. */
const FEW_SAMPLES = 2 ** 18;

export interface MeshJob {
  samples: Samples;
  /** In metres. */
  maxError: number;
  /** The bytes that one tile may take. */
  room: number;
}

type BlocksJob = MeshJob & { blocks: Rect[] };

export interface BlockMesh {
  /** Among the samples of the whole export. */
  block: Rect;
  /** Each vertex's column and row in the block. */
  coords: Uint8Array;
  heights: Float32Array;
  normals: Float32Array;
  triangles: Uint16Array;
}

/** In reading order. Neighbours share their edge row. */
export function blocksOf(tile: Rect): Rect[] {
  return cut({ ...tile, width: tile.width - 1, height: tile.height - 1 }, square(BLOCK_CELLS))
    .map((cells) => ({ ...cells, width: cells.width + 1, height: cells.height + 1 }));
}

/** From the samples to each side, or at the edge of `ground` from the one side that there is. */
function normalAt(ground: Grid<"f32">, x: number, y: number, spacing: Point): number[] {
  const at = (x: number, y: number): number => ground.data[indexIn(ground, x, y)];
  const west = Math.max(x - 1, ground.x), east = Math.min(x + 1, ground.x + ground.width - 1);
  const north = Math.max(y - 1, ground.y), south = Math.min(y + 1, ground.y + ground.height - 1);
  const eastward = (at(west, y) - at(east, y)) / ((east - west) * spacing.x);
  const southward = (at(x, north) - at(x, south)) / ((south - north) * spacing.y);
  const length = Math.sqrt(eastward * eastward + 1 + southward * southward);
  return [eastward / length, 1 / length, southward / length];
}

function meshBlock({ samples, maxError }: MeshJob, block: Rect): BlockMesh {
  const window = overlap(grow(block, 1), whole(samples.tiling.whole));
  const ground = { ...window, data: metresIn(samples, window) };
  const own = unfilled("f32", block);
  copyRect(ground, own, block);
  const { coords, triangles } = triangulate(own, AFTER_ROUNDING * maxError);
  const heights = new Float32Array(coords.length / 2);
  const normals = new Float32Array(3 * heights.length);
  for (let v = 0; v < heights.length; v++) {
    const x = block.x + coords[2 * v], y = block.y + coords[2 * v + 1];
    heights[v] = own.data[indexIn(own, x, y)];
    normals.set(normalAt(ground, x, y, samples.spacing), 3 * v);
  }
  return { block, coords: new Uint8Array(coords), heights, normals, triangles: new Uint16Array(triangles) };
}

/** Its map is one row, with a place for each block. */
export const meshBlockStage: Stage<BlocksJob, BlockMesh> = {
  module: import.meta.url,
  name: "mesh block",
  start: (job) => ({ x }) => meshBlock(job, job.blocks[x]),
};

/** Hands `consume` the mesh of each block, in order. */
export async function meshBlocks(engine: Engine, job: BlocksJob, options: SweepOptions<BlockMesh>): Promise<void> {
  const local = tilesIn(job.samples.field) <= FEW_SAMPLES;
  const row = { width: job.blocks.length, height: 1 };
  await engine.sweep(meshBlockStage, job, row, { ...options, chunk: square(1), local });
}

/** A tile's mesh as glTF has it: X is east, Y up and Z south, in metres from the whole export's first sample. */
export interface TileMesh {
  positions: Float32Array<ArrayBuffer>;
  normals: Float32Array<ArrayBuffer>;
  uvs: Float32Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
}

/** Joins the blocks of a tile, so that each vertex on a border between them is there once. */
export function weld(tile: Rect, parts: readonly BlockMesh[], spacing: Point): TileMesh {
  const most = parts.reduce((sum, { heights }) => sum + heights.length, 0);
  const positions = new Float32Array(3 * most), normals = new Float32Array(3 * most), uvs = new Float32Array(2 * most);
  const indices = new Uint32Array(parts.reduce((sum, { triangles }) => sum + triangles.length, 0));
  const onBorders = new Map<number, number>();
  let vertices = 0, corners = 0;
  for (const part of parts) {
    const numbers = new Uint32Array(part.heights.length).map((_, v) => {
      const column = part.coords[2 * v], row = part.coords[2 * v + 1];
      const x = part.block.x + column, y = part.block.y + row;
      if (column % BLOCK_CELLS === 0 || row % BLOCK_CELLS === 0) {
        const known = onBorders.get(indexIn(tile, x, y));
        if (known !== undefined) return known;
        onBorders.set(indexIn(tile, x, y), vertices);
      }
      positions[3 * vertices] = x * spacing.x;
      positions[3 * vertices + 1] = part.heights[v];
      positions[3 * vertices + 2] = y * spacing.y;
      for (let axis = 0; axis < 3; axis++) normals[3 * vertices + axis] = part.normals[3 * v + axis];
      uvs[2 * vertices] = (x - tile.x) / (tile.width - 1);
      uvs[2 * vertices + 1] = (y - tile.y) / (tile.height - 1);
      return vertices++;
    });
    for (const v of part.triangles) indices[corners++] = numbers[v];
  }
  return {
    positions: positions.subarray(0, 3 * vertices),
    normals: normals.subarray(0, 3 * vertices),
    uvs: uvs.subarray(0, 2 * vertices),
    indices,
  };
}
