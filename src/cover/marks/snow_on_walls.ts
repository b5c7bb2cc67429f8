// Snow settles by the rise to two neighbours, and so finds a hold at the rim and the foot of a sheer wall.
import { EARTHWORK_KINDS, marksOf, type Titled } from "../../design/marks.ts";
import { depthsIn, isNear, outlineOf, partNear } from "../../design/outline.ts";
import { withArena } from "../../grid/arena.ts";
import { indexIn, rowsOf } from "../../grid/grid.ts";
import { grow } from "../../grid/rect.ts";
import { softnessOf } from "../../terrain/earthworks/effects.ts";
import { steepestTileAt, WALL_REACH } from "../../terrain/earthworks/walls.ts";
import type { Ground } from "../ground.ts";

/** The slope from which bare rock is cliff. */
const SHEER = 75;
/** A wall's corners lie up to this far outside its mark's soft edge, on either side. */
const RIM = 2;

/** Gives a function that takes the snow off the walls that a design's marks have made. */
export function wallClearer(marks: readonly Titled[] | undefined, side: number): (ground: Ground) => void {
  const walls = marksOf(marks, ...EARTHWORK_KINDS).filter(({ kind }) => kind !== "smooth").map((mark) => {
    const outline = outlineOf(mark, side);
    return { outline, reach: softnessOf(outline, side, mark.softness) + RIM };
  });
  return (ground) => {
    const { rock, surface, width, spacing } = ground;
    const inner = grow(ground, -WALL_REACH);
    const clearRow = (depths: Float32Array, start: number, reach: number): void => {
      for (let k = 0, i = start; k < depths.length; k++, i++) {
        const isSnowOnEdge = surface[i] - rock[i] === 1 && depths[k] > -reach && depths[k] < RIM;
        if (isSnowOnEdge && steepestTileAt(rock, width, i) >= SHEER * spacing) surface[i] = rock[i];
      }
    };
    for (const { outline, reach } of walls.filter(({ outline, reach }) => isNear(outline, inner, reach))) {
      withArena(() => {
        const depths = depthsIn(outline, partNear(outline, inner, reach)!, reach + 1);
        for (const [row, y] of rowsOf(depths)) clearRow(row, indexIn(ground, depths.x, y), reach);
      });
    }
  };
}
