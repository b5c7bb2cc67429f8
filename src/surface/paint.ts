// Reading a paint file.
import { channels, hex } from "../base/colour.ts";
import { InputError } from "../base/errors.ts";
import { counted } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import type { Layer } from "../grid/layer.ts";
import { square } from "../grid/rect.ts";
import { openPng, type Png } from "../png/header.ts";
import { readPngInto } from "../png/reader.ts";
import type { Only } from "../settings/table.ts";
import { fitsMap } from "../shape/imported.ts";
import { DRAWN_RIVER } from "../terrain/rivers/river.ts";
import { BIOME_COLOURS } from "../wurm/colours.ts";
import { FULL_PALETTE, PALETTE, type Swatch, TEMPLATE_COLOURS } from "./palette.ts";

export const PAINT_SETTINGS = ["rivers", "fullPaint"] as const;

/** What became of a paint file's pixels. Transparent ones, and the template's own, are in none of the counts. */
export interface PaintReport {
  file: string;
  /** Pixels that changed, or confirmed, their tile's type. */
  painted: number;
  /** Pixels of a palette colour on ground that takes no paint. */
  unpaintable: number;
  /** Pixels of no palette colour. */
  unknown: number;
  /** The commonest of those colours, each with the palette entry nearest to it. Colours are RRGGBB. */
  unknownColours: { colour: string; pixels: number; nearest: string; nearestColour: string }[];
}

export interface Paint {
  /** A type for each painted tile, and 0 elsewhere. */
  layer: Layer<"u8">;
  /** The report, once it is known how many tiles took their paint. */
  report(painted: number): PaintReport;
}

function typesOf(palette: readonly Swatch[]): Map<number, number> {
  return new Map([
    ...TEMPLATE_COLOURS.map((colour) => [colour, 0] as const),
    ...palette.map(({ colour, type }) => [colour, type] as const),
  ]);
}

const FULL_TYPES = typesOf(FULL_PALETTE);
const TRANSPARENT = -1;
/** A photograph has millions of colours. Past this many, new ones are counted but not told apart. */
const MOST_COLOURS = 2 ** 16;

export function openPaint(path: string, mapSize: number): Png {
  const png = openPng(path);
  if (fitsMap(png, mapSize)) return png;
  throw new InputError(
    `${path} is ${png.width} × ${png.height}, but the map is ${mapSize} × ${mapSize}: ` +
      "scale it in your editor with no interpolation, which keeps its colours exact",
  );
}

/** With `rivers` off, a drawn river is not cut, and its pixels count as unpaintable. */
export async function readPaint(
  engine: Engine,
  png: Png,
  mapSize: number,
  { rivers, fullPaint }: Only<typeof PAINT_SETTINGS>,
): Promise<Paint> {
  const layer = engine.layer("u8", square(mapSize));
  const palette = fullPaint ? FULL_PALETTE : PALETTE;
  const typeByColour = typesOf(palette);
  const strangers = new Map<number, number>();
  let known = 0, unknown = 0, drawn = 0, needFull = 0;
  await readPngInto(engine, png, layer, 1, (rgba, types) => {
    // Paint comes in runs of one colour, and each run is looked up once.
    for (let start = 0, end = 1; start < types.length; start = end++) {
      const colour = colourAt(rgba, start);
      while (end < types.length && colourAt(rgba, end) === colour) end++;
      const type = colour === TRANSPARENT ? 0 : typeByColour.get(colour);
      types.fill(type ?? 0, start, end);
      if (type) known += end - start;
      if (type === DRAWN_RIVER) drawn += end - start;
      if (type !== undefined) continue;
      unknown += end - start;
      if (FULL_TYPES.has(colour)) needFull += end - start;
      const count = strangers.get(colour);
      if (count !== undefined || strangers.size < MOST_COLOURS) strangers.set(colour, (count ?? 0) + end - start);
    }
  });

  const fedBack = [...new Set(BIOME_COLOURS)].reduce((sum, colour) => sum + (strangers.get(colour) ?? 0), 0);
  const isFedBack = fedBack > mapSize * mapSize / 2;
  if (isFedBack) {
    const what = `${png.path} is a biomes.png, which shows a finished world in colours of its own`;
    const advice = "Start from `terrane init --template FILE.png --palette FILE.gpl` instead.";
    if (known === 0) throw new InputError(`${what} and paints nothing. ${advice}`);
    engine.warn(`${what}. Only what was added to it in palette colours is painted. ${advice}`);
  }
  if (drawn > 0 && !rivers) engine.warn(`${png.path} has a river drawn in it, which needs rivers=true.`);
  if (needFull > 0) {
    engine.warn(
      `${png.path} has ${counted(needFull, "pixel")} in the colours of WGenerator or WurmMapUploader, ` +
        "which paint nothing without fullPaint=true.",
    );
  }
  const unknownColours = [...strangers].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, 5).map(
    ([colour, pixels]) => {
      const [nearest] = palette.toSorted((a, b) => distance(a.colour, colour) - distance(b.colour, colour));
      return { colour: hex(colour), pixels, nearest: nearest.name, nearestColour: hex(nearest.colour) };
    },
  );
  if (unknown - needFull > known + needFull && !isFedBack) {
    const [{ colour, nearest, nearestColour }] = unknownColours;
    engine.warn(
      `Most of the paint in ${png.path} is in no palette colour, so ${counted(unknown, "pixel")} will paint nothing. ` +
        `The commonest is ${colour}, and the nearest to it is ${nearestColour} (${nearest}). Colours must be exact.`,
    );
  }
  return {
    layer,
    report(tiles) {
      const painted = tiles + (rivers ? drawn : 0);
      return { file: png.path, painted, unpaintable: known - painted, unknown, unknownColours };
    },
  };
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
