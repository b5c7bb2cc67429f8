// Which of a design's marks changed nothing.
import type { Engine } from "../compute/stage.ts";
import { KINDS } from "../design/kinds.ts";
import { type MarkStep, type Titled, titlesOf } from "../design/marks.ts";
import { depthsIn, type Outline, outlineOf, partNear } from "../design/outline.ts";
import { withArena } from "../grid/arena.ts";
import { type Grid, indexIn, rowsOf } from "../grid/grid.ts";

/** The ways in which a tile can have changed, as bits. */
export const CHANGE = { height: 1, type: 2, ore: 4, island: 8 } as const;

/** What shows that a step's mark was at work, and the likely reasons for none of that. */
interface Sign {
  changes: number;
  reason: string;
}

const ON_ISLANDS: Sign = {
  changes: CHANGE.island,
  reason: "it only shapes islands in the open sea. To move old land, use raise or lower",
};

const SIGNS: Partial<Record<MarkStep, Sign>> = {
  shape: ON_ISLANDS,
  landforms: ON_ISLANDS,
  lakes: ON_ISLANDS,
  coasts: ON_ISLANDS,
  biomes: { changes: CHANGE.type, reason: "the ground there cannot bear it, has it already, or is spared" },
  ore: { changes: CHANGE.ore, reason: "the rock there is too deep to mine, has that ore already, or is spared" },
};
const ANY_OTHER: Sign = { changes: CHANGE.height, reason: "the ground there is so already, or is spared" };

/** A mark's work may lie this many tiles outside it: its edge fades, and a river winds. */
const REACH = 4;

function signOf({ kind }: Titled): Sign {
  return SIGNS[KINDS[kind].step!] ?? ANY_OTHER;
}

/** With no islands, their marks have been reported as left out. A road or a tunnel says itself if it is not made. */
export function isWatched(mark: Titled, hasIslands: boolean): boolean {
  return !mark.isBuiltIn && KINDS[mark.kind].group !== "Places" && (hasIslands || signOf(mark) !== ON_ISLANDS);
}

function hasChange(tiles: Grid<"u8">, outline: Outline, changes: number): boolean {
  const part = partNear(outline, tiles, REACH);
  if (!part) return false;
  return rowsOf(depthsIn(outline, part, REACH + 1)).some(([depths, y]) => {
    const start = indexIn(tiles, part.x, y);
    return depths.some((depth, k) => depth >= -REACH && (tiles.data[start + k] & changes) !== 0);
  });
}

/** Gives a function that finds the marks which were at work in a chunk, by index, from its tiles' CHANGE bits. */
export function busyMarkFinder(marks: readonly Titled[], side: number): (tiles: Grid<"u8">) => number[] {
  const outlines = marks.map((mark) =>
    outlineOf(KINDS[mark.kind].geometry !== "area" ? { width: 0, ...mark } : mark, side)
  );
  const unseen = new Set(marks.keys());
  return (tiles) => {
    const busy = [...unseen].filter((i) => withArena(() => hasChange(tiles, outlines[i], signOf(marks[i]).changes)));
    for (const i of busy) unseen.delete(i);
    return busy;
  };
}

export function warnOfIdle(engine: Engine, idle: readonly Titled[]): void {
  for (const [{ reason }, marks] of Map.groupBy(idle, signOf)) {
    const verb = marks.length > 1 ? "change" : "changes";
    engine.warn(`The design's ${titlesOf(marks)} ${verb} nothing: ${reason}.`, marks);
  }
}
