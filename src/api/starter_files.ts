// The files that a map maker starts from: settings with their design, or a palette and a template for painting biomes.
import { dirname, extname, join, resolve } from "../base/deps.ts";
import { createAll, type Fill, fillDraft } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import { gimpPalette } from "../cover/paint/palette.ts";
import { layoutMarks } from "../design/layouts.ts";
import { DESIGN_FORMAT, formatDesign } from "../design/marks.ts";
import { DESIGN_FILE } from "../folder/layout.ts";
import { formatSettings } from "../settings/format.ts";
import { hasRule } from "../settings/generators.ts";
import { resolveSettings } from "../settings/resolve.ts";
import { layoutSettings } from "../settings/styles.ts";
import { filesIn, type Settings } from "../settings/table.ts";
import { drawPaintTemplate } from "./preview.ts";

/** `out` is the world folder of the template's map. */
type StarterOptions = RunOptions & { palette?: string; template?: string; out?: string; scratch?: string };

/** Writes the palette and the template if either is asked for, and otherwise `settingsFile`. Gives the paths written. */
export async function writeStarterFiles(
  given: Partial<Settings>,
  settingsFile: string,
  { palette, template, ...options }: StarterOptions,
): Promise<string[]> {
  if (template !== undefined && palette !== undefined && resolve(template) === resolve(palette)) {
    throw new InputError(`--template and --palette both name ${template}: give each a file of its own`);
  }
  const fills = new Map<string, Fill>();
  if (template !== undefined) fills.set(template, (put) => drawPaintTemplate(given, options, put));
  if (palette !== undefined) fills.set(palette, (put) => put(gimpPalette()));
  if (fills.size === 0) addSettings(fills, extname(settingsFile) ? settingsFile : `${settingsFile}.properties`, given);
  const files = [...fills.keys()];
  await createAll(files, async (draftOf) => {
    for (const [path, fill] of fills) await fillDraft(draftOf(path), fill);
  });
  return files;
}

/** A layout is written out as a design, which the settings then name in its place. */
function addSettings(fills: Map<string, Fill>, path: string, given: Partial<Settings>): void {
  const { layout = "none" } = given;
  const folder = dirname(path);
  if (layout !== "none") {
    const [design = join(folder, DESIGN_FILE)] = filesIn("design", given.design ?? "");
    if (resolve(design) === resolve(path)) throw new InputError(`--design must name another file than ${path}`);
    given = { style: "continents", ...given, layout: undefined, design };
    const { settings } = resolveSettings(given);
    given = { ...layoutSettings(layout, settings), ...given };
    const marks = layoutMarks(layout, settings.heightSeed, settings.mountainHeight, hasRule(settings, "volcano mark"));
    fills.set(design, (put) => put(formatDesign({ format: DESIGN_FORMAT, marks })));
  }
  const heading = ["To change a setting, remove the # before it. Heights are in units of 0.1 m, and a tile is 4 m."];
  fills.set(path, (put) => put(formatSettings(given, { heading, folder, pinned: false })));
}
