// The heights of a user's files as one field with no voids.
import { InputError } from "../base/errors.ts";
import { counted } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import type { Layer } from "../grid/layer.ts";
import { tilesIn } from "../grid/rect.ts";
import { decodingBytes, isJpeg, type Jpeg, openJpeg } from "../png/jpeg.ts";
import { hasMend } from "../settings/generators.ts";
import { type HeightField, isSmall } from "./field.ts";
import { openHeightFile } from "./file.ts";
import { joinFiles } from "./mosaic.ts";
import type { HeightFile, Hints } from "./reading.ts";
import { floodSea, type Sea, SEA_PLAN_BYTES } from "./sea.ts";
import { extremesOf, measureHeights } from "./statistics.ts";
import { fillVoids, markVoids } from "./voids.ts";

/** The sea of a field whose highest sample is known, if it has one. */
export type SeaOf = (field: HeightField, highest: number) => Sea | undefined;

/** The sea that the file itself has, as deep as coastal water is. */
const ownSea: SeaOf = ({ scale }) => scale && { ...scale, depth: 30 };

/** With more of a field than this filled in, the user should know that its ground is made up. */
const FEW_VOIDS = 0.05;

/** The memory that reading takes beside the layers, to be set aside before a run opens. */
export async function readingBytes(paths: readonly string[]): Promise<number> {
  let most = SEA_PLAN_BYTES;
  for (const path of paths) {
    // What is wrong with a file is said when it is opened.
    const jpeg = await jpegAt(path).catch(() => undefined);
    if (jpeg) most = Math.max(most, decodingBytes(jpeg));
  }
  return paths.length > 0 ? most : 0;
}

async function jpegAt(path: string): Promise<Jpeg | undefined> {
  return isJpeg(path) ? await openJpeg(path) : undefined;
}

/** Several files are joined by their positions. */
export async function openHeightFiles(paths: readonly string[], hints: Hints, seaOf = ownSea): Promise<HeightFile> {
  const files: HeightFile[] = [];
  for (const path of paths) files.push(await openHeightFile(path, hints));
  const file = files.length > 1 ? await joinFiles(files) : files[0];
  const { path } = file;

  async function read(engine: Engine, share: number): Promise<HeightField> {
    const field = await file.read(engine, share);
    if (field.layer.kind !== "f32") return field;
    const layer = field.layer as Layer<"f32">;
    let voids = await markVoids(engine, layer);
    if (voids === tilesIn(layer)) throw new InputError(`${path} has no heights: every sample is marked as no data`);
    const relief = extremesOf(await measureHeights(engine, field, { local: isSmall(field) }));
    const sea = seaOf(field, relief.highest);

    if (sea && (voids > 0 || sea.floodsFlat) && hasMend(hints, "sea voids")) {
      const flooded = await floodSea(engine, layer, sea, field.spacing?.y ?? 0);
      tellOfSea(engine, path, flooded.voids, "with no data, between its edge and low ground");
      tellOfSea(engine, path, flooded.flats, "exactly at the sea's level");
      voids -= flooded.voids;
    }
    if (voids === 0) return field;
    await fillVoids(engine, layer);
    const report = `${path} has ${counted(voids, "sample")} with no data, filled from the ground around.`;
    if (voids <= FEW_VOIDS * tilesIn(layer)) engine.note(report);
    else engine.warn(`${report} That ground is made up: crop the file to do without it.`);
    return field;
  }
  return { ...file, read };
}

function tellOfSea(engine: Engine, path: string, count: number, kind: string): void {
  if (count === 0) return;
  engine.note(`${path} has ${counted(count, "sample")} ${kind}. They are taken as sea, and given a floor.`);
}
