// A random number is a hash of (seed, purpose, x, y), so a tile gets the same one on any chunk, thread or device.
import { createNoise2D } from "../base/deps.ts";
import type { Point } from "./rect.ts";

/** Each purpose has random numbers of its own. Worlds depend on these values: add, never renumber. */
const PURPOSES = {
  fracture: 1,
  landSlide: 2,
  ore: 3,
  mining: 4,
  water: 5,
  plant: 6,
  species: 7,
  flower: 8,
  age: 9,
  continents: 10,
  ridges: 11,
  landslides: 12,
  rivers: 13,
  banks: 14,
  forest: 15,
  veins: 16,
  climate: 17,
  stands: 18,
  biomes: 19,
  dunes: 20,
  drainage: 21,
  gullies: 22,
  layouts: 23,
  regions: 24,
  markedOre: 25,
  starts: 26,
  roads: 27,
  fractal: 28,
  coasts: 29,
  lakes: 30,
  landforms: 31,
  landmarks: 32,
  tunnels: 33,
};

/** Chris Wellons's "lowbias32" constants. `mix_bits` in shaders/common.wgsl is the same function. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return value ^ (value >>> 16);
}

/** Folds a 64-bit seed and a purpose into the key that the functions below take. */
export function randomKey(seed: bigint, purpose: keyof typeof PURPOSES): number {
  const low = Number(BigInt.asIntN(32, seed)), high = Number(BigInt.asIntN(32, seed >> 32n));
  return mix(low ^ mix(high ^ mix(PURPOSES[purpose])));
}

/** The hash of a position alone, which all of a tile's random numbers can share. */
export function tileHash(x: number, y: number): number {
  return mix(((y << 16) + x) | 0);
}

/** 31 random bits. */
export function randomBitsAt(key: number, hash: number): number {
  return mix(hash ^ key) >>> 1;
}

export function randomBits(key: number, x: number, y: number): number {
  return randomBitsAt(key, tileHash(x, y));
}

/** Uniform in [0, 1). */
export function chance(key: number, x: number, y: number): number {
  return randomBits(key, x, y) / 2 ** 31;
}

/** One of 0 to `count` − 1, at equal odds. */
export function pick(key: number, x: number, y: number, count: number): number {
  return chance(key, x, y) * count | 0;
}

/** A sequence of random numbers, for a plan that one thread makes from start to finish. */
export class Random {
  #count = 0;

  constructor(private readonly key: number) {}

  between(low: number, high: number): number {
    return low + (high - low) * chance(this.key, this.#count++, 0);
  }

  /** A whole number from `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  odds(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** −1 or 1. */
  sign(): number {
    return this.odds(0.5) ? -1 : 1;
  }

  /** A unit vector at any angle, found without trigonometry, whose last digits differ between engines. */
  direction(): Point {
    for (;;) {
      const x = this.between(-1, 1), y = this.between(-1, 1);
      const length = Math.sqrt(x * x + y * y);
      if (length > 0.1 && length <= 1) return { x: x / length, y: y / length };
    }
  }

  /** Simplex noise from −1 to 1, at any point and not only on a grid. */
  noise(): (x: number, y: number) => number {
    return createNoise2D(() => this.between(0, 1));
  }
}
