// The threads that do a stage's chunks.
import { withArena } from "../grid/arena.ts";
import type { Rect } from "../grid/rect.ts";
import type { Stage } from "./stage.ts";
import { type Address, load, type Task, Thread } from "./thread.ts";

/** A stage with its job: one object for all the chunks of a sweep. */
export interface Assignment {
  stage: Address;
  job: unknown;
}

interface Member {
  thread: Thread;
  assignment?: Assignment;
}

/** Up to `size` threads, started when there is work for them. */
export class Pool {
  readonly #members: Member[] = [];
  readonly #idle: Member[] = [];
  readonly #waiting: ((member: Member) => void)[] = [];

  constructor(readonly size: number) {}

  async run(assignment: Assignment, chunk: Rect): Promise<unknown> {
    const member = this.#idle.pop() ?? this.#hire() ?? await new Promise<Member>((take) => this.#waiting.push(take));
    try {
      const input = member.assignment === assignment ? { chunk } : { assignment, chunk };
      member.assignment = assignment;
      return await member.thread.call(chunkTask, input);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(member);
      else this.#idle.push(member);
    }
  }

  close(): void {
    for (const { thread } of this.#members) thread[Symbol.dispose]();
  }

  #hire(): Member | undefined {
    if (this.#members.length === this.size) return undefined;
    this.#members.push({ thread: new Thread() });
    return this.#members.at(-1);
  }
}

/** On a pool's thread: does a chunk of the assignment that came last. */
let started: Promise<(chunk: Rect) => unknown>;

/** The assignment is left out when it is the one that this thread had last. */
export const chunkTask: Task<{ assignment?: Assignment; chunk: Rect }, unknown> = {
  module: import.meta.url,
  name: "chunk",
  async run({ assignment, chunk }) {
    if (assignment) {
      started = load<Stage<unknown, unknown>>(assignment.stage).then(({ start }) => start(assignment.job));
    }
    const doChunk = await started;
    return withArena(() => doChunk(chunk));
  },
};
