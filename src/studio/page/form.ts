// The settings as they are typed, kept in step with the server, which checks them and sketches their shape.
import type { Form, Mark, SettingName, Values } from "../protocol.ts";
import { call, coalesced } from "./api.ts";
import { batch, signal } from "./deps.ts";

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

let sketchedShape = start.form.outlook?.shapeKey;
let typing: ReturnType<typeof setTimeout> | undefined;

export async function sketch(): Promise<void> {
  const { outlook, values } = form.value;
  if (!outlook) return;
  sketchedShape = outlook.shapeKey;
  sketching.value++;
  await call("sketch", { values }).finally(() => sketching.value--);
}

/** Takes the server's form, values and all. */
export function adopt(next: Form): void {
  batch(() => {
    values.value = next.values;
    form.value = next;
  });
  if (next.outlook?.shapeKey !== sketchedShape) sketch();
}

const sendValues = coalesced(async () => {
  const sent = values.value;
  const answer = await call("edit", { values: sent });
  if (values.value === sent) adopt(answer);
});

export function setValues(next: Values, { typed = false } = {}): void {
  values.value = next;
  clearTimeout(typing);
  typing = setTimeout(sendValues, typed ? TYPING_MS : 0);
}

const sendMarks = coalesced(async () => adopt(await call("draw", { marks: marks.value })));

export function setMarks(next: readonly Mark[]): void {
  marks.value = next;
  sendMarks();
}

/** Nothing, or the default, resets the setting, so that it follows the style again. */
export function setValue(name: SettingName, text: string, options?: { typed: boolean }): void {
  const { [name]: _, ...others } = values.value;
  setValues(text === "" || text === form.value.defaults[name] ? others : { ...others, [name]: text }, options);
}

/** Asks again for what follows from the settings, after the folder has changed. */
export async function refreshForm(): Promise<void> {
  const sent = values.value;
  const answer = (await call("start", {})).form;
  // Another tab may have edited them since, and this one must not take on half of that.
  if (values.value === sent && JSON.stringify(answer.values) === JSON.stringify(sent)) form.value = answer;
}

/** The form for what the fields hold at this moment, for an action that cannot wait for typing to end. */
export async function currentForm(): Promise<Form> {
  return await call("edit", { values: values.value });
}
