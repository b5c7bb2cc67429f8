// ESRI's ASCII grid: a few lines such as "ncols 129", then the heights as text, from the north-west.
import { basename, dirname, extname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { exists, inputFileSize, readStart } from "../../base/files.ts";
import { quote } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { type Layer, write } from "../../grid/layer.ts";
import type { Size } from "../../grid/rect.ts";
import { located, type Place } from "../georeference.ts";
import { checkSides, type HeightFile } from "../reading.ts";
import { geoKeysOfText } from "./geo_keys.ts";
import { elevations } from "./numbers.ts";

const HEADER_BYTES = 4096;
const PIECE_BYTES = 2 ** 16;
/** No number is written with more characters. */
const LONGEST_WORD = 400;

const HEADER_LINE = /\s*(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)\s+(\S+)/giy;
/** ArcGIS writes a decimal comma where Windows is set to one. */
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
const NOT_A_NUMBER = /^-?(nan|null)$/i;

interface Header extends Size {
  path: string;
  values: Map<string, number>;
  /** How many words come before the first height. */
  words: number;
}

function startOf(path: string): string {
  return new TextDecoder().decode(readStart(path, HEADER_BYTES));
}

export function isAsciiGrid(path: string): boolean {
  return /^\s*n(cols|rows)\s/i.test(startOf(path));
}

export function openAsciiGrid(path: string, bytes: number): HeightFile {
  const header = readHeader(path);
  const { width, height } = header;
  checkSides(path, header);
  if (bytes < 2 * width * height) throw damaged(path, `it is too short for ${width} × ${height} heights`);
  const read: HeightFile["read"] = async (engine, share) => {
    const layer = await readRows(engine, header, share);
    return { ...await elevations(engine, path, layer), ...placeIn(header) };
  };
  return { path, width, height, read, locate: () => Promise.resolve(placeIn(header)) };
}

function damaged(path: string, cause: string): InputError {
  return new InputError(`${path} is not a sound ESRI ASCII grid: ${cause}. Export it again, as plain ASCII text`);
}

/** NaN for a void, and undefined for a word that is no number. */
function numberIn(word: string): number | undefined {
  if (NUMBER.test(word)) return Number(word.replace(",", "."));
  return NOT_A_NUMBER.test(word) ? NaN : undefined;
}

function readHeader(path: string): Header {
  const lines = [...startOf(path).matchAll(HEADER_LINE)];
  const values = new Map<string, number>();
  for (const [, name, word] of lines) {
    const value = numberIn(word);
    if (value === undefined) throw damaged(path, `its ${name} is ${quote(word)}`);
    values.set(name.toLowerCase(), value);
  }
  const width = values.get("ncols"), height = values.get("nrows");
  if (width === undefined || height === undefined) throw damaged(path, "it does not start with ncols and nrows");
  return { path, width, height, values, words: 2 * lines.length };
}

/** The file's words, a batch at a time. */
async function* wordsOf(path: string): AsyncGenerator<string[]> {
  using file = await Deno.open(path);
  const decoder = new TextDecoder();
  const bytes = new Uint8Array(PIECE_BYTES);
  let unfinished = "";
  for (let count; (count = await file.read(bytes)) !== null;) {
    const words = (unfinished + decoder.decode(bytes.subarray(0, count), { stream: true })).split(/\s+/);
    unfinished = words.pop()!;
    if (unfinished.length > LONGEST_WORD) throw damaged(path, `${quote(unfinished)} is not a number`);
    yield words.filter((word) => word !== "");
  }
  if (unfinished !== "") yield [unfinished];
}

async function readRows(engine: Engine, header: Header, share: number): Promise<Layer<"f32">> {
  const { path, width, height } = header;
  const noData = Math.fround(header.values.get("nodata_value") ?? NaN);
  const layer = engine.layer("f32", header);
  const data = new Float32Array(width);
  let toSkip = header.words;
  let x = 0, y = 0;
  for await (const words of wordsOf(path)) {
    for (const word of words) {
      if (toSkip-- > 0) continue;
      const value = numberIn(word);
      if (value === undefined) throw damaged(path, `${quote(word)} in row ${y + 1} is not a number`);
      if (y === height) throw damaged(path, `it has more than the ${width} × ${height} heights of its header`);
      data[x++] = Math.fround(value) === noData ? NaN : value;
      if (x < width) continue;
      write(layer, { x: 0, y: y++, width, height: 1, data });
      x = 0;
    }
    engine.advance(share * words.length / (width * height + header.words));
  }
  if (y < height) throw damaged(path, `it ends in row ${y + 1} of ${height}`);
  return layer;
}

function placeIn(header: Header): Place {
  const { path, height, values } = header;
  const value = (name: string): number => values.get(name) ?? NaN;
  const dx = values.get("cellsize") ?? value("dx"), dy = values.get("cellsize") ?? value("dy");
  const west = values.get("xllcenter") ?? value("xllcorner") + dx / 2;
  const south = values.get("yllcenter") ?? value("yllcorner") + dy / 2;
  if (!(dx > 0 && dy > 0 && Number.isFinite(west + south + dx + dy))) return {};

  const projection = join(dirname(path), `${basename(path, extname(path))}.prj`);
  const text = exists(projection) && inputFileSize(projection) <= HEADER_BYTES ? startOf(projection).trim() : "";
  const crs = /^[A-Z_]+\[/.test(text) ? text : undefined;
  // No survey has cells of under a centimetre, and few have them of over a hundredth of a degree.
  const inDegrees = crs ? crs.startsWith("GEOG") : dx < 0.01;
  const georeference = { first: { x: west, y: south + (height - 1) * dy }, step: { x: dx, y: -dy }, crs };
  return { ...located(georeference, header, inDegrees ? "degrees" : 1), geoKeys: geoKeysOfText(crs, inDegrees) };
}
