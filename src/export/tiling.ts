// How many samples an export has, and which of them each tile holds. A tile is only a window on the one whole grid,
// so tiles cannot disagree with each other or with an export in one piece.
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import type { Point, Size } from "../grid/rect.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import type { Preset } from "./presets.ts";

/** Sizes are in samples, which is one more than the cells between them. */
export interface Tiling {
  whole: Size;
  tile: Size;
  /** The rows that neighbours share: 1 or 0. */
  shared: number;
  /** The part of the source that `whole` covers. Beyond the source's own size, its edges repeat. */
  covered: Size;
}

/** A tile's column and row from the north-west, and its files. */
export interface TileFiles extends Point {
  heights: string;
  /** By kind of ground. */
  masks?: Record<string, string>;
}

export function filesOf({ heights, masks = {} }: TileFiles): string[] {
  return [heights, ...Object.values(masks)];
}

/** The height files to write, each to `pathOf` its name. */
export interface TileTargets {
  tiles: readonly TileFiles[];
  fromSouth: boolean;
  pathOf(name: string): string;
}

export type WriteTiles<Result> = (engine: Engine, targets: TileTargets) => Promise<Result>;

const MOST_LISTED = 8;

function eachSide({ width, height }: Size, change: (side: number) => number): Size {
  return { width: change(width), height: change(height) };
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

function dimensions({ width, height }: Size): string {
  return `${width} × ${height}`;
}

/** Of the sides that a tile may have, the one that stretches or shrinks `cells` the least. */
function nearestSide(sides: readonly number[], cells: number): number {
  const change = (side: number): number => Math.max((side - 1) / cells, cells / (side - 1));
  return sides.reduce((best, side) => change(side) < change(best) ? side : best);
}

export function checkTileSize({ sides }: Preset, size?: number): void {
  if (size === undefined || !sides || sides.includes(size)) return;
  const nearby = sides.toSorted((a, b) => Math.abs(a - size) - Math.abs(b - size)).slice(0, MOST_LISTED);
  const choices = list(sides.filter((side) => nearby.includes(side)).map(String), "or");
  throw new InputError(
    `size must be ${nearby.length < sides.length ? "one such as " : ""}${choices} for this preset, got ${size}`,
  );
}

/** `size` is the longer side of a tile, if the user chose it. */
export function chooseTiling(engine: Engine, source: Size, preset: Preset, tiles: number, size?: number): Tiling {
  const isPowerOfTwo = (side: number): boolean => (side & side - 1) === 0;
  const corners = eachSide(source, (side) => side === 1 || (preset.closesEdge && isPowerOfTwo(side)) ? side + 1 : side);
  const cells = Math.max(corners.width, corners.height) - 1;
  const { sides } = preset;
  const side = size ?? (sides && nearestSide(sides, cells / tiles));
  const tile = eachSide(corners, (own) => {
    if (side === undefined) return Math.ceil((own - 1) / tiles) + 1;
    return sides ? side : Math.max(1, Math.round((own - 1) / cells * (side - 1))) + 1;
  });
  const shared = preset.abuts ? 0 : 1;
  const whole = eachSide(tile, (own) => tiles * (own - shared) + shared);
  const longer = Math.max(whole.width, whole.height);
  if (longer > MAX_PICTURE_SIDE + tiles) {
    throw new InputError(
      `${tiles} tiles of ${side} make ${longer} samples a side, and the limit is ${MAX_PICTURE_SIDE}: ` +
        "lower --size or --tiles",
    );
  }

  if (side === undefined) {
    if (!isSameSize(whole, corners)) {
      engine.note(`The east and south edges are repeated out to ${dimensions(whole)}, so that the tiles are equal.`);
    }
    return { whole, tile, shared, covered: whole };
  }
  if (!isSameSize(whole, corners)) engine.note(`The heights are resampled to ${dimensions(whole)}.`);
  if (size === undefined && cells > 1.5 * (longer - 1)) {
    const enough = Math.round(cells / (side - 1));
    engine.warn(
      `This engine takes at most ${side} samples a side, so detail is lost. --tiles ${enough} would keep it.`,
    );
  }
  return { whole, tile, shared, covered: corners };
}

/** The source's cells from one sample to the next. */
export function strideOf({ whole, covered }: Tiling): Point {
  return { x: (covered.width - 1) / (whole.width - 1), y: (covered.height - 1) / (whole.height - 1) };
}

/** The north-west sample of the tile in a column and row. */
export function startOf({ tile, shared }: Tiling, { x, y }: Point): Point {
  return { x: x * (tile.width - shared), y: y * (tile.height - shared) };
}
