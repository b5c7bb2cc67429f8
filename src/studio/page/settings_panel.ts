// Every setting, in the table's groups.
import type { Field } from "../protocol.ts";
import { computed, effect, signal } from "./deps.ts";
import { el, fill, part, watch } from "./dom.ts";
import { fieldRow } from "./field.ts";
import { form, setValues, start, values } from "./form.ts";
import { confirmed } from "./notices.ts";

/** The panel shows only the settings that have this in their name, group or help. */
export const search = signal("");

export function mountSettings(): void {
  const groups = [...Map.groupBy(start.fields, ({ group }) => group)];
  const nothing = el("p", { className: "empty" }, "No setting matches.");
  fill(part("div", "settings"), ...groups.map(([title, fields], i) => group(title, fields, i === 0)), nothing);
  effect(() => void (nothing.hidden = start.fields.some(matches)));

  const box = part("input", "search"), resetAll = part("button", "reset-all");
  box.oninput = () => search.value = box.value;
  watch(search, (text) => box.value = text);
  watch(values, (values) => resetAll.disabled = Object.keys(values).length === 0);
  resetAll.onclick = async () => {
    const loss = "Your unsaved changes will be lost.";
    if (!form.value.unsaved || await confirmed("Reset every setting?", [loss], "Reset all")) setValues({});
  };
}

function matches({ name, group, help }: Field): boolean {
  return `${name} ${group} ${help}`.toLowerCase().includes(search.value.trim().toLowerCase());
}

function group(title: string, fields: Field[], open: boolean): HTMLElement {
  const rows = fields.map(fieldRow);
  const badge = el("span", { className: "badge" });
  const details = el("details", {}, el("summary", {}, title, badge), ...rows);
  const isWrong = computed(() => fields.some(({ name }) => name in form.value.errors));

  watch(search, (text) => {
    rows.forEach((row, i) => row.hidden = !matches(fields[i]));
    details.hidden = rows.every(({ hidden }) => hidden);
    details.open = open || text !== "" || isWrong.value;
  });
  watch(isWrong, (isWrong) => details.open ||= isWrong);
  effect(() => {
    const changed = fields.filter(({ name }) => name in values.value).length;
    badge.textContent = isWrong.value ? "error" : changed > 0 ? `${changed} changed` : "";
    badge.classList.toggle("error", isWrong.value);
  });
  return details;
}
