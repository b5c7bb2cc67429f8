// The settings being edited. The server keeps them, so that they outlive a reload of the page.
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import { checkDesign } from "../design/file.ts";
import { DESIGN_FORMAT, type Mark } from "../design/marks.ts";
import { DEFAULT_SETTINGS_FILE } from "../settings/file.ts";
import { Resolver, withDefaults } from "../settings/resolve.ts";
import {
  SETTING_NAMES,
  SETTING_SPECS,
  type SettingName,
  type Settings,
  type SettingValues,
} from "../settings/table.ts";
import { commandLine } from "./command_line.ts";
import type { Log } from "./log.ts";
import type { Field, Form, Outlook, Values } from "./protocol.ts";
import { SettingsFiles } from "./settings_files.ts";
import { shapeKey } from "./sketch.ts";
import type { StudioFolder } from "./studio_folder.ts";

export const FIELDS: Field[] = SETTING_NAMES.map((name) => {
  // The page needs neither, and JSON cannot hold a seed.
  const { default: _default, earlier: _earlier, ...spec } = SETTING_SPECS[name];
  return { ...spec, name };
});

/** With no settings file, a newcomer starts from a style that is good to play on. */
const FIRST_VALUES: Values = { style: "continents" };

/** Checked settings, as the library takes them, and the folder that they are rendered into. */
export interface Commission {
  given: Partial<Settings>;
  /** The same with the design that is being drawn. */
  input: SettingValues;
  settings: Settings;
  world: string;
}

export class Editor {
  /** For a map with no name or seed. A render would read the clock again, and so not match its preview. */
  readonly #spareSeed = BigInt(Date.now());
  readonly #files: SettingsFiles;
  marks: readonly Mark[] = [];
  #values = FIRST_VALUES;
  #saved: { file?: string; values: Values } = { values: FIRST_VALUES };

  constructor(private readonly home: StudioFolder, private readonly log: Log) {
    this.#files = new SettingsFiles(home);
  }

  get form(): Form {
    const values = this.#values;
    const resolver = this.#resolver(values);
    const problems = problemsIn(resolver);
    const each = (text: (name: SettingName) => string | undefined): Values =>
      Object.fromEntries(SETTING_NAMES.map((name) => [name, text(name)]).filter(([, text]) => text !== undefined));
    return {
      values,
      defaults: each((name) =>
        String(withDefaults({ ...resolver.given, [name]: undefined })[name])
      ) as Form["defaults"],
      errors: each((name) => problems.find((problem) => problem.startsWith(`${name} `))),
      file: this.#saved.file,
      unsaved: SETTING_NAMES.some((name) => values[name] !== this.#saved.values[name]),
      ...problems.length === 0 && { outlook: this.#outlook(values) },
    };
  }

  edit(values: Values): Form {
    this.#values = checkValues(values);
    return this.form;
  }

  async draw(marks: readonly Mark[]): Promise<Form> {
    await checkDesign({ format: DESIGN_FORMAT, marks });
    this.marks = marks;
    return this.form;
  }

  load(file: string): Form {
    const { values, warnings } = this.#files.read(file);
    this.#saved = { file, values: this.#values = values };
    this.log.add("note", `Loaded ${file}.`);
    for (const warning of warnings) this.log.add("warning", warning);
    return this.form;
  }

  async save(values: Values, file: string, replace: boolean): Promise<Form | null> {
    const saved = await this.#files.write(this.commission(values).given, file, replace);
    if (!saved) return null;
    this.#saved = { file: saved.file, values };
    this.log.add("note", `Saved ${saved.file}.${saved.backup ? ` The file it replaced is ${saved.backup}.` : ""}`);
    return this.edit(values);
  }

  /** Throws an InputError with every problem. */
  commission(values: Values): Commission {
    const { given, settings } = this.#resolver(checkValues(values)).resolve();
    const { marks } = this;
    const input = { ...given, ...marks.length > 0 && { design: { format: DESIGN_FORMAT, marks } as const } };
    return { given, input, settings, world: this.home.worldFor(settings.mapName) };
  }

  #resolver(values: Values): Resolver {
    const resolver = new Resolver();
    for (const name of SETTING_NAMES) {
      const value = values[name];
      if (value === undefined) continue;
      try {
        resolver.set(name, isPath(name, value) ? this.home.path(value) : value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        resolver.problems.push(`${name} must be in the studio's folder: move the file there`);
      }
    }
    if (!resolver.given.mapName && !resolver.given.heightSeed) resolver.set("heightSeed", this.#spareSeed);
    return resolver;
  }

  #outlook(values: Values): Outlook {
    const { given, settings, world } = this.commission(values);
    const all = withDefaults(given);
    const implied = this.#implied();
    const flags = SETTING_NAMES.filter((name) => name in given || name in implied).map((name) => {
      const value = String(all[name]);
      return [name, isPath(name, value) ? this.home.nameOf(value) : value];
    });
    return {
      seed: String(settings.heightSeed),
      world,
      replaces: this.home.hasWorld(world),
      commandLine: commandLine({ ...Object.fromEntries(flags), ...this.home.isWorld && { out: world } }),
      shapeKey: shapeKey(settings, this.marks),
    };
  }

  /** What `terrane render` would read by itself in this folder, and so has to be overruled. */
  #implied(): Values {
    try {
      const path = this.home.path(DEFAULT_SETTINGS_FILE);
      return exists(path) ? this.#files.readAll(DEFAULT_SETTINGS_FILE).values : {};
    } catch (error) {
      // The command reports such a file itself.
      if (error instanceof InputError) return {};
      throw error;
    }
  }
}

function isPath(name: SettingName, value: string): boolean {
  return SETTING_SPECS[name].type === "path" && value !== "";
}

function checkValues(values: Values): Values {
  const isValue = ([name, text]: [string, unknown]): boolean =>
    Object.hasOwn(SETTING_SPECS, name) && typeof text === "string";
  if (values?.constructor === Object && Object.entries(values).every(isValue)) return values;
  throw new InputError("values must be an object of settings, each as text");
}

function problemsIn(resolver: Resolver): readonly string[] {
  try {
    resolver.resolve();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}
