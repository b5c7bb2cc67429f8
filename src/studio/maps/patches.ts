// The ground that the 3D view streams: square patches of a map's surface, and what their words mean.
import { bytesOf } from "../../grid/arena.ts";
import type { Stage } from "../../compute/stage.ts";
import { type Layer, read, thinned } from "../../grid/layer.ts";
import { grow, square } from "../../grid/rect.ts";
import { NATURAL_COLOURS, WATER } from "../../wurm/colours.ts";
import { TILE_TYPES, type TileType } from "../../wurm/tiles.ts";
import type { Atlas } from "./atlas.ts";
import { HttpError } from "../http/guard.ts";

/** At /ground/palette, as JSON. Colours are 0xRRGGBB. */
export interface Palette {
  /** By the type's number. */
  types: (Partial<TileType> & { colour: number })[];
  water: readonly (readonly [depth: number, colour: number])[];
}

const PALETTE: Palette = { types: NATURAL_COLOURS.map((colour, id) => ({ ...TILE_TYPES[id], colour })), water: WATER };

/** /ground/MAP/SIDE/COLUMN/ROW, with the side in tiles. */
const PATCH = /^\/ground\/([\w-]+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;

/** However much ground a patch covers, it is sampled in at most this many steps each way. */
const MOST_STEPS = 256;

export const patchStage: Stage<Layer<"i32">, Uint8Array> = {
  module: import.meta.url,
  name: "patch",
  start: (layer) => (rect) => bytesOf(read(layer, rect, "nearest").data).slice(),
};

/**
 * A patch is the surface's words at its corners, both edges included, and at one more all round for the slopes there.
 * Nothing if the map has been replaced.
 */
export async function groundAt(atlas: Atlas, pathname: string): Promise<Uint8Array<ArrayBuffer> | null> {
  if (pathname === "/ground/palette") return new TextEncoder().encode(JSON.stringify(PALETTE));
  const [, map, ...numbers] = PATCH.exec(pathname) ?? refuse();
  const [side, column, row] = numbers.map(Number);
  const scene = atlas.scene(map);
  if (!scene) return null;
  const cells = side / scene.spacing;
  if (
    cells < 1 || !Number.isInteger(Math.log2(cells)) || Math.max(column, row) >= Math.floor(scene.top.width / cells)
  ) {
    refuse();
  }
  const steps = Math.min(cells, MOST_STEPS);
  const corners = { x: column * steps, y: row * steps, ...square(steps + 1) };
  return await atlas.work(patchStage, thinned(scene.top, cells / steps), grow(corners, 1));
}

function refuse(): never {
  throw new HttpError(404, "the map has no such patch of ground");
}
