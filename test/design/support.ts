import type { Design, Mark, SettingValues } from "../../mod.ts";
import { join } from "../deps.ts";
import { ROOT } from "../support.ts";
import { generate } from "../terrain/local.ts";

export const HARBOUR: Design = JSON.parse(Deno.readTextFileSync(join(ROOT, "examples", "harbour.json")));
export const OCEAN: Mark = { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]] };

export const designOf = (...marks: Mark[]): Design => ({ format: 1, marks });

/** A small world of the continents style. */
export function designed(design: SettingValues["design"], more: SettingValues = {}) {
  const settings = { style: "continents", heightSeed: 1, mapSize: 256, design, ...more } as const;
  return generate(settings);
}

/** The indices of the tiles whose distance from a place, as a share of the side, is within a range. */
export function ring(side: number, [x, y]: readonly number[], from: number, to: number) {
  const tiles: number[] = [];
  for (let i = 0; i < side * side; i++) {
    const way = Math.sqrt((i % side / side - x) ** 2 + (Math.floor(i / side) / side - y) ** 2);
    if (way >= from && way <= to) tiles.push(i);
  }
  return tiles;
}

/** How far inside a mark a place is, as a share of the side, by no code of the product's. */
export function insideBy({ points, width }: Mark<"land" | "sea" | "lowland" | "mountains">, x: number, y: number) {
  const line = width === undefined || points.length === 1 ? [...points, points[0]] : points;
  let least = Infinity, isInside = false;
  for (let k = 1; k < line.length; k++) {
    const [ax, ay] = line[k - 1], [bx, by] = line[k];
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
    const t = Math.max(0, Math.min(1, along));
    least = Math.min(least, Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay)));
    if (ay > y !== by > y && x < ax + (y - ay) * (bx - ax) / (by - ay)) isInside = !isInside;
  }
  return width !== undefined ? width / 2 - least : isInside ? least : -least;
}

/** Of the places over 2% of the side inside what the layout marks ask, the shares that are land and sea as asked. */
export function agreement(marks: readonly Mark[], side: number, heights: ArrayLike<number>) {
  const counts = { land: [0, 0], sea: [0, 0] };
  for (let y = 0; y < side; y += side / 256) {
    for (let x = 0; x < side; x += side / 256) {
      const inland = marks.reduce((before, mark) => {
        if (!["land", "sea", "lowland", "mountains"].includes(mark.kind)) return before;
        const depth = insideBy(mark as Mark<"land">, x / side, y / side);
        return mark.kind === "sea" ? Math.min(before, -depth) : Math.max(before, depth);
      }, 0);
      if (Math.abs(inland) <= 0.02) continue;
      const count = counts[inland > 0 ? "land" : "sea"];
      count[0] += +(heights[y * side + x] >= 0 === inland > 0);
      count[1]++;
    }
  }
  return { land: counts.land[0] / counts.land[1], sea: counts.sea[0] / counts.sea[1] };
}
