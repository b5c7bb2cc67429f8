// The named places of a players' map.
import { list } from "../base/text.ts";
import { marksOf, type Titled } from "../design/marks.ts";
import { KINGDOM_NAMES } from "../design/names.ts";
import { inTiles } from "../design/outline.ts";
import { tilesIn } from "../grid/rect.ts";
import type { Deed } from "../wurm/zones.ts";
import type { Spawn } from "../gameplay/playability/types.ts";
import type { Landmark } from "./annotations.ts";

/** Kingdoms that start together share one. */
export function spawnLandmarks(spawns: readonly Spawn[]): Landmark[] {
  const groups = [...Map.groupBy(spawns, ({ x, y }) => `${x},${y}`).values()];
  return groups.map((group) => {
    const [{ x, y }] = group;
    const kingdoms = KINGDOM_NAMES.filter((name) => group.some(({ kingdom }) => kingdom === name));
    return { kind: "spawn", name: groups.length === 1 ? "Start" : `${list(kingdoms, "and")} start`, x, y };
  });
}

export function labelLandmarks(marks: readonly Titled[], size: number): Landmark[] {
  const onMap = (at: number): number => Math.min(Math.floor(at), size - 1);
  return marksOf(marks, "label").map(({ name, points: [point] }) => {
    const { x, y } = inTiles(point, size);
    return { kind: "label", name, x: onMap(x), y: onMap(y) };
  });
}

/** The largest first. */
export function deedLandmarks(deeds: readonly Deed[]): Landmark[] {
  return deeds.toSorted((a, b) => tilesIn(b) - tilesIn(a)).map(({ name, ...area }) => (
    { kind: "deed", name, x: area.x + (area.width >> 1), y: area.y + (area.height >> 1), area }
  ));
}
