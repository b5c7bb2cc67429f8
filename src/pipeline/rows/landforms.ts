// The rows of plateaus, canyons and volcanoes. terrain.ts puts each group in its place.
import { growthOf, SCALE_SETTINGS, scaledMarks } from "../../terrain/earthworks/scale.ts";
import {
  bedrockOf,
  carveLandforms,
  formLandforms,
  LANDFORM_SETTINGS,
  PLAN_BYTES_PER_LANDFORM,
  raiseLandforms,
} from "../../terrain/landforms/landforms.ts";
import { isFinal, lastToWrite, type Step, step } from "../step.ts";

function arePlanned(_: unknown, earlier: readonly Step[]): boolean {
  return lastToWrite(earlier, "landforms") !== undefined;
}

export const LANDFORM_ROWS = {
  bulk: [
    step({
      name: "landforms",
      detail: "rough",
      when: ({ have }) => !isFinal({ have }) && have.revision?.addsLand !== false,
      cost: 4,
      reads: ["rock", "marks"],
      mayRead: ["isMeasured", "heightFile", "ownShape"],
      writes: ["rock", "landforms"],
      plan: ({ have }) => PLAN_BYTES_PER_LANDFORM * (have.marks?.length ?? 0),
      settings: [...LANDFORM_SETTINGS, ...SCALE_SETTINGS],
      async run(engine, { rock, marks, isMeasured, heightFile, ownShape }, settings, { spacing }) {
        const growth = heightFile || ownShape ? undefined : growthOf(settings);
        const bedrock = bedrockOf(rock, spacing, settings, isMeasured);
        return { rock, landforms: await raiseLandforms(engine, bedrock, scaledMarks(marks, growth), settings) };
      },
    }),
  ],
  form: [
    step({
      name: "forming",
      detail: "rough",
      when: arePlanned,
      cost: 4,
      reads: ["rock", "landforms"],
      writes: ["rock"],
      settings: [],
      async run(engine, { rock, landforms }) {
        await formLandforms(engine, rock, landforms);
        return { rock };
      },
    }),
  ],
  carving: [
    step({
      name: "carving",
      detail: "rough",
      when: arePlanned,
      cost: 7,
      reads: ["rock", "landforms"],
      mayRead: ["rivers"],
      writes: ["rock"],
      settings: [],
      async run(engine, { rock, landforms, rivers }) {
        await carveLandforms(engine, rock, landforms, rivers);
        return { rock };
      },
    }),
  ],
} as const;
