import type { Rule } from "../base/values.ts";
import { LEAST_MEMORY_MIB } from "./budget.ts";
import type { Progress } from "./progress.ts";

/** How to do the work. None of these changes a byte of the result. */
export interface RunOptions {
  /** `auto` (the default) takes a hardware GPU, else the CPU. `gpu` also accepts a software adapter, or fails. */
  backend?: "auto" | "gpu" | "cpu";
  /** Worker threads. Default: one a core, as far as the memory allows. */
  threads?: number;
  /** MiB that the whole process may use. Default: half of what is free. */
  memory?: number;
  /** The side of a square of tiles that is worked on at once. Default: chosen for the backend. */
  chunkSize?: number;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called with each warning and note as it arises. Results list them too. */
  onMessage?(message: Message): void;
}

export interface Message {
  /** A warning is something to check; a note says what was decided for you. */
  kind: "warning" | "note";
  text: string;
  /** If it is about some of the design's marks, their indices in its `marks`. The text counts them from 1. */
  marks?: number[];
}

/** What a message may be about: a mark, or something that is made of one. Only a design's own marks have an index. */
export interface Subject {
  index?: number;
}

export const RUN_OPTIONS = {
  backend: { type: "choice", choices: ["auto", "gpu", "cpu"], help: "Where the shaders run (default auto)" },
  threads: { type: "integer", min: 1, max: 256, help: "Worker threads (default: one a core)" },
  memory: {
    type: "integer",
    min: LEAST_MEMORY_MIB,
    max: 2 ** 24,
    help: "MiB for the whole process (default: half of what is free)",
  },
  chunkSize: { type: "integer", min: 8, max: 8192, help: "Side of the squares of tiles that work is cut into" },
} as const satisfies Record<string, Rule & { help: string }>;
