// Laying a `ground` mark: one type, on just the tiles that it covers.
import { type Region, regionIn } from "../../design/region.ts";
import { indexIn, rowsOf } from "../../grid/grid.ts";
import { holds, type Rect } from "../../grid/rect.ts";
import { bears } from "../bearing.ts";
import type { Canvas } from "../canvas.ts";

/** Lays `type` on each tile that can bear it. Gives whether any of those is in `tally`. */
export function layType(canvas: Canvas, area: Rect, region: Region, type: number, tally: Rect): boolean {
  const depths = regionIn(region, area);
  if (!depths) return false;
  const choose = canvas.speciesChooser(depths);
  let isLaid = false;
  for (const [row, y] of rowsOf(depths)) {
    for (let k = 0, x = depths.x; k < row.length; k++, x++) {
      if (row[k] < 0 || !bears(canvas.ground, indexIn(canvas.ground, x, y), type)) continue;
      canvas.lay(x, y, choose(type, x, y));
      isLaid ||= holds(tally, { x, y });
    }
  }
  return isLaid;
}
