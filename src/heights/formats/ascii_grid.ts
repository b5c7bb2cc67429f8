// ESRI's ASCII grid: a few lines such as "ncols 129", then the heights as text, from the north-west.
import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { type Layer, write } from "../../grid/layer.ts";
import type { Size } from "../../grid/rect.ts";
import { hasMend } from "../../settings/generators.ts";
import { heightUnit } from "../lengths.ts";
import { checkSides, type HeightFile, type Hints } from "../reading.ts";
import { type Contents, sliceOf } from "./contents.ts";
import { elevations } from "./numbers.ts";
import { type Position, positionByPrj, tellOfDoubt } from "./position.ts";

const HEADER_BYTES = 4096;
/** No number is written with more characters. */
const LONGEST_WORD = 400;

const HEADER_LINE = /\s*(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)\s+(\S+)/giy;
/** ArcGIS writes a decimal comma where Windows is set to one. */
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
const NOT_A_NUMBER = /^-?(nan|null)$/i;

/** Its commas may be between thousands. */
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
/** No height has hundreds of thousands, so this has a decimal comma. */
const TOO_HIGH = /^[-+]?\d{3},/;

interface Header extends Size {
  path: string;
  values: Map<string, number>;
  /** Its values as they are written. Each comes after a name. */
  words: string[];
}

async function startOf(contents: Contents): Promise<string> {
  return new TextDecoder().decode(await sliceOf(contents, 0, HEADER_BYTES));
}

export async function isAsciiGrid(contents: Contents): Promise<boolean> {
  return /^\s*n(cols|rows)\s/i.test(await startOf(contents));
}

export async function openAsciiGrid(contents: Contents, hints: Hints): Promise<HeightFile> {
  const { path } = contents;
  const header = readHeader(path, await startOf(contents));
  const { width, height } = header;
  checkSides(path, header);
  if (contents.length < 2 * width * height) throw damaged(path, `it is too short for ${width} × ${height} heights`);
  const read: HeightFile["read"] = async (engine, share) => {
    const isMended = hasMend(hints, "true units");
    const { layer, doubtful, isFloat } = await readRows(engine, contents, header, share);
    if (doubtful && isMended) throw ambiguousComma(path, doubtful);
    const position = await positionOf(contents, header);
    tellOfDoubt(engine, path, position);
    const unit = isMended ? heightUnit(engine, path, { system: position?.system }, hints) : undefined;
    return { ...await elevations(engine, path, layer, hints, { unit, isFloat, isPlaced: true }), ...position?.place };
  };
  return { path, width, height, read, locate: async () => (await positionOf(contents, header))?.place };
}

function ambiguousComma(path: string, found: string): InputError {
  return new InputError(
    `${path} has ${found}, whose comma may be a decimal comma or a separator of thousands: ` +
      "export it again with decimal points, and nothing between the thousands",
  );
}

function damaged(path: string, cause: string): InputError {
  return new InputError(`${path} is not a sound ESRI ASCII grid: ${cause}. Export it again, as plain ASCII text`);
}

/** NaN for a void, and undefined for a word that is no number. */
function numberIn(word: string): number | undefined {
  if (NUMBER.test(word)) return Number(word.replace(",", "."));
  return NOT_A_NUMBER.test(word) ? NaN : undefined;
}

function readHeader(path: string, start: string): Header {
  const lines = [...start.matchAll(HEADER_LINE)];
  const values = new Map<string, number>();
  for (const [, name, word] of lines) {
    const value = numberIn(word);
    const isCount = /^n(cols|rows)$/i.test(name);
    if (GROUPED.test(word) && (value === undefined || (isCount && !Number.isInteger(value)))) {
      throw damaged(path, `its ${name} is ${quote(word)}, with a comma between the thousands`);
    }
    if (value === undefined) throw damaged(path, `its ${name} is ${quote(word)}`);
    values.set(name.toLowerCase(), value);
  }
  const width = values.get("ncols"), height = values.get("nrows");
  if (width === undefined || height === undefined) throw damaged(path, "it does not start with ncols and nrows");
  return { path, width, height, values, words: lines.map(([, , word]) => word) };
}

/** The file's words, a batch at a time. */
async function* wordsOf(contents: Contents): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const bytes of contents.pieces()) {
    const words = (unfinished + decoder.decode(bytes, { stream: true })).split(/\s+/);
    unfinished = words.pop()!;
    if (unfinished.length > LONGEST_WORD) throw damaged(contents.path, `${quote(unfinished)} is not a number`);
    yield words.filter((word) => word !== "");
  }
  if (unfinished !== "") yield [unfinished];
}

interface Rows {
  layer: Layer<"f32">;
  /** Whether any height has a fraction. */
  isFloat: boolean;
  /** The first word whose comma could be read two ways, and its place, unless another shows which way is meant. */
  doubtful?: string;
}

async function readRows(engine: Engine, contents: Contents, header: Header, share: number): Promise<Rows> {
  const { path, width, height } = header;
  const noData = Math.fround(header.values.get("nodata_value") ?? NaN);
  const layer = engine.layer("f32", header);
  const data = new Float32Array(width);
  let toSkip = 2 * header.words.length;
  let hasDecimalComma = header.words.some((word) => word.includes(",") && !GROUPED.test(word));
  const inHeader = header.words.find((word) => GROUPED.test(word));
  let doubtful = inHeader && `${quote(inHeader)} in its header`;
  let isFloat = false;
  let x = 0, y = 0;
  for await (const words of wordsOf(contents)) {
    for (const word of words) {
      if (toSkip-- > 0) continue;
      const value = numberIn(word);
      if (value === undefined) {
        const fault = GROUPED.test(word) ? "has a comma between the thousands" : "is not a number";
        throw damaged(path, `${quote(word)} in row ${y + 1} ${fault}`);
      }
      if (!hasDecimalComma && word.includes(",")) {
        hasDecimalComma = !GROUPED.test(word) || TOO_HIGH.test(word);
        doubtful ??= `${quote(word)} in row ${y + 1}`;
      }
      isFloat ||= value % 1 > 0;
      if (y === height) throw damaged(path, `it has more than the ${width} × ${height} heights of its header`);
      data[x++] = Math.fround(value) === noData ? NaN : value;
      if (x < width) continue;
      write(layer, { x: 0, y: y++, width, height: 1, data });
      x = 0;
    }
    engine.advance(share * words.length / (width * height + 2 * header.words.length));
  }
  if (y < height) throw damaged(path, `it ends in row ${y + 1} of ${height}`);
  return { layer, isFloat, doubtful: hasDecimalComma ? undefined : doubtful };
}

async function positionOf(contents: Contents, header: Header): Promise<Position | undefined> {
  const { height, values } = header;
  const value = (name: string): number => values.get(name) ?? NaN;
  const dx = values.get("cellsize") ?? value("dx"), dy = values.get("cellsize") ?? value("dy");
  const west = values.get("xllcenter") ?? value("xllcorner") + dx / 2;
  const south = values.get("yllcenter") ?? value("yllcorner") + dy / 2;
  if (!(dx > 0 && dy > 0 && Number.isFinite(west + south + dx + dy))) return undefined;
  const grid = { first: { x: west, y: south + (height - 1) * dy }, step: { x: dx, y: -dy } };
  return await positionByPrj(contents, grid, header);
}
