// Each tile as a mesh in a file of its own. This brings two packages, so it is reached only by a dynamic import.
import { basename, extname } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { byteSize, MIB } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import type { Samples } from "../samples.ts";
import { startOf, type WriteTiles } from "../tiling.ts";
import { type BlockMesh, blocksOf, meshBlocks, type MeshJob, weld } from "./blocks.ts";
import { glbOf } from "./glb.ts";
import { cellsInTile, MAX_TEXTURE_SIDE, textureOf } from "./texture.ts";

/** For the blocks, the welded arrays and the writer's copies, while a file is made. Measured, with room to spare. */
const BYTES_PER_VERTEX = 400;
const TEXTURE_COPIES = 4;
/** That of a file of under 2 GiB, which is as much as many programs read. */
const MOST_BYTES = 12 * 1024 * MIB;

/** A trial meshes this share of a tile's blocks, within these limits. */
const TRIAL = { share: 1 / 16, least: 16, most: 256 };
/** A trial may be this far out, so a closer call is left to the real count. */
const TRIAL_DOUBT = 1.5;
/** Its multiples spread evenly, and fall in step with no row of blocks. */
const GOLDEN = 0.6180339887;

function tooLarge({ samples: { tiling }, maxError, room }: MeshJob, bytes: number): InputError {
  const tilesASide = (tiling.whole.width - 1) / (tiling.tile.width - 1);
  // Some tiles will be rougher than the mean, and a power of two cuts a world evenly.
  const enough = 2 ** Math.ceil(Math.log2(tilesASide * Math.sqrt(2 * bytes / room)));
  const limit = room < MOST_BYTES ? `--memory leaves ${byteSize(room)} for it` : "its file would be near 2 GiB or more";
  return new InputError(
    `a mesh within ${maxError} m would take about ${byteSize(bytes)} to make, and ${limit}: ` +
      `use ${enough <= 64 ? `--tiles ${enough}` : "a smaller --size"}, or a larger --max-error`,
  );
}

/** Refuses a tile that is plainly too large, from a few of its blocks. */
async function tryTile(engine: Engine, job: MeshJob, tile: Rect): Promise<void> {
  const blocks = blocksOf(tile);
  const length = Math.min(Math.floor(TRIAL.share * blocks.length), TRIAL.most);
  if (length < TRIAL.least || tilesIn(tile) * BYTES_PER_VERTEX <= job.room) return;
  const some = Array.from({ length }, (_, i) => blocks[Math.floor((i + 1) * GOLDEN % 1 * blocks.length)]);
  let vertices = 0;
  await meshBlocks(engine, { ...job, blocks: some }, { consume: ({ heights }) => vertices += heights.length });
  const bytes = BYTES_PER_VERTEX * vertices * blocks.length / length;
  if (bytes > TRIAL_DOUBT * job.room) throw tooLarge(job, bytes);
}

/** `share` is how much of the step the file is. */
type MeshFile = { tile: Rect; name: string; path: string; share: number };

/** Gives the number of its triangles. */
async function writeTile(engine: Engine, job: MeshJob, { tile, name, path, share }: MeshFile): Promise<number> {
  const png = await textureOf(engine, job.samples, tile, 0.1 * share);
  const blocks = blocksOf(tile);
  const parts: BlockMesh[] = [];
  const textureBytes = TEXTURE_COPIES * png.length;
  let bytes = 0;
  function consume(part: BlockMesh): void {
    parts.push(part);
    bytes += BYTES_PER_VERTEX * part.heights.length;
    if (textureBytes + bytes > job.room) throw tooLarge(job, textureBytes + bytes * blocks.length / parts.length);
  }
  await meshBlocks(engine, { ...job, blocks }, { share: 0.8 * share, consume });
  const mesh = weld(tile, parts.splice(0), job.samples.spacing);
  await Deno.writeFile(path, await glbOf(name, mesh, png));
  engine.advance(0.1 * share);
  return mesh.indices.length / 3;
}

function bytesInMemory({ source, field }: Samples): number {
  const pages = [...new Set([source, field])].flatMap(({ layer: { store } }) => "pages" in store ? store.pages : []);
  return pages.reduce((sum, page) => sum + page.byteLength, 0);
}

/** Writes each tile's mesh in what the samples leave of `memory` bytes, and counts the triangles in them all. */
export function meshWriter(
  samples: Samples,
  memory: number,
  // The default owes nothing to the heights, so that tiles which are made apart have the same.
  maxError = Number((Math.min(samples.spacing.x, samples.spacing.y) / 8).toPrecision(3)),
): WriteTiles<{ maxError: number; triangles: number }> {
  const { tiling } = samples;
  const job = { samples, maxError, room: Math.min(memory - bytesInMemory(samples), MOST_BYTES) };
  return async (engine, { tiles, pathOf }) => {
    const rects = tiles.map((tile) => ({ ...startOf(tiling, tile), ...tiling.tile }));
    for (const rect of rects) await tryTile(engine, job, rect);

    const { width, height } = cellsInTile(tiling);
    if (Math.max(width, height) > MAX_TEXTURE_SIDE) {
      engine.note(
        `A texture has at most ${MAX_TEXTURE_SIDE} pixels a side. More --tiles would give each cell its own.`,
      );
    }
    let triangles = 0;
    for (const [i, { heights: file }] of tiles.entries()) {
      const target = {
        tile: rects[i],
        name: basename(file, extname(file)),
        path: pathOf(file),
        share: 1 / tiles.length,
      };
      triangles += await writeTile(engine, job, target);
    }
    return { maxError, triangles };
  };
}
