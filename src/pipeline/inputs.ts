// Which of a user's files a run takes. Their headers are checked here, before any work.
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { BIOMEMAP, HEIGHTMAP } from "../folder/layout.ts";
import type { WorldFolder } from "../folder/world_folder.ts";
import type { HeightFile } from "../heights/reading.ts";
import type { Png } from "../png/header.ts";
import type { Settings } from "../settings/table.ts";
import { openHeightmap } from "../shape/imported.ts";
import { openPaint } from "../surface/paint.ts";

export interface TerrainInput {
  /** Absent when the shape is made from the settings. */
  source?: HeightFile;
  /** Whether the folder's heightmap.png is ours to write or remove. */
  ownsHeightmap: boolean;
}

export function heightmapAt(path: string, settings: Settings): HeightFile | undefined {
  return path === "" ? undefined : openHeightmap(path, settings);
}

export async function chooseTerrain(engine: Engine, folder: WorldFolder, settings: Settings): Promise<TerrainInput> {
  const picture = folder.file(HEIGHTMAP);
  const owner = (await folder.owners(engine, [HEIGHTMAP])).get(HEIGHTMAP);
  const source = heightmapAt(settings.heightmap || (owner === "user" ? picture : ""), settings);
  if (source) folder.addSource(source.path);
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
  return { source, ownsHeightmap: owner !== "user" && !isSource };
}

export function choosePaint(settings: Settings, folder: WorldFolder): Png | undefined {
  const path = settings.biomemap || (exists(folder.file(BIOMEMAP)) && folder.file(BIOMEMAP));
  if (!path) return undefined;
  folder.addSource(path);
  return openPaint(path, settings.mapSize);
}
