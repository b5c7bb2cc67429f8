// Heightmaps and meshes for other engines, whole or in tiles.
import { join } from "../base/deps.ts";
import { checkRoom } from "../base/disk.ts";
import { checkTargets, createFiles } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { counted, list } from "../base/text.ts";
import type { Message, RunOptions } from "../compute/options.ts";
import { type Size, tilesIn } from "../grid/rect.ts";
import { SIDECAR_ENDING, SIDECAR_FORMAT } from "../heights/formats/sidecar.ts";
import { type Source, SOURCE_OPTIONS, sourceName, type SourceOptions, withSource } from "../heights/source.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import { namesakes, supersededFiles } from "./earlier.ts";
import type { Figures } from "./encoding.ts";
import { type Format, FORMAT_NAMES, FORMAT_OPTIONS, type FormatOption, FORMATS, type Written } from "./formats.ts";
import { exportLayers, type LayersResult } from "./layers.ts";
import { MASKS, writeMasks } from "./masks.ts";
import { NO_PRESET, type Preset, type PresetName, PRESETS } from "./presets.ts";
import { sample, type SampleOptions } from "./samples.ts";
import { checkTileSize, filesOf, type TileFiles } from "./tiling.ts";

export interface ExportOptions extends SampleOptions, SourceOptions {
  /** The engine whose sizes, row order and names to use. */
  preset?: PresetName;
  /** The kind of file. Floats and meshes are in metres. Default: the preset's, or `png16`. */
  format?: Format;
  /** The most metres that a sample may be above or below a mesh. Default: an eighth of the distance between samples. */
  maxError?: number;
  /** Also writes a weight mask for each kind of ground. Only a world has any. */
  masks?: boolean;
  /** What the files' names start with. Default: the source's name. */
  name?: string;
  /** Replaces existing files. */
  force?: boolean;
}

export interface LayersOptions extends RunOptions, Pick<ExportOptions, "force"> {
  /** Writes a world's surface, rock, ground and caves as exact pictures, which `render` takes back. */
  layers: true;
}

/** What the samples cannot say for themselves. The size is the whole export's, in samples. */
export interface Sidecar extends Size, Figures, Written {
  format: typeof SIDECAR_FORMAT;
  name: string;
  preset?: PresetName;
  encoding: Format;
  /** The edge that the height files start with. */
  firstRow: "north" | "south";
  tilesASide: number;
  tileWidth: number;
  tileHeight: number;
  tiles: TileFiles[];
}

export interface ExportResult {
  folder: string;
  /** Names within the folder. The last is the sidecar's. */
  files: string[];
  sidecar: Sidecar;
  messages: Message[];
}

/** All eight together. Most of each is empty. */
const MASK_BYTES_PER_SAMPLE = 1;

const LENGTH = { type: "number", min: 1e-6, max: 1e6 } as const;

/** The options that are flags too. */
export const EXPORT_FLAGS = {
  preset: {
    type: "choice",
    choices: Object.keys(PRESETS) as PresetName[],
    help: "Use this engine's sizes, row order and names",
  },
  format: {
    type: "choice",
    choices: FORMAT_NAMES,
    help: `${list(FORMAT_NAMES.map((name) => FORMATS[name].help), "or")} (default: the preset's, or png16)`,
  },
  maxError: {
    type: "number",
    min: 0.001,
    max: 1e6,
    help: "Metres that a mesh may be off (default: an eighth of the distance between samples)",
  },
  tiles: {
    type: "integer",
    min: 1,
    max: 64,
    help: "Cut into N × N tiles, which share their edge rows except for unreal5",
  },
  size: { type: "integer", min: 2, max: MAX_PICTURE_SIDE, help: "Resample to N samples a side in each file" },
  masks: { type: "boolean", help: "Also write a weight mask for each kind of a world's ground" },
  layers: {
    type: "boolean",
    help: "Write a world's surface, rock, ground and caves as pictures that render takes back",
  },
  name: { type: "name", help: "What the files' names start with (default: the source's name)" },
  cellSize: { ...LENGTH, help: "Metres between the source's heights (default: its own, or 1)" },
  heightScale: { ...LENGTH, help: "Metres in one unit of height (default: the source's own, or 0.01 for a picture)" },
  seaLevel: {
    type: "number",
    min: -1e9,
    max: 1e9,
    help: "The height of the sea in the source's units (default: its own, or 0)",
  },
} as const;

/** Either kind of export's options, before it is known which. */
export type AnyExportOptions = ExportOptions & { layers?: boolean };

