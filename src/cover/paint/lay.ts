// Laying a paint layer on a window. It goes on before the biomes grow, or with fullPaint after them.
import { allocate } from "../../grid/arena.ts";
import { indexIn } from "../../grid/grid.ts";
import { randomBits, randomKey } from "../../grid/random.ts";
import { grow, holds, overlap, type Rect } from "../../grid/rect.ts";
import { DRAWN_RIVER } from "../../terrain/rivers/river.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { bears } from "../bearing.ts";
import { type Canvas, isAnyPlant } from "../canvas.ts";
import { grassData, type Ground, MEDIUM_GRASS, SHALLOWEST_MARSH } from "../ground.ts";
import type { CoverSettings } from "../landscape.ts";
import { flowerOfPaint, typeOfPaint } from "./palette.ts";

export function takesPaint(type: number, surface: number, paint: number): boolean {
  if (paint === DRAWN_RIVER) return false;
  return type === GROUND.grass || (paint === GROUND.marsh && type === GROUND.dirt && surface >= SHALLOWEST_MARSH);
}

/** Paints `area`, where `paint` has a type or 0 for each tile of the window. Gives how many tiles of `tally` took it. */
export function paintGround(ground: Ground, paint: Uint8Array, area: Rect, tally: Rect): number {
  const { types, surface } = ground;
  const painted = ground.painted = allocate("u8", paint.length);
  let count = 0;
  ground.paint = paint;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
      if (paint[i] === 0 || !takesPaint(types[i], surface[i], paint[i])) continue;
      types[i] = paint[i];
      painted[i] = 1;
      if (holds(tally, { x, y })) count++;
    }
  }
  return count;
}

/** Whether a tile's paint asks for no plant. That keeps plants off it, even if the tile could not take the paint. */
export const KEEPS_OPEN = new Uint8Array(256).map((_, paint) =>
  +(paint !== 0 && paint !== DRAWN_RIVER && !isAnyPlant(paint))
);

/** The part of a window's paint that is in `area` and that the ground can bear, if there is any. */
export function bearablePaint(ground: Ground, paint: Uint8Array, area: Rect): Uint8Array | undefined {
  const inner = overlap(area, grow(ground, -1));
  let bearable: Uint8Array | undefined;
  for (let y = inner.y; y < inner.y + inner.height; y++) {
    for (let i = indexIn(ground, inner.x, y), end = i + inner.width; i < end; i++) {
      const type = typeOfPaint(paint[i]);
      if (type !== 0 && bears(ground, i, type)) (bearable ??= allocate("u8", paint.length))[i] = paint[i];
    }
  }
  return bearable;
}

/** Lays the paint of the canvas's ground, which must have some, on `area`. Gives how many tiles of `tally` took it. */
export function layFullPaint(canvas: Canvas, area: Rect, tally: Rect, settings: CoverSettings): number {
  const { ground } = canvas;
  const paint = ground.paint!;
  const key = randomKey(settings.biomeSeed, "species");
  const plantShare = settings.biomePlantDensity / 100;
  const choose = canvas.speciesChooser(area);
  let painted = 0;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
      const type = typeOfPaint(paint[i]);
      if (type === 0 || !bears(ground, i, type)) continue;
      const flower = flowerOfPaint(paint[i]);
      const grass = flower ? grassData(MEDIUM_GRASS, flower) : undefined;
      const isGap = isAnyPlant(type) && (randomBits(key, x, y) >> 15) / 0x10000 >= plantShare;
      canvas.lay(x, y, isGap ? GROUND.grass : choose(type, x, y), grass);
      if (holds(tally, { x, y })) painted++;
    }
  }
  return painted;
}
