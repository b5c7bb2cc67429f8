// The settings and marks being edited. The server keeps them, so that every tab has the same, and after a reload too.
import { DESIGN_FILE } from "../../api/folder_state.ts";
import { join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { exists } from "../../base/files.ts";
import type { Mark } from "../../design/marks.ts";
import { problemsInDesign } from "../../design/schema.ts";
import { designOf } from "../../design/units.ts";
import { Resolver, resolveSettings } from "../../settings/resolve.ts";
import {
  mapFiles,
  NO_DESIGN,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type SettingValues,
} from "../../settings/table.ts";
import { changesBetween, isSameMark, withChanges } from "../changes.ts";
import { HttpError } from "../errors.ts";
import type { MarksChange, ValueChanges, Values } from "../protocol.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** With no settings file, a newcomer starts from a style that is good to play on. */
const FIRST_VALUES: Values = { style: "continents" };

/** Checked settings, as the library takes them, and the folder that they are rendered into. */
export interface RenderRequest {
  given: Partial<Settings>;
  /** The same with the design that is being drawn, if a render needs one. */
  input: SettingValues;
  settings: Settings;
  world: string;
}

export class Editor {
  values: Values;
  marks: readonly Mark[] = [];
  /** The `size` of the design that the marks came from. They are edited in fractions, and written in its tiles. */
  designSize?: number;
  /** The settings that have been edited, the latest first. */
  recent: SettingName[] = [];
  /** For a map with no name or seed. A render would read the clock again, and so not match its preview. */
  clockSeed = BigInt(Date.now());
  #pinned?: { mapName: string; world: string };

  /** With `revises`, it holds the changes to that world. `onDrawn` is told of each change of the marks. */
  constructor(private readonly home: StudioFolder, private readonly onDrawn: () => void, readonly revises?: string) {
    this.values = this.firstValues;
  }

  get firstValues(): Values {
    return this.revises === undefined ? FIRST_VALUES : {};
  }

  /** The folder that a render goes into, or that is revised. */
  get world(): string {
    return this.#worldFor(mapNameOf(this.resolver().given));
  }

  /** Makes `world` the target for as long as the map keeps its name, whatever the folder is called. */
  pin(world: string): void {
    this.#pinned = { mapName: mapNameOf(this.resolver().given), world };
  }

  unpin(): void {
    this.#pinned = undefined;
  }

  edit(values: Values): void {
    const changed = Object.keys(changesBetween(this.values, values)) as SettingName[];
    this.recent = [...new Set([...changed, ...this.recent])];
    this.values = values;
  }

  change(changes: ValueChanges): void {
    const values = withChanges(this.values, changes);
    // A name stands in for a seed that is not stated, and naming the world on the screen must not make it another.
    const isRenamed = values.mapName !== this.values.mapName && !("heightSeed" in changes);
    if (isRenamed && this.revises === undefined && Number(values.heightSeed || 0) === 0) {
      values.heightSeed = String(seedOf(this.resolver().given));
    }
    this.edit(values);
  }

  draw(marks: readonly Mark[]): void {
    const problems = problemsInDesign(designOf(marks));
    if (problems.length === 0 && this.designSize) problems.push(...problemsInDesign(designOf(marks, this.designSize)));
    if (problems.length > 0) throw new InputError(problems);
    this.marks = marks;
    this.onDrawn();
  }

  redraw({ at = this.marks.length, removed, added }: MarksChange): void {
    const { marks } = this;
    const expected = Math.min(at, marks.length);
    const areAt = (start: number): boolean => removed.every((mark, i) => isSameMark(mark, marks[start + i]));
    const start = areAt(expected) ? expected : marks.findIndex((_, i) => areAt(i));
    if (start < 0) throw new HttpError(409, "That mark was changed in another tab meanwhile. The map now shows it.");
    this.draw([...marks.slice(0, start), ...added, ...marks.slice(start + removed.length)]);
  }

  /** Throws an InputError with every problem. */
  request(values: Values = this.values): RenderRequest {
    const resolver = this.resolver(values);
    const { settings } = resolver.resolve();
    const { given } = resolver;
    const world = this.#worldFor(settings.mapName);
    const design = designOf(this.marks, this.designSize);
    // Even an empty design has to be given, where a render would otherwise read one from a file.
    const hasOwn = this.revises === undefined && exists(join(this.home.root, world, DESIGN_FILE));
    const needsDesign = this.marks.length > 0 || given.design || hasOwn;
    return { given, input: needsDesign ? { ...given, design } : given, settings, world };
  }

  resolver(values: Values = this.values): Resolver {
    const resolver = new Resolver();
    for (const name of SETTING_NAMES) {
      const value = values[name];
      // The marks on the map are the design, so the studio needs no word for none.
      if (value === undefined || (name === "design" && value === NO_DESIGN)) continue;
      try {
        resolver.set(name, mapFiles(name, value, (path) => this.home.path(path)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        resolver.problems.push(`${name} must be in the studio's folder: move the file there`);
      }
    }
    const isSeeded = resolver.given.mapName || resolver.given.heightSeed || this.revises !== undefined;
    if (!isSeeded) resolver.set("heightSeed", this.clockSeed);
    return resolver;
  }

  #worldFor(mapName: string): string {
    if (this.revises !== undefined) return this.revises;
    return this.#pinned?.mapName === mapName ? this.#pinned.world : this.home.worldFor(mapName);
  }
}

export function mapNameOf({ mapName, heightSeed }: Partial<Settings>): string {
  return mapName || String(heightSeed);
}

/** The one that is stated, or else the name's. */
export function seedOf({ mapName, heightSeed }: Partial<Settings>): bigint {
  return heightSeed || resolveSettings({ mapName }).settings.heightSeed;
}
