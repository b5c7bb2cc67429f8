// Heights from a user's file or world folder. Each format has its reader in formats/.
import { extname, join } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { fileKind, KIND_BYTES, TIFF_KIND } from "../base/file_kind.ts";
import { readStart } from "../base/files.ts";
import { requireMeshes } from "../folder/open.ts";
import type { Layer } from "../grid/layer.ts";
import { isJpeg } from "../png/jpeg.ts";
import { MESH_FILES, openMesh } from "../wurm/mesh.ts";
import { meshField } from "./field.ts";
import { archiveContents, notPackable } from "./formats/archive.ts";
import { isAsciiGrid, openAsciiGrid } from "./formats/ascii_grid.ts";
import { type Contents, fileContents, sliceOf } from "./formats/contents.ts";
import { openGeoTiff } from "./formats/geotiff.ts";
import { openHgt } from "./formats/hgt.ts";
import { openJpegHeights } from "./formats/jpeg.ts";
import { openPngHeights } from "./formats/png.ts";
import { openRaw } from "./formats/raw.ts";
import type { HeightFile, Hints } from "./reading.ts";

export async function openHeightFile(path: string, hints: Hints): Promise<HeightFile> {
  if (isFolder(path)) return worldFile(join(path, MESH_FILES.top), requireMeshes(path, ["top"]).top);
  const file = fileContents(path);
  const start = readStart(path, KIND_BYTES);
  const kind = fileKind(start);
  const extension = extname(path).toLowerCase();
  if (kind === "mesh" || (extension === ".map" && kind === undefined)) return worldFile(path, openMesh(path));
  if (kind === "png") return openPngHeights(path, hints);
  // These have no signature, and their first samples may happen to look like one.
  if ([".r16", ".r32", ".raw"].includes(extension)) return openRaw(path, file.length, hints);
  if (extension === ".hgt") return openHgt(file, hints);
  if (isJpeg(path)) return await openJpegHeights(path, hints);

  const packed = await archiveContents(path, start);
  const opened = await openElevations(packed ?? file, hints);
  if (opened) return opened;
  if (packed) throw notPackable(path);
  const what = file.length === 0 ? "empty, " : kind ? `${kind}, ` : "";
  throw new InputError(
    `${path} is ${what}not a PNG, JPEG, GeoTIFF, .r16, .r32, .hgt, .asc or world: export it as one of those`,
  );
}

/** The formats that elevation data is handed out in, which may be in an archive. */
async function openElevations(contents: Contents, hints: Hints): Promise<HeightFile | undefined> {
  const extension = extname(contents.name).toLowerCase();
  if (extension === ".hgt") return openHgt(contents, hints);
  if (fileKind(await sliceOf(contents, 0, KIND_BYTES)) === TIFF_KIND) return await openGeoTiff(contents, hints);
  return extension === ".asc" || await isAsciiGrid(contents) ? await openAsciiGrid(contents, hints) : undefined;
}

export function isFolder(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isDirectory ?? false;
}

function worldFile(path: string, top: Layer<"i32">): HeightFile {
  const field = { ...meshField(top), borrowed: true };
  return { path, width: top.width, height: top.height, read: () => Promise.resolve(field) };
}
