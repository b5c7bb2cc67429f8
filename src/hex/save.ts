// A hex map as a picture, as data, or as a map for the Tiled editor.
import { hex } from "../base/colour.ts";
import { basename, dirname, extname } from "../base/deps.ts";
import { createFiles } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { element, group, openTag } from "../base/svg.ts";
import { escapeXml, list } from "../base/text.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { nextTurn } from "../compute/sweep.ts";
import type { Size } from "../grid/rect.ts";
import { isSmall } from "../heights/field.ts";
import { writePng } from "../png/writer.ts";
import { HEX, type Hexes, hexesOf, hexOrigin, hexPicture, levelColour, OUTLINE, pictureSize } from "./drawing.ts";
import type { HexMap } from "./hex_map.ts";

const JSON_FORMAT = 1;

/** Writes a file's contents to the path of its draft. */
type Fill = (draft: string, options: RunOptions) => void | Promise<void>;

/** The files to write for a path, by their paths. */
type Writer = (map: HexMap, path: string) => Record<string, Fill>;

export interface SaveHexOptions extends RunOptions {
  /** Replaces existing files. */
  force?: boolean;
}

function rowsOf<T>({ width, height }: HexMap, value: (index: number) => T): T[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => value(y * width + x)));
}

function text(contents: string): Fill {
  return (draft) => Deno.writeTextFileSync(draft, contents);
}

function picture(hexes: Hexes, size: Size): Fill {
  return async (path, options) => {
    using run = await Run.open(options, { size, costs: { drawing: 1 }, local: isSmall(size) });
    await run.step("drawing", (engine) => writePng(engine, hexPicture, hexes, { ...size, path, share: 1 }));
  };
}

/** One row of hexes, with a level each. */
function tilesetPicture(map: HexMap): Fill {
  const levels = new Uint8Array(map.levelCount).map((_, level) => level);
  const hexes = hexesOf({ ...map, width: levels.length, height: 1, levels });
  return picture(hexes, { width: levels.length * HEX.width, height: HEX.height });
}

function svg(map: HexMap): string {
  const { width, height } = pictureSize(map);
  const half = HEX.width / 2;
  const point = HEX.height - HEX.pitch;
  const outline = `m${half} 0l${half} ${point}v${HEX.side}l${-half} ${point}l${-half} ${-point}v${-HEX.side}z`;
  const paths = Array.from({ length: map.levelCount }, () => "");
  map.levels.forEach((level, i) =>
    paths[level] += `M${hexOrigin(i % map.width, Math.floor(i / map.width)).join(" ")}${outline}`
  );
  const root = openTag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  });
  const levels = paths.map((d, n) => element("path", { id: `level-${n}`, fill: `#${hex(levelColour(n, map))}`, d }));
  return `${root}\n${[...group({ stroke: `#${hex(OUTLINE)}`, "stroke-opacity": 0.25 }, levels)].join("")}</svg>\n`;
}

function json(map: HexMap): string {
  const { width, height, levelCount } = map;
  const heights = rowsOf(map, (i) => Number(map.data[i].toFixed(4))), levels = rowsOf(map, (i) => map.levels[i]);
  return JSON.stringify({ format: JSON_FORMAT, layout: "odd-r", width, height, levelCount, levels, heights }) + "\n";
}

/** Tiled has no heights, so the tileset has one tile for each level, and tile ids count from 1. */
function tmx(map: HexMap, tileset: string): string {
  const { width, height, levelCount } = map;
  const tile = `tilewidth="${HEX.width}" tileheight="${HEX.height}"`;
  const level = (n: number): string =>
    `  <tile id="${n}"><properties><property name="level" type="int" value="${n}"/></properties></tile>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map version="1.8" orientation="hexagonal" renderorder="right-down" width="${width}" height="${height}" ${tile} ` +
    `infinite="0" hexsidelength="${HEX.side}" staggeraxis="y" staggerindex="odd" nextlayerid="2" nextobjectid="1">`,
    ` <tileset firstgid="1" name="levels" ${tile} tilecount="${levelCount}" columns="${levelCount}">`,
    `  <image source="./${escapeXml(tileset)}" width="${levelCount * HEX.width}" height="${HEX.height}"/>`,
    ...Array.from({ length: levelCount }, (_, n) => level(n)),
    " </tileset>",
    ` <layer id="1" name="levels" width="${width}" height="${height}">`,
    '  <data encoding="csv">',
    rowsOf(map, (i) => map.levels[i] + 1).map((row) => row.join(",")).join(",\n"),
    "</data>",
    " </layer>",
    "</map>\n",
  ].join("\n");
}

const WRITERS: Record<string, Writer> = {
  ".png": (map, path) => ({ [path]: picture(hexesOf(map), pictureSize(map)) }),
  ".svg": (map, path) => ({ [path]: text(svg(map)) }),
  ".json": (map, path) => ({ [path]: text(json(map)) }),
  ".tmx"(map, path) {
    const tileset = `${path.slice(0, -".tmx".length)}.tileset.png`;
    return { [path]: text(tmx(map, basename(tileset))), [tileset]: tilesetPicture(map) };
  },
};

export function hexWriter(path: string): Writer {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new InputError(`${path} must end in ${list(Object.keys(WRITERS), "or")}, which picks the format`);
  return writer;
}

/** Gives the paths written. Not even `force` replaces the file `source`, that the map was made from. */
export async function saveHexMapOf(
  source: string | undefined,
  map: HexMap,
  path: string,
  { force = false, ...options }: SaveHexOptions,
): Promise<string[]> {
  const files = hexWriter(path)(map, path);
  const paths = Object.keys(files);
  // The map takes its place last, when its tileset is there.
  const names = paths.map((path) => basename(path)).reverse();
  await createFiles(dirname(path), names, async (draftOf) => {
    for (const path of paths) await files[path](draftOf(basename(path)), options);
    await nextTurn();
    options.signal?.throwIfAborted();
  }, { replace: force, source });
  return paths;
}
