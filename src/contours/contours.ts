// Contours of a world, a heightmap file or a heightmap in memory: as lines, a picture, a map sheet or GeoJSON.
import { extname } from "../base/deps.ts";
import { checkTargets, createAll, createFile } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import type { Message } from "../compute/options.ts";
import { nextTurn } from "../compute/sweep.ts";
import type { Spot } from "../grid/rect.ts";
import { type Source, sourceName, type SourceOptions, withSource } from "../heights/source.ts";
import { withSquareCells } from "../heights/square_cells.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import { writePng } from "../png/writer.ts";
import { type ContourMap, pointCount } from "./contour_map.ts";
import { geoJson } from "./geojson.ts";
import { chooseLevels, type LevelOptions, tidy } from "./levels.ts";
import { march } from "./marching.ts";
import { contourPicture } from "./picture.ts";
import { simplified } from "./simplify.ts";
import { mapSheet } from "./svg/map_sheet.ts";

export interface ContourOptions extends SourceOptions, LevelOptions {
  /** How many tiles a line may move so as to have fewer points. Default 0. */
  simplify?: number;
}

export const CONTOUR_OPTIONS = {
  interval: {
    type: "number",
    min: 1e-9,
    max: 1e30,
    help: "Height between contours (default: a round number that gives up to 30 levels)",
  },
  size: {
    type: "integer",
    min: 1,
    max: MAX_PICTURE_SIDE,
    help: "Samples along the longer side, and so a picture's pixels (default: one a tile)",
  },
  simplify: { type: "number", min: 0, max: 1e6, help: "Tiles that a line may move so as to have fewer points" },
} as const;

export interface SaveContoursOptions extends ContourOptions {
  /** Tints the bands between contours; in GeoJSON, writes polygons instead of lines. */
  fill?: boolean;
  /** Of an SVG. Default: the source's name. */
  title?: string;
  /** Replaces an existing file. */
  force?: boolean;
}

export interface SavedContours {
  file: string;
  interval?: number;
  /** The heights of the contours. */
  levels: number[];
  /** How many were written. A PNG has neither. */
  lines?: number;
  points?: number;
  messages: Message[];
}

export const SAVE_CONTOURS_OPTIONS = {
  ...CONTOUR_OPTIONS,
  fill: { type: "boolean", help: "Tint the bands between contours; in GeoJSON, write polygons instead of lines" },
} as const;

/** Each format, with the options that mean nothing to it. */
const FORMATS = new Map<string, (keyof SaveContoursOptions)[]>([
  [".png", ["simplify", "title"]],
  [".svg", []],
  [".geojson", ["title"]],
]);

/** Characters of text that are gathered for one write. */
const BATCH = 2 ** 18;

export function contoursOf(source: Source, options: ContourOptions): Promise<ContourMap> {
  return withSource(source, options, { costs: { levels: 1, contours: 3 } }, async (run, field) => {
    const { sampling, levels } = await run.step("levels", (engine) => chooseLevels(engine, field, options));
    return run.step("contours", async (engine) => simplified(await march(engine, sampling, levels), options.simplify));
  });
}

function refuseOptions(options: SaveContoursOptions, names: readonly (keyof SaveContoursOptions)[], to: string): void {
  const given = names.filter((name) => options[name] !== undefined);
  if (given.length > 0) throw new InputError(given.map((name) => `${name} does not apply to ${to}`));
}

export async function writeContours(
  source: Source | ContourMap,
  path: string,
  options: SaveContoursOptions,
): Promise<SavedContours> {
  const format = extname(path).toLowerCase();
  const { fill, force = false } = options;
  if (!FORMATS.has(format)) {
    throw new InputError(`${path} must end in ${list([...FORMATS.keys()], "or")}, which picks the format`);
  }
  refuseOptions(options, FORMATS.get(format)!, `a ${format} file`);
  checkTargets([path], { source, replace: force });
  if (isContourMap(source)) {
    if (format === ".png") throw new InputError(`${path}: traced contours are saved as .svg or .geojson`);
    refuseOptions(options, ["interval", "size"], "contours that are already traced");
    return { ...await saveVectors(source, path, options), messages: [] };
  }

  const costs = { levels: 1, contours: 3, writing: format === ".png" ? 0 : 3 };
  return await withSource(source, options, { costs, out: path }, async (run, field) => {
    // GeoJSON has the source's own coordinates, and the others are drawings of the ground.
    const chosen = await run.step(
      "levels",
      async (engine) =>
        chooseLevels(engine, format === ".geojson" ? field : await withSquareCells(engine, field), options),
    );
    const { sampling, relief, summit, levels } = chosen;
    const { messages } = run;
    const { interval, cells } = sampling;
    if (format === ".png") {
      const job = { ...sampling, fill: fill ? relief : undefined };
      const draw = (path: string): Promise<void> =>
        run.step("contours", (engine) => writePng(engine, contourPicture, job, { ...cells, path, share: 1 }));
      await createAll([path], (draftOf) => draw(draftOf(path)), { replace: force });
      return { file: path, interval, levels: levels.map((level) => tidy(level * interval)), messages };
    }
    const map = await run.step("contours", (engine) => march(engine, sampling, levels));
    const { title = sourceName(source) } = options;
    const sheet = { ...options, title, summit: field.origin === "world" ? summit : undefined };
    return { ...await run.step("writing", () => saveVectors(map, path, sheet)), messages };
  });
}

function isContourMap(source: Source | ContourMap): source is ContourMap {
  return Array.isArray((source as Partial<ContourMap> | undefined)?.contours);
}

async function saveVectors(
  exact: ContourMap,
  path: string,
  { simplify, fill = false, title, summit, force = false, signal }: SaveContoursOptions & { summit?: Spot },
): Promise<Omit<SavedContours, "messages">> {
  const map = simplified(exact, simplify);
  const pieces = extname(path).toLowerCase() === ".svg" ? mapSheet(map, { fill, title, summit }) : geoJson(map, fill);
  await createFile(path, async (put) => {
    let batch = "";
    for (const piece of pieces) {
      if ((batch += piece).length < BATCH) continue;
      put(batch);
      batch = "";
      await nextTurn();
      signal?.throwIfAborted();
    }
    put(batch);
    signal?.throwIfAborted();
  }, { replace: force });
  const { interval, contours } = map;
  const lines = contours.flatMap(({ lines }) => lines);
  const levels = contours.map(({ height }) => height);
  return { file: path, interval, levels, lines: lines.length, points: pointCount(lines) };
}
