// From files and objects to one checked, complete set of settings.
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import { fromFileUrl, joinPaths, type Path } from "../base/paths.ts";
import { isPlainObject, shown } from "../base/shown.ts";
import { didYouMean, quote } from "../base/text.ts";
import { type Reading, readValue } from "../base/values.ts";
import { RUN_OPTIONS } from "../compute/options.ts";
import type { Design } from "../design/marks.ts";
import { problemsInBiomes } from "./biome_schema.ts";
import { conflicts } from "./conflicts.ts";
import { readSettingsFile, type SettingsSink } from "./file.ts";
import { formerDefaults, hasRule } from "./generators.ts";
import { NEWEST_GENERATOR } from "./groups.ts";
import { layoutSettings, styleSettings, withRoomFor } from "./styles.ts";
import {
  filesIn,
  kebabCase,
  SETTING_NAMES,
  SETTING_SPECS,
  type SettingName,
  SETTINGS,
  type Settings,
  type SettingValues,
  type ShapeFunction,
} from "./table.ts";

/** An object of settings, the path of a properties file, or a list of these in which later ones win. */
export type SettingsInput = SettingValues | Path | readonly (SettingValues | Path)[];

/** Options that are easily put among the settings. */
const OPTION_NAMES = [...Object.keys(RUN_OPTIONS), "signal", "onProgress", "onMessage", "out", "force", "origin"];

export interface Resolved {
  settings: Settings;
  /** What was asked for, with a seed from the clock filled in: enough to get `settings` again. */
  given: Partial<Settings>;
  isSeededByClock: boolean;
  /** A script's own shape, which then stands in for `settings.shape`. */
  ownShape?: ShapeFunction;
  /** A script's own design, not yet checked, which then stands in for `settings.design`. */
  ownDesign?: Design;
  warnings: string[];
}

/** Gathers settings, with everything that is wrong with them. */
export class Resolver implements SettingsSink {
  readonly given: Partial<Settings> = {};
  readonly problems: string[] = [];
  readonly warnings: string[] = [];
  readonly formerPlaces: Map<SettingName, string> = new Map();
  readonly #labels = new Map<SettingName, string>();
  readonly #refused = new Set<SettingName>();
  #ownShape?: ShapeFunction;
  #ownDesign?: Design;

