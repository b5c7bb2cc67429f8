// Heights from a user's file or world folder. Each format has its reader in formats/.
import { extname, join } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { fileKind, KIND_BYTES, TIFF_KIND } from "../base/file_kind.ts";
import { inputFileSize, readStart } from "../base/files.ts";
import { requireMeshes } from "../folder/open.ts";
import type { Layer } from "../grid/layer.ts";
import { isJpeg } from "../png/jpeg.ts";
import { MESH_FILES, openMesh } from "../wurm/mesh.ts";
import { meshField } from "./field.ts";
import { isAsciiGrid, openAsciiGrid } from "./formats/ascii_grid.ts";
import { openGeoTiff } from "./formats/geotiff.ts";
import { openHgt } from "./formats/hgt.ts";
import { openJpegHeights } from "./formats/jpeg.ts";
import { openPngHeights } from "./formats/png.ts";
import { openRaw } from "./formats/raw.ts";
import type { HeightFile, Hints } from "./reading.ts";

const HEADERLESS = [".r16", ".r32", ".raw", ".hgt"];

export async function openHeightFile(path: string, hints: Hints): Promise<HeightFile> {
  if (isFolder(path)) return worldFile(join(path, MESH_FILES.top), requireMeshes(path, ["top"]).top);
  const bytes = inputFileSize(path);
  const kind = fileKind(readStart(path, KIND_BYTES));
  const extension = extname(path).toLowerCase();
  if (kind === "mesh" || (extension === ".map" && kind === undefined)) return worldFile(path, openMesh(path));
  if (kind === "png") return openPngHeights(path, hints);
  if (isJpeg(path) && !HEADERLESS.includes(extension)) return await openJpegHeights(path, hints);
  // These have no signature, and their first samples may happen to look like one.
  if ([".r16", ".r32", ".raw"].includes(extension)) return openRaw(path, bytes, hints);
  if (extension === ".hgt") return openHgt(path, bytes);
  if (kind === TIFF_KIND) return openGeoTiff(path, bytes);
  if (extension === ".asc" || isAsciiGrid(path)) return openAsciiGrid(path, bytes);
  const what = bytes === 0 ? "empty, " : kind ? `${kind}, ` : "";
  throw new InputError(
    `${path} is ${what}not a PNG, JPEG, GeoTIFF, .r16, .r32, .hgt, .asc or world: export it as one of those`,
  );
}

export function isFolder(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isDirectory ?? false;
}

function worldFile(path: string, top: Layer<"i32">): HeightFile {
  const field = { ...meshField(top), borrowed: true };
  return { path, width: top.width, height: top.height, read: () => Promise.resolve(field) };
}
