// Which files of a world folder are still as Terrane wrote them. Unlike a run, this takes no lock and writes nothing.
import { join } from "../../base/deps.ts";
import { unlessMissing } from "../../base/errors.ts";
import { Run } from "../../compute/run.ts";
import type { Engine } from "../../compute/stage.ts";
import { HEIGHTMAP, workPath } from "../../folder/layout.ts";
import { ownSettingsFile } from "../../folder/own_settings.ts";
import { ourFiles } from "../../folder/world_folder.ts";
import { square } from "../../grid/rect.ts";
import { MESH_FILES } from "../../wurm/mesh.ts";
import { stampOf } from "./stamps.ts";

async function checking<T>(check: (engine: Engine) => Promise<T>): Promise<T> {
  using run = await Run.open({}, { size: square(1), local: true });
  return await run.step("checks", check);
}

function oursIn(folder: string, wanted: (name: string) => boolean): Promise<string[]> {
  return checking((engine) => ourFiles(engine, folder, wanted));
}

/** The path of the settings that a world was rendered with, if they are there. */
export function renderedSettings(folder: string): Promise<string | undefined> {
  return checking((engine) => ownSettingsFile(engine, folder));
}

/** Whether the surface is as we wrote it. A world that has been played on has changed there. */
export async function isUnplayed(folder: string): Promise<boolean> {
  return (await oursIn(folder, (name) => name === MESH_FILES.top)).length > 0;
}

/** The last heightmap.png that was looked at, as a large one takes a second to checksum. */
let known: { version: string; ours: Promise<string[]> } | undefined;

/** The path of a folder's heightmap.png, if it is the user's. */
export async function usersHeightmap(folder: string): Promise<string | undefined> {
  const path = join(folder, HEIGHTMAP);
  const info = unlessMissing(() => Deno.statSync(path));
  if (!info) return undefined;
  const version = [path, info.size, info.mtime?.getTime(), stampOf(workPath(folder, "record.json"))].join();
  if (known?.version !== version) known = { version, ours: oursIn(folder, (name) => name === HEIGHTMAP) };
  return (await known.ours).length === 0 ? path : undefined;
}
