// What a run will need of memory and disk, said before it starts.
import { join } from "../base/deps.ts";
import { freeSpace } from "../base/disk.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { byteSize } from "../base/text.ts";
import { type PictureName, PICTURES } from "../pictures/table.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import type { FolderRun } from "./folder_run.ts";

export interface Needs {
  mapSize: number;
  /** The most bytes of layers that are held at once. */
  layers: number;
  /** How many mesh files get content. */
  meshes: number;
  pictures: readonly PictureName[];
}

/** Tells the user, and throws an InputError if the disk is short. */
export function checkNeeds(
  folderRun: Pick<FolderRun, "run" | "scratch"> & { folder: { path: string } },
  { mapSize, layers, meshes, pictures }: Needs,
): void {
  const { run, folder: { path: folder }, scratch: scratchFolder = folder } = folderRun;
  const { overhead, layers: room } = run.budget;
  const tiles = mapSize * mapSize;
  // A layer that does not fit goes to disk whole, so up to one layer's worth of the room may be left unused.
  const scratch = layers <= room ? 0 : layers - Math.max(0, room - 4 * tiles);
  // A file of zeros takes no room, except on Windows.
  const meshFiles = meshes > 0 && Deno.build.os === "windows" ? 5 : meshes;
  const written = tiles * pictures.reduce((sum, name) => sum + PICTURES[name].bytesPerTile, 4 * meshFiles);
  const old = Object.values(MESH_FILES).reduce((sum, name) => sum + spaceTaken(join(folder, name)), 0);

  const parts = [`${byteSize(written)} of new files`];
  if (scratch > 0) parts.push(`${byteSize(scratch)} of scratch`);
  const beside = meshes > 0 && old > 0 ? `, beside the old world's ${byteSize(old)} until the end` : "";
  const disk = `${byteSize(scratch + written)} of disk${scratch > 0 ? ` (${parts.join(" and ")})` : ""}${beside}`;
  const isOneDisk = Deno.statSync(scratchFolder).dev === Deno.statSync(folder).dev;
  const checkRoom = (place: string, bytes: number, flag: string): void => {
    const free = freeSpace(place) ?? Infinity;
    if (free >= bytes) return;
    const remedy = `Make room, or choose another disk with ${flag}${scratch > 0 ? ", or allow more --memory" : ""}.`;
    throw new InputError(`This needs up to ${disk}, but ${place} has ${byteSize(free)} free. ${remedy}`);
  };
  checkRoom(folder, isOneDisk ? scratch + written : written, isOneDisk && scratch > 0 ? "--out or --scratch" : "--out");
  checkRoom(scratchFolder, scratch, "--scratch");
  const unchecked = freeSpace(folder) === undefined ? " Free space is not checked without --allow-sys." : "";
  run.tell(
    "note",
    `This needs up to ${byteSize(overhead + Math.min(layers, room))} of memory and ${disk}.${unchecked}`,
  );
}

function spaceTaken(path: string): number {
  const info = unlessMissing(() => Deno.statSync(path));
  return !info ? 0 : info.blocks === null ? info.size : 512 * info.blocks;
}
