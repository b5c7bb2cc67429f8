// The bar above the map: a row of tools, and a row of settings for the one in hand.
import { DESCRIPTORS } from "../../../design/kinds.ts";
import { MARK_KINDS, type MarkKind } from "../../../design/marks.ts";
import { computed } from "../deps.ts";
import { bind, button, div, el, fill, iconButton, part, pressedIf, segments } from "../dom.ts";
import { form } from "../form.ts";
import { ICONS } from "../icons.ts";
import { fieldControls } from "./controls.ts";
import { AREA_MANNERS, type Manner, mannersOf, offered } from "./fields.ts";
import { finishClicks } from "./gestures.ts";
import { canRedo, canUndo, redo, startFromSea, startsFromSea, undo } from "./history.ts";
import { chosenManner, clicked, manner, marksShown, selected, setToolField, tool, toolFields } from "./state.ts";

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
  return clicked.value.length > 0 ? "Double-click or Enter ends it" : MANNERS[manner.value].hint;
});

export function mountTools(): void {
  const title = "Hand: pan, and select or move marks (Esc, or hold Space)";
  const hand = pressedIf(iconButton(ICONS.hand, "Hand", () => tool.value = null, title), () => tool.value === null);
  const byGroup = Map.groupBy(MARK_KINDS, (kind) => DESCRIPTORS[kind].group);
  const groups = [...byGroup].map(([name, kinds]) => segments(name, ...kinds.map(toolButton)));
  const row = div("tool-row", segments("Hand", hand), ...groups, historyButtons());
  fill(part("div", "tools"), row, div("tool-settings", settingsRow()));
}

function toolButton(kind: MarkKind): HTMLElement {
  const { label, help, icon, colour } = DESCRIPTORS[kind];
  const choice = iconButton(icon, label, () => tool.value = tool.value === kind ? null : kind, `${label}: ${help}`);
  choice.style.setProperty("--kind", colour);
  return pressedIf(choice, () => tool.value === kind);
}

function historyButtons(): HTMLElement {
  const back = bind(iconButton(ICONS.undo, "Undo", undo, "Undo (Ctrl+Z)"), () => ({ disabled: !canUndo.value }));
  const on = bind(iconButton(ICONS.redo, "Redo", redo, "Redo (Ctrl+Y)"), () => ({ disabled: !canRedo.value }));
  const eye = iconButton(ICONS.eye, "Show marks", () => marksShown.value = !marksShown.value, "Show or hide the marks");
  return segments("Marks", back, on, pressedIf(eye, () => marksShown.value));
}

function mannerButton(name: Manner): HTMLElement {
  const choice = button(MANNERS[name].label, () => chosenManner.value = name, { title: MANNERS[name].hint });
  return pressedIf(choice, () => manner.value === name);
}

function settingsRow(): HTMLElement {
  const title = bind(el("b"), () => ({ textContent: tool.value ? DESCRIPTORS[tool.value].label : "Draw" }));
  const manners = segments("Manner", ...AREA_MANNERS.map(mannerButton));
  bind(manners, () => ({ hidden: !tool.value || mannersOf(tool.value).length === 1 }));
  const fields = computed(() => tool.value ? offered(DESCRIPTORS[tool.value].fields, manner.value === "outline") : []);
  const sea = button("Start from all sea", startFromSea);
  sea.title = "Puts sea under all the marks, so that the only land is yours";
  const isForLayout = (): boolean => !form.value.revision && [null, "land", "sea"].includes(tool.value);
  bind(sea, () => ({ hidden: startsFromSea.value || !isForLayout() }));
  const end = bind(button("Finish", finishClicks), () => ({ hidden: clicked.value.length === 0 }));
  const advice = bind(
    el("span", { className: "help clipped" }),
    () => ({ textContent: hint.value, title: hint.value }),
  );
  return div("row", title, manners, fieldControls(fields, toolFields, setToolField), div("hint", advice), end, sea);
}
