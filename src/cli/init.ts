import { drawPaintTemplate } from "../api/preview.ts";
import { dirname, extname, join, resolve } from "../base/deps.ts";
import { createAll, type Fill, fillDraft } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { layoutMarks } from "../design/layouts.ts";
import { DESIGN_FORMAT, formatDesign } from "../design/marks.ts";
import { DESIGN_FILE } from "../folder/layout.ts";
import { DEFAULT_SETTINGS_FILE, findSettingsFile } from "../settings/file.ts";
import { formatSettings } from "../settings/format.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { gimpPalette } from "../cover/paint/palette.ts";
import { command } from "./command.ts";
import { gatherSettings, RUN_FLAGS, runOptions, SCRATCH_FLAG, WORLD_FLAG } from "./shared.ts";

export const initCommand = command({
  summary:
    "Write a commented settings file (with --layout, a design to edit too), or the palette and template for painting biomes",
  operand: "[FILE.properties]",
  takesSettings: true,
  flags: {
    palette: { type: "path", shown: "FILE.gpl", help: "Write the paint colours as a GIMP or Krita palette" },
    template: { type: "path", shown: "FILE.png", help: "Write a picture of the settings' map to paint over" },
    out: { ...WORLD_FLAG, help: "For --template: the world folder, whose heightmap.png is used if you have edited it" },
    scratch: SCRATCH_FLAG,
    ...RUN_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { palette, template, out, scratch } = args.flags;
    const { operand = DEFAULT_SETTINGS_FILE } = args;
    const { given } = gatherSettings(
      args,
      template === undefined ? undefined : findSettingsFile(args.operand),
      terminal,
    );

    if (template !== undefined && palette !== undefined && resolve(template) === resolve(palette)) {
      throw new InputError(`--template and --palette both name ${template}: give each a file of its own`);
    }

    const fills = new Map<string, Fill>();
    if (template !== undefined) {
      fills.set(template, (put) => drawPaintTemplate(given, { ...runOptions(args, terminal), out, scratch }, put));
    }
    if (palette !== undefined) fills.set(palette, (put) => put(gimpPalette()));
    if (fills.size === 0) addSettings(fills, extname(operand) === "" ? `${operand}.properties` : operand, given);
    const files = [...fills.keys()];
    await createAll(files, async (draftOf) => {
      for (const [path, fill] of fills) await fillDraft(draftOf(path), fill);
    });
    terminal.result({ files }, files.map((path) => `Wrote ${path}`));
    return 0;
  },
});

/** A layout is written out as a design, which the settings then name in its place. */
function addSettings(fills: Map<string, Fill>, path: string, given: Partial<Settings>): void {
  const { layout = "none" } = given;
  const folder = dirname(path);
  if (layout !== "none") {
    const design = given.design || join(folder, DESIGN_FILE);
    if (resolve(design) === resolve(path)) throw new InputError(`--design must name another file than ${path}`);
    given = { style: "continents", ...given, layout: undefined, design };
    const { heightSeed, mountainHeight } = resolveSettings(given).settings;
    const marks = layoutMarks(layout, heightSeed, mountainHeight);
    fills.set(design, (put) => put(formatDesign({ format: DESIGN_FORMAT, marks })));
  }
  const heading = ["To change a setting, remove the # before it. Heights are in units of 0.1 m, and a tile is 4 m."];
  fills.set(path, (put) => put(formatSettings(given, { heading, folder, pinned: false })));
}
