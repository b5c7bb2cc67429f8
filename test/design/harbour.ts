// What a world made from examples/harbour.json should be, as figures.
import type { Mark, World } from "../../mod.ts";
import { coastOf } from "../shape/landforms.ts";
import { agreement, HARBOUR, insideBy } from "./support.ts";

/** Each tile's land mass, counted from 1, and the tiles in each. Tiles join by their sides. */
export function landMasses(side: number, heights: Int16Array) {
  const labels = new Int32Array(heights.length), stack = new Int32Array(heights.length);
  const sizes = [0];
  for (let start = 0; start < heights.length; start++) {
    if (labels[start] || heights[start] < 0) continue;
    const label = labels[stack[0] = start] = sizes.push(0) - 1;
    for (let count = 1; count > 0; sizes[label]++) {
      const i = stack[--count];
      for (const j of [i - 1, i + 1, i - side, i + side]) {
        if (heights[j] >= 0 && !labels[j]) labels[stack[count++] = j] = label;
      }
    }
  }
  return { labels, sizes };
}

function outlineLength({ points, width }: Mark<"land">) {
  const line = width ? points : [...points, points[0]];
  const length = line.slice(1).reduce((sum, [x, y], k) => sum + Math.hypot(x - line[k][0], y - line[k][1]), 0);
  return width ? 2 * length + Math.PI * width : length;
}

export function harbourFigures({ width: side, heights }: World) {
  const { labels, sizes } = landMasses(side, heights);
  const coast = coastOf(side, (i) => heights[i] >= 0);
  const shores = HARBOUR.marks.filter((mark) => mark.kind === "land").map((mark) => {
    const [x, y] = mark.width ? mark.points[0] : [0.4, 0.26];
    const label = labels[Math.round(y * side) * side + Math.round(x * side)];
    const wetSides = coast.filter((i) => labels[i] === label).flatMap((i) => [i - 1, i + 1, i - side, i + side]).filter(
      (i) => heights[i] < 0,
    );
    // Steps along the grid are 4/π of the line that they follow, on average.
    return wetSides.length * Math.PI / 4 / side / outlineLength(mark);
  });
  const peak = heights.reduce((best, height, i) => height > heights[best] ? i : best, 0);
  const range = HARBOUR.marks.find((mark) => mark.kind === "mountains")!;
  return {
    ...agreement(HARBOUR.marks, side, heights),
    landMasses: sizes.filter((tiles) => tiles > 2000).length,
    leastShore: Math.min(...shores),
    isPeakInRange: insideBy(range, peak % side / side, Math.floor(peak / side) / side) >= 0,
  };
}
