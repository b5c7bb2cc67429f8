import { GROW_RULE, revise, type ReviseOptions } from "../api/revise.ts";
import { join } from "../base/deps.ts";
import { counted, quote } from "../base/text.ts";
import { command } from "./command.ts";
import { folderFlag, gatherSettings, pictureList, PICTURES_FLAG, RUN_FLAGS, SCRATCH_FLAG } from "./shared.ts";
import { table } from "./terminal.ts";
import { workRows } from "./works.ts";

export const reviseCommand = command({
  summary: "Copy any world with a design applied, new ore, or more sea around it, and all else the same",
  operand: "WORLD",
  takesSettings: true,
  flags: {
    out: folderFlag("The new folder", "name a new folder"),
    settings: { type: "path", shown: "FILE", help: "A properties file, under the flags" },
    grow: { ...GROW_RULE, shown: "SIZE", help: "Put the world in a map of this side" },
    offset: {
      type: "path",
      isText: true,
      shown: "X,Y",
      help: "Where in that its north-west tile goes (default: so that it is in the middle)",
    },
    pictures: PICTURES_FLAG,
    scratch: { ...SCRATCH_FLAG, help: "Where to keep what does not fit in memory (default: beside the new folder)" },
    ...RUN_FLAGS,
  },
  async run(args, terminal): Promise<void> {
    const { out, settings, ...flags } = args.flags;
    const pictures = pictureList(flags.pictures, args.problems);
    const offset = offsetFrom(flags.offset, args.problems);
    const { given } = gatherSettings(args, settings, terminal);
    const result = await revise(args.operand!, out, given, { ...flags, offset, pictures });
    const { folder, size, seconds, changed } = result;
    terminal.result(result, [
      `Revised ${args.operand} into ${folder}, ${size} × ${size}, in ${seconds.toFixed(1)} s`,
      ...table([
        ["Heights", `${counted(changed.heights, "tile")} changed`],
        ["Ground", `${counted(changed.ground, "tile")} changed`],
        ["Ore", `${counted(changed.ore, "tile")} changed`],
        ...changed.tunnels > 0 ? [["Tunnels", `${counted(changed.tunnels, "tile")} dug or lined`] as const] : [],
        ["Picture", join(folder, "changes.png")],
        ...workRows(result.works),
      ]),
    ]);
  },
});

function offsetFrom(text: string | undefined, problems: string[]): ReviseOptions["offset"] {
  if (text === undefined) return undefined;
  const [, x, y] = /^(\d+) *, *(\d+)$/.exec(text) ?? [];
  if (x === undefined) problems.push(`--offset must be two whole numbers, such as 512,0, got ${quote(text)}`);
  return { x: Number(x), y: Number(y) };
}
