import { writeStarterFiles } from "../api/starter_files.ts";
import { DEFAULT_SETTINGS_FILE, findSettingsFile } from "../settings/file.ts";
import { command } from "./command.ts";
import { gatherSettings, RUN_FLAGS, SCRATCH_FLAG, WORLD_FLAG } from "./shared.ts";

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
  async run(args, terminal): Promise<void> {
    const { operand, flags } = args;
    // A template is drawn from the settings file, which is otherwise the one to write.
    const file = flags.template === undefined ? undefined : findSettingsFile(operand);
    const { given } = gatherSettings(args, file, terminal);
    const files = await writeStarterFiles(given, operand ?? DEFAULT_SETTINGS_FILE, flags);
    terminal.result({ files }, files.map((path) => `Wrote ${path}`));
  },
});
