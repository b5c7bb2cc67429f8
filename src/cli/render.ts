import { preview } from "../api/preview.ts";
import { type PreviewResult, render, type RenderResult } from "../api/render.ts";
import type { PaintReport } from "../api/reports.ts";
import { join, sep } from "../base/deps.ts";
import { counted, shellWord } from "../base/text.ts";
import { findSettingsFile } from "../settings/file.ts";
import { command } from "./command.ts";
import { adviceLines, spawnLines } from "./playability.ts";
import { gatherSettings, pictureList, PICTURES_FLAG, RUN_FLAGS, SCRATCH_FLAG, WORLD_FLAG } from "./shared.ts";
import { labelled, type Row, table } from "./terminal.ts";
import { workRows } from "./works.ts";

export const renderCommand = command({
  summary: "Make a world: five mesh files and five pictures",
  operand: "[FILE.properties]",
  takesSettings: true,
  flags: {
    out: WORLD_FLAG,
    force: {
      type: "boolean",
      help: "Move mesh files that are not Terrane's own to a backup folder, instead of refusing",
    },
    pictures: PICTURES_FLAG,
    scratch: SCRATCH_FLAG,
    ...RUN_FLAGS,
  },
  async run(args, terminal): Promise<void> {
    const pictures = pictureList(args.flags.pictures, args.problems);
    const { given } = gatherSettings(args, findSettingsFile(args.operand), terminal);
    const result = await render(given, { ...args.flags, pictures });
    const { folder, settingsFile, paint } = result;
    const rows: Row[] = [
      ["Settings", join(folder, settingsFile)],
      ...paint ? paintRows(paint) : [],
      ...workRows(result.works),
    ];
    terminal.result(result, [...summary("Rendered", result, rows), "", ...playabilitySummary(result)]);
  },
});

export const previewCommand = command({
  summary: "Take a quick look at the shape: heightmap.png and preview.png, and no mesh files",
  operand: "[FILE.properties]",
  takesSettings: true,
  flags: { out: WORLD_FLAG, scratch: SCRATCH_FLAG, ...RUN_FLAGS },
  async run(args, terminal): Promise<void> {
    const { given } = gatherSettings(args, findSettingsFile(args.operand), terminal);
    const result = await preview(given, args.flags);
    terminal.result(result, summary("Previewed", result, []));
  },
});

function summary(verb: string, result: PreviewResult, more: Row[]): string[] {
  const { name, size, highest, stages } = result;
  const times = stages.map(({ name, backend, seconds }): Row => {
    return [name, `${seconds.toFixed(2)} s${backend === "cpu" ? "" : ` (${backend})`}`];
  });
  return [
    `${verb} ${name}, ${size} × ${size}, in ${result.seconds.toFixed(1)} s`,
    ...table([
      ["Seed", result.seed],
      ["Terrain", result.heightmap ?? "made from the settings"],
      ["Backend", `${result.adapter ? `GPU (${result.adapter})` : "CPU"}, ${counted(result.threads, "thread")}`],
      ["Land", `${result.landPercent.toFixed(1)}%`],
      ["Highest", `${highest.height} above the water, at (${highest.x}, ${highest.y})`],
      ...labelled("Stages", table(times, "")),
      ["Files", `${counted(result.files.length, "file")} in ${result.folder}`],
      ...more,
    ]),
  ];
}

/** The spawn points and the serious findings, or where to get them. */
function playabilitySummary({ folder, playability }: RenderResult): string[] {
  const more = `terrane inspect ${shellWord(folder.replaceAll(sep, "/"))}`;
  if (!playability) return [`For spawn points and a playability report: ${more}`];
  const serious = playability.findings.filter(({ severity }) => severity === "warning");
  return [...spawnLines(playability), "", ...serious.flatMap(adviceLines), `For the full report: ${more}`];
}

function paintRows({ file, painted, unpaintable, unknown, unknownColours }: PaintReport): Row[] {
  return labelled("Paint", [
    `${file}: ${counted(painted, "pixel")} painted`,
    `${counted(unpaintable, "pixel")} on ground that takes no paint`,
    `${counted(unknown, "pixel")} of no palette colour`,
    ...unknownColours.map(({ colour, pixels, nearest, nearestColour }) =>
      `  #${colour}: ${counted(pixels, "pixel")}, nearest to ${nearest} (#${nearestColour})`
    ),
  ]);
}
