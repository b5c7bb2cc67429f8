// What each kind of job does: a quick map, a render, a revision or an installation.
import { isPristineTemplate, isServerWorld, isTemplate, SETTINGS_FILE } from "../../api/folder_state.ts";
import type { PreviewResult } from "../../api/render.ts";
import type { RunOptions } from "../../api/running.ts";
import { callOnNewThread } from "../../api/threads.ts";
import { basename, dirname, join } from "../../base/deps.ts";
import { createFile } from "../../base/drafts.ts";
import { InputError, isForeignWorld } from "../../base/errors.ts";
import { freeName, remove } from "../../base/files.ts";
import { designOf } from "../../design/units.ts";
import { HttpError } from "../errors.ts";
import type { RenderRequest } from "../project/editor.ts";
import { picturesStamp } from "../project/input_pictures.ts";
import type { Project } from "../project/project.ts";
import { designBytes, freeDesignPath } from "../project/project_files.ts";
import { revisedName, REVISION_FILE, revisionOf } from "../project/revision.ts";
import type { StudioFolder } from "../project/studio_folder.ts";
import type { Input, Job, MapKind, Output } from "../protocol.ts";
import { type JobRunner, Refusal, type Work } from "./runner.ts";

/** How deep to look for templates: enough for SERVER/dist/Creative. */
const DEPTH = 3;

/** What the jobs need of the studio. */
export interface JobContext {
  project: Project;
  runner: JobRunner;
  options: RunOptions;
  /** Puts a finished map on the screen. */
  reveal(kind: MapKind): void;
}

export async function startRun(context: JobContext, { kind, force, over }: Input<"run">): Promise<Job["id"]> {
  const { project, runner } = context;
  const { editor, home } = project;
  // The folder may have changed since it was last looked at, and what a render replaces cannot be had back.
  if (!runner.busy) await project.refresh();
  await project.world.checksummed;
  if (over !== undefined && over !== project.world.open?.map) {
    throw new HttpError(409, "The world has changed since you were asked, so it is left as it is.");
  }
  const { values, marks } = editor;
  const request = editor.request();
  const pictures = picturesStamp(home, request);
  return runner.start(kind, {
    ...{ quick, render, revise }[kind](context, request, force),
    isOutdated: () => editor.values !== values || editor.marks !== marks || picturesStamp(home, request) !== pictures,
  });
}

export function startInstall({ project, runner, options }: JobContext, offer: Input<"install">): Job["id"] {
  const { home, log } = project;
  const paths = { template: home.treePath(offer.template), out: home.path(offer.out) };
  const folder = home.worldPath(offer.world);
  return runner.start("install", {
    title: `Installing ${home.titleOf(offer.world)} from ${offer.template}.`,
    async run(hooks): Promise<string> {
      const { name, changes, messages } = await callOnNewThread("install", folder, { ...options, ...paths, ...hooks });
      for (const { file, text } of changes) log.add("note", `${file}: ${text}`);
      const warnings = messages.filter(({ kind }) => kind === "warning").map(({ text }) => text);
      runner.job!.installed = { changes, warnings };
      return `Installed ${name} as ${offer.out}. Choose that folder in the server's launcher.`;
    },
  });
}

function quick({ project, options, reveal }: JobContext, { input, settings, world }: RenderRequest): Work {
  const out = project.home.worldPath(world);
  return {
    title: `Making a quick map of ${settings.mapName}.`,
    async run(hooks): Promise<string> {
      const file = project.home.scratchFile();
      const preview = callOnNewThread("previewScene", input, file, { ...options, ...hooks, out });
      const { result, scene } = await preview.catch((error) => {
        remove(file);
        throw error;
      });
      project.maps.put("quick", result.name, scene, file);
      reveal("quick");
      return summary("Previewed", result);
    },
  };
}

function render({ project, options, reveal }: JobContext, request: RenderRequest, force: boolean): Work {
  const { input, settings, world } = request;
  const out = project.home.worldPath(world);
  const { loss } = project.comparison;
  return {
    title: `Rendering ${settings.mapName}, with seed ${settings.heightSeed}.`,
    async run(hooks): Promise<string> {
      if (loss && !force) {
        throw new Refusal([loss, "A render replaces that world, and its record of its settings."], "Replace it");
      }
      const result = await callOnNewThread("render", input, { ...options, ...hooks, out, force }).catch((error) => {
        throw isForeignWorld(error) ? foreignRefusal(project.home.titleOf(world), out) : error;
      });
      if (await project.rendered(world)) reveal("world");
      return summary("Rendered", result);
    },
  };
}

function revise({ project, options }: JobContext, { given, world }: RenderRequest): Work {
  const { home, editor: { marks: drawn, designSize } } = project;
  const copy = revisedName(home, world);
  if (!copy) throw new InputError("A revision goes beside the world: start the studio in the folder above.");
  const { input, marks } = revisionOf(given, drawn, project.world.open?.rendered);
  const [from, out] = [home.worldPath(world), home.path(copy)];
  return {
    title: `Revising ${world} into ${copy}.`,
    async run(hooks): Promise<string> {
      const { seconds } = await callOnNewThread("revise", from, out, input, { ...options, ...hooks });
      const kept = freeDesignPath(out, REVISION_FILE);
      await createFile(kept, (put) => put(designBytes(designOf(marks, designSize))));
      await project.revised(world, copy, drawn);
      const time = `${seconds.toFixed(1)} s`;
      return `Revised ${world} into ${copy}, in ${time}. The marks are kept there as ${basename(kept)}.`;
    },
  };
}

/** The library's own refusal speaks of --force, where the page offers a button. */
function foreignRefusal(title: string, folder: string): Refusal {
  const reason = isServerWorld(folder)
    ? "is a server's world. Stop the server before replacing it"
    : "holds a world that Terrane did not write, or that has changed since";
  const remedy = "If you go on, its mesh files are moved to a backup folder there. " +
    `The pictures and the ${SETTINGS_FILE} that Terrane wrote are replaced.`;
  return new Refusal([`${title} ${reason}.`, remedy], "Back up and render");
}

function summary(verb: string, { name, size, seconds, landPercent }: PreviewResult): string {
  return `${verb} ${name}, ${size} × ${size}, in ${seconds.toFixed(1)} s. It is ${landPercent.toFixed(1)}% land.`;
}

/** The templates under the studio's folder, the pristine ones first, and where a world would go from each. */
export function templatesFor(home: StudioFolder, world?: string): Output<"templates"> {
  if (world === undefined) throw new InputError("There is no world to install yet: render or open one.");
  const templates = home.foldersWithin(DEPTH).filter((name) => name !== world && isTemplate(home.path(name)));
  const rank = (name: string): number => isPristineTemplate(home.path(name)) ? 0 : 1;
  const offers = templates.sort((a, b) => rank(a) - rank(b)).map((template) => {
    // The launcher's worlds are beside `dist`, and not in it.
    const parent = dirname(template);
    const server = home.path(basename(parent) === "dist" ? dirname(parent) : parent);
    return { template, out: home.nameOf(join(server, freeName(server, basename(home.titleOf(world))))) };
  });
  return { world, offers };
}
