// What a design asks of the layout, on one coarse grid. Marks and guide pictures both come down to this.
import type { Engine } from "../compute/stage.ts";
import { nextTurn } from "../compute/sweep.ts";
import { withArena } from "../grid/arena.ts";
import { indexIn } from "../grid/grid.ts";
import { square, whole } from "../grid/rect.ts";
import { type KindOf, LAYOUT_KINDS, type Mark, marksOf, type Titled } from "./marks.ts";
import { depthsIn, outlineOf, partNear } from "./outline.ts";

/** Cells a side, at any map size. The corner cells lie on the map's corners. */
export const GUIDE_SIDE = 256;

export const GUIDED = { none: 0, sea: 1, land: 2, lowland: 3, mountains: 4 } as const;

export interface Guide {
  kinds: Uint8Array;
  /** For a cell of mountains, their share of mountainHeight. */
  heights: Float32Array;
}

export function emptyGuide(): Guide {
  return { kinds: new Uint8Array(GUIDE_SIDE * GUIDE_SIDE), heights: new Float32Array(GUIDE_SIDE * GUIDE_SIDE) };
}

function addMark({ kinds, heights }: Guide, mark: Mark<KindOf<"shape">>): void {
  const all = whole(square(GUIDE_SIDE));
  const outline = outlineOf(mark, GUIDE_SIDE - 1);
  const depths = depthsIn(outline, partNear(outline, all, 0)!, 1);
  const height = mark.kind === "mountains" ? mark.height ?? 1 : 0;
  const take = (cell: number): void => {
    kinds[cell] = GUIDED[mark.kind];
    heights[cell] = height;
  };
  for (let y = depths.y, i = 0; y < depths.y + depths.height; y++) {
    for (let x = depths.x; x < depths.x + depths.width; x++) if (depths.data[i++] >= 0) take(indexIn(all, x, y));
  }
  // A polygon may be too small to hold a cell.
  if (outline.girth < 1) { for (const { x, y } of outline.points) take(indexIn(all, Math.round(x), Math.round(y))); }
}

/** Lays the layout marks among `marks` over what the guide has already. */
export async function addMarks(engine: Engine, guide: Guide, marks: readonly Titled[]): Promise<void> {
  for (const [n, mark] of marksOf(marks, ...LAYOUT_KINDS).entries()) {
    withArena(() => addMark(guide, mark));
    if (n % 256 < 255) continue;
    await nextTurn();
    engine.advance(0);
  }
}
