// The threads that do a stage's chunks.
import { withArena } from "../grid/arena.ts";
import type { Rect } from "../grid/rect.ts";
import { withSharedArrays } from "./sharing.ts";
import type { Stage } from "./stage.ts";
import { type Address, addressOf, load, type Task, Thread } from "./thread.ts";

/** A stage with its job, as a thread of the pool holds them. */
export interface Started {
  stage: Stage<unknown, unknown>;
  job: unknown;
  doChunk: Awaited<ReturnType<Stage<unknown, unknown>["start"]>>;
}

/** What goes to a thread with each call. A job can be large, so each thread gets it once. */
interface Envelope<Input> {
  id: number;
  first?: { stage: Address; job: unknown };
  /** Jobs that the thread need keep no longer. */
  ended: number[];
  input: Input;
}

export type PoolTask<Input, Result> = Task<Envelope<Input>, Result>;

/** One job's claim on the pool. */
export interface Assignment extends Disposable {
  call<Input, Result>(task: PoolTask<Input, Result>, input: Input): Promise<Result>;
}

interface Member {
  thread: Thread;
  jobs: Set<number>;
}

/** Up to `size` threads, started when there is work for them. */
export class Pool {
  readonly #members: Member[] = [];
  readonly #idle: Member[] = [];
  readonly #waiting: ((member: Member) => void)[] = [];
  readonly #open = new Set<number>();
  #lastId = 0;

  constructor(readonly size: number) {}

  assign<Job>(stage: Stage<Job, unknown>, job: Job): Assignment {
    const id = ++this.#lastId;
    this.#open.add(id);
    let sent: unknown;
    return {
      call: (task, input) =>
        this.#withMember(({ thread, jobs }) => {
          const first = jobs.has(id) ? undefined : { stage: addressOf(stage), job: sent ??= withSharedArrays(job) };
          const ended = [...jobs.difference(this.#open)];
          for (const old of ended) jobs.delete(old);
          jobs.add(id);
          return thread.call(task, { id, first, ended, input });
        }),
      [Symbol.dispose]: () => void this.#open.delete(id),
    };
  }

  close(): void {
    for (const { thread } of this.#members) thread[Symbol.dispose]();
  }

  async #withMember<Result>(work: (member: Member) => Promise<Result>): Promise<Result> {
    const member = this.#idle.pop() ?? this.#startThread() ??
      await new Promise<Member>((take) => this.#waiting.push(take));
    try {
      return await work(member);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(member);
      else this.#idle.push(member);
    }
  }

  #startThread(): Member | undefined {
    if (this.#members.length === this.size) return undefined;
    this.#members.push({ thread: new Thread(), jobs: new Set() });
    return this.#members.at(-1);
  }
}

export async function startStage(stage: Stage<unknown, unknown>, job: unknown): Promise<Started> {
  return { stage, job, doChunk: await stage.start(job) };
}

/** The jobs that this thread holds, if it is one of a pool's. */
const held = new Map<number, Promise<Started>>();

export function poolTask<Input, Result>(
  address: Address,
  work: (started: Started, input: Input) => Result,
): PoolTask<Input, Result> {
  return {
    ...address,
    async run({ id, first, ended, input }) {
      for (const old of ended) held.delete(old);
      if (first) held.set(id, load<Stage<unknown, unknown>>(first.stage).then((stage) => startStage(stage, first.job)));
      const started = await held.get(id)!;
      return work(started, input);
    },
  };
}

export function doOnCpu({ stage, job, doChunk }: Started, batch: readonly Rect[]): unknown[] {
  return batch.map((chunk) => withArena(() => doChunk(chunk, stage.shader?.cpu(job, chunk) ?? [])));
}

export const batchTask = poolTask({ module: import.meta.url, name: "batch" }, doOnCpu);
