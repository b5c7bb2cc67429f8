// Opening whatever a tool is to take its heights from.
import { basename, dirname, extname, join, resolve } from "../base/deps.ts";
import { unlessMissing } from "../base/errors.ts";
import { remove } from "../base/files.ts";
import { checkOptions } from "../base/values.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Costs } from "../compute/progress.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { requireMeshes } from "../folder/open.ts";
import { inBands } from "../grid/arena.ts";
import { blank } from "../grid/grid.ts";
import { write } from "../grid/layer.ts";
import { whole } from "../grid/rect.ts";
import type { Settings } from "../settings/table.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { type HeightField, meshField } from "./field.ts";
import { decodeHeights, type HeightFile, openHeightFile } from "./file.ts";
import { checkHeightmap, type HeightmapLike } from "./heightmap.ts";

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

function isFolder(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isDirectory ?? false;
}

/**
 * Does `work` on a source's heights, in a run with the steps of `costs` and one called "reading". What does not fit in
 * memory goes to scratch files beside `out`; with no `out`, everything stays in memory.
 */
export async function withSource<Step extends string, T>(
  source: Source,
  options: SourceOptions,
  { costs, out }: { costs: Costs<Step>; out?: string },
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
  const steps = { ...costs, reading: decodes ? 1 : 0 } as Costs<Step | "reading">;
  using run = await Run.open(options, { size: opened, costs: steps, scratch });
  return await work(run, await run.step("reading", (engine) => fieldOf(engine, opened)));
}

function open(source: Source, { rawByteOrder = "auto" }: SourceOptions): HeightFile | HeightmapLike {
  if (typeof source !== "string") {
    checkHeightmap("the heightmap", source);
    return { width: source.width, height: source.height, data: source.data };
  }
  if (!isFolder(source)) return openHeightFile(source, rawByteOrder);
  const { top } = requireMeshes(source, ["top"]);
  return { path: source, format: "mesh", top, width: top.width, height: top.height };
}

async function fieldOf(engine: Engine, source: HeightFile | HeightmapLike): Promise<HeightField> {
  const { width, height } = source;
  if ("format" in source) {
    if (source.format === "mesh") return meshField(source.top);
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
