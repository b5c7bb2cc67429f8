// Both ends of a thread that calls functions for us. The pool and the studio both speak this one protocol.
import { InputError, messageOf } from "../base/errors.ts";
import type { Message, RunOptions } from "./options.ts";
import type { Progress } from "./progress.ts";

/** Says where another thread can find something that a module exports. */
export interface Address {
  /** The module's `import.meta.url`. The thread loads only the modules that it is asked for. */
  module: string;
  /** The export's own `name` property. */
  name: string;
}

type Hooks = Pick<RunOptions, "signal" | "onProgress" | "onMessage">;

/** A function that a thread can call. Its input and its result are copied between threads. */
export interface Task<Input, Result> extends Address {
  run(input: Input, hooks: Hooks): Result | Promise<Result>;
}

/** With no `task`, it stops the call that has this id. */
interface Request {
  id: number;
  task?: Address;
  input?: unknown;
}

/** An error's class does not cross between threads. */
type Failure = Pick<Error, "name" | "message" | "stack"> & Partial<Pick<InputError, "problems" | "reason">>;

type Reply = { progress: Progress } | { message: Message } | { result: unknown } | { failure: Failure };

const THREAD_NAME = "terrane";

export function addressOf({ module, name }: Address): Address {
  return { module, name };
}

export async function load<T extends Address>({ module, name }: Address): Promise<T> {
  const exports = Object.values<Partial<Address> | undefined>(await import(module));
  const found = exports.find((value) => value?.module === module && value.name === name);
  if (!found) throw new Error(`${module} does not export "${name}"`);
  return found as T;
}

export class Thread implements Disposable {
  readonly #worker = new Worker(import.meta.url, { type: "module", name: THREAD_NAME });
  readonly #calls = new Map<number, Hooks & PromiseWithResolvers<unknown>>();
  #lastId = 0;
  #ended?: Error;

  constructor() {
    this.#worker.onmessage = ({ data: reply }: MessageEvent<Reply & { id: number }>) => {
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
  async call<Input, Result>(task: Task<Input, Result>, input: Input, hooks: Hooks = {}): Promise<Result> {
    if (this.#ended) throw this.#ended;
    hooks.signal?.throwIfAborted();
    const id = ++this.#lastId;
    const call = { ...hooks, ...Promise.withResolvers<unknown>() };
    const stop = (): void => this.#worker.postMessage({ id } satisfies Request);
    this.#worker.postMessage({ id, task: addressOf(task), input } satisfies Request);
    this.#calls.set(id, call);
    hooks.signal?.addEventListener("abort", stop);
    try {
      return await call.promise as Result;
    } finally {
      hooks.signal?.removeEventListener("abort", stop);
      this.#calls.delete(id);
    }
  }

  [Symbol.dispose](): void {
    this.#worker.terminate();
    this.#end(new DOMException("the thread was closed", "AbortError"));
  }

  #end(reason: Error): void {
    this.#ended = reason;
    for (const call of this.#calls.values()) call.reject(reason);
  }
}

function failureOf(error: unknown): Failure {
  const { name = "Error", stack, problems, reason } = error as Partial<InputError>;
  return { name, message: messageOf(error), stack, problems, reason };
}

function errorFrom({ problems, reason, ...error }: Failure): Error {
  return problems ? new InputError(problems, reason) : Object.assign(new Error(error.message), error);
}

function serve(scope: Pick<Worker, "onmessage" | "postMessage">): void {
  const running = new Map<number, AbortController>();
  const tasks = new Map<string, Promise<Task<unknown, unknown>>>();
  scope.onmessage = async ({ data: { id, task, input } }: MessageEvent<Request>) => {
    if (!task) return running.get(id)?.abort();
    const send = (reply: Reply): void => scope.postMessage({ id, ...reply });
    const { signal } = running.getOrInsert(id, new AbortController());
    try {
      const { run } = await tasks.getOrInsertComputed(task.module + task.name, () => load(task));
      const onProgress = (progress: Progress): void => send({ progress });
      send({ result: await run(input, { signal, onProgress, onMessage: (message) => send({ message }) }) });
    } catch (error) {
      send({ failure: failureOf(error) });
    } finally {
      running.delete(id);
    }
  };
}

// By name, because a user's own worker may import the library too.
if ((self as { name?: string }).name === THREAD_NAME) serve(self as unknown as Worker);
