// The main job: settings in, a playable world out.
import { oneOf, v } from "../base/schema.ts";
import { list } from "../base/text.ts";
import type { PaintReport } from "../cover/paint/file.ts";
import { type Work, worksOf } from "../design/works.ts";
import { designFilesIn, HEIGHTMAP } from "../folder/layout.ts";
import type { Playability } from "../gameplay/playability/types.ts";
import { draftSpawns } from "../gameplay/starts/file.ts";
import { draftWorks } from "../gameplay/works_file.ts";
import { square } from "../grid/rect.ts";
import { checkCoast } from "../heights/plausibility.ts";
import { PICTURE_NAMES, type PictureName } from "../pictures/table.ts";
import { CHOICES } from "../pipeline/choice.ts";
import { checkGuidable, keepDesign } from "../pipeline/designs.ts";
import { openFolderRun } from "../pipeline/folder_run.ts";
import { choosePaint, chooseTerrain, openCavemap } from "../pipeline/inputs.ts";
import { suitToGround } from "../pipeline/measured.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import {
  chosenPictures,
  draftMeshes,
  draftPictures,
  draftSettings,
  type FolderResult,
  folderResult,
  type OutputOptions,
  stalePictures,
} from "../pipeline/output.ts";
import { fullPlace, perform } from "../pipeline/perform.ts";
import { layerBytes } from "../pipeline/setup.ts";
import type { Place } from "../pipeline/step.ts";
import { resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import { SETTINGS, type Settings } from "../settings/table.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { type Checked, FOLDER, RUN_CHECKS, SWITCH, withChecked } from "./arguments.ts";

export type RenderOptions = OutputOptions;

/** The options of everything that writes a world, except for its folder. */
export const OUTPUT_CHECKS = {
  ...RUN_CHECKS,
  scratch: FOLDER,
  force: SWITCH,
  pictures: v.array(oneOf(PICTURE_NAMES), "a list of names"),
};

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
  /** The tunnels, canals, mines, fords and bridge sites that were made. */
  works: Work[];
  /** The spawn points and the rest of what `inspect` says of play, if `spawnPoints` is on or they were placed. */
  playability?: Playability;
}

export function identity({ mapName, heightSeed }: Settings): Pick<PreviewResult, "name" | "seed"> {
  return { name: mapName, seed: String(heightSeed) };
}

/** Whether the noise island has the waves of the default map on a larger one. */
function isMaze({ style, shape, mapSize, mapResolution }: Settings): boolean {
  const isClassic = style === "classic" && shape === "noise";
  return isClassic && mapSize > SETTINGS.mapSize.default && mapResolution <= SETTINGS.mapResolution.default;
}

function mazeNote({ mapSize }: Settings): string {
  const styles = list(SETTINGS.style.choices.filter((style) => style !== "classic"), "or");
  return `The classic island's waves do not grow with the map, so at ${mapSize} it is a maze of lakes. For broad ` +
    `land, raise mapResolution and landscapeResolution to ${mapSize / 4}, or use the style ${styles}.`;
}

/**
 * Makes a world, and writes its five mesh files, its pictures and its settings into a folder.
 * Until the new world is whole, the folder keeps what it had.
 * @example
 * ```ts
 * const { folder, landPercent } = await render({ mapName: "Avalon", style: "continents", mapSize: 256 });
 * console.log(`${folder} is ${landPercent}% land`);
 * ```
 */
export function render(input: SettingsInput = {}, options: RenderOptions = {}): Promise<RenderResult> {
  return withChecked(options, { ...OUTPUT_CHECKS, out: FOLDER }, (options) => renderWorld(input, options));
}

async function renderWorld(input: SettingsInput, options: Checked<RenderOptions>): Promise<RenderResult> {
  const resolved = resolveSettings(input);
  const { settings, ownShape } = resolved;
  const { mapSize } = settings;
  // Final heights have no shape to draw.
  const pictures = chosenPictures(options).filter((name) => name !== "heightmap" || !settings.rockmap);
  const { force } = options;
  using folderRun = await openFolderRun(resolved, options, CHOICES.render);
  const { run, folder, designed } = folderRun;

  const { source, ownsHeightmap, ...files } = await run.step("checks", async (engine) => {
    await folder.recover(engine);
    if (!force) await folder.checkReplaceable(engine);
    const terrain = await chooseTerrain(engine, folder, settings);
    return { ...terrain, paintFile: choosePaint(settings, folder), caveFile: openCavemap(settings) };
  });
  const { paintFile } = files;
  const isInput = (name: PictureName): boolean =>
    name === "heightmap" ? !ownsHeightmap : folder.isSource(`${name}.png`);
  for (const name of pictures.filter((name) => name !== "heightmap" && isInput(name))) {
    run.tell("note", `${folder.file(`${name}.png`)} is an input of this world, so it is not drawn again.`);
  }
  const drawn = pictures.filter((name) => !isInput(name));
  const flush = (): Promise<void> => folder.flush();
  const place: Place = { ...fullPlace(square(mapSize)), pictures: draftPictures(folder, drawn), flush };
  const request = { settings, have: { heightFile: source, ownShape, ...files, ...designed.have }, place };
  checkGuidable(request);
  const layers = layerBytes(CHOICES.render, request);
  checkNeeds(folderRun, { mapSize, layers, meshes: settings.forage ? 5 : 4, pictures });
  if (ownShape && !source && !pictures.includes("heightmap")) {
    run.tell("warning", `Without ${HEIGHTMAP}, the folder's settings file cannot make a script's shape again.`);
  }
  if (!source && !ownShape && isMaze(settings)) run.tell("note", mazeNote(settings));
  place.meshes = draftMeshes(run, folder, mapSize);
  const { suited, ...onGround } = await suitToGround(run, request, resolved.given);
  const products = await perform(run, CHOICES.render, onGround);
  const { statistics, flags, spawns, playability, paintReport, painted } = products;
  const works = worksOf(products);
  checkCoast(run, statistics, products.coastAdvice);

  const { settingsFile, ...saved } = await run.step("saving", async (engine) => {
    const copies = await keepDesign(engine, folder, designed);
    const stale = [
      ...stalePictures(pictures).filter((name) => ownsHeightmap || name !== HEIGHTMAP),
      ...designFilesIn(folder.path).filter((name) => !Object.values(copies).includes(folder.file(name))),
      ...await draftSpawns(engine, folder, spawns),
      ...await draftWorks(engine, folder, works),
    ];
    const inputs = { heightmap: source && (settings.heightmap || source.path), biomemap: paintFile?.path, ...copies };
    return {
      settingsFile: await draftSettings(
        engine,
        folder,
        { ...resolved, given: { ...resolved.given, ...suited } },
        inputs,
      ),
      ...await folder.commit(engine, { force, stale, blank: flags ? [] : [MESH_FILES.flags] }),
    };
  });
  return {
    ...identity(settings),
    ...folderResult(run, folder, mapSize, statistics, saved),
    settingsFile,
    works,
    ...source && { heightmap: source.path },
    ...paintFile && { paint: paintReport(painted) },
    ...playability && { playability },
  };
}
