// Files that lie on one grid, joined by their positions. What none of them covers is a void.
import { InputError } from "../base/errors.ts";
import { joinPaths } from "../base/paths.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { enclosing, inReadingOrder, type Point, type Rect, tilesIn } from "../grid/rect.ts";
import { type HeightField, isSmall, readHeights } from "./field.ts";
import { type Georeference, type Place, placeOf } from "./georeference.ts";
import { short } from "./plausibility.ts";
import { checkSides, type HeightFile } from "./reading.ts";

/** How far a sample may lie from the common grid, in cells. Positions in text are rounded. */
const SLACK = 0.1;
/** Files that cover less than this of the rectangle around them are not neighbours. */
const LEAST_COVER = 0.1;

interface Located {
  file: HeightFile;
  place: Place & { georeference: Georeference };
}

/** A file, and the samples of the mosaic that it covers. */
type Part = Located & Rect;

async function locate(file: HeightFile): Promise<Located> {
  const place = await file.locate?.();
  if (place?.georeference) return { file, place: { ...place, georeference: place.georeference } };
  throw new InputError(
    `${file.path} does not say where it lies, so it cannot be joined to other heightmaps: ` +
      "give only one, or GeoTIFF, .hgt or .asc files that have positions",
  );
}

/** A system with no name is told by its keys. */
function systemOf({ place }: Located): string {
  return place.georeference.crs ?? JSON.stringify(place.geoKeys ?? {});
}

/** Where `other` lies among the samples of `base`. */
function onGridOf(base: Located, other: Located): Part {
  const refusal = (how: string): InputError =>
    new InputError(
      `${base.file.path} and ${other.file.path} cannot be joined, because ${how}: ` +
        "make one file of them with `gdalwarp`",
    );
  if (systemOf(other) !== systemOf(base)) throw refusal("their coordinate systems differ");
  const grid = base.place.georeference, own = other.place.georeference;
  const { width, height } = other.file;
  const drift = Math.max(
    width * Math.abs(own.step.x / grid.step.x - 1),
    height * Math.abs(own.step.y / grid.step.y - 1),
  );
  if (drift > SLACK) {
    const [a, b] = [grid, own].map(({ step }) => `${short(step.x)} × ${short(-step.y)}`);
    throw refusal(`their cells are ${a} and ${b}`);
  }
  const x = (own.first.x - grid.first.x) / grid.step.x, y = (own.first.y - grid.first.y) / grid.step.y;
  if ([x, y].some((cells) => Math.abs(cells - Math.round(cells)) > SLACK)) throw refusal("their cells do not line up");
  return { ...other, x: Math.round(x), y: Math.round(y), width, height };
}

/** A cell in degrees is narrower toward the poles, so that of the middle lies between those of the outermost parts. */
function middleSpacing(parts: Part[], height: number): Point | undefined {
  const middleOf = (part: Part): number => part.y + part.height / 2;
  const byRow = parts.toSorted((a, b) => middleOf(a) - middleOf(b));
  const north = byRow[0], south = byRow.at(-1)!;
  const from = north.place.spacing, to = south.place.spacing;
  if (!from || !to) return undefined;
  const way = (height / 2 - middleOf(north)) / (middleOf(south) - middleOf(north)) || 0;
  return Number.isFinite(way) ? { x: from.x + way * (to.x - from.x), y: from.y + way * (to.y - from.y) } : from;
}

export const clearStage: Stage<Layer<"f32">> = {
  module: import.meta.url,
  name: "clear",
  start: (layer) => (chunk) => {
    const voids = unfilled("f32", chunk);
    voids.data.fill(NaN);
    write(layer, voids);
  },
};

/** Copies a field into the voids of `mosaic`, with its first sample `at` a place there. */
export const pasteStage: Stage<{ field: HeightField; mosaic: Layer<"f32">; at: Point }> = {
  module: import.meta.url,
  name: "paste",
  start: ({ field, mosaic, at }) => (chunk) => {
    const heights = readHeights(field, chunk).data;
    const joined = read(mosaic, { ...chunk, x: chunk.x + at.x, y: chunk.y + at.y });
    for (let i = 0; i < heights.length; i++) if (Number.isNaN(joined.data[i])) joined.data[i] = heights[i];
    write(mosaic, joined);
  },
};

function meaningOf({ origin, scale }: HeightField): string {
  return JSON.stringify([origin, scale]);
}

/** Holds one file at a time beside the mosaic. */
async function readParts(engine: Engine, parts: Part[], size: Rect, share: number): Promise<HeightField> {
  const mosaic = engine.layer("f32", size);
  await engine.sweep(clearStage, mosaic, mosaic, { local: isSmall(mosaic) });
  let first: HeightField | undefined;
  for (const { file, x, y } of parts) {
    const field = await file.read(engine, share / parts.length);
    first ??= field;
    if (meaningOf(field) !== meaningOf(first)) {
      throw new InputError(
        `${parts[0].file.path} and ${file.path} cannot be joined, because their heights are not in the same unit: ` +
          "export both in metres",
      );
    }
    await engine.sweep(pasteStage, { field, mosaic, at: { x, y } }, field, { local: isSmall(field) });
    if (!field.borrowed) engine.release(field.layer);
  }
  return { ...first!, width: size.width, height: size.height, layer: mosaic, borrowed: false };
}

/** Where files overlap, the one that starts farther north, and then farther west, gives the height if it has one. */
export async function joinFiles(files: readonly HeightFile[]): Promise<HeightFile> {
  const located: Located[] = [];
  for (const file of files) located.push(await locate(file));
  const placed = located.map((other) => onGridOf(located[0], other)).sort(inReadingOrder);
  const bounds = enclosing(placed);
  const parts = placed.map((part) => ({ ...part, x: part.x - bounds.x, y: part.y - bounds.y }));

  const path = joinPaths(files.map((file) => file.path));
  const { width, height } = bounds;
  if (parts.reduce((sum, part) => sum + tilesIn(part), 0) < LEAST_COVER * tilesIn(bounds)) {
    throw new InputError(
      `${path} together would be ${width} × ${height} and nearly empty: give files that lie side by side`,
    );
  }
  checkSides(path, bounds);

  const { georeference: grid, geoKeys } = parts[0].place;
  const georeference = { ...grid, first: placeOf(grid, -parts[0].x, -parts[0].y) };
  const place = { georeference, geoKeys, spacing: middleSpacing(parts, height) };
  const read: HeightFile["read"] = async (engine, share) => ({
    ...await readParts(engine, parts, bounds, share),
    ...place,
  });
  return { path, width, height, read };
}
