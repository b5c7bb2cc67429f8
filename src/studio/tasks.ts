// The module that an assistant runs, with the list of all that it can be asked to do.
import type { Message, RunOptions } from "../compute/options.ts";
import type { Progress } from "../compute/progress.ts";
import { InputError } from "../errors.ts";
import { ForeignWorldError } from "../folder/world_folder.ts";
import { inspect } from "../inspect.ts";
import { previewInto } from "../preview.ts";
import { render, type RenderOptions } from "../render.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { createMesh } from "../wurm/mesh.ts";
import { usersHeightmap } from "./ownership.ts";
import { problemsOf } from "./problems.ts";
import { sceneOf, worldScene } from "./scene.ts";
import { gallery, sketch } from "./sketch.ts";

export const TASKS_URL: string = import.meta.url;
export const ASSISTANT = "terrane studio";

export type Hooks = Pick<RunOptions, "signal" | "onProgress" | "onMessage">;

interface Commission {
  given: Partial<Settings>;
  options: RenderOptions;
}

const TASKS = {
  sketch,
  gallery,
  worldScene,
  usersHeightmap,
  render: ({ given, options }: Commission, hooks: Hooks) => render(given, { ...options, ...hooks }),
  inspect: ({ folder, options }: { folder: string; options: RunOptions }, hooks: Hooks) =>
    inspect(folder, { ...options, ...hooks }),

  /** A preview, whose surface is kept in `file` to be zoomed into. */
  async quick({ given, options, file }: Commission & { file: string }, hooks: Hooks) {
    const { settings } = resolveSettings(given);
    const top = createMesh(file, settings.mapSize);
    return { result: await previewInto(top, given, { ...options, ...hooks }), scene: sceneOf({ top }, settings) };
  },
};

export type Tasks = typeof TASKS;

/** With no `start`, it stops the call that has this id. */
export interface Request {
  id: number;
  start?: { task: keyof Tasks; input: unknown };
}

/** An error's class does not cross between threads. */
export interface Failure {
  kind: "foreign world" | "input" | "other";
  problems: readonly string[];
}

export type Reply =
  & { id: number }
  & ({ progress: Progress } | { message: Message } | { result: unknown } | { failure: Failure });

function failureOf(error: unknown): Failure {
  const kind = error instanceof ForeignWorldError ? "foreign world" : error instanceof InputError ? "input" : "other";
  return { kind, problems: problemsOf(error) };
}

if ((self as { name?: string }).name === ASSISTANT) {
  const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
  const running = new Map<number, AbortController>();
  const send = (reply: Reply): void => scope.postMessage(reply);
  scope.onmessage = async ({ data: { id, start } }: MessageEvent<Request>) => {
    if (!start) return running.get(id)?.abort();
    const stop = new AbortController();
    running.set(id, stop);
    try {
      const result = await TASKS[start.task](start.input as never, {
        signal: stop.signal,
        onProgress: (progress) => send({ id, progress }),
        onMessage: (message) => send({ id, message }),
      });
      send({ id, result });
    } catch (error) {
      send({ id, failure: failureOf(error) });
    } finally {
      running.delete(id);
    }
  };
}
