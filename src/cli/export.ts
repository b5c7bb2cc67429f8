import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { counted, list, shellWord } from "../base/text.ts";
import { SOURCE_OPTIONS } from "../heights/source.ts";
import { EXPORT_FLAGS, exportTerrain } from "../export/export.ts";
import { dimensions } from "../export/tiling.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, REPLACE_FLAG, runOptions } from "./shared.ts";
import { table } from "./terminal.ts";

const RANGE_END = { type: "number", min: -1e9, max: 1e9 } as const;

export const exportCommand = command({
  summary: "Write a world or a heightmap for Unity, Unreal, Godot or another engine",
  operand: "SOURCE",
  flags: {
    out: { type: "path", shown: "DIR", help: "The folder to write to" },
    ...EXPORT_FLAGS,
    rangeMin: { ...RANGE_END, help: "Metres above the sea of the 16-bit sample 0 (default: to fit the heights)" },
    rangeMax: { ...RANGE_END, help: "The same for 65535. With these two, exports that are made apart match" },
    ...SOURCE_OPTIONS,
    force: REPLACE_FLAG,
    ...CPU_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { out, rangeMin, rangeMax } = args.flags;
    if (!out) throw new InputError("--out is missing: name a folder to write to");
    if ((rangeMin === undefined) !== (rangeMax === undefined)) {
      throw new InputError("--range-min and --range-max go together: give both or neither");
    }
    if (rangeMin! >= rangeMax!) {
      throw new InputError(`--range-min must be below --range-max, got ${rangeMin} and ${rangeMax}`);
    }
    const fixed = rangeMin === undefined ? undefined : [rangeMin, rangeMax!] as const;
    const result = await exportTerrain(args.operand!, out, {
      ...args.flags,
      range: fixed,
      ...runOptions(args, terminal),
    });
    if (!("sidecar" in result)) {
      terminal.result(result, [
        `Wrote ${list(result.files, "and")} in ${out}`,
        `To make a world of them: terrane render ${shellWord(join(out, result.files.at(-1)!))} --out FOLDER`,
      ]);
      return 0;
    }
    const { files, sidecar } = result;
    const { tiles, tileWidth: width, tileHeight: height, range, preset, triangles, maxError } = sidecar;
    const pieces = tiles.length > 1 ? `, in ${tiles.length} tiles of ${dimensions({ width, height })}` : "";
    terminal.result(result, [
      `Exported ${dimensions(sidecar)} samples${pieces}, over a range from ${range[0]} m to ${range[1]} m`,
      ...triangles
        ? [`The mesh has ${counted(triangles, "triangle")}, and is within ${maxError} m of every sample`]
        : [],
      `Wrote ${counted(files.length - 1, "file")} and ${join(out, files.at(-1)!)}`,
      ...preset ? ["In the engine:"] : [],
      ...table(Object.entries(sidecar.engine).map(([field, value]) => [field, String(value)])),
    ]);
    return 0;
  },
});
