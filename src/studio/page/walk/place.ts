// Keeping the 3D view and the map at the same place.
import { clamp } from "../../../base/numbers.ts";
import { map } from "../map.ts";
import { place } from "../viewing.ts";
import { TILE_METRES } from "./patch.ts";
import type { Rig } from "./rig.ts";

/** The map fetches pictures wherever it is sent, so it is told only once the camera has rested. */
const REST_MS = 400;

export class SharedPlace {
  /** The map's place when the two last agreed. */
  #agreed: typeof place.value = null;
  #told = "";
  #isTelling = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly rig: Rig) {}

  /** Goes where the map has gone. An orbit is as far away as the map's screen is high. */
  follow(): void {
    const [rig, from, to] = [this.rig, this.#agreed, place.peek()];
    if (!to || this.#isTelling) return;
    this.#agreed = to;
    // A change of the window's size nudges the map, and a map of another size is fitted afresh.
    const pixels = from ? Math.hypot(to.x - from.x, to.y - from.y) * 2 ** to.zoom : Infinity;
    if (from && (from.size !== to.size || (pixels < 2 && from.zoom === to.zoom))) return;
    if (rig.mode === "fly") rig.setMode("orbit");
    rig.moveTo(to.x * TILE_METRES, to.y * TILE_METRES);
    rig.distance = map.getSize().y * TILE_METRES / 2 ** to.zoom;
    this.#told = this.#stance();
  }

  tellSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.tell(), REST_MS);
  }

  tell(): void {
    if (this.#told === this.#stance()) return;
    const { x, z, distance, mode, extent } = this.rig;
    const zoom = mode === "orbit" ? Math.log2(map.getSize().y * TILE_METRES / distance) : Math.max(map.getZoom(), 2);
    const [column, row] = [x, z].map((at) => clamp(at, 0, extent) / TILE_METRES);
    this.#isTelling = true;
    map.setView([row, column], zoom, { animate: false });
    this.#isTelling = false;
    this.#agreed = place.peek();
    this.#told = this.#stance();
  }

  #stance(): string {
    const { x, z, distance } = this.rig;
    return [x, z, distance].join();
  }
}
