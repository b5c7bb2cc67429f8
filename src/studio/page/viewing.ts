// How the user is looking at the map. The browser keeps it, so that a reload changes nothing.
import type { Point, ViewName } from "../protocol.ts";
import { computed, effect, type Signal, signal } from "./deps.ts";
import { shownMap } from "./status.ts";

export function remembered<T>(key: string, initial: T, storage: Storage = sessionStorage): Signal<T> {
  const value = signal<T>(JSON.parse(storage.getItem(key) ?? "null") ?? initial);
  effect(() => storage.setItem(key, JSON.stringify(value.value)));
  return value;
}

export const VIEW_LABELS: Record<ViewName, string> = {
  height: "Height",
  relief: "Relief",
  topography: "Topography",
  biomes: "Biomes",
  cave: "Cave",
};

export const VIEW_NAMES = Object.keys(VIEW_LABELS) as ViewName[];

export const chosenView = remembered<ViewName>("view", "relief");
/** The chosen view waits while a map that lacks it is shown. */
export const view = computed(() => shownMap.value?.legends[chosenView.value] ? chosenView.value : "relief");

/** The middle of the screen on a map of this size. At zoom 0 a tile is a pixel, and each step doubles it. */
export const place = remembered<Point & { zoom: number; size: number } | null>("place", null);

export const gridShown = remembered("grid shown", false);
export const gridCells = remembered("grid cells", 8);
export const pinsShown = remembered("pins shown", true);
export const marked = remembered<Point | null>("marked", null);
export const hovered = signal<Point | null>(null);

export const isSameTile = (a: Point | null, b: Point | null): boolean => a?.x === b?.x && a?.y === b?.y;

/** Marks a tile, or takes the marker off the one that has it. */
export function toggleMarker(tile: Point | null): void {
  marked.value = isSameTile(tile, marked.value) ? null : tile;
}
