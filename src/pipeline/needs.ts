// What a run will need of memory and disk, said before it starts.
import { join, statfsSync } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { byteSize } from "../base/text.ts";
import type { Run } from "../compute/run.ts";
import type { Size } from "../grid/rect.ts";
import type { PictureName } from "../pictures/table.ts";
import { MESH_FILES } from "../wurm/mesh.ts";

/** Generous: the files are compressed, and these are the most seen on rough land with no sea. */
const PICTURE_BYTES_PER_TILE: Record<PictureName, number> = {
  heightmap: 2,
  map: 2.5,
  topography: 0.4,
  biomes: 0.6,
  cave: 0.2,
};

/** The shape, with the rock and the dirt before and after a round of erosion; or with a preview's surface. */
export const BYTES_PER_TILE = { terrain: 2 + 4 + 4 + 4, preview: 2 + 4 };

/** The most bytes of layers that a run holds at once. */
export function layerBytes(mapSize: number, perTile: number, heightmap?: Size, paint?: Size): number {
  const tiles = mapSize * mapSize;
  // The shape, and a heightmap before and after smoothing.
  const importing = heightmap ? 2 * tiles + 4 * heightmap.width * heightmap.height : 0;
  return Math.max(perTile * tiles, importing) + (paint ? tiles : 0);
}

export interface Needs {
  folder: string;
  mapSize: number;
  /** The most bytes of layers that are held at once. */
  layers: number;
  meshes: boolean;
  pictures: readonly PictureName[];
}

/** Tells the user, and throws an InputError if the disk is short. */
export function checkNeeds(run: Run, { folder, mapSize, layers, meshes, pictures }: Needs): void {
  const { overhead, layers: room } = run.budget;
  const tiles = mapSize * mapSize;
  // A layer that does not fit goes to disk whole, so up to one layer's worth of the room may be left unused.
  const scratch = layers <= room ? 0 : layers - Math.max(0, room - 4 * tiles);
  // flags.map is all zeros, and takes no room except on Windows.
  const meshFiles = !meshes ? 0 : Deno.build.os === "windows" ? 5 : 4;
  const written = tiles * pictures.reduce((sum, name) => sum + PICTURE_BYTES_PER_TILE[name], 4 * meshFiles);
  const old = Object.values(MESH_FILES).reduce((sum, name) => sum + spaceTaken(join(folder, name)), 0);

  const parts = [`${byteSize(written)} of new files`];
  if (scratch > 0) parts.push(`${byteSize(scratch)} of scratch`);
  const beside = meshes && old > 0 ? `, beside the old world's ${byteSize(old)} until the end` : "";
  const disk = `${byteSize(scratch + written)} of disk${scratch > 0 ? ` (${parts.join(" and ")})` : ""}${beside}`;
  const free = freeSpace(folder);
  if (free !== undefined && free < scratch + written) {
    throw new InputError(
      `This needs up to ${disk}, but ${folder} has ${
        byteSize(free)
      } free. Make room, or choose another disk with --out` +
        `${scratch > 0 ? ", or allow more --memory" : ""}.`,
    );
  }
  const unchecked = free === undefined ? " Free space is not checked without --allow-sys." : "";
  run.tell(
    "note",
    `This needs up to ${byteSize(overhead + Math.min(layers, room))} of memory and ${disk}.${unchecked}`,
  );
}

function spaceTaken(path: string): number {
  const info = unlessMissing(() => Deno.statSync(path));
  return !info ? 0 : info.blocks === null ? info.size : 512 * info.blocks;
}

function freeSpace(folder: string): number | undefined {
  if (Deno.permissions.querySync({ name: "sys", kind: "statfs" }).state !== "granted") return undefined;
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network and virtual file systems report no size at all.
  return blocks > 0 ? bavail * bsize : undefined;
}
