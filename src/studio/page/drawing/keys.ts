// The keys for drawing.
import { part } from "../dom.ts";
import { map } from "../map.ts";
import { finishTrail } from "./gestures.ts";
import { deleteSelected, redo, undo } from "./history.ts";
import { abandonPress } from "./pointer.ts";
import { panning, scaleTool, selected, tool, trail } from "./state.ts";

const SIZE_STEP = 1.2;
const TYPED_IN = 'input:not([type="range"], [type="checkbox"]), textarea, dialog';

const isDrawing = (): boolean => trail.value.length > 0;

export function mountKeys(): void {
  // Ahead of the map's own keys, so that one Escape does one thing.
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", ({ key }) => key === " " && (panning.value = false));
  addEventListener("blur", () => panning.value = false);
}

function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.closest(TYPED_IN);
  const action = !isTyping && part("div", "walk").hidden && actionFor(event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** Nothing, where the key has no work to do here and is left to others. */
function actionFor({ key = "", ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): (() => unknown) | false {
  // With Alt it is AltGr, by which many keyboards type a bracket.
  const command = (ctrlKey || metaKey) && !altKey;
  const back = isDrawing() ? stepBack : selected.value !== null && deleteSelected;
  const actions: Record<string, (() => unknown) | false> = {
    "ctrl+z": shiftKey ? stepOn : stepBack,
    "ctrl+y": stepOn,
    "Delete": back,
    "Backspace": back,
    "Enter": isDrawing() && (() => abandonPress() || finishTrail()),
    "Escape": (tool.value !== null || selected.value !== null) && letGo,
    " ": map.getContainer().matches(":hover, :focus") && (() => panning.value = true),
    "[": () => scaleTool(1 / SIZE_STEP),
    "]": () => scaleTool(SIZE_STEP),
  };
  return actions[command ? `ctrl+${key.toLowerCase()}` : key] ?? false;
}

/** A mark that is half made is undone before any that is finished. */
function stepBack(): void {
  if (abandonPress()) return;
  if (isDrawing()) trail.value = trail.value.slice(0, -1);
  else undo();
}

function stepOn(): void {
  if (!abandonPress()) redo();
}

/** Of one thing at a time: the drag, the unfinished mark, and then the tool or the selection. */
function letGo(): void {
  if (abandonPress()) return;
  if (isDrawing()) trail.value = [];
  else tool.value = selected.value = null;
}
