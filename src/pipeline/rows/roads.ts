import { layRoads, ROADS_BYTES } from "../../gameplay/roads/roads.ts";
import { routesBetween, routesOf } from "../../gameplay/roads/routes.ts";
import { keptReader } from "../../revise/kept.ts";
import { isFinal, lastToWrite, step } from "../step.ts";

export const ROADS_ROW = step({
  name: "roads",
  detail: "full",
  when: ({ settings, have }, earlier) =>
    !isFinal({ have }) &&
    (have.marks !== undefined || settings.spawnRoads && lastToWrite(earlier, "spawns") !== undefined),
  cost: 40,
  reads: ["surface"],
  mayRead: ["marks", "spawns", "kept"],
  writes: ["surface", "crossings"],
  plan: () => ROADS_BYTES,
  settings: ["spawnRoads"],
  async run(engine, { surface, marks, spawns = [], kept }, { spawnRoads }, { width }) {
    const routes = [...routesOf(marks, width), ...spawnRoads ? routesBetween(spawns) : []];
    await layRoads(engine, surface, routes, { keeps: kept && keptReader(kept) });
    return { surface, crossings: [] };
  },
});
