// The marks over the map, on three canvases, so that a moving pointer repaints only the little that follows it.
import type { Mark } from "../../../design/marks.ts";
import { computed, L, type ReadonlySignal } from "../deps.ts";
import { el, watch } from "../dom.ts";
import { marks } from "../form.ts";
import { map, mapSize } from "../map.ts";
import { extentOf, isBackdrop, isNear, isPin, lengthOf, type Points, widthOf } from "./geometry.ts";
import { LABEL, paintBrush, paintHandles, paintPin, paintShape, PEN, type Surface } from "./paint.ts";
import {
  carried,
  clicked,
  cursor,
  manner,
  marksShown,
  markThrough,
  panning,
  pointedAt,
  selected,
  selectedMark,
  tool,
  toolFields,
  trail,
  unfinished,
} from "./state.ts";

/** Above Leaflet's lines, and below its markers. */
const PANE_LEVEL = "450";
/** How far off the screen a mark may be and still show, as a long label does. */
const MARGIN_PIXELS = 400;
/** More marks than this are carried along by a pan, and painted afresh only when it ends. 2,000 take some 0.2 s. */
const MOST_IN_MOTION = 100;
/** Points that are closer together than this get no handles, which would leave nowhere to take hold of the whole. */
const HANDLE_GAP_PIXELS = 24;

/** A volcano is both a shape and a pin. */
const hasShape = (mark: Mark): boolean => isPin(mark) ? widthOf(mark) > 0 : !isBackdrop(mark);

/** The index of the mark that has left its place in a drag. */
const lifted = computed(() => carried.value ? selected.value : null);
const resting = computed(() => marksShown.value ? marks.value.filter((_, i) => i !== lifted.value) : []);
/** The largest first, since a shape rubs out those under it. */
const shapes = computed(() => resting.value.filter(hasShape).sort((a, b) => extentOf(b) - extentOf(a)));
/** Labels first, under the pins that share their points. */
const pins = computed(() => resting.value.filter(isPin).sort((a, b) => +(b.kind === "label") - +(a.kind === "label")));

/** The pixels in the map's side. */
export const pixelsAcross = (): number => mapSize.value * 2 ** map.getZoom();

/** The points of a mark that can be dragged one by one at this zoom: all of them, or none. */
export function handlesOf({ points }: Mark): Points {
  return lengthOf(points) * pixelsAcross() >= HANDLE_GAP_PIXELS * (points.length - 1) ? points : [];
}

export function mountOverlay(): void {
  Object.assign(map.createPane("marks").style, { zIndex: PANE_LEVEL, pointerEvents: "none" });
  addCanvas(
    "faint",
    [shapes],
    (surface) => inSight(surface, shapes.value).forEach((mark) => paintShape(surface, mark)),
  );
  addCanvas("pins", [pins], (surface) => inSight(surface, pins.value).forEach((mark) => paintPin(surface, mark)));
  const inHand = [selectedMark, pointedAt, carried, trail, unfinished, cursor, toolFields, manner, panning];
  addCanvas("in-hand", inHand, paintInHand);
}

function inSight({ left, top, side }: Surface, all: readonly Mark[]): Mark[] {
  const { x, y } = map.getSize();
  const screen = { west: -left / side, north: -top / side, east: (x - left) / side, south: (y - top) / side };
  return all.filter((mark) => isNear(mark, screen, MARGIN_PIXELS / side));
}

function paintInHand(surface: Surface): void {
  const paint = (mark: Mark): void => {
    if (!isPin(mark) || hasShape(mark)) paintShape(surface, mark, { bold: true });
    if (isPin(mark)) paintPin(surface, mark, { bold: true });
  };
  const chosen = carried.value ?? selectedMark.value;
  const other = pointedAt.value !== null && pointedAt.value !== selected.value && marks.value[pointedAt.value];
  if (other) paint(other);
  if (chosen) paint(chosen);
  if (chosen && !isPin(chosen)) paintHandles(surface, handlesOf(chosen));
  if (unfinished.value) paintHandles(surface, unfinished.value.points);
  if (!tool.value) return;

  const ahead = cursor.value && !panning.value ? [cursor.value] : [];
  const behind = [...clicked.value, ...trail.value];
  if (behind.length > 0) {
    paint(markThrough([...behind, ...ahead]));
    paintHandles(surface, clicked.value);
  }
  if (ahead.length === 0) return;
  const next = markThrough(ahead);
  if (isPin(next)) paint(next);
  else if (widthOf(next) > 0) paintBrush(surface, ahead[0], widthOf(next));
}

/** A canvas the size of the screen, painted at most once a frame, when the map moves or one of `sources` changes. */
function addCanvas(name: string, sources: ReadonlySignal<unknown>[], paint: (surface: Surface) => void): void {
  const canvas = map.getPane("marks")!.appendChild(el("canvas", { className: `${name} leaflet-zoom-animated` }));
  const pen = canvas.getContext("2d")!;
  let painted = { corner: L.latLng(0, 0), zoom: 0 };
  let isZooming = false;
  let frame = 0;

  const repaint = (): void => {
    if (isZooming) return;
    const size = map.getSize();
    const { x: width, y: height } = size.multiplyBy(devicePixelRatio).round();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${size.x}px`, height: `${size.y}px` });
    L.DomUtil.setPosition(canvas, map.containerPointToLayerPoint([0, 0]));
    painted = { corner: map.containerPointToLatLng([0, 0]), zoom: map.getZoom() };

    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, size.x, size.y);
    Object.assign(pen, PEN, { font: LABEL.font });
    const { x: left, y: top } = map.latLngToContainerPoint([0, 0]);
    if (mapSize.value > 0) paint({ pen, left, top, side: pixelsAcross() });
  };
  const request = (): void => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      repaint();
    });
  };

  // What is painted is stretched along with the pictures, and made sharp at the end.
  const stretch = (center: L.LatLng, zoom: number): void => {
    const middle = map.containerPointToLayerPoint(map.getSize().divideBy(2));
    const corner = middle.add(map.project(painted.corner, zoom)).subtract(map.project(center, zoom));
    L.DomUtil.setTransform(canvas, corner, 2 ** (zoom - painted.zoom));
  };
  map.on("zoomanim", ({ center, zoom }) => {
    isZooming = true;
    stretch(center, zoom);
  });
  map.on("zoom", () => stretch(map.getCenter(), map.getZoom()));
  map.on("zoomend", () => isZooming = false);
  map.on("move", () => marks.value.length <= MOST_IN_MOTION && request());
  map.on("moveend zoomend resize viewreset", request);
  for (const source of [mapSize, ...sources]) watch(source, request);
}
