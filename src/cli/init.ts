import { drawPaintTemplate } from "../api/preview.ts";
import { dirname, extname } from "../base/deps.ts";
import { createFile } from "../base/drafts.ts";
import { DEFAULT_SETTINGS_FILE, findSettingsFile } from "../settings/file.ts";
import { formatSettings } from "../settings/format.ts";
import { gimpPalette } from "../surface/palette.ts";
import { command } from "./command.ts";
import { gatherSettings, RUN_FLAGS, runOptions, WORLD_FLAG } from "./shared.ts";

export const initCommand = command({
  summary: "Write a commented settings file, or the palette and template for painting biomes",
  operand: "[FILE.properties]",
  takesSettings: true,
  flags: {
    palette: { type: "path", shown: "FILE.gpl", help: "Write the paint colours as a GIMP or Krita palette" },
    template: { type: "path", shown: "FILE.png", help: "Write a picture of the settings' map to paint over" },
    out: { ...WORLD_FLAG, help: "For --template: the world folder, whose heightmap.png is used if you have edited it" },
    ...RUN_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { palette, template, out } = args.flags;
    const { operand = DEFAULT_SETTINGS_FILE } = args;
    const { given } = gatherSettings(
      args,
      template === undefined ? undefined : findSettingsFile(args.operand),
      terminal,
    );

    const files: string[] = [];
    const create = async (...[path, fill]: Parameters<typeof createFile>): Promise<void> => {
      await createFile(path, fill);
      files.push(path);
    };
    if (template !== undefined) {
      await create(template, (put) => drawPaintTemplate(given, { ...runOptions(args, terminal), out }, put));
    }
    if (palette !== undefined) await create(palette, (put) => put(gimpPalette()));
    if (files.length === 0) {
      const path = extname(operand) === "" ? `${operand}.properties` : operand;
      const heading = [
        "To change a setting, remove the # before it. Heights are in units of 0.1 m, and a tile is 4 m.",
      ];
      await create(path, (put) => put(formatSettings(given, { heading, folder: dirname(path), pinned: false })));
    }
    terminal.result({ files }, files.map((path) => `Wrote ${path}`));
    return 0;
  },
});
