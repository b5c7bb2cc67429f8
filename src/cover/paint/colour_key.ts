// Reading a picture whose exact colours stand for types.
import { channels, hex } from "../../base/colour.ts";
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import type { Layer } from "../../grid/layer.ts";
import type { Png } from "../../png/header.ts";
import { readPngInto } from "../../png/reader.ts";
import type { Swatch } from "./palette.ts";

interface ColourTally {
  /** Pixels by the type that they stand for. */
  byType: Float64Array;
  /** Pixels that stand for a type. */
  known: number;
  /** Pixels of a colour that means nothing. */
  unknown: number;
  unknownByColour: Map<number, number>;
}

/** Colours are RRGGBB. */
export interface UnknownColour {
  colour: string;
  pixels: number;
  nearest: string;
  nearestColour: string;
}

const TRANSPARENT = -1;
/** A photograph has millions of colours. Past this many, new ones are counted but not told apart. */
const MOST_COLOURS = 2 ** 16;
const COLOURS_LISTED = 5;

/** Fills `layer` with each pixel's type, or with 0 if it is transparent, unknown, or of a colour in `blanks`. */
export async function readColours(
  engine: Engine,
  png: Png,
  layer: Layer<"u8">,
  { palette, blanks = [], share }: { palette: readonly Swatch[]; blanks?: readonly number[]; share: number },
): Promise<ColourTally> {
  const typeByColour = new Map([
    ...[TRANSPARENT, ...blanks].map((colour) => [colour, 0] as const),
    ...palette.map(({ colour, type }) => [colour, type] as const),
  ]);
  const byType = new Float64Array(256);
  const unknownByColour = new Map<number, number>();
  let known = 0, unknown = 0;
  await readPngInto(engine, png, layer, share, (rgba, types) => {
    // Paint comes in runs of one colour, and each run is looked up once.
    for (let start = 0, end = 1; start < types.length; start = end++) {
      const colour = colourAt(rgba, start);
      while (end < types.length && colourAt(rgba, end) === colour) end++;
      const type = typeByColour.get(colour);
      types.fill(type ?? 0, start, end);
      if (type) {
        known += end - start;
        byType[type] += end - start;
      }
      if (type !== undefined) continue;
      unknown += end - start;
      const count = unknownByColour.get(colour);
      if (count !== undefined || unknownByColour.size < MOST_COLOURS) {
        unknownByColour.set(colour, (count ?? 0) + end - start);
      }
    }
  });
  return { byType, known, unknown, unknownByColour };
}

/** The commonest unknown colours, each with the palette entry nearest to it. */
export function unknownColoursOf({ unknownByColour }: ColourTally, palette: readonly Swatch[]): UnknownColour[] {
  return [...unknownByColour].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, COLOURS_LISTED).map(
    ([colour, pixels]) => {
      const [nearest] = palette.toSorted((a, b) => distance(a.colour, colour) - distance(b.colour, colour));
      return { colour: hex(colour), pixels, nearest: nearest.name, nearestColour: hex(nearest.colour) };
    },
  );
}

export function colourAdvice({ colour, nearest, nearestColour }: UnknownColour): string {
  return `The commonest is ${colour}, and the nearest to it is ${nearestColour} (${nearest}). Colours must be exact.`;
}

/** For a picture that is meant to be exact, where even one unknown pixel matters. */
export function warnOfUnknown(engine: Engine, { path }: Png, tally: ColourTally, palette: readonly Swatch[]): void {
  if (tally.unknown === 0) return;
  const [commonest] = unknownColoursOf(tally, palette);
  engine.warn(
    `${path} has ${counted(tally.unknown, "pixel")} in no palette colour, taken as transparent. ` +
      colourAdvice(commonest),
  );
}

/** A pixel that is less than half opaque is unpainted. */
function colourAt(rgba: Uint16Array, pixel: number): number {
  const i = 4 * pixel;
  return rgba[i + 3] < 32768 ? TRANSPARENT : rgba[i] >> 8 << 16 | rgba[i + 1] & 0xff00 | rgba[i + 2] >> 8;
}

function distance(a: number, b: number): number {
  const other = channels(b);
  return Math.hypot(...channels(a).map((value, c) => value - other[c]));
}
