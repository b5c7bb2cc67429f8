import { layRoads, ROADS_BYTES } from "../../gameplay/roads/roads.ts";
import { buildOf, routesOf } from "../../gameplay/roads/routes.ts";
import { keptReader } from "../../revise/kept.ts";
import { hasRule, RULE_SETTINGS } from "../../settings/generators.ts";
import { isFinal, lastToWrite, step } from "../step.ts";

export const ROADS_ROW = step({
  name: "roads",
  detail: "full",
  when: ({ settings, have }, earlier) =>
    !isFinal({ have }) &&
    (have.marks !== undefined || settings.spawnRoads && lastToWrite(earlier, "spawns") !== undefined),
  cost: 40,
  reads: ["surface"],
  mayRead: ["marks", "spawns", "kept", "passages"],
  writes: ["surface", "crossings"],
  plan: () => ROADS_BYTES,
  settings: ["spawnRoads", ...RULE_SETTINGS],
  async run(engine, { surface, marks, spawns = [], kept, passages }, settings, { width }) {
    const winds = hasRule(settings, "winding roads");
    const towns = settings.spawnRoads ? { spawns, build: buildOf(winds) } : undefined;
    const options = { keeps: kept && keptReader(kept), passages, towns };
    return { surface, crossings: await layRoads(engine, surface, routesOf(marks, width, winds), options) };
  },
});
