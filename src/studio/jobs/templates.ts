// The templates under the studio's folder, and where a world would be installed from each.
import { isPristineTemplate, isTemplate } from "../../api/folder_state.ts";
import { basename, dirname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { freeName } from "../../base/files.ts";
import type { StudioFolder } from "../project/studio_folder.ts";
import type { Output } from "../protocol.ts";

/** Enough for SERVER/dist/Creative. */
const DEPTH = 3;

/** The pristine ones first. */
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
