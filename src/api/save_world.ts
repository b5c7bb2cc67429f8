import { InputError } from "../base/errors.ts";
import { CHOICES } from "../pipeline/choice.ts";
import { openFolderRun } from "../pipeline/folder_run.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import {
  checkOutputOptions,
  draftMeshes,
  drawFinished,
  type FolderResult,
  folderResult,
  type OutputOptions,
  SETTINGS_FILE,
  stalePictures,
} from "../pipeline/output.ts";
import { resolveSettings } from "../settings/resolve.ts";
import { isMeshSize } from "../wurm/mesh.ts";
import { type World, writeWorld } from "../wurm/world.ts";

export interface SaveOptions extends Omit<OutputOptions, "out"> {
  /** Height between the contours of topography.png. Default 250. */
  contourInterval?: number;
}

const FIELDS = ["heights", "rockHeights", "types", "data", "caveTypes", "miningActions"] as const;

/**
 * Writes a world's mesh files and pictures into a folder, with the same care as `render`. The caves are written solid.
 * A finished world has no shape, so there is no heightmap.png.
 */
export async function saveWorld(world: World, out: string, options: SaveOptions = {}): Promise<FolderResult> {
  const { width: size, height } = world;
  if (size !== height || !isMeshSize(size)) {
    throw new InputError(
      `a world must be square, and a power of two from 256 to 32768 a side, got ${size} × ${height}`,
    );
  }
  const short = FIELDS.filter((field) => world[field]?.length !== size * size);
  if (short.length > 0) {
    throw new InputError(
      short.map((field) => `world.${field} must be ${size * size} long, got ${world[field]?.length}`),
    );
  }
  const pictures = checkOutputOptions({ ...options, out }).filter((name) => name !== "heightmap");
  const { force } = options;
  const resolved = resolveSettings({ mapSize: size, contourInterval: options.contourInterval });
  using folderRun = await openFolderRun(resolved, { ...options, out }, CHOICES.pictures);
  const { run, folder } = folderRun;

  await run.step("checks", async (engine) => {
    await folder.recover(engine);
    if (!force) await folder.checkReplaceable(engine);
  });
  checkNeeds(run, { folder: out, mapSize: size, layers: 0, meshes: true, pictures });
  const meshes = draftMeshes(run, folder, size);
  writeWorld(meshes, world);
  const survey = await drawFinished(folderRun, meshes, resolved.settings, pictures);
  const stale = [...stalePictures(pictures), SETTINGS_FILE];
  return folderResult(
    run,
    folder,
    size,
    survey,
    await run.step("saving", (engine) => folder.commit(engine, { force, stale })),
  );
}
