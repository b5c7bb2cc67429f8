// What one studio holds, and the things that it makes.
import type { PreviewResult } from "../api/render.ts";
import { basename } from "../base/deps.ts";
import { createFile } from "../base/drafts.ts";
import { InputError, isForeignWorld, problemsOf } from "../base/errors.ts";
import { remove } from "../base/files.ts";
import { byteSize } from "../base/text.ts";
import type { RunOptions } from "../compute/options.ts";
import { callAlone } from "../compute/thread.ts";
import { serverFilesIn, SETTINGS_FILE } from "../folder/layout.ts";
import { Atlas } from "./maps/atlas.ts";
import type { Commission, Editor } from "./project/editor.ts";
import { HttpError } from "./http/guard.ts";
import { picturesStamp } from "./project/input_pictures.ts";
import { offersFor } from "./project/installation.ts";
import { Jobs, Refusal } from "./jobs/jobs.ts";
import { Log } from "./jobs/log.ts";
import { Project } from "./project/project.ts";
import { designBytes, freeDesignPath } from "./project/project_files.ts";
import type { Inspection, Job, MapKind, Offer, Output, RunKind, Status } from "./protocol.ts";
import { revisedName, REVISION_FILE, revisionOf } from "./project/revision.ts";
import { Sketcher } from "./jobs/sketcher.ts";
import type { StudioFolder } from "./project/studio_folder.ts";
import { installTask, quickTask, renderTask, reviseTask } from "./jobs/tasks.ts";
import { withoutFlags } from "./project/wording.ts";

const WATCH_MS = 500;

export class Workbench implements AsyncDisposable {
  readonly log = new Log();
  readonly atlas = new Atlas();
  readonly jobs = new Jobs(this.log);
  readonly project: Project;
  readonly editor: Editor;
  readonly sketcher: Sketcher;
  readonly #watch = setInterval(() => this.#watchDisk(), WATCH_MS);
  #isWatching = false;
  /** The ids of the maps that were made of another project, or of another design. */
  readonly #outdated: Partial<Record<MapKind, string>> = {};
  #sketched?: { commission: Commission; pictures: string };
  /** Tells whether anything that the latest job was given has changed since. */
  #isJobOutdated?: () => boolean;

  constructor(readonly home: StudioFolder, private readonly options: RunOptions) {
    this.project = new Project(home, this.atlas, this.log, (part) => this.#clear(part));
    this.editor = this.project.editor;
    this.sketcher = new Sketcher(home, this.atlas);
  }

  get status(): Status {
    const memory = byteSize(Deno.memoryUsage().rss);
    return { ...this.project.versions, ...this.#maps, job: this.jobs.job, log: this.log.lines, memory };
  }

  sketch(commission: Commission): Promise<void> {
    this.#sketched = { commission, pictures: picturesStamp(this.home, commission) };
    return this.sketcher.sketch(commission);
  }

  /** `over` is the world that the user was asked about. */
  async run(kind: RunKind, force: boolean, over?: string): Promise<Job["id"]> {
    const { project, editor, home } = this;
    // The folder may have changed since it was last looked at, and what a render replaces cannot be had back.
    if (!this.jobs.busy) await project.refresh();
    await project.world.inspected();
    if (over !== undefined && over !== project.world.open?.map) {
      throw new HttpError(409, "The world has changed since you were asked, so it is left as it is.");
    }
    const { values, marks } = editor;
    const commission = editor.commission(values);
    const pictures = picturesStamp(home, commission);
    const id = kind === "quick"
      ? this.#quick(commission)
      : kind === "render"
      ? this.#render(commission, force)
      : this.#revise(commission);
    this.#isJobOutdated = () =>
      editor.values !== values || editor.marks !== marks || picturesStamp(home, commission) !== pictures;
    return id;
  }

  templates(): Output<"templates"> {
    const world = this.project.world.open?.name;
    if (world === undefined) throw new InputError("There is no world to install yet: render or open one.");
    return { world, offers: offersFor(this.home, world) };
  }

  install(world: string, { template, out }: Offer): Job["id"] {
    const { home, jobs } = this;
    const options = { ...this.options, template: home.treePath(template), out: home.path(out) };
    const input = { world: home.worldPath(world), options };
    const id = jobs.start("install", `Installing ${home.titleOf(world)} from ${template}.`, async (hooks) => {
      const { name, changes, messages } = await callAlone(installTask, input, hooks);
      for (const { file, text } of changes) this.log.add("note", `${file}: ${text}`);
      const warnings = messages.filter(({ kind }) => kind === "warning").map(({ text }) => text);
      jobs.job!.installed = { changes, warnings };
      return `Installed ${name} as ${out}. Choose that folder in the server's launcher.`;
    });
    this.#isJobOutdated = undefined;
    return id;
  }

  report(map: string): Promise<Inspection | null> {
    return this.project.world.report(map, this.options);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#watch);
    await this.jobs[Symbol.asyncDispose]();
    await this.project[Symbol.asyncDispose]();
    for (const part of [this.sketcher, this.atlas]) part[Symbol.dispose]();
  }

  #quick({ input: given, settings, world }: Commission): Job["id"] {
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

  #render({ input: given, settings, world }: Commission, force: boolean): Job["id"] {
    const options = { ...this.options, out: this.home.worldPath(world), force };
    const { loss } = this.project.assessor;
    return this.jobs.start(
      "render",
      `Rendering ${settings.mapName}, with seed ${settings.heightSeed}.`,
      async (hooks) => {
        if (loss && !force) {
          throw new Refusal(
            [loss, "A render replaces that world, and its record of its settings."],
            "Replace it",
          );
        }
        const result = await callAlone(renderTask, { given, options }, hooks).catch((error) => {
          throw isForeignWorld(error) ? this.#refusal(world) : error;
        });
        if (await this.project.rendered(world)) this.#reveal("world");
        return summary("Rendered", result);
      },
    );
  }

  #revise(commission: Commission): Job["id"] {
    const { home, project, options } = this;
    const { world } = commission;
    const copy = revisedName(home, world);
    if (!copy) throw new InputError("A revision goes beside the world: start the studio in the folder above.");
    const drawn = this.editor.marks;
    const { input: given, marks } = revisionOf(commission, drawn, project.world.open?.recipe);
    const input = { world: home.worldPath(world), out: home.path(copy), given, options };
    return this.jobs.start("revise", `Revising ${world} into ${copy}.`, async (hooks) => {
      const { seconds } = await callAlone(reviseTask, input, hooks);
      const kept = freeDesignPath(input.out, REVISION_FILE);
      await createFile(kept, (put) => put(designBytes(marks)));
      await project.revised(world, copy, drawn);
      return `Revised ${world} into ${copy}, in ${seconds.toFixed(1)} s. The marks are kept there as ${
        basename(kept)
      }.`;
    });
  }

