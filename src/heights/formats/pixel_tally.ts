// What a picture's pixels say about the kind of heightmap that it is.

/** A step in green or blue that is too small to be a low byte wrapping round. */
const GENTLE_STEP = 96 << 8;
/** Fewer pixels than this share are a slip of the brush. */
const STRAY_SHARE = 0.01;

export class PixelTally {
  pixels = 0;
  coloured = 0;
  /** Those that are less than half opaque. They are in no other count. */
  clear = 0;
  /** Those whose height is none of the 256 levels of an 8-bit grey. */
  #fine = 0;
  #lowestRed = 255;
  #highestRed = 0;
  /** Of coloured neighbours: those that differ in red, those of them with a gentle step, and those with any in green. */
  #redSteps = 0;
  #gentleSteps = 0;
  #greenSteps = 0;

  addRow(rgba: Uint16Array, heights: Uint16Array): void {
    for (let i = 0, at = 0; i < heights.length; i++, at += 4) {
      if (isClear(rgba, i)) {
        this.clear++;
        continue;
      }
      const red = rgba[at], green = rgba[at + 1], blue = rgba[at + 2];
      this.pixels++;
      if (heights[i] % 257 !== 0) this.#fine++;
      this.#lowestRed = Math.min(this.#lowestRed, red >> 8);
      this.#highestRed = Math.max(this.#highestRed, red >> 8);
      if (red === green && red === blue) continue;
      this.coloured++;
      if (i === 0 || red === rgba[at - 4]) continue;
      this.#redSteps++;
      if (green !== rgba[at - 3]) this.#greenSteps++;
      if (Math.max(Math.abs(green - rgba[at - 3]), Math.abs(blue - rgba[at - 2])) < GENTLE_STEP) this.#gentleSteps++;
    }
  }

  get isGrey(): boolean {
    return this.coloured <= STRAY_SHARE * this.pixels;
  }

  get isTerraced(): boolean {
    return this.#fine <= (this.coloured > 0 && this.isGrey ? this.coloured : 0);
  }

  /** In a packed height, green wraps round wherever red changes. In a map that is meant for the eye, they go together. */
  get isTinted(): boolean {
    return !this.isGrey && this.#greenSteps > 0 && this.#gentleSteps > 0.8 * this.#redSteps;
  }

  /** Earthly heights take a narrow band of red in each encoding, where a packed picture would be all but flat. */
  get encoding(): "terrarium" | "terrain-rgb" | undefined {
    if (this.coloured < this.pixels / 2 || this.isTinted) return undefined;
    const low = this.#lowestRed, high = this.#highestRed;
    if (high >= 1 && high <= 2) return "terrain-rgb";
    return high >= 128 && high <= 162 && high - low <= 32 ? "terrarium" : undefined;
  }
}

export function isClear(rgba: Uint16Array, pixel: number): boolean {
  return rgba[4 * pixel + 3] < 32768;
}
