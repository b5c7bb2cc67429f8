// Sharing the mouse, the pen and the fingers between the gestures and Leaflet.
import type { DesignPoint } from "../../../design/marks.ts";
import { computed, effect } from "../deps.ts";
import { watch } from "../dom.ts";
import { map, mapSize } from "../map.ts";
import { type Gesture, gestureFrom, graspedAt, markAt } from "./gestures.ts";
import { extend } from "./history.ts";
import { clicked, cursor, manner, markThrough, panning, pointedAt, selected, tool, toolFields } from "./state.ts";

/** A press that wanders less than this is a click. */
const CLICK_PIXELS = 4;
const MAIN_BUTTON = 0, MIDDLE_BUTTON = 1;

const container = map.getContainer();

/** With no gesture, it is Leaflet's to pan with. */
let press: { id: number; start: DesignPoint; x: number; y: number; wasDragged: boolean; gesture?: Gesture } | undefined;

function pointOf(event: PointerEvent): DesignPoint {
  const { lat, lng } = map.mouseEventToLatLng(event);
  return [lng / mapSize.value, lat / mapSize.value];
}

export function mountPointer(): void {
  // Ahead of Leaflet, which must be told to stand by before it sees the press.
  container.addEventListener("pointerdown", onPress, { capture: true });
  container.addEventListener("pointermove", onMove);
  container.addEventListener("pointerleave", () => cursor.value = pointedAt.value = null);
  addEventListener("pointerup", onRelease);
  addEventListener("pointercancel", abandonPress);
  // The middle button pans, where some browsers would scroll or paste.
  container.addEventListener("mousedown", (event) => event.button === MIDDLE_BUTTON && event.preventDefault());

  watch(computed(() => `${tool.value} ${manner.value}`), abandonPress);
  // The tool's fields hold for the whole of the mark that it is making.
  watch(toolFields, () => clicked.value.length > 0 && extend(markThrough(clicked.value)));
  watch(tool, (kind) => {
    if (kind) selected.value = pointedAt.value = null;
    for (const handler of [map.doubleClickZoom, map.boxZoom]) kind ? handler.disable() : handler.enable();
  });
  // As when the marks are replaced in the middle of a drag.
  watch(selected, (index) => index === null && !tool.value && abandonPress());
  effect(() => void container.classList.toggle("panning", panning.value));
  effect(() => void container.classList.toggle("mid-mark", clicked.value.length > 0));
}

function endPress(): typeof press {
  const ended = press;
  press = undefined;
  if (ended?.gesture) map.dragging.enable();
  return ended;
}

/** Says whether there was a gesture to give up. */
export function abandonPress(): boolean {
  const gesture = endPress()?.gesture;
  gesture?.abandon();
  return gesture !== undefined;
}

function onPress(event: PointerEvent): void {
  // A second finger makes it a pinch.
  abandonPress();
  const isOnCard = event.target instanceof Element && event.target.closest(".leaflet-tooltip, button");
  if (!event.isPrimary || event.button !== MAIN_BUTTON || panning.value || isOnCard || mapSize.value === 0) return;
  // A field that is being typed in takes effect first.
  container.focus({ preventScroll: true });
  const start = pointOf(event);
  press = { id: event.pointerId, start, x: event.x, y: event.y, wasDragged: false, gesture: gestureFrom(start) };
  if (!press.gesture) return;
  map.dragging.disable();
  container.setPointerCapture(event.pointerId);
}

function onMove(event: PointerEvent): void {
  if (!event.isPrimary || mapSize.value === 0) return;
  const point = pointOf(event);
  cursor.value = tool.value ? point : null;
  if (press?.id === event.pointerId) {
    press.wasDragged ||= Math.hypot(event.x - press.x, event.y - press.y) > CLICK_PIXELS;
    // A busy page gets one event for many moves, and a curve needs them all.
    const moves = event.getCoalescedEvents?.() ?? [];
    if (press.wasDragged) { for (const move of moves.length > 0 ? moves : [event]) press.gesture?.drag(pointOf(move)); }
  } else if (event.buttons === 0) {
    const grasped = tool.value ? null : graspedAt(point);
    pointedAt.value = tool.value ? null : grasped ?? markAt(point);
    container.classList.toggle("grasping", grasped !== null);
  }
}

function onRelease(event: PointerEvent): void {
  if (press?.id !== event.pointerId) return;
  const { gesture, start, wasDragged } = endPress()!;
  gesture?.release(wasDragged);
  if (!tool.value && !wasDragged) selected.value = markAt(start);
}
