// What an earlier export of the same name has left in a folder.
import { join } from "../base/deps.ts";
import { namesIn } from "../base/files.ts";
import { SIDECAR_ENDING } from "../heights/formats/sidecar.ts";
import { FORMATS } from "./formats.ts";
import { MASKS } from "./masks.ts";
import { PRESETS } from "./presets.ts";
import { filesOf, type TileFiles } from "./tiling.ts";

/** The part of a sidecar that names files. */
interface Listing {
  name: string;
  encoding: string;
  tiles: TileFiles[];
}

/** Files in `folder` that are named as an export's would be, but are not among its own. */
export function namesakes(folder: string, { name, tiles }: Listing): string[] {
  const ours = new Set(tiles.flatMap(filesOf));
  const extensions = [
    ...Object.values(FORMATS).map(({ extension }) => extension),
    ...Object.values(PRESETS).flatMap(({ rawExtension }) => rawExtension ?? []),
  ].map((extension) => RegExp.escape(extension)).join("|");
  const ending = new RegExp(`^(_(${MASKS.join("|")}))?(_x?\\d+_y?\\d+)?(${extensions})$`);
  return namesIn(folder).filter((file) =>
    !ours.has(file) && file.startsWith(name) && ending.test(file.slice(name.length))
  );
}

/**
 * Those that the folder's sidecar lists, and that an engine would take for part of the `next` export. Heights in
 * another format are not among them: a mesh, say, is of use without its sidecar.
 */
export function supersededFiles(folder: string, next: Listing): string[] {
  let listed: Set<string>;
  try {
    const { encoding, tiles }: Listing = JSON.parse(Deno.readTextFileSync(join(folder, next.name + SIDECAR_ENDING)));
    const masksOf = ({ masks = {} }: TileFiles): string[] => next.tiles[0].masks ? Object.values(masks) : [];
    listed = new Set(tiles.flatMap(encoding === next.encoding ? filesOf : masksOf));
  } catch {
    return []; // With no sound sidecar, nothing says that a file is ours.
  }
  return namesakes(folder, next).filter((file) => listed.has(file));
}
