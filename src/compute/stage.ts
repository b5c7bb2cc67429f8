// What the terrain code sees of the machinery: stages to define, and an engine that sweeps them over a map.
import type { Kind } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import type { Layer } from "../grid/layer.ts";
import type { Rect, Size } from "../grid/rect.ts";
import type { Address } from "./thread.ts";

type DoChunk<Result> = (chunk: Rect) => Result;

/**
 * Work that can be done for any chunk of a map, in any order, on any thread.
 * A `Job` is plain data (layers and settings), and is copied to the workers, which find the stage by its address.
 */
export interface Stage<Job, Result = void> extends Address {
  /** Does whatever is common to all chunks, and returns the function that does one. */
  start(job: Job): DoChunk<Result> | Promise<DoChunk<Result>>;
  /** How far beyond its chunk the stage reads. It only guides the shape of the chunks. */
  margin?(job: Job): number;
  /** The same work for the GPU, giving the same bytes. */
  onGpu?(job: Job, chunk: Rect): ShaderRun;
}

/** One chunk's visit to the device. The bindings are declared in shaders/common.wgsl. */
export interface ShaderRun {
  shader: string;
  /** Entry points, each run once over the whole window, in order. */
  dispatches: readonly string[];
  /** Bound as `params`. */
  params: Int32Array;
  /** Bound as `cells` and changed in place. A bare rectangle starts as zeros. */
  window: Grid<"i32"> | Rect;
  /** Bound as `bedrock`, for the shader that needs a second input. */
  bedrock?: Grid<"i32">;
  /** Where the chunk's part of `cells` goes afterwards. */
  output: Layer<"i32">;
}

export interface SweepOptions<Result> {
  /** How much of the current step this sweep is, for the progress bar. Default 0. */
  share?: number;
  /** A chunk size that the stage insists on. */
  chunk?: Size;
  /** Takes each result in reading order, instead of having them collected. */
  consume?(result: Result): void;
  /** Runs on the calling thread, for a job that holds a function. */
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
  /** The side of a square chunk of this stage, on the backend that would run it now. */
  chunkSide(stage: Stage<never, unknown>): number;
  /** Reports `share` of the current step as done, and throws if the run has been stopped. */
  advance(share: number): void;
  /** Tells the user something that they should check. */
  warn(message: string): void;
  /** Tells the user what was decided for them. */
  note(message: string): void;
}
