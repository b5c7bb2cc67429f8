// What the project asks of a world that is not ours to replace.
import { basename, dirname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { freeName } from "../../base/files.ts";
import { DESIGN_FORMAT, type Mark } from "../../design/marks.ts";
import type { Settings, SettingValues } from "../../settings/table.ts";
import type { OpenWorld } from "./current_world.ts";
import { FIRST_VALUES } from "./editor.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** Where a revised world keeps the marks that made it. Not design.json, which a render would take for its own. */
export const REVISION_FILE = "revision.json";

/** Each of these asks for a change, which a revision would make a second time. */
export const ONCE_ONLY = ["layout", "sketch", "oreSeed", "heightmap", "rockmap", "biomemap", "cavemap"] as const;

/** A free name beside the world. There is none if the world is the studio's whole folder. */
export function revisedName(home: StudioFolder, world: string): string | undefined {
  if (world === ".") return undefined;
  const parent = join(home.root, dirname(world));
  return home.nameOf(join(parent, freeName(parent, `${basename(world).replace(/-revised(-\d+)?$/, "")}-revised`)));
}

export function marksBeyond(marks: readonly Mark[], done: readonly Mark[]): Mark[] {
  const texts = new Set(done.map((mark) => JSON.stringify(mark)));
  return marks.filter((mark) => !texts.has(JSON.stringify(mark)));
}

/** Leaves out all that the world was rendered with, and so has already. */
export function revisionOf(
  given: Partial<Settings>,
  marks: readonly Mark[],
  rendered: OpenWorld["rendered"],
): { input: SettingValues; marks: Mark[] } {
  // What is added to an old world is made by the newest rules.
  const { mapSize: _size, design: _design, generator: _generator, ...asked } = given;
  // A world with no settings in sight is opened with these two, which must not overrule what it says of itself.
  if (!rendered) delete asked.mapName;
  if (!rendered && asked.style === FIRST_VALUES.style) delete asked.style;
  for (const name of ONCE_ONLY) {
    // The world names its own copy of a guide picture.
    if (asked[name] === rendered?.settings[name] || (name === "sketch" && rendered?.settings.sketch)) {
      delete asked[name];
    }
  }
  const fresh = marksBeyond(marks, rendered?.marks ?? []);
  if (fresh.length === 0 && !ONCE_ONLY.some((name) => asked[name])) {
    throw new InputError("There is nothing to revise yet: draw on the map, or give an oreSeed for new ore.");
  }
  return { input: { ...asked, design: { format: DESIGN_FORMAT, marks: fresh } }, marks: fresh };
}
