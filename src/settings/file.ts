// What a settings file means, allowing for what people type that Java would misread.
import { dirname, isAbsolute, join } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { exists, inputFileSize } from "../base/files.ts";
import { realPath } from "../base/paths.ts";
import { byteSize, didYouMean, MIB, quote, unicodeEscape } from "../base/text.ts";
import { storedGenerator } from "./generators.ts";
import { decodeText, parseProperties, type Property, unescaped } from "./properties.ts";
import { filesIn, mapFiles, SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "./table.ts";

export const MAX_SETTINGS_BYTES = MIB;
/** Format 2 has `generator`, which a reader of format 1 would skip, and so make another world. */
export const SETTINGS_FORMAT = 2;
/** In format 1, the comment that marks the file which a render left in its folder. */
const STORED_HEADING = "# The settings of the world in this folder.";

/** A file with this many keys that mean nothing is some other kind of file. */
const MOST_UNKNOWN_KEYS = 100;

/** The switches that Kenabil's generator has too. It takes only `true` as true. */
const ORIGINAL_SWITCHES: readonly SettingName[] = ["moreLand", "landSlide"];

const QUOTED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)\s*(?:(?:[#!;]|\/\/).*)?$/;
const COMMENT_AFTER_TEXT = /\s(?:[#!;]|\/\/)\s/;
/** Wider, because it only warns. "Island #2" is a name. */
const COMMENT_IN_NAME = /\s(?:[#!;]|\/\/)(?!\d|$)/;
/** Spaces and marks that come unseen with text copied from a web page. */
const INVISIBLE = /[\u00a0\u00ad\u2000-\u200b\u202f\u2060\ufeff]/;

const simplified = (key: string): string => key.toLowerCase().replace(/[-_]/g, "");
const NAMES = new Map(SETTING_NAMES.map((name) => [simplified(name), name]));

/** The setting that a key means, whatever its case, dashes and underscores. */
export function settingNamed(key: string): SettingName | undefined {
  return NAMES.get(simplified(key));
}

/** What takes the values of a file, and whatever is wrong with them. */
export interface SettingsSink {
  readonly given: Partial<Settings>;
  readonly problems: string[];
  readonly warnings: string[];
  /** Where the input files were, if a world's own settings named them. */
  readonly formerPlaces: Map<SettingName, string>;
  /** `label` is how messages point to the value: `mapgen.properties:3: mapSize`, or `--size`. */
  set(name: SettingName, value: unknown, label?: string): void;
}

export function readSettingsFile(path: string, sink: SettingsSink): void {
  const size = inputFileSize(path);
  if (size > MAX_SETTINGS_BYTES) {
    throw new InputError(`${path} is ${byteSize(size)}, and a settings file may be at most 1 MiB`);
  }
  readSettingsText(decodeText(Deno.readFileSync(path)), path, sink);
}

/** Adds the settings in `text` to `sink`. Paths in it are relative to the folder of `path`. */
export function readSettingsText(text: string, path: string, sink: SettingsSink): void {
  if (text.includes("\0") || /^\s*(\{\\rtf|\{\s*"|<\?xml)/.test(text)) {
    throw new InputError(`${path} is not a properties file: it should be plain text, with lines such as mapSize=2048`);
  }
  const format = formatOf(text);
  if (format > SETTINGS_FORMAT) throw new InputError(`${path} is in format ${format}, which needs a newer Terrane`);

  const generator = impliedGenerator(text);
  if (generator) sink.set("generator", generator);

  const seen = new Map<SettingName, Property>();
  let unknown = 0;
  for (const property of parseProperties(text)) {
    const place = `${path}:${property.line}: `;
    const name = settingNamed(property.key);
    if (name === undefined) {
      if (++unknown > MOST_UNKNOWN_KEYS) throw new InputError(`${path} is not a settings file: its keys are unknown`);
      const suggestion = didYouMean(property.key, SETTING_NAMES);
      sink.warnings.push(`${place}${quote(property.key)} is not a setting and is ignored${suggestion}`);
      continue;
    }
    const repeat = seen.get(name);
    if (repeat && repeat.written !== property.written) {
      sink.warnings.push(`${place}${name} is also set on line ${repeat.line}; this later value is the one used`);
    }
    seen.set(name, property);

    const value = meaning(name, property.written, (warning) => sink.warnings.push(place + warning));
    if (value === undefined) {
      sink.problems.push(`${place}${name} has a \\u without four hexadecimal digits (write a backslash as \\\\)`);
      continue;
    }
    const located = mapFiles(name, value, (file) => isAbsolute(file) ? file : pathBeside(path, file), dirname(path));
    sink.set(name, located, place + name);
    const formerPlace = filesIn(name, value).some((file) => !isAbsolute(file)) && formerPlaceIn(text, name);
    if (formerPlace) sink.formerPlaces.set(name, formerPlace);
    if (ORIGINAL_SWITCHES.includes(name) && sink.given[name] === true && property.written !== "true") {
      sink.warnings.push(
        `${place}${name} is true here, but Kenabil's generator reads ${quote(property.written)} as false`,
      );
    }
  }
}

function formatOf(text: string): number {
  return Number(/^# Terrane settings, format (\d+)/m.exec(text)?.[1] ?? 1);
}

/** For a file that a render stored before there was a `generator` key: the number that it is read as. */
export function impliedGenerator(text: string): number | undefined {
  const named = new Set(parseProperties(text).flatMap(({ key }) => settingNamed(key) ?? []));
  if (formatOf(text) > 1 || named.has("generator")) return undefined;
  return storedGenerator(named, text.includes(STORED_HEADING));
}

/** Where `way` leads from a settings file. Out of a linked folder, ".." may be the link's parent or the folder's own. */
function pathBeside(file: string, way: string): string {
  const asWritten = join(dirname(file), way);
  if (!way.startsWith("..") || exists(asWritten)) return asWritten;
  const byTheLink = join(realPath(dirname(file)), way);
  return exists(byTheLink) ? byTheLink : asWritten;
}

/** The start of the comment in which a world's settings say where an input was. */
export function formerPlaceComment(name: SettingName): string {
  return `# When this world was made, its ${name} was `;
}

function formerPlaceIn(text: string, name: SettingName): string | undefined {
  const [, rest] = text.split(formerPlaceComment(name), 2);
  return rest && unescaped(rest.split(/[\r\n]/, 1)[0]);
}

/** The value without its quotes, comment and escapes. */
function meaning(name: SettingName, written: string, warn: (warning: string) => void): string | undefined {
  const { type } = SETTING_SPECS[name];
  const quoted = QUOTED.exec(written)?.slice(1).find((part) => part !== undefined);
  if (type === "name") {
    // The name is the seed, so whatever could be part of it is kept, and the user is told.
    if (quoted !== undefined) warn(`the quotes are not taken as part of ${name}; Kenabil's generator would keep them`);
    else if (COMMENT_IN_NAME.test(written)) {
      warn(`${name} is all of ${quote(written)}: a comment needs its own line`);
    }
    const [invisible] = INVISIBLE.exec(written) ?? [];
    if (invisible) warn(`${name} has an invisible ${unicodeEscape(invisible)}, which changes its seed: retype it`);
    return unescaped(quoted ?? written);
  }
  if (type === "path") {
    const path = quoted ?? written.split(COMMENT_AFTER_TEXT)[0].trimEnd();
    // A Windows path typed as it is has backslashes that are not escapes.
    return path.replace(/\\([\\:=#! ]|u[\da-fA-F]{4})/g, "").includes("\\") ? path : unescaped(path);
  }
  return unescaped(quoted ?? written.split(/[#!;]|\/\//)[0]);
}

export const DEFAULT_SETTINGS_FILE = "mapgen.properties";
/** In place of a file's name, this keeps mapgen.properties from being read. */
export const NO_SETTINGS_FILE = "none";

/** `foo` also finds `foo.properties`. With no name, mapgen.properties is used if it is there. */
export function findSettingsFile(named?: string): string | undefined {
  if (named === undefined) return exists(DEFAULT_SETTINGS_FILE) ? DEFAULT_SETTINGS_FILE : undefined;
  if (named === NO_SETTINGS_FILE) return undefined;
  const isFile = unlessMissing(() => Deno.statSync(named))?.isFile;
  return !isFile && exists(`${named}.properties`) ? `${named}.properties` : named;
}
