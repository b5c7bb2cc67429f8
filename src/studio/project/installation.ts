// The templates under the studio's folder, and where a world would be installed from each.
import { basename, dirname, join } from "../../base/deps.ts";
import { exists, freeName } from "../../base/files.ts";
import { isTemplate, MARKERS } from "../../install/template.ts";
import type { Offer } from "../protocol.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** Enough for SERVER/dist/Creative. */
const DEPTH = 3;

/** The pristine ones first. */
export function offersFor(home: StudioFolder, world: string): Offer[] {
  const templates = home.foldersWithin(DEPTH).filter((name) => name !== world && isTemplate(home.path(name)));
  const rank = (name: string): number => exists(join(home.path(name), MARKERS.pristine)) ? 0 : 1;
  return templates.sort((a, b) => rank(a) - rank(b)).map((template) => {
    // The launcher's worlds are beside `dist`, and not in it.
    const parent = dirname(template);
    const server = home.path(basename(parent) === "dist" ? dirname(parent) : parent);
    return { template, out: home.nameOf(join(server, freeName(server, basename(home.titleOf(world))))) };
  });
}
