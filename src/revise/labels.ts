// The place names that a revised world keeps for its players' map.
import { join } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import { readDesign } from "../design/file.ts";
import { DESIGN_FORMAT, formatDesign, marksOf, type Titled } from "../design/marks.ts";
import { DESIGN_FILE } from "../folder/layout.ts";
import type { Rect } from "../grid/rect.ts";
import { movedMarks } from "./placing.ts";

/**
 * A design of the old world's labels and the revision's, or nothing if a copy of the old one will do. `place` is where
 * the old world lies in a map of `size`.
 */
export async function revisedLabels(
  world: string,
  marks: readonly Titled[],
  place: Rect,
  size: number,
): Promise<string | undefined> {
  const added = marksOf(marks, "label");
  if (added.length === 0 && place.width === size) return undefined;
  const path = join(world, DESIGN_FILE);
  const old = exists(path) ? marksOf((await readDesign(path, { lastKeyWins: true })).marks, "label") : [];
  const staying = movedMarks(old.filter(({ name }) => !added.some((label) => label.name === name)), place, size);
  const labels = [...staying, ...added].map(({ kind, name, points }) => ({ kind, name, points }));
  return labels.length > 0 ? formatDesign({ format: DESIGN_FORMAT, marks: labels }) : undefined;
}
