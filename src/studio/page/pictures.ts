// The map's pictures, fetched a square at a time.
import type { MapInfo, ViewName } from "../protocol.ts";
import { computed, L } from "./deps.ts";
import { watch } from "./dom.ts";
import { boundsOf, map, MOST_ZOOM } from "./map.ts";
import { shownMap } from "./status.ts";
import { place, view } from "./viewing.ts";

/** Pictures have twice the screen's pixels each way. Shrinking them averages out trees and ore, which would sparkle. */
const OVERSAMPLING = 2;
/** How long Leaflet takes to fade a picture in. */
const FADE_MS = 250;

const zoomOf = (stride: number): number => -Math.log2(stride * OVERSAMPLING);
const strideOf = (zoom: number): number => 2 ** -zoom / OVERSAMPLING;

/** Tiles to a pixel, in the pictures that are on the screen. */
export const stride = computed(() => {
  const { spacing = 1, size = 1, pixels = 1 } = shownMap.value ?? {};
  return Math.min(Math.max(strideOf(Math.round(place.value?.zoom ?? 0)), spacing), size / pixels);
});

class Pictures extends L.TileLayer {
  readonly size: number;
  readonly #address: string;

  constructor(info: MapInfo, view: ViewName) {
    super("", {
      bounds: boundsOf(info.size),
      tileSize: info.pixels / OVERSAMPLING,
      minNativeZoom: zoomOf(info.size / info.pixels),
      maxNativeZoom: zoomOf(info.spacing),
      minZoom: -Infinity,
      maxZoom: MOST_ZOOM,
      updateWhenZooming: false,
    });
    this.size = info.size;
    this.#address = `/tiles/${info.id}/${view}`;
  }

  override getTileUrl({ x, y, z }: L.Coords): string {
    return `${this.#address}/${strideOf(z)}/${x}/${y}`;
  }
}

export function mountPictures(): void {
  const container = map.getContainer();
  let current: Pictures | undefined, backdrop: Pictures | undefined;
  watch(computed(() => shownMap.value && new Pictures(shownMap.value, view.value)), (pictures) => {
    if (!pictures) {
      for (const old of [current, backdrop]) old?.remove();
      return;
    }
    // The last whole picture stays behind until the new one covers it, so that a change does not flash.
    if (current?.isLoading()) current.remove();
    else {
      backdrop?.remove();
      backdrop = current;
    }
    const covered = backdrop;
    if (covered?.size !== pictures.size) covered?.remove();
    pictures.on("loading load", () => pictures === current && (container.ariaBusy = String(pictures.isLoading())));
    pictures.once("load", () => setTimeout(() => covered?.remove(), FADE_MS));
    (current = pictures).addTo(map);
  });
  // Close up, a tile is a square with edges. A sketch's cells are not tiles, and look better blurred.
  const isCloseUp = computed(() => shownMap.value?.spacing === 1 && (place.value?.zoom ?? 0) >= 1);
  watch(isCloseUp, (isCloseUp) => container.classList.toggle("close-up", isCloseUp));
}
