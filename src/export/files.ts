// The names of an export's files.
import { namesIn } from "../base/files.ts";
import { FORMATS } from "./formats.ts";
import { MASKS } from "./masks.ts";
import { type Preset, PRESETS } from "./presets.ts";
import type { TileFiles } from "./tiling.ts";

const EXTENSIONS = [
  ...Object.values(FORMATS).map(({ extension }) => extension),
  ...Object.values(PRESETS).flatMap(({ rawExtension }) => rawExtension ?? []),
];

/** In reading order. */
export function nameTiles(name: string, preset: Preset, extension: string, tiles: number, masks: boolean): TileFiles[] {
  return Array.from({ length: tiles * tiles }, (_, i) => {
    const x = i % tiles;
    const y = Math.floor(i / tiles);
    const suffix = tiles === 1 ? "" : preset.tileSuffix(x, preset.northward ? tiles - 1 - y : y);
    const heights = name + suffix + extension;
    if (!masks) return { x, y, heights };
    return { x, y, heights, masks: Object.fromEntries(MASKS.map((mask) => [mask, `${name}_${mask}${suffix}.png`])) };
  });
}

/** Files in `folder` that are named as those of an export called `name`, but are not among `names`. */
export function leftovers(folder: string, name: string, names: readonly string[]): string[] {
  const ours = new Set(names);
  const extensions = EXTENSIONS.map((extension) => RegExp.escape(extension)).join("|");
  const ending = new RegExp(`^(_(${MASKS.join("|")}))?(_x?\\d+_y?\\d+)?(${extensions})$`);
  return namesIn(folder).filter((file) =>
    !ours.has(file) && file.startsWith(name) && ending.test(file.slice(name.length))
  );
}
