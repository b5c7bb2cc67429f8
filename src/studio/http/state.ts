// All that one studio holds, and its watch on the disk.
import type { RunOptions } from "../../api/running.ts";
import { InputError } from "../../base/errors.ts";
import { byteSize } from "../../base/text.ts";
import { problemsForPage } from "../errors.ts";
import type { JobContext } from "../jobs/context.ts";
import { JobRunner } from "../jobs/runner.ts";
import { Log } from "../log.ts";
import { LiveSketch } from "../maps/live_sketch.ts";
import { MapStore } from "../maps/store.ts";
import type { Editor, RenderRequest } from "../project/editor.ts";
import { picturesStamp } from "../project/input_pictures.ts";
import { Project } from "../project/project.ts";
import type { StudioFolder } from "../project/studio_folder.ts";
import type { MapKind, Status } from "../protocol.ts";

const WATCH_MS = 500;

export class StudioState implements JobContext, AsyncDisposable {
  readonly log = new Log();
  readonly maps = new MapStore();
  readonly liveSketch = new LiveSketch(this.maps);
  readonly runner = new JobRunner(this.log);
  readonly project: Project;
  readonly #watch = setInterval(() => this.#watchDisk(), WATCH_MS);
  #isWatching = false;
  #sketched?: { request: RenderRequest; pictures: string };

  constructor(readonly home: StudioFolder, readonly options: RunOptions) {
    this.project = new Project(home, this.maps, this.log, options, () => {
      this.liveSketch.stop();
      this.runner.forgetOutcome();
    });
  }

  get editor(): Editor {
    return this.project.editor;
  }

  get status(): Status {
    const memory = byteSize(Deno.memoryUsage().rss);
    const { versions, remarks } = this.project;
    return { ...versions, ...this.maps.status, job: this.runner.job, remarks, log: this.log.lines, memory };
  }

  async sketch(request: RenderRequest): Promise<void> {
    // Changes are drawn on the world itself, which a sketch would hide.
    if (this.project.revising) return;
    this.#sketched = { request, pictures: picturesStamp(this.home, request) };
    try {
      await this.liveSketch.update(request, this.home.worldPath(request.world));
    } catch (error) {
      if (!(error instanceof InputError) || this.maps.status.shown !== "sketch") throw error;
      // The old sketch stays on the screen, and must not be taken for the new one.
      this.maps.setCaveat("sketch", `This sketch is out of date: ${problemsForPage(error).join(" ")}`);
    }
  }

  readonly reveal = (kind: MapKind): void => {
    this.liveSketch.stop();
    this.maps.show(kind);
  };

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#watch);
    await this.runner[Symbol.asyncDispose]();
    await this.project[Symbol.asyncDispose]();
    for (const part of [this.liveSketch, this.maps]) part[Symbol.dispose]();
  }

  async #watchDisk(): Promise<void> {
    // A job is itself changing the folder.
    if (this.#isWatching || this.runner.busy) return;
    this.#isWatching = true;
    try {
      const { nextRender } = await this.project.refresh();
      this.runner.forgetOutdatedOutcome();
      const { request, pictures } = this.#sketched ?? {};
      const isStale = request && pictures !== picturesStamp(this.home, request);
      if (isStale && nextRender && this.maps.status.shown === "sketch") await this.sketch(request);
    } catch (error) {
      // Once, and not at every look.
      if (this.log.lines.at(-1)?.text !== problemsForPage(error).at(-1)) this.log.addError(error);
    } finally {
      this.#isWatching = false;
    }
  }
}
