// Mistakes whose own fields are out of sight. They are told under the field that was last edited, or else over the map.
import type { SettingName } from "../protocol.ts";
import { computed, signal } from "./deps.ts";
import { button, el, live, part, watch } from "./dom.ts";
import { form } from "./form.ts";
import { reveal } from "./settings_panel.ts";

/** A group's heading covers the top of the list, and a message needs room under its field. */
const MARGIN = "-36px 0px -48px";

export function mountProblems(): void {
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
  const link = button(`Go to ${name}`, () => reveal(name), { className: "link" });
  return el("div", { className: "notice error" }, el("p", {}, `${message}. `, link));
}
