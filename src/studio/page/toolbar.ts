// The controls around the map.
import type { MapKind, ViewName } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, type Signal } from "./deps.ts";
import { bind, button, el, fill, iconButton, live, part, pressedIf, watch } from "./dom.ts";
import { sketching } from "./form.ts";
import { ICONS } from "./icons.ts";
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
  part("div", "zoom").append(
    iconButton(ICONS.plus, "Zoom in", () => zoomBy(1), "Zoom in (+)"),
    iconButton(ICONS.minus, "Zoom out", () => zoomBy(-1), "Zoom out (-)"),
    iconButton(ICONS.fit, "Whole map", fit, "Whole map (F)"),
  );

  live(part("div", "title"), () => {
    const { title, size } = shownMap.value ?? {};
    return [el("b", { className: "clipped" }, title), size !== undefined && el("span", {}, `${size} × ${size}`)];
  });
  watch(computed(() => shownMap.value?.caveat), (text) => fill(part("div", "caveat"), text && notice("warning", text)));
  watch(sketching, (count) => part("div", "kinds").ariaBusy = String(count > 0));
}

function viewButton(name: ViewName, i: number): HTMLElement {
  const choice = pressedIf(button(VIEW_LABELS[name], () => chosenView.value = name), () => view.value === name);
  return bind(choice, () => {
    const disabled = !shownMap.value?.legends[name];
    return { disabled, title: disabled ? "This view needs a rendered world" : `Key ${i + 1}` };
  });
}

function kindButton(kind: MapKind): HTMLElement {
  const choice = pressedIf(button(KIND_LABELS[kind], () => call("show", { kind })), () => shownKind.value === kind);
  return bind(choice, () => ({ disabled: !maps.value[kind] }));
}

function bindSwitch(control: HTMLButtonElement, on: Signal<boolean>): void {
  pressedIf(control, () => on.value).onclick = () => on.value = !on.value;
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
