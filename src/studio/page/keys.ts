// The map's keys.
import { part } from "./dom.ts";
import { fit, map, tileAt, zoomBy } from "./map.ts";
import { shownMap } from "./status.ts";
import { chosenView, gridShown, hovered, marked, toggleMarker, VIEW_NAMES } from "./viewing.ts";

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
    const { key = "", target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const action = KEYS[key.toLowerCase()];
    const isTyping = target instanceof Element && target.closest("input, select, textarea, dialog");
    const isMapInView = shownMap.value && part("div", "walk").hidden;
    if (!action || !isMapInView || isTyping || defaultPrevented || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    action();
  });
}
