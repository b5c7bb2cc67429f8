import { install } from "../api/install.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, folderFlag } from "./shared.ts";
import { table } from "./terminal.ts";

export const installCommand = command({
  summary: "Make a world folder that a server's launcher offers, from a world and a stock template",
  operand: "WORLD",
  flags: {
    template: folderFlag(
      "A server's unplayed world folder, such as dist/Creative",
      "name a server's world folder, such as dist/Creative",
    ),
    out: folderFlag("The new folder, beside the server's other worlds", "name a new folder"),
    name: { type: "name", shown: "NAME", help: "The map's name in the game (default: the world's)" },
    ...CPU_FLAGS,
  },
  async run({ operand, flags }, terminal): Promise<void> {
    const result = await install(operand!, flags);
    const { folder, size, changes } = result;
    terminal.result(result, [
      `Installed ${result.name}, ${size} × ${size}, as ${folder}: a copy of ${flags.template} with these changes`,
      ...table(changes.map(({ file, text }, i) => [file === changes[i - 1]?.file ? "" : file, text])),
      "Choose that folder in the server's launcher.",
    ]);
  },
});
