// The marks in the side panel, with the latest on top as it is on the map, and the fields of the selected one.
import { clamp } from "../../../base/numbers.ts";
import { counted } from "../../../base/text.ts";
import { DESCRIPTORS } from "../../../design/kinds.ts";
import { fieldsOf, isPolygon, type Mark } from "../../../design/marks.ts";
import { batch, computed, effect, signal } from "../deps.ts";
import { bind, div, el, fill, help, icon, iconButton, link, live, part, watch } from "../dom.ts";
import { form, marks } from "../form.ts";
import { ICONS } from "../icons.ts";
import { map, mapSize } from "../map.ts";
import { fieldControls, inWords } from "./controls.ts";
import { captionOf, detailOf, offered, propertiesOf, withField } from "./fields.ts";
import { isBackdrop, isPin } from "./geometry.ts";
import { deleteSelected, reorderSelected, replaceSelected } from "./history.ts";
import { badge, remarked, remarkLine, saidOf } from "./remarks.ts";
import { pointedAt, selected, selectedMark, tool } from "./state.ts";

const ROW_PIXELS = 24;
/** Only so many rows exist at once, around those in sight, since a design may have thousands. */
const ROWS = { made: 40, above: 10 };
const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** From a mark's index to its row, and back. */
const flipped = (index: number): number => marks.value.length - 1 - index;

export function mountList(): void {
  const count = el("span", { className: "help" });
  watch(marks, ({ length }) => count.textContent = length > 0 ? length.toLocaleString("en") : "");
  const empty = help("None yet. Draw on the map with the tools above it.");
  bind(empty, () => ({ hidden: marks.value.length > 0 }));
  const list = bind(markList(), () => ({ hidden: marks.value.length === 0 }));
  const title = bind(el("span"), () => ({ textContent: form.value.revision ? "Changes" : "Marks" }));
  const heading = el("h2", {}, title, nextRemarkLink(), count);
  fill(part("section", "marks"), heading, div("marks-body", empty, list, editor()));
}

/** The list shows few rows at once, so this goes from one mark with a remark to the next. */
function nextRemarkLink(): HTMLElement {
  const next = link("", () => {
    const indices = remarked.value;
    select(indices[(indices.indexOf(selected.value ?? -1) + 1) % indices.length]);
  });
  return bind(next, () => ({
    textContent: counted(remarked.value.length, "remark"),
    title: "What the last run said about marks. Click for the next",
    hidden: remarked.value.length === 0,
  }));
}

function markList(): HTMLElement {
  const rows = el("div");
  const list = el("div", { className: "mark-list", role: "listbox", ariaLabel: "Marks", tabIndex: 0 }, rows);
  const firstInSight = signal(0);
  list.onscroll = () => firstInSight.value = Math.floor(list.scrollTop / ROW_PIXELS);
  list.onpointerleave = () => pointedAt.value = null;
  list.onkeydown = onArrow;
  effect(() => {
    const { length } = marks.value;
    const first = clamp(firstInSight.value - ROWS.above, 0, Math.max(0, length - ROWS.made));
    Object.assign(rows.style, { height: `${length * ROW_PIXELS}px`, paddingTop: `${first * ROW_PIXELS}px` });
    fill(rows, ...Array.from({ length: Math.min(length, ROWS.made) }, (_, n) => row(flipped(first + n))));
  });
  watch(selected, (index) => {
    if (index === null) return list.removeAttribute("aria-activedescendant");
    list.setAttribute("aria-activedescendant", `mark-${index}`);
    // Once the fields below have taken their room.
    requestAnimationFrame(() => {
      const top = flipped(index) * ROW_PIXELS;
      list.scrollTop = clamp(list.scrollTop, top + ROW_PIXELS - list.clientHeight, top);
    });
  });
  return list;
}

function onArrow(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const last = marks.value.length - 1;
  if (event.altKey) reorderSelected(step);
  else select(selected.value === null ? last : clamp(selected.value + step, 0, last));
}

/** Takes the hand, which can move it, and brings it into sight. */
function select(index: number): void {
  const places = marks.value[index].points.map(([x, y]): [number, number] => [y * mapSize.value, x * mapSize.value]);
  batch(() => {
    tool.value = null;
    selected.value = index;
  });
  if (!map.getBounds().intersects(places)) map.panTo(places[0]);
}

/** What tells it from others of its kind. */
function summaryOf(mark: Mark): string {
  if (isPin(mark)) return captionOf(mark) ?? "";
  return isBackdrop(mark) ? "whole map" : inWords([detailOf(mark).value ?? ""].flat().join(", "));
}

function row(index: number): HTMLElement {
  const mark = marks.value[index];
  const { label, icon: path, colour } = DESCRIPTORS[mark.kind];
  const said = saidOf(mark).at(0);
  const summary = el("span", { className: "help" }, said?.text ?? summaryOf(mark));
  const name = el("span", { className: "clipped" }, mark.name || label, " ", summary);
  const number = el("span", { className: "help clipped" }, String(index + 1));
  const option = el("div", { id: `mark-${index}`, role: "option" }, icon(path), name, said && badge(said), number);
  option.title = said?.text ?? "";
  option.ariaSelected = String(index === selected.value);
  // Not a click, which is lost when the press ends an edit and so makes the rows again.
  option.onpointerup = ({ button }) => button === 0 && select(index);
  option.onpointerenter = () => pointedAt.value = index;
  option.style.cssText = `--kind: ${colour}; height: ${ROW_PIXELS}px`;
  return option;
}

function editor(): HTMLElement {
  const fields = computed(() => {
    const mark = selectedMark.value;
    return mark ? offered(fieldsOf(mark.kind), isPolygon(mark)) : [];
  });
  const properties = computed(() => selectedMark.value ? propertiesOf(selectedMark.value) : {});
  const controls = fieldControls(fields, properties, (key, value) => {
    if (selectedMark.value) replaceSelected(withField(selectedMark.value, key, value));
  });
  const title = bind(
    el("b"),
    () => ({ textContent: selectedMark.value && DESCRIPTORS[selectedMark.value.kind].label }),
  );
  const up = iconButton(ICONS.up, "Move up", () => reorderSelected(1), "Move up: higher marks win (Alt+↑)");
  const down = iconButton(ICONS.down, "Move down", () => reorderSelected(-1), "Move down (Alt+↓)");
  const bin = iconButton(ICONS.bin, "Delete", deleteSelected, "Delete (Del)");
  bind(up, () => ({ disabled: selected.value === marks.value.length - 1 }));
  bind(down, () => ({ disabled: selected.value === 0 }));
  const said = el("div");
  live(said, () => selectedMark.value ? saidOf(selectedMark.value).map(remarkLine) : []);
  const box = div("mark-editor", div("row", title, up, down, bin), said, controls);
  return bind(box, () => ({ hidden: !selectedMark.value }));
}
