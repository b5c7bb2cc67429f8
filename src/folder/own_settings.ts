// The settings that a world was rendered with.
import { basename, join, resolve } from "../base/deps.ts";
import type { Engine } from "../compute/stage.ts";
import { Resolver } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { isSettingsFile } from "./layout.ts";
import { ourFiles } from "./world_folder.ts";

/** Their path, if they are there, and as we wrote them. */
export async function ownSettingsFile(engine: Engine, folder: string): Promise<string | undefined> {
  const names = await ourFiles(engine, folder, isSettingsFile);
  // A render writes to the first of these names that is not a user's file.
  const [name] = names.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return name && join(folder, name);
}

/** None for a world that is not ours. */
export async function ownSettings(engine: Engine, folder: string): Promise<Partial<Settings>> {
  const file = await ownSettingsFile(engine, folder);
  return file ? new Resolver().add(file).given : {};
}

/** The name that a world was rendered with, or else its folder's. */
export function worldName({ mapName, heightSeed }: Partial<Settings>, folder: string): string {
  // A map with no name of its own is called after its seed.
  return mapName && mapName !== String(heightSeed) ? mapName : basename(resolve(folder));
}

/** A name for players to see. One that is a number may be the seed, from which anyone could render the ore. */
export function publicName(name: string, otherwise: string): string {
  return /^-?\d+$/.test(name) ? otherwise : name;
}