  set(name: SettingName, value: unknown, label: string = name): void {
    this.formerPlaces.delete(name);
    if (name === "shape") this.#ownShape = typeof value === "function" ? value as ShapeFunction : undefined;
    if (name === "shape" && this.#ownShape) return;
    if (name === "design") this.#ownDesign = isPlainObject(value) ? value as Design : undefined;
    if (name === "design" && this.#ownDesign) value = "";
    if (name === "heightmap" && Array.isArray(value)) {
      const paths = value.map(fromFileUrl);
      if (paths.every((path) => typeof path === "string" && path !== "")) value = joinPaths(paths);
    }
    const reading = name === "generator" ? readGenerator(value) : readValue(SETTING_SPECS[name], value);
    if ("problem" in reading) {
      this.problems.push(`${label} ${reading.problem}`);
      this.#refused.add(name);
    } else {
      Object.assign(this.given, { [name]: reading.value });
      this.#labels.set(name, label);
    }
  }

  add(input: SettingsInput): this {
    for (const source of [input].flat().map(fromFileUrl)) {
      if (typeof source === "string") readSettingsFile(source, this);
      else if (isPlainObject(source)) this.#addValues(source as SettingValues);
      else this.problems.push(`settings must be an object or the path of a properties file, got ${shown(source)}`);
    }
    return this;
  }

  /** Throws an InputError that lists every problem. */
  resolve(): Resolved {
    const given = { ...this.given };
    const isSeededByClock = !given.heightSeed && !given.mapName;
    if (isSeededByClock) given.heightSeed = BigInt(Date.now());
    if (this.#ownShape && (given.refit ?? "auto") === "auto") given.refit = "never";
    const settings = withSeeds(withDefaults(given));

    // A conflict with a default that only stands in for a refused value would mislead.
    const found = conflicts(settings).filter(({ names }) => !names.some((name) => this.#refused.has(name)));
    const problems = this.problems.concat(
      this.#lostInputs(),
      problemsInBiomes(JSON.parse(settings.extraBiomes || "[]")),
      found.map(({ names, problem }) => {
        const blamed = names.find((name) => this.#labels.has(name)) ?? names[0];
        return `${this.#labels.get(blamed) ?? blamed} is ${settings[blamed]}, but ${problem}`;
      }),
    );
    if (problems.length > 0) throw new InputError(problems);
    const { warnings } = this;
    return { settings, given, isSeededByClock, ownShape: this.#ownShape, ownDesign: this.#ownDesign, warnings };
  }

  #lostInputs(): string[] {
    const lost = [...this.formerPlaces].filter(([name]) => !filesIn(name, String(this.given[name])).every(exists));
    return lost.map(([name, place]) =>
      `${this.#labels.get(name)} is ${this.given[name]}, which is not there. ` +
      `When the world was made it was ${place}: put it back, or say where it is with --${kebabCase(name)}`
    );
  }

  #addValues(values: SettingValues): void {
    for (const [key, value] of Object.entries(values)) {
      const name = SETTING_NAMES.find((name) => name === key);
      if (OPTION_NAMES.includes(key)) {
        this.problems.push(`${quote(key)} is not a setting, but an option: put it in the next argument`);
      } else if (!name) this.problems.push(`${quote(key)} is not a setting${didYouMean(key, SETTING_NAMES)}`);
      else if (value !== undefined) this.set(name, value);
    }
  }
}

function readGenerator(value: unknown): Reading {
  const unbounded = readValue({ ...SETTINGS.generator, max: Number.MAX_SAFE_INTEGER }, value);
  if ("value" in unbounded && Number(unbounded.value) > NEWEST_GENERATOR) {
    return { problem: `is ${unbounded.value}, which needs a newer Terrane: this one goes up to ${NEWEST_GENERATOR}` };
  }
  return readValue(SETTINGS.generator, value);
}

export function resolveSettings(input: SettingsInput): Resolved {
  return new Resolver().add(input).resolve();
}

/** Every setting's value, except that seeds of 0 and an empty name stay so. */
export function withDefaults(given: Partial<Settings>): Settings {
  const { style = SETTINGS.style.default, mapSize = SETTINGS.mapSize.default, generator = NEWEST_GENERATOR } = given;
  const styled = { ...styleSettings(style, mapSize), ...formerDefaults(generator, style, mapSize) };
  const own = { ...styled, ...layoutSettings(given.layout, styled) };
  const implied = hasRule({ generator, style }, "room for peaks") ? withRoomFor(given, own) : own;
  const values = SETTING_NAMES.map((name) => {
    const { follows, default: fallback } = SETTING_SPECS[name];
    const valueIn = (source: Partial<Settings>): unknown => source[name] ?? (follows && source[follows]);
    // A world's own settings leave a follower out, so a given leader must outrank whatever the style now says.
    return [name, valueIn(given) ?? valueIn(implied) ?? fallback];
  });
  return Object.fromEntries(values) as Settings;
}

function withSeeds(settings: Settings): Settings {
  const heightSeed = settings.heightSeed || BigInt(javaHash(settings.mapName));
  return {
    ...settings,
    mapName: settings.mapName || String(heightSeed),
    heightSeed,
    normalizeSeed: settings.normalizeSeed || heightSeed,
    fractureSeed: settings.fractureSeed || heightSeed,
    biomeSeed: settings.biomeSeed || heightSeed,
    oreSeed: settings.oreSeed || settings.biomeSeed || heightSeed,
  };
}

/** Java's `String.hashCode`, which runs over UTF-16 units. */
function javaHash(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash, 31) + text.charCodeAt(i) | 0;
  return hash;
}
