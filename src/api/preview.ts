// The two pictures that help before a render: a quick look at the shape, and a template to paint over.
import type { Put } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Layer } from "../grid/layer.ts";
import { square } from "../grid/rect.ts";
import { checkCoast } from "../heights/plausibility.ts";
import { templatePicture } from "../pictures/template.ts";
import { type Choice, CHOICES } from "../pipeline/choice.ts";
import { checkGuidable } from "../pipeline/designs.ts";
import { type FolderRun, openFolderRun } from "../pipeline/folder_run.ts";
import { chooseTerrain } from "../pipeline/inputs.ts";
import { suitToGround } from "../pipeline/measured.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import { draftPictures, folderResult, type OutputOptions } from "../pipeline/output.ts";
import { fullPlace, perform } from "../pipeline/perform.ts";
import { layerBytes } from "../pipeline/setup.ts";
import type { RunRequest } from "../pipeline/step.ts";
import { encodePng } from "../png/writer.ts";
import { type Resolved, Resolver, resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import { type Checked, FOLDER, RUN_CHECKS, withChecked } from "./arguments.ts";
import { identity, type PreviewResult } from "./render.ts";

export type PreviewOptions = RunOptions & Pick<OutputOptions, "out" | "scratch">;

const PREVIEW_FILE = "preview.png";

/** Checks the folder and the disk, and finds what the terrain is made from. */
async function prepare(
  folderRun: FolderRun,
  { settings, given, ownShape }: Resolved,
  choice: Choice,
): Promise<RunRequest> {
  const { run, folder, designed: { have } } = folderRun;
  const { source, rockFile, ownsHeightmap } = await run.step("checks", async (engine) => {
    await folder.recover(engine);
    if (settings.biomemap) folder.addSource(settings.biomemap);
    return chooseTerrain(engine, folder, settings);
  });
  const { mapSize } = settings;

  const pictures = {
    preview: folder.draft(PREVIEW_FILE),
    ...draftPictures(folder, ownsHeightmap && !rockFile ? ["heightmap"] : []),
  };
  const place = { ...fullPlace(square(mapSize)), pictures };
  const request = { settings, have: { heightFile: source, rockFile, ownShape, ...have }, place };
  checkGuidable(request);
  const layers = layerBytes(choice, request);
  checkNeeds(folderRun, { mapSize, layers, meshes: 0, pictures: ["heightmap", "map"] });
  return suitToGround(run, request, given);
}

/**
 * Makes the ground without erosion or biomes, and writes heightmap.png and preview.png. No mesh file is touched.
 * @example
 * ```ts
 * const { folder } = await preview({ mapName: "Trial", mapSize: 256, heightSeed: 7 });
 * console.log(`Look at ${folder}/preview.png`);
 * ```
 */
export function preview(input: SettingsInput = {}, options: PreviewOptions = {}): Promise<PreviewResult> {
  const checks = { ...RUN_CHECKS, out: FOLDER, scratch: FOLDER };
  return withChecked(options, checks, (options) => previewInto(undefined, input, options));
}

/** A preview that leaves its surface in `top`, if one is given, for a caller that draws it too. */
export async function previewInto(
  top: Layer<"i32"> | undefined,
  input: SettingsInput,
  options: Checked<PreviewOptions>,
): Promise<PreviewResult> {
  const resolved = resolveSettings(input);
  const { settings } = resolved;
  using folderRun = await openFolderRun(resolved, options, CHOICES.preview);
  const { run, folder } = folderRun;

  const request = await prepare(folderRun, resolved, CHOICES.preview);
  const place = { ...request.place, meshes: { top } };
  const { bareStatistics, coastAdvice } = await perform(run, CHOICES.preview, { ...request, place });
  checkCoast(run, bareStatistics, coastAdvice);
  const saved = await run.step("saving", (engine) => folder.commit(engine));
  const { heightFile } = request.have;
  return {
    ...identity(settings),
    ...folderResult(run, folder, settings.mapSize, bareStatistics, saved),
    ...heightFile && { heightmap: heightFile.path },
  };
}

/** Hands `put` a PNG that shows which ground of the world that `render` would make takes paint. */
export async function drawPaintTemplate(
  input: SettingsInput,
  options: Checked<PreviewOptions>,
  put: Put,
): Promise<void> {
  const resolver = new Resolver().add(input);
  const resolved = resolver.resolve();
  const { settings } = resolved;
  using folderRun = await openFolderRun(resolved, options, CHOICES.terrain);
  const { run } = folderRun;
  const request = await prepare(folderRun, resolved, CHOICES.terrain);
  // A seed from the clock would give the template of a map that nobody will ever render.
  if (!request.have.heightFile && !resolver.given.mapName && !resolver.given.heightSeed) {
    throw new InputError("--template needs to know which map: give a settings file, --name or --seed");
  }
  const { rock, dirt } = await perform(run, CHOICES.terrain, request);
  const job = { terrain: { rock, dirt }, settings };
  const size = { ...square(settings.mapSize), share: 1 };
  // The template is all that this run saves.
  await run.step("saving", (engine) => encodePng(engine, templatePicture, job, size, put));
}
