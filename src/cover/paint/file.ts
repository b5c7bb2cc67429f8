// Reading a paint file.
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import type { Layer } from "../../grid/layer.ts";
import { square } from "../../grid/rect.ts";
import { openPng, type Png } from "../../png/header.ts";
import type { Only } from "../../settings/table.ts";
import { fitsMap } from "../../shape/fit/ground.ts";
import { DRAWN_RIVER } from "../../terrain/rivers/river.ts";
import { BIOME_COLOURS } from "../../wurm/colours.ts";
import { colourAdvice, readColours, type UnknownColour, unknownColoursOf } from "./colour_key.ts";
import { FULL_PALETTE, PALETTE, TEMPLATE_COLOURS } from "./palette.ts";

export const PAINT_SETTINGS = ["rivers", "fullPaint"] as const;
type PaintSettings = Only<typeof PAINT_SETTINGS>;

/** What became of a paint file's pixels. Transparent ones, and the template's own, are in none of the counts. */
export interface PaintReport {
  file: string;
  /** Pixels that changed, or confirmed, their tile's type. */
  painted: number;
  /** Pixels of a palette colour on ground that takes no paint. */
  unpaintable: number;
  /** Pixels of no palette colour. */
  unknown: number;
  /** The commonest of those colours, each with the palette entry nearest to it. */
  unknownColours: UnknownColour[];
}

export interface Paint {
  /** A type for each painted tile, and 0 elsewhere. */
  layer: Layer<"u8">;
  /** The report, once it is known how many tiles took their paint. */
  report(painted: number): PaintReport;
}

export function openPaint(path: string, mapSize: number): Png {
  const png = openPng(path);
  if (fitsMap(png, mapSize)) return png;
  throw new InputError(
    `${path} is ${png.width} × ${png.height}, but the map is ${mapSize} × ${mapSize}: ` +
      "scale it in your editor with no interpolation, which keeps its colours exact",
  );
}

/** With `rivers` off, a drawn river is not cut, and its pixels count as unpaintable. */
export async function readPaint(engine: Engine, png: Png, mapSize: number, settings: PaintSettings): Promise<Paint> {
  const { rivers, fullPaint } = settings;
  const layer = engine.layer("u8", square(mapSize));
  const palette = fullPaint ? FULL_PALETTE : PALETTE;
  const tally = await readColours(engine, png, layer, { palette, blanks: TEMPLATE_COLOURS, share: 1 });
  const { known, unknown, unknownByColour } = tally;
  const unknownAmong = (colours: Iterable<number>): number =>
    [...new Set(colours)].reduce((sum, colour) => sum + (unknownByColour.get(colour) ?? 0), 0);
  const drawn = tally.byType[DRAWN_RIVER];
  const needFull = unknownAmong(FULL_PALETTE.map(({ colour }) => colour));
  const fedBack = unknownAmong(BIOME_COLOURS);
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
  const unknownColours = unknownColoursOf(tally, palette);
  if (unknown - needFull > known + needFull && !isFedBack) {
    engine.warn(
      `Most of the paint in ${png.path} is in no palette colour, so ${counted(unknown, "pixel")} will paint nothing. ` +
        colourAdvice(unknownColours[0]),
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
