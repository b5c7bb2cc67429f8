// Which of a user's files a run takes. Their headers are checked here, before any work.
import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { BIOMEMAP, HEIGHTMAP } from "../folder/layout.ts";
import type { WorldFolder } from "../folder/world_folder.ts";
import { isFolder } from "../heights/file.ts";
import { openHeightFiles } from "../heights/open.ts";
import type { HeightFile } from "../heights/reading.ts";
import type { Png } from "../png/header.ts";
import { filesIn, type Settings } from "../settings/table.ts";
import { fitsMap } from "../shape/fit/ground.ts";
import { openHeightmap } from "../shape/imported.ts";
import { openPaint } from "../cover/paint/file.ts";
import { MESH_FILES } from "../wurm/mesh.ts";

export interface TerrainInput {
  /** Absent when the shape is made from the settings. */
  source?: HeightFile;
  /** The rock under that source, if its heights are final. */
  rockFile?: HeightFile;
  /** Whether the folder's heightmap.png is ours to write or remove. */
  ownsHeightmap: boolean;
}

export async function heightmapAt(path: string, settings: Settings): Promise<HeightFile | undefined> {
  if (path === "") return undefined;
  return await (settings.rockmap ? openFinal(filesIn("heightmap", path), settings) : openHeightmap(path, settings));
}

export async function openRockmap(settings: Settings): Promise<HeightFile | undefined> {
  const { rockmap } = settings;
  if (rockmap === "") return undefined;
  return await openFinal([isFolder(rockmap) ? join(rockmap, MESH_FILES.rock) : rockmap], settings);
}

async function openFinal(paths: string[], settings: Settings): Promise<HeightFile> {
  const { mapSize } = settings;
  const file = await openHeightFiles(paths, settings);
  if (fitsMap(file, mapSize)) return file;
  throw new InputError(
    `${file.path} is ${file.width} × ${file.height}, but the map is ${mapSize} × ${mapSize}: with a rockmap nothing ` +
      "is resampled, so every picture must have the size that --size (mapSize) gives",
  );
}

export function openCavemap({ cavemap, mapSize }: Settings): Png | undefined {
  return cavemap ? openPaint(cavemap, mapSize) : undefined;
}

export async function chooseTerrain(engine: Engine, folder: WorldFolder, settings: Settings): Promise<TerrainInput> {
  const picture = folder.file(HEIGHTMAP);
  const owner = (await folder.owners(engine, [HEIGHTMAP])).get(HEIGHTMAP);
  const heightmap = settings.heightmap || (owner === "user" ? picture : "");
  const source = await heightmapAt(heightmap, settings);
  const rockFile = await openRockmap(settings);
  for (const path of [...filesIn("heightmap", heightmap), rockFile?.path, settings.cavemap]) {
    if (path) folder.addSource(path);
  }
  const isSource = folder.isSource(HEIGHTMAP);
  if (settings.heightmap) {
    const unused = owner === "user" && !isSource ? ` ${picture} is not used, and is left as it is.` : "";
    engine.note(`The terrain is ${settings.heightmap}.${unused}`);
  } else if (source) {
    engine.note(
      `The terrain is your ${picture}, so the shape settings do nothing. To start afresh, move or delete that file.`,
    );
  } else if (owner === "us") {
    engine.note(`${picture} has not been edited, so the shape is made again from the settings.`);
  }
  if (!source && settings.fit !== "none") {
    engine.warn(`fit is ${settings.fit}, but there is no heightmap to fit: give one with --heightmap.`);
  }
  return { source, rockFile, ownsHeightmap: owner !== "user" && !isSource };
}

export function choosePaint(settings: Settings, folder: WorldFolder): Png | undefined {
  const path = settings.biomemap || (exists(folder.file(BIOMEMAP)) && folder.file(BIOMEMAP));
  if (!path) return undefined;
  folder.addSource(path);
  return openPaint(path, settings.mapSize);
}
