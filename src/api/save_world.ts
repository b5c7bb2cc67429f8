import type { Path } from "../base/paths.ts";
import { counted } from "../base/text.ts";
import { SETTINGS_FILE, spawnsFilesIn, worksFilesIn } from "../folder/layout.ts";
import { CHOICES } from "../pipeline/choice.ts";
import { openFolderRun } from "../pipeline/folder_run.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import {
  chosenPictures,
  draftMeshes,
  drawFinished,
  type FolderResult,
  folderResult,
  type OutputOptions,
  stalePictures,
} from "../pipeline/output.ts";
import { resolveSettings } from "../settings/resolve.ts";
import { SETTINGS } from "../settings/table.ts";
import { checkWorld, type World, writeWorld } from "../wurm/world.ts";
import { type Checked, folderOf, withChecked } from "./arguments.ts";
import { OUTPUT_CHECKS } from "./render.ts";

export interface SaveOptions extends Omit<OutputOptions, "out"> {
  /** Height between the contours of topography.png. Default 250. */
  contourInterval?: number;
}

export const SAVE_CHECKS = { ...OUTPUT_CHECKS, contourInterval: SETTINGS.contourInterval };

/**
 * Writes a world's mesh files and pictures into a folder, with the same care as `render`. What `openWorld` read comes
 * back byte for byte. A finished world has no shape, so there is no heightmap.png.
 * @example
 * ```ts
 * const world = openWorld("maps/Avalon").read();
 * world.caveTypes.fill(tileTypes.wall);
 * await saveWorld(world, "maps/Barren");
 * ```
 */
export function saveWorld(world: World, out: Path, options: SaveOptions = {}): Promise<FolderResult> {
  return withChecked(options, SAVE_CHECKS, (options) => save(world, folderOf("out", out), options));
}

async function save(world: World, out: string, options: Checked<SaveOptions>): Promise<FolderResult> {
  checkWorld(world);
  const size = world.width;
  const pictures = chosenPictures(options).filter((name) => name !== "heightmap");
  const { force } = options;
  const resolved = resolveSettings({ mapSize: size, contourInterval: options.contourInterval });
  using folderRun = await openFolderRun(resolved, { ...options, out }, CHOICES.pictures);
  const { run, folder } = folderRun;

  await run.step("checks", async (engine) => {
    await folder.recover(engine);
    if (!force) await folder.checkReplaceable(engine);
  });
  checkNeeds(folderRun, { mapSize: size, layers: 0, meshes: world.flags ? 5 : 4, pictures });
  const meshes = draftMeshes(run, folder, size);
  const lowered = writeWorld(meshes, world);
  if (lowered > 0) {
    run.tell("note", `On ${counted(lowered, "tile")} the rock was above the surface, and is lowered to it.`);
  }
  const statistics = await drawFinished(folderRun, meshes, resolved.settings, pictures);
  const stale = [...stalePictures(pictures), SETTINGS_FILE, ...spawnsFilesIn(out), ...worksFilesIn(out)];
  const saved = await run.step("saving", (engine) => folder.commit(engine, { force, stale }));
  return folderResult(run, folder, size, statistics, saved);
}
