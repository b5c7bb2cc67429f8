// The lakes that a design's marks ask for. Wurm has one water level, so each is sunk to it, in a basin.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { type Titled, titlesOf } from "../../design/marks.ts";
import { type Outline, outlineOf } from "../../design/outline.ts";
import { withArena } from "../../grid/arena.ts";
import type { Layer } from "../../grid/layer.ts";
import { randomKey } from "../../grid/random.ts";
import type { Only } from "../../settings/table.ts";
import { type Cells, cellsOver } from "./cells.ts";
import { Lakes, withShores } from "./lakes.ts";
import { cellHeights, LOWERING_SETTINGS, lowerRock } from "./lowering.ts";
import { Valleys } from "./valleys.ts";

export const LAKE_SETTINGS = LOWERING_SETTINGS;

/** The arrays of the lakes and their basins, and the lists of a lake that covers the map. */
export const LAKE_BYTES_PER_CELL = 130;

/** A lake leaves this many cells of land between itself and the sea. */
const LEAST_SHORE = 3;
/** In cells. A smaller lake would be lost between them. */
const LEAST_GIRTH = 2;

function outlineOn({ width }: Cells, mark: Titled<"lake">): Outline {
  const outline = outlineOf(mark, width - 1);
  if (outline.girth >= LEAST_GIRTH) return outline;
  return outlineOf({ points: mark.points, width: 2 * LEAST_GIRTH / (width - 1) }, width - 1);
}

/** Lowers `rock` in place. Gives the marks that have no land to lie on. */
export async function sinkLakes(
  engine: Engine,
  rock: Layer<"i32">,
  marks: readonly Titled<"lake">[],
  settings: Only<typeof LAKE_SETTINGS>,
  spacing: number,
): Promise<Titled[]> {
  const cells = cellsOver(rock, spacing);
  const heights = await cellHeights(engine, rock, cells, settings);
  const key = randomKey(settings.heightSeed, "lakes");
  const lakes = new Lakes(cells, heights, key);
  const idle: Titled[] = [];
  for (const [n, mark] of marks.entries()) {
    if (!withArena(() => lakes.flood(outlineOn(cells, mark), LEAST_SHORE))) idle.push(mark);
    if (n % 16 === 15) await nextTurn();
    engine.advance(0.3 / marks.length);
  }
  const shores = lakes.shores();
  if (!shores) return idle;
  const valleys = new Valleys(cells, heights, key + 1);
  valleys.open(withShores(new Float32Array(heights.length).fill(Infinity), cells, shores));
  await lowerRock(engine, { rock, cells, kept: valleys.kept, shores, settings }, 0.5);
  return idle;
}

export function idleLakeWarning(idle: readonly Titled[]): string {
  return `The design's ${titlesOf(idle)} ${idle.length > 1 ? "make" : "makes"} no lake: ` +
    "the ground there is sea, or too near the sea for a shore between them.";
}
