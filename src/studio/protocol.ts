// What the page and its server say to each other. It is their own business, and may change in any release.
import type { Work } from "../design/works.ts";
import type { Owner } from "../api/folder_state.ts";
import type { Inspection } from "../api/inspect.ts";
import type { InstallResult } from "../api/install.ts";
import type { Overlay } from "../api/overlays.ts";
import type { ReviseResult } from "../api/revise.ts";
import type { Message, Progress } from "../api/running.ts";
import type { Point, Probe } from "../api/scene.ts";
import type { Legend, ViewName } from "../api/scene_views.ts";
import type { Rule } from "../base/values.ts";
import type { Mark } from "../design/marks.ts";
import type { SettingName } from "../settings/table.ts";
import type { Remark } from "./remarks.ts";

export type { Inspection, Legend, Mark, Owner, Point, Probe, SettingName, ViewName };

/** Each action is a POST of JSON to /api/NAME. A refusal is answered with an error status and `{ problems }`. */
export interface Actions {
  /** All that a page needs to begin, or to carry on after a reload. */
  start(input: Nothing): { folder: string; fields: Field[]; form: Form; marks: readonly Mark[] };
  /** To open a world that is not ours, and has no settings, leaves those under Make alone. */
  list(input: Nothing): { worlds: (WorldInfo & { hasSettings: boolean })[]; settingsFiles: string[] };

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
  /** Turns to revising the open world, or back to making one. Each keeps its own settings and marks. */
  mode(input: { isRevising: boolean }): Form;
  /** Takes one mode's settings or marks from their file, all that the world was made with, or a generated shape. */
  take(input: { from: "settings" | "design" | "world" | "shape" }): Form;
  /** Sets the work in hand aside for a draft. If there is no such draft, it goes to the `bookmark`. */
  restore(input: { id: string } & Partial<Form["draft"]>): Form;
  discard(input: { id: string }): Form;
  /** Saves nothing, and says what is in the way, if it would take `replace` to do so. */
  save(input: { file: string; replace: boolean }): { inTheWay: string[] };

  /** These two give way to a newer request of their kind. */
  sketch(input: { values: Values }): void;
  gallery(input: { values: Values }): { seed: string; picture: string }[];

  /** Begins a job, which the status then follows. `over` is the id of the map that `force` was granted for. */
  run(input: { kind: RunKind; force: boolean; over?: string }): Job["id"];
  /** The open world, what of the work in hand it lacks, and the ways to install it. */
  templates(input: Nothing): { world: string; lacks?: string; offers: Offer[] };
  /** Begins a job too. */
  install(input: { world: string } & Offer): Job["id"];
  cancel(input: Nothing): void;

  show(input: { kind: MapKind }): void;
  /** These three give null if the map has been replaced meanwhile. */
  probe(input: { map: string } & Point): Probe | null;
  report(input: { map: string }): Inspection | null;
  legends(input: { map: string }): MapInfo["legends"] | null;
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
  /** The file that they were last loaded from or saved to, its values, and whether anything has changed since. */
  file?: string;
  saved: Values;
  unsaved: boolean;
  /** The same for each mode, whichever the user is in. */
  unsavedIn: { making: boolean; revision: boolean };
  differences: Difference[];
  /** The world that is being revised, or the folder that a render would go into. */
  world: WorldInfo;
  /** Present while revising. The values and the marks are then the changes. */
  revision?: RevisionInfo;
  /** Why the main button can do nothing, other than an error. */
  obstacle?: string;
  /** Absent while there is an error. */
  nextRender?: NextRender;
  /** How a studio that is started again can come back to this, and tell whether the files have changed meanwhile. */
  draft: { id: string; bookmark: Bookmark; checksums: Record<string, string> };
  /** Other unsaved work, the newest first. */
  drafts: DraftOffer[];
  /** The ids of those that have been restored. */
  restored: string[];
}

export interface WorldInfo {
  name: string;
  /** Absent if there is no world yet. */
  owner?: Owner;
}

export interface RevisionInfo {
  /** The new folder, if there is a place for one. */
  into?: string;
  /** Whether it may be written: the account is of these very changes, and they do something. */
  isPreviewed: boolean;
  /** How many marks made the world. They are no part of the changes. */
  madeWith: number;
  /** Absent until the world has been read. */
  spared?: OverlayInfo;
  account?: Account;
}

/** What a revision would do, or has done. */
export interface Account extends Pick<ReviseResult, "changed" | "spared"> {
  isWritten: boolean;
  /** Whether it changes nothing at all. */
  isIdle: boolean;
  warnings: string[];
  overlay: OverlayInfo;
}

/** Its pictures are at /overlays/ID/SIDE, and each covers the whole map. */
export interface OverlayInfo extends Pick<Overlay, "key"> {
  id: string;
  /** In pixels, from the finest. */
  sides: number[];
}

/** Where the settings of one mode came from, and the world that they are for. */
export interface Source {
  file?: string;
  world: string;
}

/** What is open, apart from any edits. */
export interface Bookmark<Part = Source> {
  /** For a map with no name or seed. */
  seed: string;
  isRevising: boolean;
  making: Part;
  revision?: Part;
}

export interface DraftOffer extends Pick<Bookmark, "isRevising"> {
  id: string;
  time: number;
  world: string;
  marks: number;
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
  remedy?: { label: string } & ({ take: Input<"take">["from"] } | { set: ValueChanges });
}

/** A revision has only the command. */
export interface NextRender {
  seed?: string;
  /** Absent until the design is saved, as a command can only name a file. */
  commandLine?: string;
  /** Changes whenever the shape would. */
  shapeKey?: string;
}

/** Sent as server events from /events, whenever any of it changes. */
export interface Status extends Versions {
  maps: Partial<Record<MapKind, MapInfo>>;
  shown?: MapKind;
  /** The latest one. */
  job?: Job;
  /** What the last render or revision said about marks. */
  remarks: readonly Remark[];
  log: LogLine[];
  memory: string;
}

/** A template, and a new folder to make of it. */
export interface Offer {
  template: string;
  out: string;
}

/** The jobs that make a map from the project. A preview is a revision that is only looked at. */
export type RunKind = "quick" | "render" | "preview" | "revise";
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

/** `after` is the preview of a revision, and `before` is the world that the open one was revised from. */
export type MapKind = "sketch" | "quick" | "before" | "world" | "after";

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
