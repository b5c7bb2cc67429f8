// What the built-in layouts are drawn with.
import { clamp } from "../base/numbers.ts";
import type { Random } from "../grid/random.ts";
import type { DesignPoint, Mark } from "./marks.ts";

/** Draws around the map's middle, turned and mirrored by the seed. Angles are in turns. */
export class Pen {
  readonly marks: Mark[] = [{ kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]] }];
  readonly #turn: number;
  readonly #mirror: number;

  constructor(readonly random: Random) {
    this.#turn = random.between(0, 1);
    this.#mirror = random.sign();
  }

  /** Up to `share` more or less than `value`. */
  about(value: number, share = 0.15): number {
    return value * this.random.between(1 - share, 1 + share);
  }

  /** `count` points, evenly spaced by `along`, which runs from 0 to 1. Each is moved by up to `shake`. */
  curve(count: number, shake: number, pointAt: (along: number) => DesignPoint): DesignPoint[] {
    return Array.from({ length: count }, (_, k) => {
      const [x, y] = pointAt(k / Math.max(1, count - 1));
      return [x + this.random.between(-shake, shake), y + this.random.between(-shake, shake)];
    });
  }

  arc(from: number, to: number, radius: number, shake = 0.015): DesignPoint[] {
    const count = 2 + Math.round(16 * Math.abs(to - from));
    return this.curve(count, shake, (along) => polar(from + along * (to - from), radius));
  }

  /** An uneven ellipse. */
  blob([x, y]: DesignPoint, halfWidth: number, halfHeight = halfWidth): DesignPoint[] {
    return Array.from({ length: 13 }, (_, k) => {
      const [east, south] = polar(k / 13, this.about(1, 0.17));
      return [x + halfWidth * east, y + halfHeight * south];
    });
  }

  draw(mark: Mark): void {
    const [cos, sin] = polar(this.#turn, 1);
    const placed = (value: number): number => rounded(clamp(0.5 + value, 0, 1));
    const points = mark.points.map(([x, y]): DesignPoint => [
      placed(x * cos - this.#mirror * y * sin),
      placed(x * sin + this.#mirror * y * cos),
    ]);
    const { width } = mark as Mark<"land">;
    this.marks.push({ ...mark, points, ...width !== undefined && { width: rounded(width) } });
  }

  /** A few islands around a place, the first of them high. */
  isles(count: number, [x, y]: DesignPoint, spread: number): void {
    for (let n = 0; n < count; n++) {
      const [east, south] = polar(this.random.between(0, 1), n === 0 ? 0 : this.about(spread, 0.3));
      const place: DesignPoint = [x + east, y + south];
      this.draw({ kind: "land", points: this.blob(place, this.about(n === 0 ? 0.045 : 0.02, 0.3)) });
      if (n === 0) this.draw({ kind: "mountains", points: [place], width: 0.045, height: 0.35 });
    }
  }
}

/** The last digits of `cos` and `sin` differ between engines, but no mark keeps more than three. */
export function polar(turns: number, radius: number): DesignPoint {
  return [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
}

export function rounded(value: number): number {
  return Math.round(1000 * value) / 1000;
}

/** From −1 to 1. */
export const across = (along: number): number => 2 * along - 1;
/** From 0 to 1 and back. */
export const arch = (along: number): number => 4 * along * (1 - along);
