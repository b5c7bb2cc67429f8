// Where a source's ground lies on the map.
import { clamp } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { type Rect, type Size, square, whole } from "../../grid/rect.ts";
import type { HeightField } from "../../heights/field.ts";
import { UNSEEN_STRETCH } from "../../heights/plausibility.ts";
import { hasMend } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";

export const GROUND_SETTINGS = ["mapSize", "fit", "generator"] as const;

/**
 * The sea on every side of an island, in tiles and as shares of the map's side. Ships from linked servers arrive in it,
 * and deltas and stacks stand out into it.
 */
const BORDER = { tiles: 60, least: 0.04, most: 0.1 };
/** Tiles from one sample to the next, beyond which ground looks blurred. */
const SHARP_TILES = 16;

/** Whether a picture has a pixel for each tile, or for each corner. The last row and column of the latter are dropped. */
export function fitsMap({ width, height }: Size, mapSize: number): boolean {
  return [width, height].every((side) => side === mapSize || side === mapSize + 1);
}

/** The ground's width over its height. Cells of no known size are square. */
function aspectOf({ width, height, spacing }: HeightField): number {
  return Math.max(1, width - 1) * (spacing?.x ?? 1) / (Math.max(1, height - 1) * (spacing?.y ?? 1));
}

/** Whether `resample` keeps them. */
export function hasTrueProportions({ spacing }: HeightField, settings: Only<typeof GROUND_SETTINGS>): boolean {
  return spacing !== undefined && hasMend(settings, "true proportions");
}

/** The part of the map that the field covers. A crop's reaches beyond the map. `side` is in samples. */
export function groundOf(field: HeightField, settings: Only<typeof GROUND_SETTINGS>, side = settings.mapSize): Rect {
  const { mapSize, fit } = settings;
  const aspect = aspectOf(field);
  const stretch = Math.max(aspect, 1 / aspect);
  const centred = (long: number): Rect => {
    const across = Math.max(2, Math.round((long - 1) / stretch) + 1);
    const [width, height] = aspect > 1 ? [long, across] : [across, long];
    return { x: (side - width) >> 1, y: (side - height) >> 1, width, height };
  };
  const border = clamp(BORDER.tiles / mapSize, BORDER.least, BORDER.most);
  if (fit === "island") return centred(Math.round(side * (1 - 2 * border)));
  if (fit === "crop") return centred(Math.round((side - 1) * stretch) + 1);
  const isKept = fit === "none" && hasTrueProportions(field, settings) && stretch >= UNSEEN_STRETCH;
  return isKept ? centred(side) : whole(square(side));
}

/** The real ground along a tile's side, if the field says. */
export function tileMetres({ width, spacing }: HeightField, ground: Size): number | undefined {
  return spacing && spacing.x * Math.max(1, width - 1) / (ground.width - 1);
}

export function checkEnlargement(engine: Engine, path: string, source: Size, ground: Size): void {
  const times = Math.max(ground.width / source.width, ground.height / source.height);
  if (times <= SHARP_TILES) return;
  engine.warn(
    `${path} is ${source.width} × ${source.height}, and is enlarged ${times.toFixed(1)} times, so ` +
      "it will be blurred. Use a finer source, or a smaller --size (mapSize).",
  );
}
