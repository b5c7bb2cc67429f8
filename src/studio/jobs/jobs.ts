// Beginning the jobs that make a map, and what a quick map and a render do.
import type { PreviewResult } from "../../api/render.ts";
import { callOnNewThread } from "../../api/threads.ts";
import { InputError, isForeignWorld } from "../../base/errors.ts";
import { remove } from "../../base/files.ts";
import { HttpError, NOT_OURS } from "../errors.ts";
import type { RenderRequest } from "../project/editor.ts";
import { picturesStamp } from "../project/input_pictures.ts";
import type { Input, Job } from "../protocol.ts";
import { remarksOn } from "../remarks.ts";
import type { JobContext } from "./context.ts";
import { preview, revise } from "./revise.ts";
import { Refusal, type Work } from "./runner.ts";

export async function startRun(context: JobContext, { kind, force, over }: Input<"run">): Promise<Job["id"]> {
  const { project, runner } = context;
  const { editor, home } = project;
  const { values, marks } = editor;
  // The folder may have changed since it was last looked at, and what a render replaces cannot be had back.
  if (!runner.busy) await project.refresh();
  await project.world.checksummed;
  const isOutdated = (): boolean => project.editor !== editor || editor.values !== values || editor.marks !== marks;
  if (isOutdated() || (over !== undefined && over !== project.world.open?.map)) {
    throw new HttpError(409, "The project has changed meanwhile, so nothing was written. Look at it, and try again.");
  }
  const { revising } = project;
  const request = editor.request();
  const pictures = picturesStamp(home, request);
  let work: Work;
  if (kind === "preview" || kind === "revise") {
    if (!revising) throw new HttpError(409, "The studio is making a world, and not revising one.");
    if (revising.obstacle) throw new InputError(revising.obstacle);
    work = { preview, revise }[kind](context, revising);
  } else {
    if (revising) throw new HttpError(409, "The studio is revising a world, and not making one.");
    project.world.checkWritable(request.world);
    work = { quick, render }[kind](context, request, force);
  }
  return runner.start(kind, { ...work, isOutdated: () => isOutdated() || picturesStamp(home, request) !== pictures });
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
      if (project.revising) project.maps.drop("quick");
      else reveal("quick");
      return summary("Previewed", result);
    },
  };
}

/** `force` replaces a world of ours that has other settings. The library's own, which replaces any, is never given. */
function render({ project, options, reveal }: JobContext, request: RenderRequest, force: boolean): Work {
  const { input, settings, world } = request;
  const out = project.home.worldPath(world);
  const { comparison: { loss }, editor: { marks } } = project;
  return {
    title: `Rendering ${settings.mapName}, with seed ${settings.heightSeed}.`,
    async run(hooks): Promise<string> {
      if (loss && !force) {
        throw new Refusal([loss, "A render replaces that world, and its record of its settings."], "Replace it");
      }
      const result = await callOnNewThread("render", input, { ...options, ...hooks, out }).catch((error) => {
        if (!isForeignWorld(error)) throw error;
        throw new InputError(`${project.home.titleOf(world)} ${NOT_OURS.changed}: give the new world another name.`);
      });
      if (await project.rendered(world)) {
        project.remarks = remarksOn(marks, result.messages);
        reveal("world");
      }
      return summary("Rendered", result);
    },
  };
}

function summary(verb: string, { name, size, seconds, landPercent }: PreviewResult): string {
  return `${verb} ${name}, ${size} × ${size}, in ${seconds.toFixed(1)} s. It is ${landPercent.toFixed(1)}% land.`;
}
