// Runs jobs one at a time, and keeps their progress, so that they outlive the page that began them.
import type { RunOptions } from "../../api/running.ts";
import { InputError } from "../../base/errors.ts";
import { HttpError, problemsForPage } from "../errors.ts";
import type { Log } from "../log.ts";
import type { Job, JobKind } from "../protocol.ts";

export interface Work {
  /** What the log says as it begins. */
  title: string;
  /** Returns a sentence that says what it made. */
  run(hooks: RunOptions): Promise<string>;
  /** Whether anything that it was given has changed since. */
  isOutdated?(): boolean;
}

/** Ends a job that may go on if the user says so. `label` is that of the button which does. */
export class Refusal extends InputError {
  constructor(problems: readonly string[], readonly label: string) {
    super(problems);
  }
}

export class JobRunner implements AsyncDisposable {
  /** The latest. */
  job?: Job;
  #work?: Work;
  #running?: { stop: AbortController; ended: Promise<void> };

  constructor(private readonly log: Log) {}

  get busy(): boolean {
    return this.#running !== undefined;
  }

  start(kind: JobKind, work: Work): Job["id"] {
    if (this.#running) throw new HttpError(409, "the studio is making a map already: wait for it, or cancel it");
    const id = (this.job?.id ?? 0) + 1;
    const stop = new AbortController();
    this.job = { id, kind, state: "running", stage: "starting", fraction: 0, outcome: [] };
    this.#work = work;
    this.log.add("note", work.title);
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

  /** A failure or a preview holds only for what it was given. */
  forgetOutdatedOutcome(): void {
    const { state, kind } = this.job ?? {};
    const isPassing = state === "failed" || state === "refused" || kind === "preview";
    if (isPassing && this.#work?.isOutdated?.()) this.forgetOutcome();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.cancel();
    await this.#running?.ended;
  }

  async #follow(job: Job, signal: AbortSignal, work: Work): Promise<void> {
    try {
      const summary = await work.run({
        signal,
        onProgress: (progress) => Object.assign(job, progress),
        onMessage: ({ kind, text }) => this.log.add(kind, text),
      });
      this.#end(job, "done", [summary]);
    } catch (error) {
      if (signal.aborted) return this.#end(job, "cancelled", ["Cancelled. The world folder is as it was."]);
      if (!(error instanceof Refusal)) return this.#end(job, "failed", problemsForPage(error));
      job.forceLabel = error.label;
      this.#end(job, "refused", error.problems);
    }
  }

  #end(job: Job, state: Job["state"], outcome: readonly string[]): void {
    Object.assign(job, { state, outcome });
    const kind = state === "failed" ? "error" : state === "refused" ? "warning" : "note";
    for (const text of outcome) this.log.add(kind, text);
  }
}
