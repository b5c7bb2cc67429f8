// The Leaflet map, whose coordinates are tiles: longitude is x, and latitude is y, from the top.
import { clamp } from "../../base/numbers.ts";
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
  // Folding a panel resizes the map too, so the map is watched and not the window.
  trackResize: false,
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

/** Where a zoom that is under way should end. Leaflet drops a request that comes during one, so it is asked again. */
let aim: { centre: L.LatLng; zoom: number } | undefined;

function steer(centre: L.LatLng, wantedZoom: number): void {
  const zoom = clamp(wantedZoom, map.getMinZoom(), MOST_ZOOM);
  if (aim || zoom !== map.getZoom()) aim = { centre, zoom };
  map.setView(centre, zoom);
}

function keepSteering(): void {
  const last = aim;
  aim = undefined;
  if (last && last.zoom !== map.getZoom()) steer(last.centre, last.zoom);
}

export function zoomBy(steps: number): void {
  steer(aim?.centre ?? map.getCenter(), (aim?.zoom ?? map.getZoom()) + steps);
}

export function fit(): void {
  steer(boundsOf(mapSize.value).getCenter(), fittingZoom());
}

export function goTo(tile: Point): void {
  steer(middleOf(tile), Math.max(map.getZoom(), CLOSE_ZOOM));
}

/** Takes in a new size, of the map or of its room on the screen. */
function measure(): void {
  map.invalidateSize();
  // Leaflet's own setters would begin to glide the old view into the new limits.
  Object.assign(map.options, { minZoom: fittingZoom() - 1 });
}

/** With no gliding, and by default to the whole map. */
function jump(centre: L.LatLngExpression = boundsOf(mapSize.value).getCenter(), zoom = fittingZoom()): void {
  aim = undefined;
  map.setView(centre, zoom, { animate: false });
}

/** A map that was whole on the screen stays so. */
function followResize(): void {
  if (mapSize.value === 0) return;
  const wasWhole = map.getZoom() === fittingZoom() && map.getBounds().contains(boundsOf(mapSize.value));
  measure();
  if (wasWhole) jump();
}

export function mountMap(): void {
  // Any map of the same size keeps the place, so that two can be compared.
  watch(mapSize, (size) => {
    if (size === 0) return;
    const last = place.value;
    measure();
    if (last?.size === size) jump([last.y, last.x], last.zoom);
    else jump();
  });
  map.on("zoomend", keepSteering);
  map.on("moveend", () => {
    const { lat: y, lng: x } = map.getCenter();
    place.value = { x, y, zoom: map.getZoom(), size: mapSize.value };
    comeBackIfLost();
  });
  new ResizeObserver(followResize).observe(map.getContainer());
  map.getContainer().addEventListener("wheel", hastenWithShift, { capture: true });
}

/** Not Leaflet's maxBounds, which pins a map smaller than the screen to its middle, whatever the wheel points at. */
function comeBackIfLost(): void {
  const size = mapSize.value;
  const { lat, lng } = map.getCenter();
  if (!map.getBounds().pad(-0.1).intersects(boundsOf(size))) map.panTo([clamp(lat, 0, size), clamp(lng, 0, size)]);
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
