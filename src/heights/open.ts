// The heights of a user's files as one field with no voids.
import type { Layer } from "../grid/layer.ts";
import type { HeightField } from "./field.ts";
import { openHeightFile } from "./file.ts";
import type { HeightFile, Hints } from "./reading.ts";
import { fillVoids } from "./voids.ts";

export async function openHeightFiles([path]: readonly string[], hints: Hints): Promise<HeightFile> {
  const file = await openHeightFile(path, hints);
  const read: HeightFile["read"] = async (engine, share): Promise<HeightField> => {
    const field = await file.read(engine, share);
    if (field.layer.kind === "f32") await fillVoids(engine, field.layer as Layer<"f32">, file.path);
    return field;
  };
  return { ...file, read };
}
