// The keys for drawing.
import { part } from "../dom.ts";
import { map } from "../map.ts";
import { finishClicks } from "./gestures.ts";
import { deleteSelected, finish, redo, undo } from "./history.ts";
import { abandonPress } from "./pointer.ts";
import { clicked, panning, scaleTool, selected, tool } from "./state.ts";

const SIZE_STEP = 1.2;
const TYPED_IN = 'input:not([type="range"], [type="checkbox"]), textarea, dialog';

type Action = (() => unknown) | false;

export function mountKeys(): void {
  // Ahead of the map's own keys, so that one Escape does one thing.
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", ({ key }) => key === " " && (panning.value = false));
  addEventListener("blur", () => panning.value = false);
}

function onKey(event: KeyboardEvent): void {
  const { ctrlKey, metaKey, altKey } = event;
  const target = event.target instanceof Element ? event.target : document.body;
  // With Alt it is AltGr, by which many keyboards type a bracket.
  const actionFor = (ctrlKey || metaKey) && !altKey ? commandFor : plainActionFor;
  const action = part("div", "walk").hidden && actionFor(event, target);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** A field has an undo of its own for its typing. A mark's field needs it only until the mark has taken the value. */
function commandFor({ key = "", shiftKey }: KeyboardEvent, target: Element): Action {
  const isTaken = target instanceof HTMLInputElement && target.closest(".mark-fields") &&
    target.value === target.defaultValue;
  if (target.closest(TYPED_IN) && !isTaken) return false;
  const step = ({ z: shiftKey ? redo : undo, y: redo } as Record<string, Action>)[key.toLowerCase()];
  return step && (() => abandonPress() || step());
}

/** Nothing, where the key has no work to do here and is left to others. */
function plainActionFor({ key = "" }: KeyboardEvent, target: Element): Action {
  if (target.closest(TYPED_IN)) return false;
  const isDrawing = clicked.value.length > 0;
  const isAtMarks = target.matches(
    "body, :is(#map, #tools, #marks, #map *, #tools *, #marks *):not(input, select, option)",
  );
  const erase = isAtMarks && (isDrawing ? () => abandonPress() || undo() : selected.value !== null && deleteSelected);
  const actions: Record<string, Action> = {
    "Delete": erase,
    "Backspace": erase,
    "Enter": isDrawing && (() => abandonPress() || finishClicks()),
    "Escape": (tool.value !== null || selected.value !== null) && letGo,
    " ": map.getContainer().matches(":hover, :focus") && (() => panning.value = true),
    "[": () => scaleTool(1 / SIZE_STEP),
    "]": () => scaleTool(SIZE_STEP),
  };
  return actions[key] ?? false;
}

/** Of one thing at a time: the drag, the unfinished mark, and then the tool or the selection. */
function letGo(): void {
  if (abandonPress()) return;
  if (clicked.value.length > 0) finish();
  else tool.value = selected.value = null;
}
