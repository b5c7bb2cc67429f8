// For a picture, or an engine with one spacing, in which oblong cells would stretch the ground.
import type { Engine } from "../compute/stage.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import { type HeightField, resampleField } from "./field.ts";
import { short } from "./plausibility.ts";

/** Cells whose sides differ by less than this share are square enough. */
const SQUARE_ENOUGH = 0.003;

/** The same ground in square cells, as small as its shorter side if the limit on a side allows. */
export async function withSquareCells(engine: Engine, source: HeightField): Promise<HeightField> {
  const { spacing } = source;
  if (!spacing || Math.abs(spacing.x / spacing.y - 1) < SQUARE_ENOUGH || Math.min(source.width, source.height) < 2) {
    return source;
  }
  const ground = { x: spacing.x * (source.width - 1), y: spacing.y * (source.height - 1) };
  const cell = Math.max(Math.min(spacing.x, spacing.y), Math.max(ground.x, ground.y) / (MAX_PICTURE_SIDE - 1));
  const size = { width: Math.round(ground.x / cell) + 1, height: Math.round(ground.y / cell) + 1 };
  engine.note(
    `The cells are ${short(spacing.x)} × ${short(spacing.y)} m, and must be square here, ` +
      `so the heights are resampled to ${size.width} × ${size.height}.`,
  );
  const layer = await resampleField(engine, source, size, 0.2);
  return { ...size, origin: source.origin, scale: source.scale, layer, spacing: { x: cell, y: cell } };
}
