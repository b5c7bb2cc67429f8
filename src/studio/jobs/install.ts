// Making a server's folder of the open world.
import { isPristineTemplate, isTemplate } from "../../api/folder_state.ts";
import { callOnNewThread } from "../../api/threads.ts";
import { basename, dirname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { freeName } from "../../base/files.ts";
import { inBrief } from "../errors.ts";
import type { Project } from "../project/project.ts";
import type { Input, Job, Output } from "../protocol.ts";
import type { JobContext } from "./context.ts";

/** How deep to look for templates: enough for SERVER/dist/Creative. */
const DEPTH = 3;

export function startInstall({ project, runner, options }: JobContext, offer: Input<"install">): Job["id"] {
  const { home, log } = project;
  const paths = { template: home.treePath(offer.template), out: home.path(offer.out) };
  const folder = home.worldPath(offer.world);
  project.world.checkWritable(offer.out);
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

/** The templates under the studio's folder, the pristine ones first, and where a world would go from each. */
export async function templatesFor(project: Project): Promise<Output<"templates">> {
  const { home } = project;
  await project.refresh();
  const world = project.world.open?.name;
  if (world === undefined) throw new InputError("There is no world to install yet: render or open one.");
  const templates = home.foldersWithin(DEPTH).filter((name) => name !== world && isTemplate(home.path(name)));
  const rank = (name: string): number => isPristineTemplate(home.path(name)) ? 0 : 1;
  const offers = templates.sort((a, b) => rank(a) - rank(b)).map((template) => {
    // The launcher's worlds are beside `dist`, and not in it.
    const parent = dirname(template);
    const server = home.path(basename(parent) === "dist" ? dirname(parent) : parent);
    return { template, out: home.nameOf(join(server, freeName(server, basename(home.titleOf(world))))) };
  });
  return { world, lacks: lacking(project), offers };
}

/** What of the work in hand is not in the world on disk. */
function lacking({ revising, comparison, files }: Project): string | undefined {
  if (revising) return revising.asksAnything ? "your changes, until the revision is written" : undefined;
  const { changes } = comparison;
  if (!changes) return files.unsaved ? "your changes, until they are rendered" : undefined;
  return changes.length > 0 ? `what is not rendered yet: ${inBrief(changes)}` : undefined;
}
