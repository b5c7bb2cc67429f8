// Fetching the patches of one map as the eye needs them, and forgetting those that it has left behind.
import type { MapInfo } from "../../protocol.ts";
import { Patch, type Position, type Square } from "./patch.ts";
import { coverFor } from "./quadtree.ts";

/** A browser has six connections to the studio, and the rest of the page needs some. */
const MOST_REQUESTS = 3;
const MOST_KEPT = 320;

const keyOf = ({ x, y, side }: Square): string => `${side}/${x / side}/${y / side}`;

export class Stream {
  /** Whether there is more detail to come. */
  busy = true;
  /** The longest unused first. */
  readonly #kept = new Map<string, Patch>();
  readonly #asked = new Set<string>();
  #eye: Position = { x: 0, y: 0, z: 0 };
  #hasEnded = false;

  constructor(private readonly map: MapInfo, private readonly onArrival: () => void) {}

  /** The best that there is so far, which at first is nothing. It sends for better. */
  patchesFor(eye: Position): Patch[] {
    this.#eye = eye;
    const whole = { x: 0, y: 0, side: this.map.size };
    const loaded = (square: Square): Patch | undefined => this.#kept.get(keyOf(square));
    const root = loaded(whole);
    const cover = root && coverFor(eye, root, this.map.spacing, loaded);
    const missing = this.#hasEnded ? [] : cover?.missing ?? [whole];
    this.busy = missing.length > 0;
    for (const square of missing) {
      if (this.#asked.size < MOST_REQUESTS && !this.#asked.has(keyOf(square))) this.#fetch(square);
    }
    for (const patch of cover?.needed ?? []) {
      this.#kept.delete(keyOf(patch.square));
      this.#kept.set(keyOf(patch.square), patch);
    }
    for (const key of this.#kept.keys()) if (this.#kept.size > MOST_KEPT) this.#kept.delete(key);
    return cover?.patches ?? [];
  }

  async #fetch(square: Square): Promise<void> {
    const key = keyOf(square);
    this.#asked.add(key);
    const bytes = await fetch(`/ground/${this.map.id}/${key}`)
      .then((response) => response.status === 200 ? response.arrayBuffer() : null).catch(() => null);
    this.#asked.delete(key);
    // Otherwise the map has been replaced or the studio has stopped, and the status will say which.
    if (bytes) this.#kept.set(key, new Patch(square, new Int32Array(bytes)));
    else this.#hasEnded = true;
    // Now, so that a slow frame does not hold up the next request.
    this.patchesFor(this.#eye);
    this.onArrival();
  }
}
