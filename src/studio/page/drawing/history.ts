// Every change to the marks, and the way back. Versions share their marks, so a step costs only a list.
import { clamp } from "../../../base/numbers.ts";
import { LIMITS, type Mark, pointLimits } from "../../../design/marks.ts";
import { areSameMarks, isSameMark } from "../../changes.ts";
import { batch, computed, signal } from "../deps.ts";
import { watch } from "../dom.ts";
import { form, marks, setMarks } from "../form.ts";
import { notify } from "../notices.ts";
import { flawIn, isBackdrop } from "./geometry.ts";
import { pointedAt, selected, unfinished } from "./state.ts";

const MOST_STEPS = 200;
const ALL_SEA: Mark = { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]] };

interface Version {
  marks: readonly Mark[];
  selected: number | null;
  unfinished?: Mark | null;
}

const past = signal<readonly Version[]>([]);
const future = signal<readonly Version[]>([]);
/** The marks that the history leads up to. */
let known = marks.value;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);
export const startsFromSea = computed(() => marks.value.some((mark) => mark.kind === "sea" && isBackdrop(mark)));

/**
 * Other marks from the server are another project's, or another tab's work, and undoing across them would destroy
 * them. So the history starts afresh. An echo of our own marks changes nothing.
 */
export function mountHistory(): void {
  watch(marks, (now) => {
    const isOurs = areSameMarks(now, known);
    known = now;
    if (!isOurs) forget();
  });
  // A design and a world's changes are different lists, even when both are empty.
  watch(computed(() => form.value.revision && form.value.world.name), forget);
}

function forget(): void {
  past.value = future.value = [];
  selected.value = pointedAt.value = unfinished.value = null;
}

/** Goes to a version, and leaves the present one on a pile. */
function enter(version: Version, pile: typeof past): void {
  const present = { marks: known, selected: selected.value, unfinished: unfinished.value };
  batch(() => {
    pile.value = [...pile.value, present];
    selected.value = version.selected;
    unfinished.value = version.unfinished ?? null;
    pointedAt.value = null;
    setMarks(known = version.marks);
  });
}

function travel(from: typeof past, to: typeof past): void {
  const version = from.value.at(-1);
  if (!version) return;
  from.value = from.value.slice(0, -1);
  enter(version, to);
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

function excessIn(all: readonly Mark[]): string | undefined {
  if (all.length > LIMITS.marks) return `A design may have ${LIMITS.marks} marks.`;
  const points = all.reduce((sum, { points }) => sum + points.length, 0);
  if (points > LIMITS.points) return `A design may have ${LIMITS.points} points in all.`;
}

/** `fresh` is the mark that is new in it, if one is. */
function change(version: Version, fresh?: Mark): void {
  const problem = (fresh && flawIn(fresh)) ?? excessIn(version.marks);
  if (problem) return notify("error", problem);
  if (areSameMarks(version.marks, known)) return;
  finish();
  advance(version);
}

/** The steps of an unfinished mark push out none, as they will become one. */
function advance(version: Version): void {
  future.value = [];
  if (!unfinished.value) past.value = past.value.slice(1 - MOST_STEPS);
  enter(version, past);
}

/** A step of the unfinished mark. It is in the design from the first step that makes it valid, so nothing can lose it. */
export function extend(mark: Mark): void {
  const before = unfinished.value;
  if (before && isSameMark(before, mark)) return;
  const others = before && !flawIn(before) ? known.slice(0, -1) : known;
  const all = flawIn(mark) ? others : [...others, mark];
  const isTooLong = mark.points.length > pointLimits(mark.kind).most;
  const problem = isTooLong ? flawIn(mark) : excessIn(all);
  if (problem) return notify("error", problem);
  advance({ marks: all, selected: null, unfinished: mark });
}

/** The unfinished mark stays as it is, and becomes one step to undo. One with too few points is dropped. */
export function finish(): void {
  const mark = unfinished.value;
  if (!mark) return;
  const whole = past.value.filter((version) => !version.unfinished);
  batch(() => {
    past.value = flawIn(mark) ? whole.slice(0, -1) : whole;
    future.value = [];
    unfinished.value = null;
  });
}

export function add(mark: Mark): void {
  change({ marks: [...known, mark], selected: null }, mark);
}

/** Under all the others, so that what is drawn already stays. */
export function startFromSea(): void {
  change({ marks: [ALL_SEA, ...known], selected: null });
}

export function replaceSelected(mark: Mark): void {
  const index = selected.value;
  if (index !== null) change({ marks: known.with(index, mark), selected: index }, mark);
}

export function deleteSelected(): void {
  if (selected.value !== null) change({ marks: known.toSpliced(selected.value, 1), selected: null });
}

/** Later marks win, so a positive count of places brings it forward. */
export function reorderSelected(places: number): void {
  const from = selected.value;
  if (from === null) return;
  const to = clamp(from + places, 0, known.length - 1);
  change({ marks: known.toSpliced(from, 1).toSpliced(to, 0, known[from]), selected: to });
}
