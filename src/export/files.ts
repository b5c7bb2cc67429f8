// The names of an export's files, and their way into the folder.
import { join } from "../deps.ts";
import { remove } from "../files.ts";
import { checkTarget, type Source } from "../pipeline/source.ts";
import { MASKS } from "./masks.ts";
import type { Format, Preset } from "./presets.ts";
import type { TileFiles } from "./sidecar.ts";

/** In reading order. */
export function nameTiles(name: string, preset: Preset, format: Format, tiles: number, masks: boolean): TileFiles[] {
  return Array.from({ length: tiles * tiles }, (_, i) => {
    const x = i % tiles;
    const y = Math.floor(i / tiles);
    const suffix = tiles === 1 ? "" : preset.tileSuffix(x, preset.northward ? tiles - 1 - y : y);
    const heights = `${name}${suffix}${format === "r16" ? preset.rawExtension : ".png"}`;
    if (!masks) return { x, y, heights };
    return { x, y, heights, masks: Object.fromEntries(MASKS.map((mask) => [mask, `${name}_${mask}${suffix}.png`])) };
  });
}

/** Files that appear in a folder together, once all of them are written. */
export class FileSet {
  /** Throws an InputError if any of the files may not be written. */
  constructor(
    readonly folder: string,
    readonly names: readonly string[],
    private readonly source: Source,
    private readonly replace: boolean,
  ) {
    this.#check();
  }

  /** `fill` is told where to write each file. If it fails, the folder keeps what it had. */
  async write(fill: (draftOf: (name: string) => string) => Promise<void>): Promise<void> {
    Deno.mkdirSync(this.folder, { recursive: true });
    const drafts = Deno.makeTempDirSync({ dir: this.folder, prefix: ".terrane-", suffix: ".part" });
    try {
      await fill((name) => join(drafts, name));
      this.#check();
      for (const name of this.names) Deno.renameSync(join(drafts, name), join(this.folder, name));
    } finally {
      remove(drafts);
    }
  }

  /** Files named as those of an export called `name`, which the new sidecar does not describe. */
  leftovers(name: string): string[] {
    const ours = new Set(this.names);
    const ending = new RegExp(`^(_(${MASKS.join("|")}))?(_x?\\d+_y?\\d+)?\\.(png|r16|raw)$`);
    return [...Deno.readDirSync(this.folder)].map((entry) => entry.name).sort()
      .filter((file) => !ours.has(file) && file.startsWith(name) && ending.test(file.slice(name.length)));
  }

  #check(): void {
    for (const name of this.names) checkTarget(this.source, join(this.folder, name), this.replace);
  }
}
