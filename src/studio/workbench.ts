// What one studio holds, and the things that it makes.
import type { PreviewResult } from "../api/render.ts";
import { InputError, isForeignWorld } from "../base/errors.ts";
import { remove } from "../base/files.ts";
import { byteSize } from "../base/text.ts";
import type { RunOptions } from "../compute/options.ts";
import { callAlone, Thread } from "../compute/thread.ts";
import { serverFilesIn } from "../folder/layout.ts";
import { Atlas } from "./atlas.ts";
import { CurrentWorld } from "./current_world.ts";
import { type Commission, Editor } from "./editor.ts";
import { Jobs } from "./jobs.ts";
import { Log } from "./log.ts";
import type { Inspection, Job, Status } from "./protocol.ts";
import { Sketcher } from "./sketcher.ts";
import type { StudioFolder } from "./studio_folder.ts";
import { quickTask, renderTask } from "./tasks.ts";

const WATCH_MS = 1000;

export class Workbench implements AsyncDisposable {
  readonly log = new Log();
  readonly atlas = new Atlas();
  readonly jobs = new Jobs(this.log);
  readonly editor: Editor;
  readonly sketcher: Sketcher;
  /** Kept warm for the small tasks, which take less time than starting a thread does. */
  readonly #assistant = new Thread();
  readonly #world: CurrentWorld;
  readonly #watch = setInterval(() => this.#watchWorld(), WATCH_MS);

  constructor(readonly home: StudioFolder, private readonly options: RunOptions) {
    this.editor = new Editor(home, this.log);
    this.sketcher = new Sketcher(home, this.atlas);
    this.#world = new CurrentWorld(home, this.atlas, this.#assistant);
  }

  get status(): Status {
    return { ...this.atlas.status, job: this.jobs.job, log: this.log.lines, memory: byteSize(Deno.memoryUsage().rss) };
  }

  quick({ input: given, settings, world }: Commission): Job["id"] {
    const options = { ...this.options, out: this.home.worldPath(world) };
    return this.jobs.start("quick", `Making a quick map of ${settings.mapName}.`, async (hooks) => {
      const file = this.home.scratchFile();
      const { result, scene } = await callAlone(quickTask, { given, options, file }, hooks).catch((error) => {
        remove(file);
        throw error;
      });
      this.atlas.put("quick", { title: result.name, scene, scratchFile: file });
      this.#reveal("quick");
      return summary("Previewed", result);
    });
  }

  render({ input: given, settings, world }: Commission, force: boolean): Job["id"] {
    const options = { ...this.options, out: this.home.worldPath(world), force };
    return this.jobs.start(
      "render",
      `Rendering ${settings.mapName}, with seed ${settings.heightSeed}.`,
      async (hooks) => {
        const result = await callAlone(renderTask, { given, options }, hooks).catch((error) => {
          throw isForeignWorld(error) ? this.#refusal(world) : error;
        });
        if (await this.#world.open(world)) this.#reveal("world");
        return summary("Rendered", result);
      },
    );
  }

  async open(world: string): Promise<void> {
    if (!await this.#world.open(world)) return;
    this.#reveal("world");
    this.log.add("note", `Opened ${this.home.titleOf(world)}.`);
  }

  report(map: string): Promise<Inspection | null> {
    return this.#world.report(map, this.options);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#watch);
    await this.jobs[Symbol.asyncDispose]();
    for (const part of [this.sketcher, this.#world, this.#assistant, this.atlas]) part[Symbol.dispose]();
  }

  #reveal(kind: "quick" | "world"): void {
    this.sketcher.stop();
    this.atlas.show(kind);
  }

  /** The library's own refusal speaks of --force, where the page offers a button. */
  #refusal(world: string): InputError {
    const reason = serverFilesIn(this.home.path(world)).length > 0
      ? "is a server's world. Stop the server before replacing it"
      : "holds a world that Terrane did not write, or that has changed since";
    return new InputError(`${this.home.titleOf(world)} ${reason}.`, "foreign world");
  }

  async #watchWorld(): Promise<void> {
    try {
      if (this.jobs.busy || !await this.#world.reopenIfReplaced()) return;
      this.log.add("note", "The world's files were replaced, and the map now shows the new ones.");
    } catch (error) {
      this.log.addError(error);
    }
  }
}

function summary(verb: string, { name, size, seconds, landPercent }: PreviewResult): string {
  return `${verb} ${name}, ${size} × ${size}, in ${seconds.toFixed(1)} s. It is ${landPercent.toFixed(1)}% land.`;
}
