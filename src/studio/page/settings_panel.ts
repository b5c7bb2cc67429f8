// Every setting: the basics first, and then the rest folded away in the table's groups.
import type { Field } from "../protocol.ts";
import { BASICS } from "./basics.ts";
import { computed, effect, signal } from "./deps.ts";
import { el, fill, part, watch } from "./dom.ts";
import { fieldRow } from "./field.ts";
import { form, setValues, start, values } from "./form.ts";
import { confirmed } from "./notices.ts";
import { unfold } from "./panels.ts";

/** The panel shows only the settings that have this in their name, group or help. */
const search = signal("");

/** Brings a setting into view, from wherever it is folded away. */
export function reveal(name: string): void {
  unfold("left");
  search.value = name;
  document.getElementById(`setting-${name}`)?.focus();
}

export function mountSettings(): void {
  const basics = Object.keys(BASICS).flatMap((basic) => start.fields.filter(({ name }) => name === basic));
  const rest = Map.groupBy(start.fields.filter(({ name }) => !BASICS[name]), ({ group }) => group);
  const divider = el("h2", { className: "help" }, "More settings");
  const nothing = el("p", { className: "empty" }, "No setting matches.");
  const folded = [...rest].map(([title, fields]) => group(title, fields, false));
  fill(part("div", "settings"), group("Basics", basics, true), divider, ...folded, nothing);
  watch(search, (text) => divider.hidden = text !== "");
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
  const words = `${name} ${BASICS[name]?.label ?? ""} ${group} ${help}`;
  return words.toLowerCase().includes(search.value.trim().toLowerCase());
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
