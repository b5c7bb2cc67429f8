// Opening whatever a tool is to take its heights from.
import { basename, dirname, extname, join, resolve } from "../base/deps.ts";
import { remove } from "../base/files.ts";
import { checkMemory } from "../compute/budget.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Costs } from "../compute/progress.ts";
import { Run } from "../compute/run.ts";
import { type Size, tilesIn } from "../grid/rect.ts";
import { NEWEST_GENERATOR } from "../settings/groups.ts";
import { SETTINGS, type Settings } from "../settings/table.ts";
import { MESH_FILES, tileWord } from "../wurm/mesh.ts";
import { type HeightField, meshField } from "./field.ts";
import { isFolder } from "./file.ts";
import { checkHeightmap, filled, type Heights, heightsIn, isWorld } from "./heightmap.ts";
import { openHeightFiles, readingBytes } from "./open.ts";
import type { HeightFile, Hints } from "./reading.ts";

/** The path of a heightmap file or a world folder; or a heightmap or a world in memory. */
export type Source = Heights;

export interface SourceOptions extends RunOptions {
  /** How a picture or a RAW file holds its heights. Default: `auto`, which decides only what is unmistakable. */
  heightEncoding?: Settings["heightEncoding"];
  /** Of a RAW file. Default: whichever gives smoother ground. */
  rawByteOrder?: Settings["rawByteOrder"];
  /** Samples in a row of a RAW file. Default: its sidecar's, or that of a square. */
  rawWidth?: number;
}

export const SOURCE_OPTIONS = {
  heightEncoding: { ...SETTINGS.heightEncoding, help: "How a PNG or RAW source holds its heights (default auto)" },
  rawByteOrder: { ...SETTINGS.rawByteOrder, help: "Of a RAW source (default: whichever gives smoother ground)" },
  rawWidth: { ...SETTINGS.rawWidth, help: "Samples in a row of a RAW source that is not square" },
} as const;

/** What a source is called: its world's folder, or its file without the extension. One in memory has no name. */
export function sourceName(source: unknown): string | undefined {
  if (typeof source !== "string") return undefined;
  const path = resolve(source);
  if (basename(path) === MESH_FILES.top) return basename(dirname(path));
  if (isFolder(path)) return basename(path);
  const unpacked = path.replace(/(\.\w+)\.(zip|gz)$/i, "$1");
  return basename(unpacked, extname(unpacked));
}

/** Names the scratch folder for a file or a folder that is to be written, and removes any that a killed run left. */
export function scratchBeside(out: string): string {
  const target = resolve(out);
  const scratch = join(dirname(target), `.${basename(target)}.terrane-scratch`);
  remove(scratch);
  return scratch;
}

/**
 * Does `work` on a source's heights, in a run with the steps of `costs` and one called "reading". What does not fit in
 * memory goes to scratch files beside `out`; with no `out`, everything stays in memory. `plan` is bytes to keep
 * free for the calling thread, and `result` gives the bytes of what `work` returns.
 */
export async function withSource<Step extends string, T>(
  source: Source,
  options: SourceOptions,
  { costs, out, plan, result }: { costs: Costs<Step>; out?: string; plan?: number; result?(source: Size): number },
  work: (run: Run<Step | "reading">, field: HeightField) => Promise<T>,
): Promise<T> {
  const opened = await open(source, options);
  const scratch = out === undefined ? undefined : scratchBeside(out);
  const steps = { ...costs, reading: 1 } as Costs<Step | "reading">;
  const reading = await readingBytes(typeof source === "string" ? [source] : []);
  using run = await Run.open(options, { size: opened, costs: steps, scratch, plan: Math.max(plan ?? 0, reading) });
  // A world's heights stay in its file.
  const isHeld = !scratch && !(typeof source === "string" && (isFolder(source) || extname(source) === ".map"));
  checkMemory(options.memory, run.budget.overhead + (isHeld ? 4 * tilesIn(opened) : 0) + (result?.(opened) ?? 0));
  return await work(run, await run.step("reading", (engine) => opened.read(engine, 1)));
}

async function open(
  source: Source,
  options: SourceOptions & Pick<Hints, "heightScale">,
): Promise<Omit<HeightFile, "path">> {
  const { heightEncoding = "auto", rawByteOrder = "auto", rawWidth = 0, heightScale } = options;
  const hints = { heightEncoding, rawByteOrder, rawWidth, heightScale, generator: NEWEST_GENERATOR };
  if (typeof source === "string") return await openHeightFiles([source], hints);
  const { width, height, data } = heightsIn("the heightmap", source);
  const size = { width, height };
  if (!isWorld(source)) {
    return {
      ...size,
      read: (engine) =>
        Promise.resolve({ ...size, origin: "script", layer: filled(engine, "f32", size, (i) => data[i]) }),
    };
  }
  const { types } = source;
  checkHeightmap("the world's heights", { ...size, data }, { min: -32768, max: 32767 });
  checkHeightmap("the world's types", { ...size, data: types }, { min: 0, max: 255 });
  const wordAt = (i: number): number => tileWord(types[i], 0, data[i]);
  return { ...size, read: (engine) => Promise.resolve(meshField(filled(engine, "i32", size, wordAt))) };
}
