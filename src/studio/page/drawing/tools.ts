// The bar above the map: a row of tools, and a row of settings for the one in hand.
import { DESCRIPTORS } from "../../../design/kinds.ts";
import { MARK_KINDS, type MarkKind } from "../../../design/marks.ts";
import { computed, effect } from "../deps.ts";
import { button, el, fill, part, watch } from "../dom.ts";
import { fieldControls, glyphButton } from "./controls.ts";
import { AREA_MANNERS, type Manner, mannersOf, offered } from "./fields.ts";
import { canRedo, canUndo, redo, startFromSea, startsFromSea, undo } from "./history.ts";
import { chosenManner, manner, marksShown, selected, setToolField, tool, toolFields, trail } from "./state.ts";

const ICONS = {
  hand:
    "M5 9V4a1 1 0 0 1 2 0v3.5V3a1 1 0 0 1 2 0v4.5V3.5a1 1 0 0 1 2 0V8 5.5a1 1 0 0 1 2 0V10c0 2.5-1.5 4-4 4s-3.5-1-6.3-5c-.5-1 .7-1.5 1.3-1z",
  undo: "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  eye: "M1.5 8Q8 0 14.5 8 8 16 1.5 8zM8 6.5a1.5 1.5 0 0 0 0 3 1.5 1.5 0 0 0 0-3",
};

const MANNERS: Record<Manner, { label: string; hint: string }> = {
  brush: { label: "Brush", hint: "Drag, or click for a disc" },
  line: { label: "Line", hint: "Drag, or click point by point" },
  outline: { label: "Outline", hint: "Drag around it, or click its corners" },
  point: { label: "Point", hint: "Click to place it" },
};

const hint = computed(() => {
  if (!manner.value) {
    return selected.value === null ? "Pick a tool to draw, or click a mark" : "Drag the mark, or one of its points";
  }
  const isUnfinished = trail.value.length > 0 && manner.value !== "brush";
  return isUnfinished ? "Double-click or Enter ends it" : MANNERS[manner.value].hint;
});

export function mountTools(): void {
  const hand = glyphButton(
    ICONS.hand,
    "Hand",
    "Hand: pan, and select or move marks (Esc, or hold Space)",
    () => tool.value = null,
  );
  watch(tool, (kind) => hand.ariaPressed = String(kind === null));
  const byGroup = Map.groupBy(MARK_KINDS, (kind) => DESCRIPTORS[kind].group);
  const groups = [...byGroup].map(([name, kinds]) => group(name, ...kinds.map(toolButton)));
  const row = el("div", { className: "tool-row" }, group("Hand", hand), ...groups, historyGroup());
  fill(part("div", "tools"), row, el("div", { className: "tool-settings" }, settingsRow()));
}

function group(ariaLabel: string, ...buttons: HTMLElement[]): HTMLElement {
  return el("div", { className: "segments", role: "group", ariaLabel }, ...buttons);
}

function toolButton(kind: MarkKind): HTMLElement {
  const { label, help, icon, colour } = DESCRIPTORS[kind];
  const choice = glyphButton(icon, label, `${label}: ${help}`, () => tool.value = tool.value === kind ? null : kind);
  choice.style.setProperty("--kind", colour);
  watch(tool, (current) => choice.ariaPressed = String(current === kind));
  return choice;
}

function historyGroup(): HTMLElement {
  const back = glyphButton(ICONS.undo, "Undo", "Undo (Ctrl+Z)", undo);
  const on = glyphButton(ICONS.redo, "Redo", "Redo (Ctrl+Y)", redo);
  const eye = glyphButton(
    ICONS.eye,
    "Show marks",
    "Show or hide the marks",
    () => marksShown.value = !marksShown.value,
  );
  effect(() => {
    back.disabled = !canUndo.value;
    on.disabled = !canRedo.value;
    eye.ariaPressed = String(marksShown.value);
  });
  return group("Marks", back, on, eye);
}

function mannerButton(name: Manner): HTMLElement {
  const choice = button(MANNERS[name].label, () => chosenManner.value = name, { title: MANNERS[name].hint });
  watch(manner, (current) => choice.ariaPressed = String(current === name));
  return choice;
}

function settingsRow(): HTMLElement {
  const title = el("b");
  const manners = group("Manner", ...AREA_MANNERS.map(mannerButton));
  const fields = computed(() => tool.value ? offered(DESCRIPTORS[tool.value].fields, manner.value === "outline") : []);
  const sea = button("Start from all sea", startFromSea, {
    title: "Puts sea under all the marks, so that the only land is yours",
  });
  const help = el("span", { className: "help" });
  effect(() => {
    const kind = tool.value;
    title.textContent = kind ? DESCRIPTORS[kind].label : "Draw";
    manners.hidden = !kind || mannersOf(kind).length === 1;
    sea.hidden = startsFromSea.value || ![null, "land", "sea"].includes(kind);
  });
  watch(hint, (text) => help.textContent = help.title = text);
  return el(
    "div",
    {},
    title,
    manners,
    fieldControls(fields, toolFields, setToolField),
    el("div", { className: "hint" }, help),
    sea,
  );
}
