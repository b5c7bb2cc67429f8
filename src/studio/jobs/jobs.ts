// Quick maps, renders, revisions and installations: one at a time, and in no need of the page that began them.
import { InputError, problemsOf } from "../../base/errors.ts";
import type { Hooks } from "../../compute/thread.ts";
import { HttpError } from "../http/guard.ts";
import type { Log } from "./log.ts";
import type { Job, JobKind } from "../protocol.ts";
import { withoutFlags } from "../project/wording.ts";

/** Ends a job that may go on if the user says so. `leave` is what to call that. */
export class Refusal extends InputError {
  constructor(problems: readonly string[], readonly leave: string) {
    super(problems);
  }
}

export class Jobs implements AsyncDisposable {
  /** The latest. */
  job?: Job;
  #running?: { stop: AbortController; ended: Promise<void> };

  constructor(private readonly log: Log) {}

  get busy(): boolean {
    return this.#running !== undefined;
  }

  /** `work` returns a sentence that says what it made. */
  start(kind: JobKind, intent: string, work: (hooks: Hooks) => Promise<string>): Job["id"] {
    if (this.#running) throw new HttpError(409, "the studio is making a map already: wait for it, or cancel it");
    const id = (this.job?.id ?? 0) + 1;
    const stop = new AbortController();
    this.job = { id, kind, state: "running", stage: "starting", fraction: 0, outcome: [] };
    this.log.add("note", intent);
    this.#running = { stop, ended: this.#follow(this.job, stop.signal, work).finally(() => this.#running = undefined) };
    return id;
  }

  cancel(): void {
    if (!this.#running) return;
    this.job!.state = "stopping";
    this.#running.stop.abort();
  }

  /** For when how the last job ended is no longer news. The log keeps it. */
  forgetOutcome(): void {
    if (this.job) this.job.outcome = [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.cancel();
    await this.#running?.ended;
  }

  async #follow(job: Job, signal: AbortSignal, work: (hooks: Hooks) => Promise<string>): Promise<void> {
    try {
      const summary = await work({
        signal,
        onProgress: (progress) => Object.assign(job, progress),
        onMessage: ({ kind, text }) => this.log.add(kind, text),
      });
      this.#end(job, "done", [summary]);
    } catch (error) {
      if (signal.aborted) this.#end(job, "cancelled", ["Cancelled. The world folder is as it was."]);
      else if (error instanceof Refusal) {
        this.#end(Object.assign(job, { leave: error.leave }), "refused", error.problems);
      } else this.#end(job, "failed", problemsOf(error).map(withoutFlags));
    }
  }

  #end(job: Job, state: Job["state"], outcome: readonly string[]): void {
    Object.assign(job, { state, outcome });
    const kind = state === "failed" ? "error" : state === "refused" ? "warning" : "note";
    for (const text of outcome) this.log.add(kind, text);
  }
}
