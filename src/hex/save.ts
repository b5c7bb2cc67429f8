// A hex map as a picture, as data, or as a map for the Tiled editor.
import { basename, dirname, extname } from "../base/deps.ts";
import { createFiles, fillDraft } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { nextTurn } from "../compute/sweep.ts";
import type { Size } from "../grid/rect.ts";
import { isSmall } from "../heights/field.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import { type Picture, writePng } from "../png/writer.ts";
import { digitSprites, hexPicture, hexSprite, tilesetPicture } from "./drawing.ts";
import type { HexMap } from "./hex_map.ts";
import type { Lattice } from "./lattice.ts";
import { inPixels, NUMBERINGS, pageSize, type Sheet } from "./sheet.ts";
import { svgOf } from "./svg.ts";
import { layersOf, type TileLayer } from "./tiles.ts";
import { tmxOf } from "./tmx.ts";

const JSON_FORMAT = 1;
/** Text is written in pieces of about this length. */
const PIECE = 2 ** 18;
/** In MiB. Making a large map leaves the process some 80 larger, which no budget of a later run knows of. */
const LEAST_MEMORY_FOR_WORKERS = 512;

/** Writes a file's contents to the path of its draft. */
type Fill = (draft: string, options: RunOptions) => void | Promise<void>;

/** The files to write for a path, by their paths. */
type Writer = (map: HexMap, path: string, sheet: Sheet) => Record<string, Fill>;

export interface SheetOptions {
  /** Numbers the columns and rows in the margin, or each hex. Default: neither. */
  numbers?: Sheet["numbers"];
  /** A hex is 28 pixels from side to side, times this. Default 1, or 2 with `numbers`. */
  scale?: number;
}

export interface SaveHexOptions extends RunOptions, SheetOptions {
  /** Replaces existing files. */
  force?: boolean;
}

export const SHEET_OPTIONS = {
  numbers: { type: "choice", choices: NUMBERINGS, help: "Number the columns and rows in the margin, or each hex" },
  scale: { type: "integer", min: 1, max: 12, help: "A hex is 28 pixels times this (default 1, or 2 with --numbers)" },
} as const;

/** Throws an InputError if the picture would be too large. */
export function sheetOf({ width, height, orientation }: Lattice, options: SheetOptions): Sheet {
  const { numbers, scale = numbers ? 2 : 1 } = options;
  const sheet = { width, height, orientation, numbers, scale };
  const page = pageSize(sheet);
  const most = Math.floor(MAX_PICTURE_SIDE / Math.max(page.width, page.height));
  if (scale <= most) return sheet;
  const limit = `a picture has at most ${MAX_PICTURE_SIDE} pixels a side`;
  throw new InputError(`scale must be at most ${most} for ${width} × ${height} hexes, got ${scale} (${limit})`);
}

function text(parts: Iterable<string>): Fill {
  return (draft, { signal }) =>
    fillDraft(draft, async (put) => {
      let piece = "";
      for (const part of parts) {
        piece += part;
        if (piece.length < PIECE) continue;
        put(piece);
        piece = "";
        await nextTurn();
        signal?.throwIfAborted();
      }
      put(piece);
    });
}

function png<Job>(picture: Picture<Job>, job: Job, size: Size): Fill {
  return async (path, options) => {
    const local = isSmall(size) || (options.memory ?? Infinity) < LEAST_MEMORY_FOR_WORKERS;
    using run = await Run.open(options, { size, costs: { drawing: 1 }, local });
    await run.step("drawing", (engine) => writePng(engine, picture, job, { ...size, path, share: 1 }));
  };
}

/** With no `layer`, it has only the margin and the numbers. */
function page(sheet: Sheet, layer?: TileLayer): Fill {
  const hexes = layer && { cells: layer.cells, sprites: layer.tiles.map((tile) => hexSprite(tile, sheet)) };
  return png(hexPicture, { sheet, hexes, digits: digitSprites(sheet) }, inPixels(pageSize(sheet), sheet));
}

function tileset(sheet: Sheet, layers: TileLayer[]): Fill {
  const sprites = layers.flatMap(({ tiles }) => tiles.map((tile) => hexSprite(tile, sheet)));
  return png(tilesetPicture, sprites, { width: sprites.length * sprites[0].width, height: sprites[0].height });
}

function json({ width, height, orientation, levelCount, levels, data, terrain }: HexMap): string {
  const rowsOf = <T>(value: (index: number) => T): T[][] =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => value(y * width + x)));
  return JSON.stringify({
    format: JSON_FORMAT,
    layout: orientation === "flat" ? "odd-q" : "odd-r",
    width,
    height,
    levelCount,
    levels: rowsOf((i) => levels[i]),
    heights: rowsOf((i) => Number(data[i].toFixed(4))),
    terrain: terrain && rowsOf((i) => terrain[i]),
  });
}

const WRITERS: Record<string, Writer> = {
  ".png": (map, path, sheet) => ({ [path]: page(sheet, layersOf(map).at(-1)) }),
  ".svg": (map, path, sheet) => ({ [path]: text(svgOf(sheet, layersOf(map))) }),
  ".json": (map, path) => ({ [path]: text([json(map), "\n"]) }),
  ".tmx"(map, path, sheet) {
    const layers = layersOf(map);
    const beside = (name: string): string => `${path.slice(0, -".tmx".length)}.${name}.png`;
    const pictures = { tileset: basename(beside("tileset")), numbers: basename(beside("numbers")) };
    return {
      [path]: text([tmxOf(sheet, layers, pictures)]),
      [beside("tileset")]: tileset(sheet, layers),
      ...sheet.numbers && { [beside("numbers")]: page(sheet) },
    };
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
  { force = false, numbers, scale, ...options }: SaveHexOptions,
): Promise<string[]> {
  const files = hexWriter(path)(map, path, sheetOf(map, { numbers, scale }));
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
