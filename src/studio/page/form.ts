// The settings and marks as this tab has them, kept in step with the server's, which every tab shares.
import { changesBetween, isEmpty, marksChange, withChanges } from "../changes.ts";
import { dependsOnGround } from "../ground_defaults.ts";
import type { Form, Mark, SettingName, Values } from "../protocol.ts";
import { call, coalesced, isRefusal } from "./api.ts";
import { batch, computed, signal } from "./deps.ts";
import { session } from "./status.ts";

/** Long enough that the first digits of a number are not taken for a mistake. */
const TYPING_MS = 250;

export const start = await call("start", {});

/** What to call a world, where "." would say nothing. */
export const titleOf = (world: string): string => world === "." ? start.folder : world;

/** What the fields hold, which may be ahead of the form. */
export const values = signal<Values>(start.form.values);
/** The design's marks as they are drawn, which may be ahead of the server too. */
export const marks = signal<readonly Mark[]>(start.marks);
/** The server's last word on them. */
export const form = signal<Form>(start.form);
/** How many sketches are on their way. */
export const sketching = signal(0);

/** Whether another studio has taken this page's address. It may be for another project altogether. */
export const isRestarted = computed(() => session.value !== "" && session.value !== start.form.session);

let sketchedShape = start.form.nextRender?.shapeKey;
let typing: ReturnType<typeof setTimeout> | undefined;

export async function sketch(): Promise<void> {
  const { nextRender, values } = form.value;
  if (!nextRender?.shapeKey) return;
  sketchedShape = nextRender.shapeKey;
  sketching.value++;
  await call("sketch", { values }).finally(() => sketching.value--);
}

/** What the server is known to have had. Whatever differs from it here is an edit that has yet to be sent. */
const agreed = { values: start.form.values, marks: start.marks, designVersion: start.form.designVersion };

export const hasUnsent = (): boolean =>
  marks.value !== agreed.marks || !isEmpty(changesBetween(agreed.values, values.value));

/** For a page that is closing, and cannot wait for typing to end. */
export function sendTyped(): void {
  const changes = changesBetween(agreed.values, values.value);
  if (!isEmpty(changes)) call("change", { changes });
}

async function sendValues(): Promise<Form | undefined> {
  const sent = values.value;
  const changes = changesBetween(agreed.values, sent);
  if (typing !== undefined || isEmpty(changes)) return undefined;
  const answer = await call("change", { changes });
  agreed.values = sent;
  return answer;
}

async function sendMarks(): Promise<Form | undefined> {
  const sent = marks.value;
  if (sent === agreed.marks) return undefined;
  try {
    const answer = await call("redraw", marksChange(agreed.marks, sent));
    agreed.marks = sent;
    agreed.designVersion++;
    return answer;
  } catch (error) {
    if (isRefusal(error)) {
      marks.value = agreed.marks;
      await fetchMarks();
    }
    throw error;
  }
}

async function fetchMarks(): Promise<void> {
  const design = await call("design", {});
  // A stroke made meanwhile is sent first, and the marks are then fetched again.
  if (marks.value !== agreed.marks) return;
  agreed.designVersion = design.version;
  marks.value = agreed.marks = design.marks;
}

/** Sends this tab's edits, and takes everyone else's. */
export const sync = coalesced(async () => {
  if (isRestarted.value) return;
  const afterValues = await sendValues();
  const afterEdits = await sendMarks() ?? afterValues;
  const next = afterEdits ?? await call("form", {});
  // A studio that was started again must not take the place of unsaved work unasked: see connection.ts.
  if (next.session !== start.form.session) return;
  if (next.designVersion !== agreed.designVersion) await fetchMarks();

  const merged = withChanges(next.values, changesBetween(agreed.values, values.value));
  const isMended = !form.value.nextRender && next.nextRender !== undefined;
  agreed.values = next.values;
  batch(() => {
    if (!isEmpty(changesBetween(values.value, merged))) values.value = merged;
    form.value = next;
  });
  // The tab that made a change is the one to ask for its sketch, but no tab has made a missing file appear.
  if (!afterEdits && !isMended) sketchedShape = next.nextRender?.shapeKey ?? sketchedShape;
  else if (next.nextRender?.shapeKey !== sketchedShape) sketch();
});

export function setValues(next: Values, { typed = false } = {}): void {
  values.value = next;
  clearTimeout(typing);
  typing = setTimeout(currentForm, typed ? TYPING_MS : 0);
}

export function setMarks(next: readonly Mark[]): void {
  marks.value = next;
  sync();
}

/** Nothing resets the setting, so that it follows the style again. So does the default, unless it must be stated. */
export function setValue(name: SettingName, text: string, options?: { typed: boolean }): void {
  const { [name]: _, ...others } = values.value;
  const { defaults, saved } = form.value;
  const mustBeStated = name in saved || (Boolean(values.value.heightmap) && dependsOnGround(name));
  const isReset = text === "" ? saved[name] !== "" : text === defaults[name] && !mustBeStated;
  setValues(isReset ? others : { ...others, [name]: text }, options);
}

/** The form for what the page holds at this moment, for an action that cannot wait for typing to end. */
export async function currentForm(): Promise<Form> {
  clearTimeout(typing);
  typing = undefined;
  await sync();
  return form.value;
}
