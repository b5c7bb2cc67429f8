// The Leaflet map, whose coordinates are tiles: longitude is x, and latitude is y, from the top.
import type { Point } from "../protocol.ts";
import { computed, L } from "./deps.ts";
import { part, watch } from "./dom.ts";
import { shownMap } from "./status.ts";
import { place } from "./viewing.ts";

/** 32 pixels to a tile. */
export const MOST_ZOOM = 5;
const CLOSE_ZOOM = 2;
const SHIFT_WHEEL_SPEED = 4;
const FIT_MARGIN = 16;

export const map = L.map(part("div", "map"), {
  crs: L.Util.extend({}, L.CRS.Simple, { transformation: new L.Transformation(1, 0, 1, 0) }),
  center: [0, 0],
  zoom: 0,
  maxZoom: MOST_ZOOM,
  zoomSnap: 0,
  inertiaMaxSpeed: 1500,
  wheelPxPerZoomLevel: 90,
  // Its own keys work only while the map has the focus: see toolbar.ts.
  keyboard: false,
  zoomControl: false,
  attributionControl: false,
});

export const mapSize = computed(() => shownMap.value?.size ?? 0);

export function middleOf({ x, y }: Point): L.LatLng {
  return L.latLng(y + 0.5, x + 0.5);
}

/** Nothing beyond the map's edge. */
export function tileAt({ lat, lng }: L.LatLng): Point | null {
  return [lat, lng].every((at) => at >= 0 && at < mapSize.value) ? { x: Math.floor(lng), y: Math.floor(lat) } : null;
}

export function boundsOf(size: number): L.LatLngBounds {
  return L.latLngBounds([0, 0], [size, size]);
}

function fittingZoom(): number {
  const { x, y } = map.getSize();
  return Math.log2(Math.max(64, Math.min(x, y) - 2 * FIT_MARGIN) / mapSize.value);
}

export function fit(options?: L.ZoomPanOptions): void {
  map.setView(boundsOf(mapSize.value).getCenter(), fittingZoom(), options);
}

export function goTo(tile: Point): void {
  map.setView(middleOf(tile), Math.max(map.getZoom(), CLOSE_ZOOM));
}

export function mountMap(): void {
  // Any map of the same size keeps the place, so that two can be compared.
  watch(mapSize, (size) => {
    if (size === 0) return;
    const last = place.value;
    const at = { animate: false };
    map.invalidateSize();
    // Leaflet's own setters would begin to glide the old view into the new limits.
    Object.assign(map.options, { minZoom: fittingZoom() - 1 });
    if (last?.size === size) map.setView([last.y, last.x], last.zoom, at);
    else fit(at);
  });
  map.on("moveend", () => {
    const { lat: y, lng: x } = map.getCenter();
    place.value = { x, y, zoom: map.getZoom(), size: mapSize.value };
    comeBackIfLost();
  });
  new ResizeObserver(() => map.invalidateSize()).observe(map.getContainer());
  map.getContainer().addEventListener("wheel", hastenWithShift, { capture: true });
}

/** Not Leaflet's maxBounds, which pins a map smaller than the screen to its middle, whatever the wheel points at. */
function comeBackIfLost(): void {
  const size = mapSize.value;
  const { lat, lng } = map.getCenter();
  const onMap = (at: number): number => Math.min(Math.max(at, 0), size);
  if (!map.getBounds().pad(-0.1).intersects(boundsOf(size))) map.panTo([onMap(lat), onMap(lng)]);
}

/** Hands Leaflet a longer turn of the wheel. Some systems make a turn with Shift a sideways one. */
function hastenWithShift(event: WheelEvent): void {
  if (!event.shiftKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const { clientX, clientY, deltaMode } = event;
  const deltaY = SHIFT_WHEEL_SPEED * (event.deltaY || event.deltaX);
  map.getContainer().dispatchEvent(new WheelEvent("wheel", { clientX, clientY, deltaMode, deltaY }));
}
