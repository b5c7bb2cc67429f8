// The rows of fresh water. terrain.ts puts each group in its place.
import { marksOf } from "../../design/marks.ts";
import { tilesIn } from "../../grid/rect.ts";
import { cutDrawnRivers } from "../../revise/terrain.ts";
import { carveValleys, PLAN_BYTES_PER_CELL, VALLEY_SETTINGS } from "../../terrain/rivers/carve.ts";
import { cellsOver } from "../../terrain/rivers/cells.ts";
import { CHANNEL_SETTINGS, cutChannels } from "../../terrain/rivers/channels.ts";
import { isFinal, lastToWrite, step } from "../step.ts";

export const RIVER_ROWS = {
  valleys: [
    step({
      name: "valleys",
      detail: "sampled",
      when: ({ settings, have }) => !isFinal({ have }) && (settings.rivers || have.marks !== undefined),
      cost: 80,
      reads: ["rock"],
      mayRead: ["paint", "marks"],
      writes: ["rock", "rivers"],
      spare: ({ place }) => 4 * tilesIn(cellsOver(place)) / tilesIn(place),
      plan: ({ place }) => PLAN_BYTES_PER_CELL * tilesIn(cellsOver(place)),
      settings: VALLEY_SETTINGS,
      async run(engine, { rock, paint, marks = [] }, settings, { spacing }) {
        const drawn = { paint: settings.rivers ? paint : undefined, marks };
        return { rock, rivers: await carveValleys(engine, rock, drawn, settings, spacing) };
      },
    }),
    step({
      name: "lakes",
      detail: "rough",
      cost: 0,
      reads: ["marks"],
      writes: [],
      settings: [],
      run: () => Promise.resolve({}),
    }),
  ],
  channels: [step({
    name: "rivers",
    detail: "sampled",
    when: ({ settings }, earlier) => settings.rivers || lastToWrite(earlier, "rivers") !== undefined,
    cost: 30,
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
    settings: [...CHANNEL_SETTINGS, "heightSeed", "riverWidth", "riverDepth"],
    async run(engine, { rock, dirt, marks, rivers = [] }, settings) {
      const drawn = await cutDrawnRivers(engine, { rock, dirt }, marksOf(marks, "river"), settings);
      return { rock, dirt, rivers: [...drawn, ...rivers] };
    },
  })],
} as const;
