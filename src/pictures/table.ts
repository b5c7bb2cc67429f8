import type { Engine } from "../compute/stage.ts";
import { type Picture, writePng } from "../png/writer.ts";
import type { Meshes } from "../wurm/mesh.ts";
import { biomesPicture, cavePicture, topographyPicture } from "./flat.ts";
import { reliefPicture } from "./relief.ts";

/** All that any picture of a finished world is drawn from. */
export type Subject = Pick<Meshes, "top" | "rock" | "cave"> & { highest: number; interval: number };

/** Each with its cost beside the others'. */
export const WORLD_PICTURES = {
  map: { picture: reliefPicture, cost: 6 },
  topography: { picture: topographyPicture, cost: 1.5 },
  biomes: { picture: biomesPicture, cost: 1.5 },
  cave: { picture: cavePicture, cost: 1 },
} satisfies Record<string, { picture: Picture<Subject>; cost: number }>;

export type WorldPictureName = keyof typeof WORLD_PICTURES;
export type PictureName = "heightmap" | "map" | "topography" | "biomes" | "cave";

export const PICTURE_NAMES: readonly PictureName[] = ["heightmap", "map", "topography", "biomes", "cave"];

/** Writes the named pictures, each to `pathOf` its file name. */
export async function writeWorldPictures(
  engine: Engine,
  subject: Subject,
  names: readonly WorldPictureName[],
  pathOf: (file: string) => string,
): Promise<void> {
  const total = names.reduce((sum, name) => sum + WORLD_PICTURES[name].cost, 0);
  const { width, height } = subject.top;
  for (const name of names) {
    const { picture, cost } = WORLD_PICTURES[name];
    await writePng<Subject>(engine, picture, subject, {
      path: pathOf(`${name}.png`),
      width,
      height,
      share: cost / total,
    });
  }
}
