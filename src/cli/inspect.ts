import { drawWorld, inspect, type Inspection, type Shares, type WorldFigures } from "../api/inspect.ts";
import type { Finding } from "../api/reports.ts";
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import { SETTINGS } from "../settings/table.ts";
import { command } from "./command.ts";
import { adviceLines, playabilityLines } from "./playability.ts";
import { CPU_FLAGS, pictureList, PICTURES_FLAG } from "./shared.ts";
import { labelled, type Row, table } from "./terminal.ts";

export const inspectCommand = command({
  summary: "Describe any world folder, and find what would upset a server",
  operand: "WORLD",
  flags: {
    out: { type: "path", shown: "DIR", help: "Also draw the world's pictures into this other folder" },
    pictures: PICTURES_FLAG,
    contourInterval: SETTINGS.contourInterval,
    ...CPU_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { out, contourInterval, pictures: wanted, ...options } = args.flags;
    const pictures = pictureList(wanted, args.problems);
    if (out === undefined && wanted) args.problems.push("--pictures needs --out, the folder to draw them in");
    if (args.problems.length > 0) throw new InputError(args.problems);

    const inspection = await inspect(args.operand!, options);
    const lines = describe(inspection);
    let files: string[] | undefined;
    try {
      if (out !== undefined) files = await drawWorld(args.operand!, out, { ...options, pictures, contourInterval });
    } catch (error) {
      // A world too damaged to draw still gets its report.
      if (inspection.ok || !(error instanceof InputError)) throw error;
      terminal.message({ kind: "warning", text: `No pictures were drawn: ${error.problems.join(" ")}` });
    }
    if (files) lines.push("", `Drew ${list(files, "and") || "nothing"} in ${out}`);
    terminal.result({ ...inspection, pictures: files }, lines);
    return inspection.ok ? 0 : 1;
  },
});

const LINE_LENGTH = 90;
const SEVERITIES = ["fault", "warning", "note"] as const;

/** A label with a list, over as many rows as it takes. */
function shareRows(label: string, shares: Shares): Row[] {
  const lines: string[] = [];
  for (const [name, percent] of Object.entries(shares)) {
    const item = `${name} ${percent < 0.01 ? "<0.01" : percent.toFixed(2)}%`;
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + item.length < LINE_LENGTH) lines[last] += `, ${item}`;
    else lines.push(item);
  }
  return labelled(label, lines.length > 0 ? lines : ["none"]);
}

function findingLine({ severity, message, count = 0, tiles = [] }: Finding): string {
  const places = tiles.map(({ x, y }) => `(${x}, ${y})`).join(", ");
  return `${severity}: ${message}${places && ` At ${places}${count > tiles.length ? "…" : "."}`}`;
}

function figureLines({ size, landPercent, highest, lowest, ground, plants, caves }: WorldFigures): string[] {
  const spot = ({ height, x, y }: typeof highest): string => `${height} at (${x}, ${y})`;
  return table([
    ["Size", `${size} × ${size}`],
    ["Heights", `${spot(lowest)} to ${spot(highest)}`],
    ["Land", `${landPercent.toFixed(1)}%`],
    ...shareRows("Ground", ground),
    ...shareRows("Plants", plants),
    ...shareRows("Caves", caves),
  ]);
}

function describe(inspection: Inspection): string[] {
  const { findings, playability } = inspection;
  const advice = playability?.findings ?? [];
  return [
    inspection.folder,
    ...inspection.size === undefined ? [] : figureLines(inspection as WorldFigures),
    ...playability ? ["", ...playabilityLines(playability)] : [],
    "",
    ...SEVERITIES.flatMap((severity) => {
      const isNext = (finding: Finding): boolean => finding.severity === severity;
      return [...findings.filter(isNext).map(findingLine), ...advice.filter(isNext).flatMap(adviceLines)];
    }),
    inspection.ok ? "No faults." : "This world has faults.",
  ];
}
