// The rows that dig. meshes.ts puts them in their places.
import { ORE_SETTINGS } from "../../caves/ore.ts";
import { layPicturedCaves } from "../../caves/picture.ts";
import { digTunnels } from "../../caves/tunnels.ts";
import { hasMend } from "../../settings/generators.ts";
import { isFinal, step } from "../step.ts";

export const TUNNELS_ROW = step({
  name: "tunnels",
  detail: "full",
  when: (request) => !isFinal(request),
  cost: 1,
  reads: ["surface", "caves", "marks"],
  writes: ["surface", "caves", "passages"],
  settings: [],
  run: (_, { surface, caves }) => Promise.resolve({ surface, caves, passages: [] }),
});

export const PICTURED_CAVE_ROWS = [
  // After the starts and the roads, which move the rock that its floors follow.
  step({
    name: "cave picture",
    detail: "full",
    when: ({ have }) => have.caveFile !== undefined,
    cost: 40,
    reads: ["caveFile", "surface", "caves"],
    writes: ["caves"],
    spare: 1,
    settings: ORE_SETTINGS,
    async run(engine, { caveFile, surface, caves }, settings) {
      await layPicturedCaves(engine, caveFile, { ...surface, ...caves }, settings);
      return { caves };
    },
  }),
  step({
    name: "pictured tunnels",
    detail: "full",
    // An exact ground picture may have holes.
    when: ({ settings, have }) =>
      hasMend(settings, "legal caves") && Boolean(have.caveFile || isFinal({ have }) && have.paintFile),
    cost: 10,
    reads: ["surface", "caves"],
    writes: ["surface", "caves"],
    settings: ["generator", ...ORE_SETTINGS],
    async run(engine, { surface, caves }, settings) {
      await digTunnels(engine, { ...surface, ...caves }, settings);
      return { surface, caves };
    },
  }),
] as const;
