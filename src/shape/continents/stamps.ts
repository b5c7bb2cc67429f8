// The land mask, and the ragged blobs that are stamped onto it. Positions and sizes are shares of the map's side.
import { clamp } from "../../base/numbers.ts";
import { GUIDE_SIDE } from "../../design/guide.ts";
import type { Random } from "../../grid/random.ts";
import type { Point } from "../../grid/rect.ts";

/** Cells a side of the land mask, at any map size. Noise supplies the detail below a cell. */
export const LAND_SIDE = GUIDE_SIDE;
const STAMP_SIDE = 32;

export type Stamp = Uint8Array;

export function makeStamp(random: Random): Stamp {
  const noise = random.noise();
  const narrowing = random.between(1, 1.5), offset = random.between(0, 99);
  return new Uint8Array(STAMP_SIDE * STAMP_SIDE).map((_, i) => {
    const x = 2 * (i % STAMP_SIDE + 0.5) / STAMP_SIDE - 1;
    const y = 2 * (Math.floor(i / STAMP_SIDE) + 0.5) / STAMP_SIDE - 1;
    const outline = 0.7 + 0.2 * noise(x + offset, y) + 0.1 * noise(2.5 * x, 2.5 * y + offset);
    return Math.sqrt(x * x + y * y * narrowing) < outline ? 1 : 0;
  });
}

export class LandMask {
  /** 1 for land. */
  readonly cells = new Uint8Array(LAND_SIDE * LAND_SIDE);
  #count = 0;

  /** `room` is 1 where land may be. */
  constructor(private readonly random: Random, private readonly room: Uint8Array) {}

  /** How much of the map is land, from 0 to 1. */
  get share(): number {
    return this.#count / this.cells.length;
  }

  isLand(point: Point): boolean {
    return this.cells[cellAt(point)] === 1;
  }

  hasRoom(point: Point): boolean {
    return this.room[cellAt(point)] === 1;
  }

  /** Sets the cells under one of `stamps`, turned and flipped at random, to land (1) or sea (0). */
  stamp(stamps: readonly Stamp[], centre: Point, width: number, value: 0 | 1): void {
    const stamp = stamps[this.random.whole(0, stamps.length - 1)];
    const turn = this.random.direction();
    const flip = this.random.sign();
    const last = LAND_SIDE - 1;
    const radius = width / 2 * last;
    const scale = STAMP_SIDE / 2 / radius;
    const centreX = centre.x * last, centreY = centre.y * last;
    for (let y = Math.max(0, Math.ceil(centreY - radius)); y <= Math.min(last, centreY + radius); y++) {
      for (let x = Math.max(0, Math.ceil(centreX - radius)); x <= Math.min(last, centreX + radius); x++) {
        const dx = (x - centreX) * scale, dy = (y - centreY) * scale;
        const i = y * LAND_SIDE + x;
        const u = Math.floor(STAMP_SIDE / 2 + flip * (dx * turn.x + dy * turn.y));
        const v = Math.floor(STAMP_SIDE / 2 + dy * turn.x - dx * turn.y);
        if (u < 0 || v < 0 || u >= STAMP_SIDE || v >= STAMP_SIDE || !stamp[v * STAMP_SIDE + u] || !this.room[i]) {
          continue;
        }
        this.#count += value - this.cells[i];
        this.cells[i] = value;
      }
    }
  }
}

export function cellAt({ x, y }: Point): number {
  const last = LAND_SIDE - 1;
  return clamp(Math.round(y * last), 0, last) * LAND_SIDE + clamp(Math.round(x * last), 0, last);
}
