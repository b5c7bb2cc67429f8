// How the parts of the project disagree, each with a way to make them agree.
import type { Difference } from "../protocol.ts";
import { call } from "./api.ts";
import { computed } from "./deps.ts";
import { button, el, live, part } from "./dom.ts";
import { mayDiscard } from "./files.ts";
import { currentForm, form, setValues, values } from "./form.ts";

export function mountDifferences(): void {
  const list = el("ul", { id: "differences", ariaLabel: "What differs", ariaLive: "polite" });
  part("div", "outcome").before(list);
  // As text, so that a button is not replaced under the pointer by a form that says the same.
  const json = computed(() => JSON.stringify(form.value.differences));
  live(list, () => JSON.parse(json.value).map(item));
}

function item({ kind, text, remedy }: Difference): HTMLElement {
  const offer = remedy && button(remedy.label, () => apply(remedy), { className: "link" });
  return el("li", { className: kind }, `${text} `, offer);
}

async function apply(remedy: NonNullable<Difference["remedy"]>): Promise<void> {
  if ("set" in remedy) return setValues({ ...values.value, ...remedy.set });
  if (!await mayDiscard(`${remedy.label}?`, "Go on")) return;
  if (remedy.take === "settings") await call("load", { file: form.value.file! });
  else await call("take", { from: remedy.take });
  await currentForm();
}
