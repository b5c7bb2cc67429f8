// Scree and shingle are gravel, and so is a path. No mesh tells them apart, so a world that is going to be played on
// gets a picture of the gravel that nobody laid.
import { dirname } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { workPath } from "../folder/layout.ts";
import { ourFiles } from "../folder/world_folder.ts";
import { allocate } from "../grid/arena.ts";
import { type Layer, read } from "../grid/layer.ts";
import type { Size } from "../grid/rect.ts";
import { openPng, type Png } from "../png/header.ts";
import { readPngInto } from "../png/reader.ts";
import { type Picture, writePng } from "../png/writer.ts";
import { MESH_FILES, typeOf } from "../wurm/mesh.ts";
import { GROUND } from "../wurm/tiles.ts";

/** Which of a world's gravel is natural: that in a picture, all if it is as we rendered it, or none if nothing says. */
export type NaturalGravel = Png | "all" | "none";

const pictureIn = (world: string): string => workPath(world, "origin", "gravel.png");

export async function findNaturalGravel(engine: Engine, world: string, { width }: Size): Promise<NaturalGravel> {
  if ((await ourFiles(engine, world, (name) => name === MESH_FILES.top)).length > 0) return "all";
  const png = exists(pictureIn(world)) ? openPng(pictureIn(world)) : undefined;
  return png?.width === width && png.height === width ? png : "none";
}

/** 1 for each tile of natural gravel. */
export async function readGravel(engine: Engine, png: Png, share: number): Promise<Layer<"u8">> {
  const layer = engine.layer("u8", png);
  await readPngInto(engine, png, layer, share, (rgba, tiles) => {
    for (let x = 0; x < tiles.length; x++) tiles[x] = +(rgba[4 * x] > 0);
  });
  return layer;
}

interface GravelJob {
  top: Layer<"i32">;
  /** Gravel on these tiles may have been laid. */
  kept?: Layer<"u8">;
}

export const gravelPicture: Picture<GravelJob> = {
  module: import.meta.url,
  name: "gravel picture",
  format: { palette: [0x000000, 0xffffff] },
  draw({ top, kept }, rect) {
    const words = read(top, rect).data;
    const pixels = kept ? read(kept, rect).data : allocate("u8", words.length);
    for (let i = 0; i < words.length; i++) pixels[i] = +(pixels[i] === 0 && typeOf(words[i]) === GROUND.gravel);
    return pixels;
  },
};

export async function writeGravel(engine: Engine, world: string, job: GravelJob, share: number): Promise<void> {
  const path = pictureIn(world);
  Deno.mkdirSync(dirname(path), { recursive: true });
  await writePng(engine, gravelPicture, job, { path, width: job.top.width, height: job.top.height, share });
}

/** For a copy of a world in the folder `to`. */
export async function carryGravel(engine: Engine, from: string, to: string, top: Layer<"i32">): Promise<void> {
  const natural = await findNaturalGravel(engine, from, top);
  if (natural === "all") return writeGravel(engine, to, { top }, 0);
  if (natural === "none") return;
  Deno.mkdirSync(dirname(pictureIn(to)), { recursive: true });
  Deno.writeFileSync(pictureIn(to), Deno.readFileSync(natural.path));
}
