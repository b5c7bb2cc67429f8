// What the terrain code sees of the machinery: stages to define, and an engine that sweeps them over a map.
import type { Kind } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import type { Layer } from "../grid/layer.ts";
import type { Rect, Size } from "../grid/rect.ts";
import type { Subject } from "./options.ts";
import type { Address } from "./thread.ts";

/** `shaded` is what the stage's shader, or its CPU kernel, made for the chunk. */
type DoChunk<Result> = (chunk: Rect, shaded: Grid<"i32">[]) => Result;

/**
 * Work that can be done for any chunk of a map, in any order, on any thread.
 * A `Job` is plain data (layers and settings), and is copied to the workers, which find the stage by its address.
 */
export interface Stage<Job, Result = void> extends Address {
  /** Does whatever is common to all chunks, and returns the function that does one. */
  start(job: Job): DoChunk<Result> | Promise<DoChunk<Result>>;
  /** How far beyond its chunk the stage reads. It only guides the shape of the chunks. */
  margin?(job: Job): number;
  /** The part of the work that a GPU can do. The stage must not write to a layer that this reads. */
  shader?: Shader<Job>;
}

/** Two ways to the same grids, each of which covers just the chunk. */
interface Shader<Job> {
  record(job: Job, chunk: Rect): Recording;
  /** Whether the CPU kernel has so little to do that a trip to the device would cost more. */
  isLight?(job: Job): boolean;
  /** The CPU kernel. */
  cpu(job: Job, chunk: Rect): Grid<"i32">[];
}

/** All that the device does for one chunk. Its buffers are declared in shaders/common.wgsl. */
interface Recording {
  /** What the buffers cover. */
  window: Rect;
  commands: Command[];
}

export type Command = Upload | Dispatch | Download;

/** Fills a buffer from a layer. */
interface Upload {
  upload: Layer;
  into: "cells" | "bedrock";
  outside: number;
  /** Sends 8 or 16 bits a tile if the values allow. */
  narrow?: boolean;
}

/** Runs each entry point once over the window, in order. None may do more for a tile than one octave of noise. */
export interface Dispatch {
  source: string;
  dispatches: readonly string[];
  params: Int32Array;
}

/** Brings back the chunk's part of `cells` as the next grid. Where 16 bits prove too few, the CPU kernel makes it. */
interface Download {
  download: 16 | 32;
}

export interface SweepOptions<Result> {
  /** How much of the current step this sweep is, for the progress bar. Default 0. */
  share?: number;
  /** A chunk size that the stage insists on. */
  chunk?: Size;
  /** Takes each result in reading order, instead of having them collected. */
  consume?(result: Result): void;
  /** Runs on the calling thread, for a job that holds a function, or one too small to repay the workers. */
  local?: boolean;
}

export interface Engine {
  /** A layer whose contents are undefined until written. */
  layer<K extends Kind>(kind: K, size: Size): Layer<K>;
  /** Gives layers' room to later ones. */
  release(...layers: Layer[]): void;
  /** Runs a stage on every chunk of `area`, and returns the chunks' results in reading order. */
  sweep<Job, Result>(
    stage: Stage<Job, Result>,
    job: Job,
    area: Size,
    options?: SweepOptions<Result>,
  ): Promise<Result[]>;
  /** The side of a square chunk on the workers. */
  readonly chunkSide: number;
  /** The widest margin that is worth its cost for this stage, on the backend that would run it now. */
  widestMargin(stage: Stage<never, unknown>): number;
  /** Reports `share` of the current step as done, and throws if the run has been stopped. */
  advance(share: number): void;
  /** Tells the user something that they should check. A message that names marks gives them as `about` too. */
  warn(message: string, about?: readonly Subject[]): void;
  /** Tells the user what was decided for them. */
  note(message: string, about?: readonly Subject[]): void;
}
