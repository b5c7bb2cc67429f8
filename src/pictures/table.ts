// Every picture that a render writes.
import { writeAll } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { encodePngs, type Picture, type PngTarget } from "../png/writer.ts";
import type { Meshes } from "../wurm/mesh.ts";
import { biomesPicture, cavePicture, topographyPicture } from "./flat.ts";
import { reliefPicture } from "./relief.ts";

/** All that any picture of a finished world is drawn from. */
export type Subject = Pick<Meshes, "top" | "rock" | "cave"> & { highest: number; interval: number };

interface Row {
  /** Absent for the one that shows the shape, which a finished world no longer has. */
  picture?: Picture<Subject>;
  /** Generous: the most seen on rough land with no sea. */
  bytesPerTile: number;
}

export type PictureName = "heightmap" | "map" | "topography" | "biomes" | "cave";

export const PICTURES: Record<PictureName, Row> = {
  heightmap: { bytesPerTile: 2 },
  map: { picture: reliefPicture, bytesPerTile: 2.5 },
  topography: { picture: topographyPicture, bytesPerTile: 0.4 },
  biomes: { picture: biomesPicture, bytesPerTile: 0.6 },
  cave: { picture: cavePicture, bytesPerTile: 0.2 },
};

export const PICTURE_NAMES = Object.keys(PICTURES) as readonly PictureName[];

/** Where to write each picture that is wanted. */
export type PicturePaths = Partial<Record<PictureName, string>>;

export async function writeWorldPictures(engine: Engine, subject: Subject, paths: PicturePaths): Promise<void> {
  using files = new DisposableStack();
  const targets = PICTURE_NAMES.flatMap((name): PngTarget<Subject>[] => {
    const { picture } = PICTURES[name];
    if (!picture || !paths[name]) return [];
    const file = files.use(Deno.createSync(paths[name]));
    return [{ picture, put: (bytes) => writeAll(file, bytes) }];
  });
  const { width, height } = subject.top;
  if (targets.length > 0) await encodePngs(engine, targets, subject, { width, height, share: 1 });
}
