// The two pictures that help before a render: a quick look at the shape, and a template to paint over.
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Layer } from "../grid/layer.ts";
import { square } from "../grid/rect.ts";
import { meshField } from "../heights/field.ts";
import { survey } from "../heights/survey.ts";
import { reliefPicture } from "../pictures/relief.ts";
import { templatePicture } from "../pictures/template.ts";
import { chooseTerrain, type TerrainInput } from "../pipeline/inputs.ts";
import { BYTES_PER_TILE, checkNeeds, layerBytes } from "../pipeline/needs.ts";
import { checkOutputOptions, folderResult, type OutputOptions, stageHeightmap } from "../pipeline/output.ts";
import { makeShape, terrainSteps, weather } from "../pipeline/terrain.ts";
import { openWorkshop, type Workshop } from "../pipeline/workshop.ts";
import { encodePng, writePng } from "../png/writer.ts";
import { Resolver, resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { plainSurfaceStage } from "../surface/plain_surface.ts";
import { identity, type PreviewResult } from "./render.ts";

export type PreviewOptions = RunOptions & Pick<OutputOptions, "out">;

export const PREVIEW = "preview.png";
const PREVIEW_DIRT_DROPS = 2;

async function prepare({ run, folder }: Workshop, settings: Settings, bytesPerTile: number): Promise<TerrainInput> {
  const input = await run.step("checks", async (engine) => {
    await folder.recover(engine);
    return chooseTerrain(engine, folder, settings);
  });
  const layers = layerBytes(settings.mapSize, bytesPerTile, input.source);
  checkNeeds(run, {
    folder: folder.path,
    mapSize: settings.mapSize,
    layers,
    meshes: false,
    pictures: ["heightmap", "map"],
  });
  return input;
}

/** Makes the shape and drops a little dirt on it, and writes heightmap.png and preview.png. No mesh file is touched. */
export function preview(input: SettingsInput = {}, options: PreviewOptions = {}): Promise<PreviewResult> {
  return previewInto(undefined, input, options);
}

/** A preview that leaves its surface in `surface`, if one is given, for a caller that draws it too. */
export async function previewInto(
  surface: Layer<"i32"> | undefined,
  input: SettingsInput,
  options: PreviewOptions,
): Promise<PreviewResult> {
  const resolved = resolveSettings(input);
  const settings = { ...resolved.settings, dirtDropCount: PREVIEW_DIRT_DROPS };
  checkOutputOptions(options);
  using workshop = await openWorkshop(resolved, options, [
    "checks",
    "shape",
    "heightmap.png",
    "dirt",
    "pictures",
    "saving",
  ]);
  const { run, folder } = workshop;
  const size = square(settings.mapSize);

  const { source, ownsHeightmap } = await prepare(workshop, settings, BYTES_PER_TILE.preview);
  const shape = await makeShape(run, resolved, source);
  if (ownsHeightmap) await stageHeightmap(run, folder, shape);
  const top = await run.step("dirt", async (engine) => {
    const top = surface ?? engine.layer("i32", size);
    await engine.sweep(plainSurfaceStage, { shape, settings, top }, size, { share: 1 });
    return top;
  });
  const figures = await run.step("pictures", async (engine) => {
    const figures = await survey(engine, meshField(top));
    const file = { path: folder.draft(PREVIEW), ...size, share: 1 };
    await writePng(engine, reliefPicture, { top, highest: figures.highest.height }, file);
    return figures;
  });
  const saved = await run.step("saving", (engine) => folder.commit(engine));
  return {
    ...identity(settings),
    ...folderResult(run, folder, settings.mapSize, figures, saved),
    ...source && { heightmap: source.path },
  };
}

/** Hands `put` a PNG that shows which ground of the world that `render` would make takes paint. */
export async function drawPaintTemplate(
  input: SettingsInput,
  options: PreviewOptions,
  put: (bytes: Uint8Array) => void,
): Promise<void> {
  const resolver = new Resolver().add(input);
  const resolved = resolver.resolve();
  const { settings } = resolved;
  using workshop = await openWorkshop(resolved, options, ["checks", ...terrainSteps(settings), "pictures"]);
  const { run } = workshop;
  const { source } = await prepare(workshop, settings, BYTES_PER_TILE.terrain);
  // A seed from the clock would give the template of a map that nobody will ever render.
  if (!source && !resolver.given.mapName && !resolver.given.heightSeed) {
    throw new InputError("--template needs to know which map: give a settings file, --name or --seed");
  }
  const terrain = await weather(run, await makeShape(run, resolved, source), settings);
  const size = { ...square(settings.mapSize), share: 1 };
  await run.step("pictures", (engine) => encodePng(engine, templatePicture, { terrain, settings }, size, put));
}
