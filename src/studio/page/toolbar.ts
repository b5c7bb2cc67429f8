// The controls around the map, and its keys.
import type { MapKind, ViewName } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, type Signal } from "./deps.ts";
import { bind, button, el, fill, iconButton, isPlainKey, live, part, pressedIf, watch } from "./dom.ts";
import { form, sketching } from "./form.ts";
import { ICONS } from "./icons.ts";
import { fit, map, mapSize, tileAt, zoomBy } from "./map.ts";
import { notice } from "./notices.ts";
import { maps, shownKind, shownMap } from "./status.ts";
import {
  chosenView,
  gridCells,
  gridShown,
  hovered,
  marked,
  pinsShown,
  toggleMarker,
  view,
  VIEW_LABELS,
  VIEW_NAMES,
} from "./viewing.ts";

const KIND_LABELS: Record<MapKind, string> = {
  sketch: "Sketch",
  quick: "Quick map",
  before: "Before",
  world: "World",
  after: "After",
};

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
  const choice = pressedIf(button("", () => call("show", { kind })), () => shownKind.value === kind);
  return bind(choice, () => {
    const { before, after } = maps.value;
    const disabled = !maps.value[kind];
    const isOfMaking = kind === "sketch" || kind === "quick";
    const hidden = isOfMaking ? form.value.revision !== undefined : kind !== "world" && disabled;
    // Beside one side of a revision, the world is the other.
    const side = kind === "world" && (after ? "before" : before && "after");
    return { disabled, hidden, textContent: KIND_LABELS[side || kind] };
  });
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

const PAN_PIXELS = 120;

const KEYS: Record<string, () => unknown> = {
  ...Object.fromEntries(VIEW_NAMES.map((name, i) => [i + 1, () => chosenView.value = name])),
  arrowleft: () => map.panBy([-PAN_PIXELS, 0]),
  arrowright: () => map.panBy([PAN_PIXELS, 0]),
  arrowup: () => map.panBy([0, -PAN_PIXELS]),
  arrowdown: () => map.panBy([0, PAN_PIXELS]),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  f: () => fit(),
  g: () => gridShown.value = !gridShown.value,
  m: () => toggleMarker(hovered.value ?? tileAt(map.getCenter())),
  escape: () => marked.value = null,
};

/** Whatever is mounted before this can keep a key for itself, by preventing its default. */
export function mountKeys(): void {
  addEventListener("keydown", (event) => {
    // A browser that fills in a field sends an event with no key.
    const { key = "", defaultPrevented } = event;
    const action = KEYS[key.toLowerCase()];
    const isMapInView = shownMap.value && part("div", "walk").hidden;
    if (!action || !isMapInView || defaultPrevented || !isPlainKey(event)) return;
    event.preventDefault();
    action();
  });
}
