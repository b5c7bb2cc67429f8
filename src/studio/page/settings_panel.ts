// Every setting: the basics first, and then the rest folded away in the table's groups.
import { isEmpty } from "../changes.ts";
import type { Field, SettingName } from "../protocol.ts";
import { BASICS } from "./basics.ts";
import { computed, effect, signal } from "./deps.ts";
import { bind, div, el, fill, iconButton, link, live, part, watch } from "./dom.ts";
import { fieldRow } from "./field.ts";
import { form, setValues, start, values } from "./form.ts";
import { unfold } from "./frame.ts";
import { ICONS } from "./icons.ts";
import { confirmed } from "./notices.ts";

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
  const divider = bind(el("h2", { className: "help" }, "More settings"), () => ({ hidden: search.value !== "" }));
  const nothing = el("p", { className: "empty" }, "No setting matches.");
  bind(nothing, () => ({ hidden: start.fields.some(matches) }));
  const folded = [...rest].map(([title, fields]) => group(title, fields, false));
  fill(part("div", "settings"), group("Basics", basics, true), divider, ...folded, nothing);

  const box = bind(part("input", "search"), () => ({ value: search.value }));
  box.oninput = () => search.value = box.value;
  const reset = iconButton(ICONS.reset, "Reset all settings", resetAll);
  part("button", "gallery").after(bind(reset, () => ({ disabled: isEmpty(values.value) })));
  showProblems();
}

async function resetAll(): Promise<void> {
  const loss = "Your unsaved changes will be lost.";
  if (!form.value.unsaved || await confirmed("Reset every setting?", [loss], "Reset all")) setValues({});
}

function matches({ name, group, help }: Field): boolean {
  const words = `${name} ${BASICS[name]?.label ?? ""} ${group} ${help}`;
  return words.toLowerCase().includes(search.value.trim().toLowerCase());
}

function group(title: string, fields: Field[], open: boolean): HTMLElement {
  const rows = fields.map(fieldRow);
  const badge = el("span", { className: "badge" });
  const details = el("details", {}, el("summary", { className: "row" }, title, badge), ...rows);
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

/** A group's heading covers the top of the list, and a message needs room under its field. */
const MARGIN = "-36px 0px -48px";

/** A mistake whose own field is out of sight is told under the field that was last edited, or else over the map. */
function showProblems(): void {
  const list = part("div", "settings"), box = part("div", "problems");
  const overMap = box.parentElement!;
  const rowOf = (control: Element): Element | null => control.closest(".field");

  const inSight = signal<ReadonlySet<Element | null>>(new Set());
  const observer = new IntersectionObserver((entries) => {
    const rows = new Set(inSight.value);
    for (const { target, isIntersecting } of entries) rows[isIntersecting ? "add" : "delete"](rowOf(target));
    inSight.value = rows;
  }, { root: list, rootMargin: MARGIN });
  for (const entry of list.querySelectorAll(".entry")) observer.observe(entry);

  const edited = signal<Element | null>(null);
  list.addEventListener("input", ({ target }) => edited.value = rowOf(target as Element));
  watch(computed(() => inSight.value.has(edited.value) ? edited.value! : overMap), (host) => host.append(box));

  live(box, () =>
    Object.entries(form.value.errors)
      .filter(([name]) => !inSight.value.has(rowOf(part("p", `error-${name}`))))
      .map(([name, message]) => problem(name as SettingName, message)));
}

function problem(name: SettingName, message: string): HTMLElement {
  return div("notice error", el("p", {}, `${message}. `, link(`Go to ${name}`, () => reveal(name))));
}
