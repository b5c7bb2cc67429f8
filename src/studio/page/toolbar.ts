// The controls around the map.
import type { MapKind, ViewName } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, effect, type Signal } from "./deps.ts";
import { button, el, fill, live, part, watch } from "./dom.ts";
import { sketching } from "./form.ts";
import { fit, mapSize, zoomBy } from "./map.ts";
import { notice } from "./notices.ts";
import { maps, shownKind, shownMap } from "./status.ts";
import { chosenView, gridCells, gridShown, pinsShown, view, VIEW_LABELS, VIEW_NAMES } from "./viewing.ts";

const KIND_LABELS: Record<MapKind, string> = { sketch: "Sketch", quick: "Quick map", world: "World" };

export function mountToolbar(): void {
  fill(part("div", "views"), ...VIEW_NAMES.map(viewButton));
  fill(part("div", "kinds"), ...(Object.keys(KIND_LABELS) as MapKind[]).map(kindButton));
  bindSwitch(part("button", "grid"), gridShown);
  bindSwitch(part("button", "pins"), pinsShown);
  bindGridCells(part("input", "grid-cells"));
  part("button", "zoom-in").onclick = () => zoomBy(1);
  part("button", "zoom-out").onclick = () => zoomBy(-1);
  part("button", "fit").onclick = () => fit();

  live(part("div", "title"), () => {
    const { title, size } = shownMap.value ?? {};
    return [el("b", {}, title), size !== undefined && el("span", {}, `${size} × ${size}`)];
  });
  watch(computed(() => shownMap.value?.caveat), (text) => fill(part("div", "caveat"), text && notice("warning", text)));
  watch(sketching, (count) => part("div", "kinds").ariaBusy = String(count > 0));
}

function viewButton(name: ViewName, i: number): HTMLElement {
  const choice = button(VIEW_LABELS[name], () => chosenView.value = name);
  effect(() => {
    choice.ariaPressed = String(view.value === name);
    choice.disabled = !shownMap.value?.legends[name];
    choice.title = choice.disabled ? "This view needs a rendered world" : `Key ${i + 1}`;
  });
  return choice;
}

function kindButton(kind: MapKind): HTMLElement {
  const choice = button(KIND_LABELS[kind], () => call("show", { kind }));
  effect(() => {
    choice.ariaPressed = String(shownKind.value === kind);
    choice.disabled = !maps.value[kind];
  });
  return choice;
}

function bindSwitch(control: HTMLButtonElement, on: Signal<boolean>): void {
  control.onclick = () => on.value = !on.value;
  watch(on, (on) => control.ariaPressed = String(on));
}

function bindGridCells(input: HTMLInputElement): void {
  watch(gridCells, (cells) => input.valueAsNumber = cells);
  watch(mapSize, (size) => input.max = String(size));
  input.onchange = () => {
    if (!input.reportValidity()) return;
    gridCells.value = input.valueAsNumber;
    gridShown.value = true;
  };
}
