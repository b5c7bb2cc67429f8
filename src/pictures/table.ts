// Every picture that a render writes.
import type { Engine } from "../compute/stage.ts";
import { type Picture, writePng } from "../png/writer.ts";
import type { Meshes } from "../wurm/mesh.ts";
import { biomesPicture, cavePicture, topographyPicture } from "./flat.ts";
import { reliefPicture } from "./relief.ts";

/** All that any picture of a finished world is drawn from. */
export type Subject = Pick<Meshes, "top" | "rock" | "cave"> & { highest: number; interval: number };

interface Row {
  /** Absent for the one that shows the shape, which a finished world no longer has. */
  picture?: Picture<Subject>;
  /** Beside the others'. */
  cost: number;
  /** Generous: the most seen on rough land with no sea. */
  bytesPerTile: number;
}

export type PictureName = "heightmap" | "map" | "topography" | "biomes" | "cave";

export const PICTURES: Record<PictureName, Row> = {
  heightmap: { cost: 2.5, bytesPerTile: 2 },
  map: { picture: reliefPicture, cost: 6, bytesPerTile: 2.5 },
  topography: { picture: topographyPicture, cost: 1.5, bytesPerTile: 0.4 },
  biomes: { picture: biomesPicture, cost: 1.5, bytesPerTile: 0.6 },
  cave: { picture: cavePicture, cost: 1, bytesPerTile: 0.2 },
};

export const PICTURE_NAMES = Object.keys(PICTURES) as readonly PictureName[];

/** Where to write each picture that is wanted. */
export type PicturePaths = Partial<Record<PictureName, string>>;

export async function writeWorldPictures(engine: Engine, subject: Subject, paths: PicturePaths): Promise<void> {
  const wanted = PICTURE_NAMES.filter((name) => paths[name] && PICTURES[name].picture);
  const total = wanted.reduce((sum, name) => sum + PICTURES[name].cost, 0);
  const { width, height } = subject.top;
  for (const name of wanted) {
    const { picture, cost } = PICTURES[name];
    await writePng(engine, picture!, subject, { path: paths[name]!, width, height, share: cost / total });
  }
}
