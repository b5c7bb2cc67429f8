import { hasMarks, marksOf } from "../../design/marks.ts";
import { inTiles } from "../../design/outline.ts";
import { overviewBytes } from "../../gameplay/playability/overview.ts";
import { layRoads, ROADS_BYTES } from "../../gameplay/roads/roads.ts";
import { buildOf, followingSpawns, routesOf } from "../../gameplay/roads/routes.ts";
import { keptReader } from "../../revise/kept.ts";
import { hasRule, RULE_SETTINGS } from "../../settings/generators.ts";
import { isFinal, lastToWrite, step } from "../step.ts";

export const ROADS_ROW = step({
  name: "roads",
  detail: "full",
  when: ({ settings, have }, earlier) =>
    !isFinal({ have }) &&
    (hasMarks(have.marks ?? [], "road") || settings.spawnRoads && lastToWrite(earlier, "spawns") !== undefined),
  cost: 40,
  reads: ["surface"],
  mayRead: ["marks", "spawns", "kept", "passages"],
  heeds: ["spawn"],
  writes: ["surface", "crossings"],
  plan: () => ROADS_BYTES,
  // Its crossings come on top of what the search for spawn points has left.
  heap: ({ place }) => 1.7 * overviewBytes(place.width),
  settings: ["spawnRoads", ...RULE_SETTINGS],
  async run(engine, { surface, marks = [], spawns = [], kept, passages }, settings, { width }) {
    const winds = hasRule(settings, "winding roads");
    const marked = marksOf(marks, "spawn").map(({ points }) => inTiles(points[0], width));
    const routes = followingSpawns(routesOf(marksOf(marks, "road"), width, winds), marked, spawns);
    const towns = settings.spawnRoads ? { spawns, build: buildOf(winds) } : undefined;
    const options = { keeps: kept && keptReader(kept), passages, towns };
    return { surface, crossings: await layRoads(engine, surface, routes, options) };
  },
});
