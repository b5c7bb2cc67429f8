// The main job: settings in, a playable world out.
import { HEIGHTMAP } from "../folder/world_folder.ts";
import { choosePaint, chooseTerrain } from "../pipeline/inputs.ts";
import { BYTES_PER_TILE, checkNeeds, layerBytes } from "../pipeline/needs.ts";
import {
  checkOutputOptions,
  type FolderResult,
  folderResult,
  type OutputOptions,
  stageHeightmap,
  stageMeshes,
  stagePictures,
  stageSettings,
  stalePictures,
} from "../pipeline/output.ts";
import { makeShape, terrainSteps, weather } from "../pipeline/terrain.ts";
import { openWorkshop } from "../pipeline/workshop.ts";
import { resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { growBiomes } from "../surface/biomes.ts";
import { placeOre } from "../surface/ore.ts";
import { type PaintReport, readPaint } from "../surface/paint.ts";
import { assessPlayability } from "../tools/playability/report.ts";
import type { Playability } from "../tools/playability/types.ts";

export type RenderOptions = OutputOptions;

export interface PreviewResult extends FolderResult {
  name: string;
  /** The height seed, as a string because JSON cannot hold 64 bits. */
  seed: string;
  /** The file that was the terrain, if the shape was not made from the settings. */
  heightmap?: string;
}

export interface RenderResult extends PreviewResult {
  /** The name of the file in the folder that holds the settings to render this world again. */
  settingsFile: string;
  paint?: PaintReport;
  /** The spawn points and the rest of what `inspect` says of play, if the setting `spawnPoints` is on. */
  playability?: Playability;
}

export function identity({ mapName, heightSeed }: Settings): Pick<PreviewResult, "name" | "seed"> {
  return { name: mapName, seed: String(heightSeed) };
}

/**
 * Makes a world, and writes its five mesh files, its pictures and its settings into a folder.
 * Until the new world is whole, the folder keeps what it had.
 */
export async function render(input: SettingsInput = {}, options: RenderOptions = {}): Promise<RenderResult> {
  const resolved = resolveSettings(input);
  const { settings } = resolved;
  const { mapSize } = settings;
  const pictures = checkOutputOptions(options);
  const { force } = options;
  using workshop = await openWorkshop(resolved, options, [
    "checks",
    ...terrainSteps(settings),
    "heightmap.png",
    "ore",
    "biomes",
    ...settings.spawnPoints ? ["playability" as const] : [],
    "pictures",
    "saving",
  ]);
  const { run, folder } = workshop;

  const { source, ownsHeightmap, paintFile } = await run.step("checks", async (engine) => {
    await folder.recover(engine);
    if (!force) await folder.checkReplaceable(engine);
    return { ...await chooseTerrain(engine, folder, settings), paintFile: choosePaint(settings, folder) };
  });
  checkNeeds(run, {
    folder: folder.path,
    mapSize,
    layers: layerBytes(mapSize, BYTES_PER_TILE.terrain, source, paintFile),
    meshes: true,
    pictures,
  });
  if (resolved.ownShape && !source && !pictures.includes("heightmap")) {
    run.tell("warning", `Without ${HEIGHTMAP}, the folder's settings file cannot make a script's shape again.`);
  }
  const meshes = stageMeshes(run, folder, mapSize);
  const paint = paintFile &&
    await run.step("paint", (engine) => readPaint(engine, paintFile, mapSize, settings.rivers));

  const shape = await makeShape(run, resolved, source);
  const [terrain] = await run.both(() => weather(run, shape, settings, paint?.layer), async () => {
    if (ownsHeightmap && pictures.includes("heightmap")) await stageHeightmap(run, folder, shape);
    await run.step("ore", (engine) => placeOre(engine, meshes, settings));
  });
  const painted = await run.step(
    "biomes",
    (engine) => growBiomes(engine, { terrain, paint: paint?.layer, settings, meshes }),
  );
  const playability = settings.spawnPoints &&
    await run.step("playability", (engine) => assessPlayability(engine, meshes));
  const survey = await stagePictures(run, folder, meshes, { pictures, interval: settings.contourInterval });

  const { settingsFile, ...saved } = await run.step("saving", async (engine) => {
    const stale = stalePictures(pictures).filter((name) => ownsHeightmap || name !== HEIGHTMAP);
    return {
      settingsFile: await stageSettings(engine, folder, resolved),
      ...await folder.commit(engine, { force, stale }),
    };
  });
  return {
    ...identity(settings),
    ...folderResult(run, folder, mapSize, survey, saved),
    settingsFile,
    ...source && { heightmap: source.path },
    ...paint && { paint: paint.report(painted) },
    ...playability && { playability },
  };
}
