// Loading and saving .properties files in the studio's folder.
import { dirname } from "../base/deps.ts";
import { createFile } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { exists, inputFileSize } from "../base/files.ts";
import { formatSettings } from "../settings/format.ts";
import { Resolver, withDefaults } from "../settings/resolve.ts";
import { SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "../settings/table.ts";
import type { Values } from "./protocol.ts";
import type { StudioFolder } from "./studio_folder.ts";

const EXTENSION = ".properties";

/** Keeps each value's text as well, so that a wrong one can be shown in its field and put right there. */
class TextResolver extends Resolver {
  readonly texts: Values = {};

  override set(name: SettingName, value: unknown, label?: string): void {
    this.texts[name] = String(value);
    super.set(name, value, label);
  }
}

export interface Loaded {
  values: Values;
  given: Partial<Settings>;
  warnings: string[];
}

export class SettingsFiles {
  /** The text of each file as we last wrote it. */
  readonly #written = new Map<string, string>();

  constructor(private readonly home: StudioFolder) {}

  /** Every setting that the file names. */
  readAll(file: string): Loaded {
    const resolver = new TextResolver().add(this.home.path(file));
    const { given, texts } = resolver;
    const values = Object.entries(texts).map(([key, text]) => {
      const name = key as SettingName;
      const value = String(given[name] ?? text);
      return [name, SETTING_SPECS[name].type === "path" && value !== "" ? this.home.nameOf(value) : value];
    });
    return { values: Object.fromEntries(values), given, warnings: [...resolver.warnings, ...resolver.problems] };
  }

  /** Only those that make a difference. Many files name them all, and a change of style would then change nothing. */
  read(file: string): Loaded {
    const loaded = this.readAll(file);
    const { values, given } = loaded;
    const wanted = withDefaults(given);
    for (const name of SETTING_NAMES.filter((name) => name in given)) {
      const without = withDefaults({ ...given, [name]: undefined });
      if (SETTING_NAMES.some((other) => without[other] !== wanted[other])) continue;
      delete given[name];
      delete values[name];
    }
    return loaded;
  }

  /**
   * A file that is there, and not just as we wrote it, may have comments that ours would lose. It takes `replace`,
   * without which nothing is returned, and it is kept as a backup.
   */
  async write(
    given: Partial<Settings>,
    name: string,
    replace: boolean,
  ): Promise<{ file: string; backup?: string } | undefined> {
    if (name.trim() === "") throw new InputError("the file needs a name");
    const file = name.endsWith(EXTENSION) ? name : name + EXTENSION;
    const path = this.home.path(file);
    let backup: string | undefined;
    if (exists(path) && !this.#isOurs(path)) {
      if (!replace) return undefined;
      backup = `${path}.bak`;
      for (let n = 2; exists(backup); n++) backup = `${path}.${n}.bak`;
      Deno.copyFileSync(path, backup);
    }
    const text = formatSettings(given, { heading: [], folder: dirname(path), pinned: false });
    await createFile(path, (put) => put(text), { replace: true });
    this.#written.set(path, text);
    return { file, backup: backup && this.home.nameOf(backup) };
  }

  #isOurs(path: string): boolean {
    const text = this.#written.get(path);
    return inputFileSize(path) === new Blob([text ?? ""]).size && Deno.readTextFileSync(path) === text;
  }
}
