// The rows of fresh water. terrain.ts puts each group in its place.
import { marksOf } from "../../design/marks.ts";
import { tilesIn } from "../../grid/rect.ts";
import { cutDrawnRivers } from "../../revise/terrain.ts";
import { RULE_SETTINGS } from "../../settings/generators.ts";
import { carveValleys, PLAN_BYTES_PER_CELL, VALLEY_SETTINGS } from "../../terrain/rivers/carve.ts";
import { cellsOver } from "../../terrain/rivers/cells.ts";
import { CHANNEL_SETTINGS, cutChannels } from "../../terrain/rivers/channels.ts";
import { idleLakeWarning, LAKE_BYTES_PER_CELL, LAKE_SETTINGS, sinkLakes } from "../../terrain/rivers/marked_lakes.ts";
import { isFinal, isRevision, lastToWrite, step } from "../step.ts";

export const RIVER_ROWS = {
  valleys: [
    // Before the valleys, so that rivers find a marked lake.
    step({
      name: "lakes",
      detail: "rough",
      cost: 20,
      reads: ["rock", "marks"],
      mayRead: ["revision"],
      writes: ["rock"],
      spare: ({ place }) => 4 * tilesIn(cellsOver(place)) / tilesIn(place),
      plan: ({ place }) => LAKE_BYTES_PER_CELL * tilesIn(cellsOver(place)),
      settings: LAKE_SETTINGS,
      async run(engine, { rock, marks, revision }, settings, { spacing }) {
        const idle = await sinkLakes(engine, rock, marks, settings, spacing);
        // A revision names the marks that changed nothing once it is done.
        if (idle.length > 0 && !revision) engine.warn(idleLakeWarning(idle), idle);
        return { rock };
      },
    }),
    step({
      name: "valleys",
      detail: "sampled",
      when: ({ settings, have }, earlier) =>
        !isFinal({ have }) &&
        (settings.rivers || have.marks !== undefined || lastToWrite(earlier, "landforms") !== undefined),
      cost: 30,
      reads: ["rock"],
      mayRead: ["paint", "marks", "landforms", "revision"],
      writes: ["rock", "rivers"],
      spare: ({ place }) => 4 * tilesIn(cellsOver(place)) / tilesIn(place),
      plan: ({ place }) => PLAN_BYTES_PER_CELL * tilesIn(cellsOver(place)),
      settings: VALLEY_SETTINGS,
      async run(engine, have, settings, { spacing }) {
        const { rock, paint, marks = [], landforms } = have;
        const courses = landforms?.courses ?? [];
        const asked = { paint: settings.rivers ? paint : undefined, marks, courses, isRevision: isRevision({ have }) };
        const isWanted = settings.rivers || marks.length > 0 || courses.length > 0;
        return { rock, rivers: isWanted ? await carveValleys(engine, rock, asked, settings, spacing) : [] };
      },
    }),
  ],
  channels: [step({
    name: "rivers",
    detail: "sampled",
    when: ({ settings }, earlier) => settings.rivers || lastToWrite(earlier, "rivers") !== undefined,
    cost: 15,
    reads: ["rock", "dirt", "rivers"],
    mayRead: ["paint"],
    writes: ["rock", "dirt"],
    settings: ["rivers", ...CHANNEL_SETTINGS],
    async run(engine, { rock, dirt, rivers, paint }, settings, { spacing }) {
      await cutChannels(engine, {
        rock,
        dirt,
        waterways: { rivers, paint: settings.rivers ? paint : undefined, spacing },
        settings,
      });
      return { rock, dirt };
    },
  })],
  inRevision: [step({
    name: "drawn rivers",
    detail: "full",
    cost: 10,
    reads: ["rock", "dirt", "marks"],
    mayRead: ["rivers"],
    writes: ["rock", "dirt", "rivers"],
    settings: [...CHANNEL_SETTINGS, "heightSeed", ...RULE_SETTINGS],
    async run(engine, { rock, dirt, marks, rivers = [] }, settings) {
      const drawn = await cutDrawnRivers(engine, { rock, dirt }, marksOf(marks, "river"), settings);
      return { rock, dirt, rivers: [...drawn, ...rivers] };
    },
  })],
} as const;
