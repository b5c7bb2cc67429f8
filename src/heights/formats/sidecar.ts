// What the NAME.terrain.json of one of our exports says of a file beside it.
import { basename, dirname, extname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { exists, inputFileSize } from "../../base/files.ts";
import { isHalfExchanged } from "../../base/temporary.ts";
import { MIB } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { type HeightField, METRES } from "../field.ts";
import type { Hints } from "../reading.ts";
import { SHAPE_TOP } from "../units.ts";

export const SIDECAR_FORMAT = 1;
export const SIDECAR_ENDING = ".terrain.json";

/** That of 64 × 64 tiles with their masks takes 2 MiB. */
const MOST_BYTES = 16 * MIB;

export interface Exported {
  sidecar: string;
  width: number;
  southFirst: boolean;
  /** Nothing, for the export of a picture that had no scale to begin with. */
  measures: Pick<HeightField, "scale" | "spacing">;
}

/** Undefined unless a sidecar lists the file. */
export function exportedAs(path: string, { heightEncoding }: Hints): Exported | undefined {
  if (heightEncoding !== "auto") return undefined;
  const stem = basename(path, extname(path));
  for (const name of new Set([stem, stem.replace(/_x?\d+_y?\d+$/, "")])) {
    const sidecar = join(dirname(path), name + SIDECAR_ENDING);
    const exported = exists(sidecar) && readSidecar(sidecar, basename(path));
    if (exported) return exported;
  }
  if (isHalfExchanged(path)) {
    throw new InputError(`${path} is part of an export that has not finished, so its scale is unknown: export again`);
  }
  return undefined;
}

function readSidecar(sidecar: string, file: string): Exported | undefined {
  const damaged = new InputError(`${sidecar} is damaged: export again, or remove it to read ${file} without it`);
  if (inputFileSize(sidecar) > MOST_BYTES) throw damaged;
  let fields;
  try {
    fields = JSON.parse(Deno.readTextFileSync(sidecar));
  } catch (error) {
    throw error instanceof SyntaxError ? damaged : error;
  }
  const { format, encoding, tiles, tileWidth: width, firstRow, range, spacing } = fields ?? {};
  if (format > SIDECAR_FORMAT) throw new InputError(`${sidecar} is in format ${format}, which needs a newer Terrane`);
  if (!Array.isArray(tiles) || !Array.isArray(range)) throw damaged;
  if (!tiles.some((tile) => tile?.heights === file)) return undefined;

  const [bottom, top] = range;
  const isSound = [bottom, top, spacing?.x, spacing?.y].every(Number.isFinite) && top >= bottom &&
    Number.isInteger(width) && width > 0 && ["north", "south"].includes(firstRow);
  if (!isSound) throw damaged;
  // Floats are metres as they are, and their range only says how far they reach.
  if (encoding === "r32") return { sidecar, width, southFirst: false, measures: { spacing } };
  const metres = (top - bottom) / SHAPE_TOP;
  const isGuess = metres === 0 || (bottom === 0 && Math.abs(metres - METRES.picture.unit) < 1e-12);
  const measures = isGuess ? {} : { scale: { metres, seaLevel: -bottom / metres }, spacing };
  return { sidecar, width, southFirst: firstRow === "south", measures };
}

export function describedBy(engine: Engine, field: HeightField, exported?: Exported): HeightField {
  if (exported) engine.note(`The heights are read as ${exported.sidecar} describes them.`);
  return { ...field, ...exported?.measures };
}
