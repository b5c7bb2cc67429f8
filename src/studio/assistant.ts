// A thread for the library's long calls. Parts of them run on the thread that calls, which must not be the server's.
import { InputError } from "../errors.ts";
import { ForeignWorldError } from "../folder/world_folder.ts";
import { ASSISTANT, type Failure, type Hooks, type Reply, type Request, type Tasks, TASKS_URL } from "./tasks.ts";

type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export class Assistant implements Disposable {
  readonly #worker = new Worker(TASKS_URL, { type: "module", name: ASSISTANT });
  readonly #calls = new Map<number, Hooks & PromiseWithResolvers<unknown>>();
  #lastId = 0;
  #ended?: Error;

  constructor() {
    this.#worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const call = this.#calls.get(reply.id);
      if ("progress" in reply) call?.onProgress?.(reply.progress);
      else if ("message" in reply) call?.onMessage?.(reply.message);
      else if ("result" in reply) call?.resolve(reply.result);
      else call?.reject(call.signal?.aborted ? call.signal.reason : errorFrom(reply.failure));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#end(new Error(`a worker failed: ${event.message}`));
    };
  }

  /** A call that is stopped rejects only once its task has tidied up. */
  async call<Name extends keyof Tasks>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    hooks: Hooks = {},
  ): Promise<Result<Name>> {
    if (this.#ended) throw this.#ended;
    hooks.signal?.throwIfAborted();
    const id = ++this.#lastId;
    const call = { ...hooks, ...Promise.withResolvers<unknown>() };
    const stop = (): void => this.#worker.postMessage({ id } satisfies Request);
    this.#calls.set(id, call);
    hooks.signal?.addEventListener("abort", stop);
    this.#worker.postMessage({ id, start: { task, input } } satisfies Request);
    try {
      return await call.promise as Result<Name>;
    } finally {
      hooks.signal?.removeEventListener("abort", stop);
      this.#calls.delete(id);
    }
  }

  [Symbol.dispose](): void {
    this.#worker.terminate();
    this.#end(new DOMException("the studio is closing", "AbortError"));
  }

  #end(reason: Error): void {
    this.#ended = reason;
    for (const call of this.#calls.values()) call.reject(reason);
  }
}

/** Does one task on a thread of its own, whose memory all goes back to the system afterwards. */
export async function callAlone<Name extends keyof Tasks>(
  task: Name,
  input: Parameters<Tasks[Name]>[0],
  hooks: Hooks,
): Promise<Result<Name>> {
  using assistant = new Assistant();
  return await assistant.call(task, input, hooks);
}

function errorFrom({ kind, problems }: Failure): Error {
  if (kind === "other") return new Error(problems.join("\n"));
  return kind === "foreign world" ? new ForeignWorldError(problems) : new InputError(problems);
}
