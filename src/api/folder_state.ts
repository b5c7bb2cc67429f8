// What a world folder says of itself: whose it is, and whether it has changed. Nothing here takes a lock or writes.
import { join } from "../base/deps.ts";
import { unlessMissing } from "../base/errors.ts";
import { exists, readAt, stampOf } from "../base/files.ts";
import type { RunOptions } from "../compute/options.ts";
import { HEIGHTMAP, holdsWorld, MESHES, serverFilesIn, workPath } from "../folder/layout.ts";
import { ownSettingsFile } from "../folder/own_settings.ts";
import { isAsWritten, withEngine } from "../folder/ownership.ts";
import { MARKERS } from "../install/template.ts";
import { MESH_FILES } from "../wurm/mesh.ts";

export { BIOMEMAP, DESIGN_FILE, HEIGHTMAP, holdsWorld, isSettingsFile, SETTINGS_FILE } from "../folder/layout.ts";
export { WORK_FOLDER } from "../folder/record.ts";
export { isTemplate } from "../install/template.ts";

/** Enough to tell two worlds apart, and so few that players seldom dig at one. */
const SAMPLED_TILES = 31;

const isServerWorld = (folder: string): boolean => serverFilesIn(folder).length > 0;
export const isPristineTemplate = (folder: string): boolean => exists(join(folder, MARKERS.pristine));
/** Until a render has moved all its files in, its record is still the old world's. */
export const isArriving = (folder: string): boolean => exists(workPath(folder, "pending.json"));

/** A `changed` world was ours until it was played on or edited. A `revised` one is what `revise` made. */
export type Owner = "ours" | "changed" | "revised" | "server" | "other";

/** Undefined if there is no world. It goes by names alone: `isUnplayed` tells "ours" from "changed". */
export function ownerOf(folder: string): Owner | undefined {
  if (isServerWorld(folder)) return "server";
  if (!holdsWorld(folder)) return undefined;
  if (exists(workPath(folder, "record.json")) || isArriving(folder)) return "ours";
  return exists(workPath(folder, "origin")) ? "revised" : "other";
}

/** When the surface was last written, or 0 if there is none. */
export function writtenAt(folder: string): number {
  return unlessMissing(() => Deno.lstatSync(join(folder, MESH_FILES.top)))?.mtime?.getTime() ?? 0;
}

/** Tells one world from another, even one that was copied over it in place. Undefined if there is none. */
export function worldIdentity(folder: string): string | undefined {
  const top = join(folder, MESH_FILES.top);
  const info = unlessMissing(() => Deno.lstatSync(top));
  if (!info) return undefined;
  // A running server changes its files all day, so there the time says nothing.
  const contents = isServerWorld(folder) && info.isFile
    ? sampleHeights(top, info.size)
    : MESHES.map((name) => stampOf(join(folder, name)));
  return [info.ino, info.size, info.birthtime?.getTime(), ...contents, isArriving(folder)].join();
}

/** A height is the last two bytes of a tile's four. */
function sampleHeights(path: string, size: number): string[] {
  using file = Deno.openSync(path);
  return Array.from({ length: SAMPLED_TILES }, (_, i) => {
    const word = Math.floor(size / 4 * (i + 0.5) / SAMPLED_TILES);
    return readAt(file, 4 * word + 2, new Uint8Array(2)).join();
  });
}

/** The path of the settings that a world was rendered with, if they are there. */
export function renderedSettingsFile(folder: string, options: RunOptions): Promise<string | undefined> {
  return withEngine(options, (engine) => ownSettingsFile(engine, folder));
}

/** Whether the surface is as we wrote it. A world that has been played on has changed there. */
export function isUnplayed(folder: string, options: RunOptions): Promise<boolean> {
  return isAsWritten(folder, MESH_FILES.top, options);
}

/** The last heightmap.png that was looked at, as a large one takes a second to checksum. */
let lastHeightmap: { version: string; isOurs: boolean } | undefined;

/** The path of a folder's heightmap.png, if it is the user's. */
export async function usersHeightmap(folder: string, options: RunOptions): Promise<string | undefined> {
  const path = join(folder, HEIGHTMAP);
  const stamp = stampOf(path);
  if (!stamp) return undefined;
  const version = [path, stamp, stampOf(workPath(folder, "record.json"))].join();
  if (lastHeightmap?.version !== version) {
    lastHeightmap = { version, isOurs: await isAsWritten(folder, HEIGHTMAP, options) };
  }
  return lastHeightmap.isOurs ? undefined : path;
}
