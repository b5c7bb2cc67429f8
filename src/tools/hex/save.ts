// A hex map as a picture, as data, or as a map for the Tiled editor.
import { hex } from "../../base/colour.ts";
import { basename, dirname, extname, loadFastPng } from "../../base/deps.ts";
import { bytesOfPart, createFiles } from "../../base/drafts.ts";
import { InputError } from "../../base/errors.ts";
import { escapeXml, list } from "../../base/text.ts";
import { Canvas, HEX, hexOrigin, levelColour, OUTLINE, pictureSize } from "./drawing.ts";
import type { HexMap } from "./hex_map.ts";

const JSON_FORMAT = 1;

/** The files to write for a path, by name. */
type Writer = (map: HexMap, path: string) => Promise<Record<string, Uint8Array | string>> | Record<string, string>;

function rowsOf<T>({ width, height }: HexMap, value: (index: number) => T): T[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => value(y * width + x)));
}

async function png({ width, height, data }: Canvas): Promise<Uint8Array> {
  return (await loadFastPng()).encode({ width, height, data });
}

function picture(map: HexMap): Canvas {
  const { width, height } = pictureSize(map);
  const canvas = new Canvas(width, height);
  map.levels.forEach((level, i) => {
    canvas.drawHex(...hexOrigin(i % map.width, Math.floor(i / map.width)), levelColour(level, map.levelCount));
  });
  return canvas;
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
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<g stroke="#${hex(OUTLINE)}" stroke-opacity="0.25">`,
    ...paths.map((path, level) =>
      `<path id="level-${level}" fill="#${hex(levelColour(level, map.levelCount))}" d="${path}"/>`
    ),
    "</g>",
    "</svg>\n",
  ].join("\n");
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
  ".png": async (map, path) => ({ [path]: await png(picture(map)) }),
  ".svg": (map, path) => ({ [path]: svg(map) }),
  ".json": (map, path) => ({ [path]: json(map) }),
  async ".tmx"(map, path) {
    const tileset = `${path.slice(0, -".tmx".length)}.tileset.png`;
    const canvas = new Canvas(map.levelCount * HEX.width, HEX.height);
    for (let level = 0; level < map.levelCount; level++) {
      canvas.drawHex(level * HEX.width, 0, levelColour(level, map.levelCount));
    }
    return { [path]: tmx(map, basename(tileset)), [tileset]: await png(canvas) };
  },
};

export function hexWriter(path: string): Writer {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new InputError(`${path} must end in ${list(Object.keys(WRITERS), "or")}, which picks the format`);
  return writer;
}

/**
 * Writes a .png, .svg, .json or .tmx file, by the path's extension, and returns the paths written: a .tmx has its
 * tileset beside it. `force` replaces existing files.
 */
export async function saveHexMap(
  map: HexMap,
  path: string,
  { force = false }: { force?: boolean } = {},
): Promise<string[]> {
  const files = Object.entries<Uint8Array | string>(await hexWriter(path)(map, path));
  await createFiles(dirname(path), files.map(([path]) => basename(path)), (draftOf) => {
    for (const [path, contents] of files) Deno.writeFileSync(draftOf(basename(path)), bytesOfPart(contents));
  }, { replace: force });
  return files.map(([path]) => path);
}
