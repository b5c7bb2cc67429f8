// The rows of cliffs and beaches. terrain.ts puts each group in its place.
import { tilesIn } from "../../grid/rect.ts";
import { HEADLAND_BYTES, HEADLAND_SETTINGS, raiseHeadlands, shapesCoasts } from "../../terrain/coasts/headlands.ts";
import { PLAN_BYTES_PER_CELL } from "../../terrain/coasts/plan.ts";
import { cutShores, SHORE_SETTINGS } from "../../terrain/coasts/shores.ts";
import { latticeOver } from "../../terrain/lattice.ts";
import { cellsOver } from "../../terrain/rivers/cells.ts";
import { isFinal, lastToWrite, type RunRequest, step } from "../step.ts";

function makesLand({ have }: Pick<RunRequest, "have">): boolean {
  return !isFinal({ have }) && have.revision?.addsLand !== false;
}

export const COAST_ROWS = {
  bulk: [
    step({
      name: "coasts",
      detail: "rough",
      when: ({ settings, have }) => makesLand({ have }) && (shapesCoasts(settings) || have.marks !== undefined),
      cost: 5,
      reads: ["rock"],
      mayRead: ["marks", "isMeasured"],
      writes: ["rock", "coast"],
      plan: () => HEADLAND_BYTES,
      settings: HEADLAND_SETTINGS,
      run: async (engine, have, settings, { spacing }) => ({
        rock: have.rock,
        coast: await raiseHeadlands(engine, have, settings, spacing),
      }),
    }),
  ],
  shores: [
    step({
      name: "shores",
      detail: "rough",
      when: (_, earlier) => lastToWrite(earlier, "coast") !== undefined,
      cost: 25,
      reads: ["rock", "dirt", "coast"],
      mayRead: ["rivers", "landforms"],
      writes: ["rock", "dirt", "coast"],
      spare: ({ place }) => tilesIn(latticeOver(place, place.spacing)) / tilesIn(place),
      plan: ({ place }) => PLAN_BYTES_PER_CELL * tilesIn(cellsOver(place)),
      settings: SHORE_SETTINGS,
      run: async (engine, { coast, rock, dirt, rivers, landforms }, settings, { spacing }) => ({
        rock,
        dirt,
        coast: await cutShores(
          engine,
          { rock, dirt, rivers, spacing, courses: landforms?.courses ?? [] },
          coast,
          settings,
        ),
      }),
    }),
  ],
} as const;
