// What the page and its server say to each other. It is their own business, and may change in any release.
import type { Inspection } from "../api/inspect.ts";
import type { Rule } from "../base/values.ts";
import type { Message } from "../compute/options.ts";
import type { Progress } from "../compute/progress.ts";
import type { Mark } from "../design/marks.ts";
import type { Point } from "../grid/rect.ts";
import type { SettingName } from "../settings/table.ts";

export type { Inspection, Mark, Point, SettingName };

/** Each action is a POST of JSON to /api/NAME. A refusal is answered with an error status and `{ problems }`. */
export interface Actions {
  /** All that a page needs to begin, or to carry on after a reload. */
  start(input: Nothing): { folder: string; fields: Field[]; form: Form; marks: readonly Mark[] };
  list(input: Nothing): { worlds: string[]; settingsFiles: string[] };

  edit(input: { values: Values }): Form;
  /** Replaces the marks of the design. */
  draw(input: { marks: readonly Mark[] }): Form;
  load(input: { file: string }): Form;
  /** Gives null, and saves nothing, if it would take `replace` to do so. */
  save(input: { values: Values; file: string; replace: boolean }): Form | null;

  /** These two give way to a newer request of their kind. */
  sketch(input: { values: Values }): void;
  gallery(input: { values: Values }): { seed: string; picture: string }[];

  /** Begins a job, which the status then follows. */
  run(input: { values: Values; kind: JobKind; force: boolean }): Job["id"];
  cancel(input: Nothing): void;

  open(input: { world: string }): void;
  show(input: { kind: MapKind }): void;
  /** These two give null if the map has been replaced meanwhile. */
  probe(input: { map: string } & Point): Probe | null;
  report(input: { map: string }): Inspection | null;
}

type Nothing = Record<string, never>;

export type Input<Name extends keyof Actions> = Parameters<Actions[Name]>[0];
export type Output<Name extends keyof Actions> = ReturnType<Actions[Name]>;

/** Settings as they were typed, right or wrong. Paths are from the studio's folder. */
export type Values = Partial<Record<SettingName, string>>;

export type Field = Rule & { name: SettingName; group: string; help: string };

/** The settings being edited, and what follows from them. */
export interface Form {
  values: Values;
  /** What each setting would be if it were reset. */
  defaults: Record<SettingName, string>;
  errors: Values;
  /** The file that they were last loaded from or saved to, and whether they have changed since. */
  file?: string;
  unsaved: boolean;
  /** Absent while there is an error. */
  outlook?: Outlook;
}

export interface Outlook {
  seed: string;
  /** Where a render would go, and whether a world is there already. */
  world: string;
  replaces: boolean;
  commandLine: string;
  /** Changes whenever the shape would. */
  shapeKey: string;
}

/** Sent as server events from /events, whenever any of it changes. */
export interface Status {
  maps: Partial<Record<MapKind, MapInfo>>;
  shown?: MapKind;
  /** The latest one. */
  job?: Job;
  log: LogLine[];
  memory: string;
}

export type JobKind = "quick" | "render";

export interface Job extends Progress {
  id: number;
  kind: JobKind;
  /** `refused` is a failure that `force` would overcome. */
  state: "running" | "stopping" | "done" | "cancelled" | "failed" | "refused";
  /** How it ended, in sentences. */
  outcome: string[];
}

export interface LogLine {
  time: number;
  kind: Message["kind"] | "error";
  text: string;
}

export type MapKind = "sketch" | "quick" | "world";
export type ViewName = "height" | "relief" | "topography" | "biomes" | "cave";

/** A map's pictures are at /tiles/ID/VIEW/STRIDE/COLUMN/ROW, with a pixel for every STRIDE tiles. */
export interface MapInfo {
  id: string;
  title: string;
  /** Something to know before trusting it. */
  caveat?: string;
  size: number;
  /** The side of each picture. */
  pixels: number;
  /** The least stride that it has. */
  spacing: number;
  /** Only for the views that it has. */
  legends: Partial<Record<ViewName, Legend>>;
}

/** Colours are CSS. */
export interface Legend {
  caption: string;
  /** A scale of heights above the water, from the lowest up. */
  ramp?: { height: number; colour: string }[];
  swatches: { label: string; colour: string }[];
  /** The height between contours, by stride. */
  contours?: Record<number, number>;
}

/** One tile. Its heights are those of its north-west corner. */
export interface Probe extends Point {
  yFromBottom: number;
  metres: Point;
  /** In the generator's units, like the settings. */
  height: number;
  aboveWater: number;
  /** The rest are absent where a sketch or a quick map cannot tell. */
  ground?: string;
  slope?: number;
  dirt?: number;
  ore?: string;
}