export async function exportTerrain(
  source: Source,
  out: string,
  options: AnyExportOptions = {},
): Promise<ExportResult | LayersResult> {
  if (!options.layers) return await exportHeights(source, out, options);
  const refused = [...Object.keys(EXPORT_FLAGS), "range", ...Object.keys(SOURCE_OPTIONS)]
    .filter((name) => name !== "layers" && (options[name as keyof ExportOptions] ?? false) !== false);
  if (refused.length > 0) {
    throw new InputError(`layers have a fixed size, scale and names, so they take no ${list(refused, "or")}`);
  }
  return await exportLayers(source, out, options);
}

function checkTogether(format: Format, options: ExportOptions): void {
  const takes = (format: Format, name: string): boolean => FORMATS[format].options.includes(name as FormatOption);
  const problems = Object.entries(FORMAT_OPTIONS).flatMap(([name, label]) => {
    if (options[name as FormatOption] === undefined || takes(format, name)) return [];
    return `${label} is for format ${list(FORMAT_NAMES.filter((each) => takes(each, name)), "or")}, got ${format}`;
  });
  if (problems.length > 0) throw new InputError(problems);
}

/** Writes a source's heights into the folder `out`, with a sidecar that says how to read them. */
async function exportHeights(source: Source, out: string, options: ExportOptions): Promise<ExportResult> {
  const preset = options.preset ? PRESETS[options.preset] : NO_PRESET;
  const { format = preset.format, tiles: tilesASide = 1, size, masks = false, force = false } = options;
  checkTogether(format, options);
  checkTileSize(preset, size);
  const spec = FORMATS[format];
  const layout = spec.isLaidOutByPreset ? preset : NO_PRESET;
  const { rawExtension: extension = spec.extension, northward: fromSouth = false } = layout;
  const name = options.name || sourceName(source) || "terrain";
  const sidecarName = name + SIDECAR_ENDING;
  const tiles = nameTiles(name, preset, extension, tilesASide, masks);
  const names = [...tiles.flatMap(filesOf), sidecarName];
  const target = { source, replace: force };
  checkTargets(names.map((file) => join(out, file)), target);

  const costs = { sampling: 1, heights: spec.cost, masks: masks ? MASKS.length : 0 };
  const setup = { costs, out: join(out, name), plan: spec.reserve };
  return await withSource(source, options, setup, async (run, original) => {
    if (masks && original.origin !== "world") {
      throw new InputError("masks need a world: a heightmap has no ground types");
    }
    const closesEdge = spec.closesEdge(preset, original);
    const { samples, writer } = await run.step("sampling", async (engine) => {
      const samples = await sample(engine, original, { ...options, preset: { ...preset, closesEdge } });
      return { samples, writer: await spec.writer(engine, samples, { ...options, preset, budget: run.budget }) };
    });
    const sidecar: Sidecar = {
      format: SIDECAR_FORMAT,
      name,
      ...options.preset && { preset: options.preset },
      encoding: format,
      firstRow: fromSouth ? "south" : "north",
      ...samples.tiling.whole,
      tilesASide,
      tileWidth: samples.tiling.tile.width,
      tileHeight: samples.tiling.tile.height,
      ...writer.figures,
      tiles,
    };
    await createFiles(out, names, async (draftOf) => {
      const bytesPerSample = spec.bytesPerSample + (masks ? MASK_BYTES_PER_SAMPLE : 0);
      checkRoom(out, tiles.length * tilesIn(samples.tiling.tile) * bytesPerSample);
      const targets = { tiles, fromSouth, pathOf: draftOf };
      Object.assign(sidecar, await run.step("heights", (engine) => writer.write(engine, targets)));
      if (masks) await run.step("masks", (engine) => writeMasks(engine, samples, targets));
      Deno.writeTextFileSync(draftOf(sidecarName), JSON.stringify(sidecar, null, 2) + "\n");
    }, { ...target, stale: supersededFiles(out, sidecar) });

    const strays = namesakes(out, sidecar);
    if (strays.length > 0) {
      const others = `${counted(strays.length, "file")} named like an earlier export's, such as ${strays[0]}`;
      run.tell("warning", `${out} also has ${others}. ${sidecarName} does not give their scale.`);
    }
    return { folder: out, files: names, sidecar, messages: run.messages };
  });
}

/** In reading order. */
function nameTiles(name: string, preset: Preset, extension: string, tiles: number, masks: boolean): TileFiles[] {
  return Array.from({ length: tiles * tiles }, (_, i) => {
    const x = i % tiles;
    const y = Math.floor(i / tiles);
    const suffix = tiles === 1 ? "" : preset.tileSuffix(x, preset.northward ? tiles - 1 - y : y);
    const heights = name + suffix + extension;
    if (!masks) return { x, y, heights };
    return { x, y, heights, masks: Object.fromEntries(MASKS.map((mask) => [mask, `${name}_${mask}${suffix}.png`])) };
  });
}
