// What the page and its server say to each other. It is their own business, and may change in any release.
import type { Work } from "../design/works.ts";
import type { Inspection } from "../api/inspect.ts";
import type { InstallResult } from "../api/install.ts";
import type { Message, Progress } from "../api/running.ts";
import type { Point, Probe } from "../api/scene.ts";
import type { Legend, ViewName } from "../api/scene_views.ts";
import type { Rule } from "../base/values.ts";
import type { Mark } from "../design/marks.ts";
import type { SettingName } from "../settings/table.ts";

export type { Inspection, Legend, Mark, Point, Probe, SettingName, ViewName };

/** Each action is a POST of JSON to /api/NAME. A refusal is answered with an error status and `{ problems }`. */
export interface Actions {
  /** All that a page needs to begin, or to carry on after a reload. */
  start(input: Nothing): { folder: string; fields: Field[]; form: Form; marks: readonly Mark[] };
  list(input: Nothing): { worlds: string[]; settingsFiles: string[] };

  form(input: Nothing): Form;
  design(input: Nothing): { version: number; marks: readonly Mark[] };

  /** A page sends only what its user changed, which leaves another tab's work alone. */
  change(input: { changes: ValueChanges }): Form;
  redraw(input: MarksChange): Form;
  /** These two replace all of the settings, and all of the marks. */
  edit(input: { values: Values }): Form;
  draw(input: { marks: readonly Mark[] }): Form;

  /** These two replace the whole project. */
  load(input: { file: string }): Form;
  open(input: { world: string }): void;
  /** Takes the marks from the design's file, or the settings and marks that the world was made with. */
  take(input: { from: "design" | "world" }): Form;
  /** Saves nothing, and says what is in the way, if it would take `replace` to do so. */
  save(input: { file: string; replace: boolean }): { inTheWay: string[] };

  /** These two give way to a newer request of their kind. */
  sketch(input: { values: Values }): void;
  gallery(input: { values: Values }): { seed: string; picture: string }[];

  /** Begins a job, which the status then follows. `over` is the id of the map that `force` was granted for. */
  run(input: { kind: RunKind; force: boolean; over?: string }): Job["id"];
  /** The open world, and the ways to install it. */
  templates(input: Nothing): { world: string; offers: Offer[] };
  /** Begins a job too. */
  install(input: { world: string } & Offer): Job["id"];
  cancel(input: Nothing): void;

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

/** Null resets a setting. */
export type ValueChanges = Partial<Record<SettingName, string | null>>;

/** Some neighbouring marks give way to others. The old ones are sent whole, as another tab may have shifted them. */
export interface MarksChange {
  /** Where they were. Absent for the end of the list. */
  at?: number;
  removed: readonly Mark[];
  added: readonly Mark[];
}

export type Field = Rule & { name: SettingName; group: string; help: string };

/** The settings being edited, and what follows from them. */
export interface Form extends Versions {
  values: Values;
  /** What each setting would be if it were reset. */
  defaults: Record<SettingName, string>;
  errors: Values;
  /** The file that they were last loaded from or saved to, and whether they have changed since. */
  file?: string;
  unsaved: boolean;
  differences: Difference[];
  /** Present if the world is not ours to replace. `into` is the new folder, if there is a place for one. */
  revision?: { world: string; into?: string };
  /** What a render would do. Absent while there is an error. */
  nextRender?: NextRender;
}

export interface Versions {
  /** Another for each start of the studio. The two counts go up within one. */
  session: string;
  formVersion: number;
  designVersion: number;
}

/** A way in which the settings, the design, their files, the pictures and the world disagree. */
export interface Difference {
  kind: "note" | "warning";
  text: string;
  remedy?: { label: string } & ({ take: "settings" | "design" | "world" } | { set: Values });
}

export interface NextRender {
  seed: string;
  /** Where a render would go, and whether a world is there already. */
  world: string;
  replaces: boolean;
  /** Absent until the design is saved, as a command can only name a file. */
  commandLine?: string;
  /** Changes whenever the shape would. */
  shapeKey: string;
}

/** Sent as server events from /events, whenever any of it changes. */
export interface Status extends Versions {
  maps: Partial<Record<MapKind, MapInfo>>;
  shown?: MapKind;
  /** The latest one. */
  job?: Job;
  log: LogLine[];
  memory: string;
}

/** A template, and a new folder to make of it. */
export interface Offer {
  template: string;
  out: string;
}

/** The jobs that make a map from the project. */
export type RunKind = "quick" | "render" | "revise";
export type JobKind = RunKind | "install";

export interface Job extends Progress {
  id: number;
  kind: JobKind;
  /** `refused` is a failure that `force` would overcome. */
  state: "running" | "stopping" | "done" | "cancelled" | "failed" | "refused";
  /** How it ended, in sentences. */
  outcome: string[];
  /** If it was refused, the label of the button that runs it with `force`. */
  forceLabel?: string;
  /** If it was an installation, and is done. */
  installed?: { changes: InstallResult["changes"]; warnings: string[] };
}

export interface LogLine {
  time: number;
  kind: Message["kind"] | "error";
  text: string;
}

export type MapKind = "sketch" | "quick" | "world";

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
  works?: Work[];
  /** Only for the views that it has. */
  legends: Partial<Record<ViewName, Legend>>;
}
