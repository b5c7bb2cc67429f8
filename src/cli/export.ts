import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { counted, list, shellWord } from "../base/text.ts";
import { SOURCE_OPTIONS } from "../heights/source.ts";
import { EXPORT_OPTIONS, exportTerrain } from "../tools/export/export.ts";
import { dimensions } from "../tools/export/tiling.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, REPLACE_FLAG, runOptions } from "./shared.ts";
import { table } from "./terminal.ts";

export const exportCommand = command({
  summary: "Write a world or a heightmap for Unity, Unreal, Godot or another engine",
  operand: "SOURCE",
  flags: {
    out: { type: "path", shown: "DIR", help: "The folder to write to" },
    ...EXPORT_OPTIONS,
    ...SOURCE_OPTIONS,
    force: REPLACE_FLAG,
    ...CPU_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { out } = args.flags;
    if (!out) throw new InputError("--out is missing: name a folder to write to");
    const result = await exportTerrain(args.operand!, out, { ...args.flags, ...runOptions(args, terminal) });
    if (!("sidecar" in result)) {
      terminal.result(result, [
        `Wrote ${list(result.files, "and")} in ${out}`,
        `To make a world of them: terrane render ${shellWord(join(out, result.files.at(-1)!))} --out FOLDER`,
      ]);
      return 0;
    }
    const { files, sidecar } = result;
    const { tiles, tileWidth: width, tileHeight: height, range, preset } = sidecar;
    const pieces = tiles.length > 1 ? `, in ${tiles.length} tiles of ${dimensions({ width, height })}` : "";
    terminal.result(result, [
      `Exported ${dimensions(sidecar)} samples${pieces}, for heights from ${range[0]} m to ${range[1]} m`,
      `Wrote ${counted(files.length - 1, "file")} and ${join(out, files.at(-1)!)}`,
      ...preset ? ["In the engine:"] : [],
      ...table(Object.entries(sidecar.engine).map(([field, value]) => [field, String(value)])),
    ]);
    return 0;
  },
});
