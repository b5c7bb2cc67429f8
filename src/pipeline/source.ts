// Opening whatever a tool is to take its heights from.
import { checkOptions, type RunOptions } from "../compute/options.ts";
import type { Plan } from "../compute/progress.ts";
import type { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { basename, dirname, extname, join, resolve } from "../deps.ts";
import { InputError, unlessMissing } from "../errors.ts";
import { refuseExisting, remove } from "../files.ts";
import { blank } from "../grid/grid.ts";
import { write } from "../grid/layer.ts";
import { whole } from "../grid/rect.ts";
import type { HeightField } from "../height_field.ts";
import { checkHeightmap, type HeightmapLike } from "../heightmap.ts";
import { requireMeshes } from "../open_world.ts";
import type { Settings } from "../settings/table.ts";
import { decodeHeights, type HeightSource, openHeightSource } from "../shape/height_source.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { inBands } from "../wurm/world.ts";
import { openRun } from "./steps.ts";

/** A world folder; a PNG, 16-bit RAW or top_layer.map file; or a heightmap in memory. */
export type Source = string | HeightmapLike;

export interface SourceOptions extends RunOptions {
  /** Of a RAW file. Default: whichever gives smoother ground. */
  rawByteOrder?: Settings["rawByteOrder"];
}

export const SOURCE_OPTIONS = {
  rawByteOrder: {
    type: "choice",
    choices: ["auto", "little", "big"],
    help: "Of a RAW source (default: whichever gives smoother ground)",
  },
} as const;

/** What a source is called: its world's folder, or its file without the extension. One in memory has no name. */
export function sourceName(source: unknown): string | undefined {
  if (typeof source !== "string") return undefined;
  const path = resolve(source);
  if (basename(path) === MESH_FILES.top) return basename(dirname(path));
  return basename(path, isFolder(path) ? "" : extname(path));
}

/** Throws an InputError unless a file may be written at `path`. Not even `force` replaces the source itself. */
export function checkTarget(source: unknown, path: string, force: boolean): void {
  try {
    if (Deno.lstatSync(path).isDirectory) throw new InputError(`${path} is a folder, not a file`);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return;
    if (!(error instanceof Deno.errors.NotADirectory)) throw error;
    throw new InputError(`${path} cannot be made: part of that path is a file`);
  }
  const real = (name: string): string | undefined => unlessMissing(() => Deno.realPathSync(name));
  if (typeof source === "string" && real(path) !== undefined && real(path) === real(source)) {
    throw new InputError(`${path} is the source, and is left as it is: choose another --out`);
  }
  refuseExisting(path, force);
}

function isFolder(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isDirectory ?? false;
}

/**
 * Does `work` on a source's heights, in a run with the steps of `plan` and one called "reading". What does not fit in
 * memory goes to scratch files beside `out`; with no `out`, everything stays in memory.
 */
export async function withSource<Step extends string, T>(
  source: Source,
  options: SourceOptions,
  { plan, out }: { plan: Plan<Step>; out?: string },
  work: (run: Run<Step | "reading">, field: HeightField) => Promise<T>,
): Promise<T> {
  checkOptions(options, SOURCE_OPTIONS);
  const opened = open(source, options);
  const decodes = "format" in opened && opened.format === "png";
  const scratch = out === undefined
    ? undefined
    : join(dirname(resolve(out)), `.${basename(resolve(out))}.terrane-scratch`);
  // A killed run may have left one.
  if (scratch) remove(scratch);
  const steps = { ...plan, reading: decodes ? 1 : 0 } as Plan<Step | "reading">;
  using run = await openRun(options, { size: opened, plan: steps, scratch });
  return await work(run, await run.step("reading", (engine) => fieldOf(engine, opened)));
}

function open(source: Source, { rawByteOrder = "auto" }: SourceOptions): HeightSource | HeightmapLike {
  if (typeof source !== "string") {
    checkHeightmap("the heightmap", source);
    return { width: source.width, height: source.height, data: source.data };
  }
  if (!isFolder(source)) return openHeightSource(source, rawByteOrder);
  const { top } = requireMeshes(source, ["top"]);
  return { path: source, format: "mesh", top, width: top.width, height: top.height };
}

async function fieldOf(engine: Engine, source: HeightSource | HeightmapLike): Promise<HeightField> {
  const { width, height } = source;
  if ("format" in source) {
    if (source.format === "mesh") return { width, height, origin: "world", layer: source.top };
    const layer = source.format === "raw" ? source.samples : (await decodeHeights(engine, source.png, 1)).samples;
    return { width, height, origin: "picture", layer };
  }
  const layer = engine.layer("f32", source);
  inBands(whole(source), (band, first) => {
    const grid = blank("f32", band);
    copyFrom(source.data, first, grid.data);
    write(layer, grid);
  });
  return { width, height, origin: "script", layer };
}

function copyFrom(heights: ArrayLike<number>, first: number, out: Float32Array): void {
  for (let i = 0; i < out.length; i++) out[i] = heights[first + i];
}
