import { EXPORT_FLAGS, SOURCE_OPTIONS } from "../api/tool_options.ts";
import { exportTerrain } from "../api/tools.ts";
import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { counted, list, shellWord } from "../base/text.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, folderFlag, REPLACE_FLAG } from "./shared.ts";
import { table } from "./terminal.ts";

const RANGE_END = { type: "number", min: -1e9, max: 1e9 } as const;

export const exportCommand = command({
  summary: "Write a world or a heightmap for Unity, Unreal, Godot or another engine",
  operand: "SOURCE",
  flags: {
    out: folderFlag("The folder to write to", "name a folder to write to"),
    ...EXPORT_FLAGS,
    rangeMin: { ...RANGE_END, help: "Metres above the sea of the 16-bit sample 0 (default: to fit the heights)" },
    rangeMax: { ...RANGE_END, help: "The same for 65535. With these two, exports that are made apart match" },
    ...SOURCE_OPTIONS,
    force: REPLACE_FLAG,
    ...CPU_FLAGS,
  },
  async run({ operand, flags: { out, rangeMin, rangeMax, layers, ...flags } }, terminal): Promise<void> {
    if ((rangeMin === undefined) !== (rangeMax === undefined)) {
      throw new InputError("--range-min and --range-max go together: give both or neither");
    }
    if (rangeMin! >= rangeMax!) {
      throw new InputError(`--range-min must be below --range-max, got ${rangeMin} and ${rangeMax}`);
    }
    const options = { ...flags, range: rangeMin === undefined ? undefined : [rangeMin, rangeMax!] as const };
    if (layers) {
      const result = await exportTerrain(operand!, out, { ...options, layers });
      terminal.result(result, [
        `Wrote ${list(result.files, "and")} in ${out}`,
        `To make a world of them: terrane render ${shellWord(join(out, result.files.at(-1)!))} --out FOLDER`,
      ]);
      return;
    }
    const result = await exportTerrain(operand!, out, options);
    const { files, sidecar } = result;
    const { tiles, width, height, tileWidth, tileHeight, range, preset, triangles, maxError } = sidecar;
    const pieces = tiles.length > 1 ? `, in ${tiles.length} tiles of ${tileWidth} × ${tileHeight}` : "";
    terminal.result(result, [
      `Exported ${width} × ${height} samples${pieces}, over a range from ${range[0]} m to ${range[1]} m`,
      ...triangles
        ? [`The mesh has ${counted(triangles, "triangle")}, and is within ${maxError} m of every sample`]
        : [],
      `Wrote ${counted(files.length - 1, "file")} and ${join(out, files.at(-1)!)}`,
      ...preset ? ["In the engine:"] : [],
      ...table(Object.entries(sidecar.engine).map(([field, value]) => [field, String(value)])),
    ]);
  },
});
