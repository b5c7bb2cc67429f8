// RAW: rows of 16-bit whole numbers or of 32-bit floats, with no header.
import { extname } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { bytesPerCell } from "../../grid/arena.ts";
import type { Layer } from "../../grid/layer.ts";
import { type Size, square } from "../../grid/rect.ts";
import { MAX_PICTURE_SIDE } from "../../png/header.ts";
import type { HeightField } from "../field.ts";
import { checkSides, type HeightFile, type Hints, setting } from "../reading.ts";
import { copyNumbers, elevations, type Stored } from "./numbers.ts";
import { betterWidth, channelsIn, isBigEndian, isSigned } from "./raw_layout.ts";
import { describedBy, exportedAs } from "./sidecar.ts";

export function openRaw(path: string, bytes: number, hints: Hints): HeightFile {
  const { heightEncoding, rawByteOrder } = hints;
  if (heightEncoding === "terrarium" || heightEncoding === "terrain-rgb") {
    throw new InputError(`${path} is RAW, and heightEncoding ${heightEncoding} is for colour PNGs: use auto`);
  }
  const exported = exportedAs(path, hints);
  const isFloat = heightEncoding === "float32" || extname(path).toLowerCase() === ".r32";
  const count = bytes / (isFloat ? 4 : 2);
  const layerOf = <K extends Stored["kind"]>(kind: K, size: Size, bigEndian: boolean): Layer<K> => (
    { kind, ...size, store: { path, offset: 0, bigEndian } }
  );
  const oneRow = { width: Math.floor(count), height: 1 };

  const givenWidth = hints.rawWidth || exported?.width;
  const width = givenWidth ?? Math.sqrt(count);
  const size = { width, height: count / width };
  if (width > MAX_PICTURE_SIDE) checkSides(path, square(Math.ceil(width)));
  if (!Number.isInteger(width) || !Number.isInteger(size.height) || count < 4) {
    throw misfit(path, bytes, layerOf(isFloat ? "i32" : "u16", oneRow, rawByteOrder === "big"), givenWidth);
  }
  checkSides(path, size);

  const little = layerOf("u16", size, false), big = layerOf("u16", size, true);
  const guessesOrder = rawByteOrder === "auto" && !exported && !isFloat;
  const bigEndian = guessesOrder ? isBigEndian(little, big, hints) : rawByteOrder === "big";
  const samples = bigEndian ? big : little;
  const guessesSign = heightEncoding === "auto" && !exported && !isFloat;
  const kind = isFloat ? "i32" : heightEncoding === "signed" || (guessesSign && isSigned(samples)) ? "i16" : "u16";

  const doubt = exported ? undefined : doubtAbout(path, layerOf(kind, oneRow, bigEndian), width);
  // With a width or with `packed`, the user has said how to read it.
  if (doubt && !givenWidth && heightEncoding !== "packed") throw new InputError(doubt);

  async function read(engine: Engine, share: number): Promise<HeightField> {
    if (doubt) engine.warn(`${doubt}.`);
    if (guessesOrder) {
      engine.note(`${path} is read as ${bigEndian ? "big" : "little"}-endian. If that is wrong, set --raw-byte-order.`);
    }
    if (guessesSign && kind === "i16") {
      engine.note(`${path} is read as signed metres. If that is wrong, use ${setting("heightEncoding", "packed")}.`);
    }
    if (kind !== "u16") {
      const layer = await copyNumbers(engine, { stored: { ...samples, kind } }, share);
      const field = await elevations(engine, path, layer, hints, { isFloat: isFloat && !exported });
      return describedBy(engine, field, exported);
    }
    const { southFirst = false } = exported ?? {};
    const layer = southFirst ? await copyNumbers(engine, { stored: samples, southFirst }, share) : samples;
    return describedBy(engine, { ...size, origin: "picture", layer, borrowed: !southFirst }, exported);
  }
  return { path, ...size, read };
}

/** Why the file does not look like rows of `width`, if it does not. With no width, what it looks like. */
function doubtAbout(path: string, asRow: Stored, width?: number): string | undefined {
  const channels = channelsIn(asRow);
  if (channels > 1) {
    return `${path} seems to have ${channels} channels of 16 bits: save it as one grey channel, with no alpha. ` +
      "If it is one already, give --raw-width (rawWidth), and for floats --height-encoding float32";
  }
  const better = betterWidth(asRow, width);
  if (better === undefined) return undefined;
  const fault = width === undefined ? "is not square" : `has rows that do not line up at a width of ${width}`;
  return `${path} ${fault}, and looks like ${better} × ${asRow.width / better}: use ${setting("rawWidth", better)}`;
}

function misfit(path: string, bytes: number, asRow: Stored, width?: number): InputError {
  const samples = `${8 * bytesPerCell(asRow.kind)}-bit samples`;
  const length = `${path} is ${counted(bytes, "byte")}`;
  if (width) return new InputError(`${length}, which is not whole rows of ${width} ${samples}: check --raw-width`);
  const isOtherDepth = bytes > 0 && Number.isInteger(Math.sqrt(bytes)) && channelsIn(asRow) === 1;
  const unsquare = `${length}, which is not a square of ${samples}`;
  if (!isOtherDepth) return new InputError(doubtAbout(path, asRow) ?? `${unsquare}: give --raw-width (rawWidth)`);
  return new InputError(
    `${unsquare}. It looks like 8- or 32-bit RAW: export it at 16, or for floats use --height-encoding float32. ` +
      "If it is not square, give --raw-width (rawWidth)",
  );
}