  /** The atlas's maps, less those that are not of this project. */
  get #maps(): Pick<Status, "maps" | "shown"> {
    const { maps: all, shown } = this.atlas.status;
    const kinds = (Object.keys(all) as MapKind[]).filter((kind) =>
      kind === "world" ? this.project.world.open : all[kind]?.id !== this.#outdated[kind]
    );
    const maps = Object.fromEntries(kinds.map((kind) => [kind, all[kind]]));
    return { maps, shown: kinds.find((kind) => kind === shown) ?? kinds.find((kind) => kind === "sketch") };
  }

  #clear(part: "project" | "design"): void {
    const { sketch, quick } = this.atlas.status.maps;
    this.sketcher.stop();
    Object.assign(this.#outdated, { sketch: sketch?.id, quick: quick?.id });
    this.jobs.forgetOutcome();
    if (part === "project" && this.project.world.open) this.atlas.show("world");
  }

  #reveal(kind: "quick" | "world"): void {
    this.sketcher.stop();
    this.atlas.show(kind);
  }

  /** The library's own refusal speaks of --force, where the page offers a button. */
  #refusal(world: string): Refusal {
    const reason = serverFilesIn(this.home.path(world)).length > 0
      ? "is a server's world. Stop the server before replacing it"
      : "holds a world that Terrane did not write, or that has changed since";
    const remedy = "If you go on, its mesh files are moved to a backup folder there. " +
      `The pictures and the ${SETTINGS_FILE} that Terrane wrote are replaced.`;
    return new Refusal([`${this.home.titleOf(world)} ${reason}.`, remedy], "Back up and render");
  }

  async #watchDisk(): Promise<void> {
    // A job is itself changing the folder.
    if (this.#isWatching || this.jobs.busy) return;
    this.#isWatching = true;
    try {
      const { outlook } = await this.project.refresh();
      const { state } = this.jobs.job ?? {};
      if ((state === "failed" || state === "refused") && this.#isJobOutdated?.()) this.jobs.forgetOutcome();
      const { commission, pictures } = this.#sketched ?? {};
      const isStale = commission && pictures !== picturesStamp(this.home, commission);
      if (isStale && outlook && this.#maps.shown === "sketch") await this.sketch(commission);
    } catch (error) {
      // Once, and not at every look.
      if (this.log.lines.at(-1)?.text !== withoutFlags(problemsOf(error).at(-1)!)) this.log.addError(error);
    } finally {
      this.#isWatching = false;
    }
  }
}

function summary(verb: string, { name, size, seconds, landPercent }: PreviewResult): string {
  return `${verb} ${name}, ${size} × ${size}, in ${seconds.toFixed(1)} s. It is ${landPercent.toFixed(1)}% land.`;
}
