// The rows of plateaus, canyons and volcanoes. terrain.ts puts each group in its place.
import { MIB } from "../../base/text.ts";
import { rainfall } from "../../cover/climate/wind.ts";
import { hasMarks, LANDFORM_KINDS, LAYOUT_KINDS, marksOf } from "../../design/marks.ts";
import { mapped } from "../../grid/grid.ts";
import type { Only } from "../../settings/table.ts";
import { chartOf } from "../../shape/continents/heights.ts";
import { CONTINENT_SETTINGS } from "../../shape/continents/layout.ts";
import { growthOf, SCALE_SETTINGS, scaledMarks } from "../../terrain/earthworks/scale.ts";
import {
  bedrockOf,
  carveLandforms,
  formLandforms,
  LANDFORM_SETTINGS,
  PLAN_BYTES_PER_LANDFORM,
  raiseLandforms,
} from "../../terrain/landforms/landforms.ts";
import {
  chooseLandmarks,
  isCharted,
  LANDMARK_SETTINGS,
  landmarkNote,
  LEAST_LANDMARK_SIDE,
} from "../../terrain/landforms/landmarks.ts";
import { isFinal, isRevision, lastToWrite, type RunRequest, type Step, step } from "../step.ts";

const SITING_SETTINGS = [...LANDMARK_SETTINGS, ...CONTINENT_SETTINGS, "shape", "windFrom"] as const;

/** Only a layout that is wholly the generator's does. The row sees no marks but those of layouts and landforms. */
function getsLandmarks({ have, settings }: Omit<RunRequest<Only<typeof SITING_SETTINGS>>, "place">): boolean {
  const { landmarks, shape, mapSize } = settings;
  return landmarks && shape === "continents" && mapSize >= LEAST_LANDMARK_SIDE &&
    !have.marks && !have.sketchFile && !have.ownShape;
}

function arePlanned(_: unknown, earlier: readonly Step[]): boolean {
  return lastToWrite(earlier, "landforms") !== undefined;
}

export const LANDFORM_ROWS = {
  bulk: [
    step({
      name: "landforms",
      detail: "rough",
      when: (request) =>
        !isFinal(request) && request.have.revision?.addsLand !== false &&
        (hasMarks(request.have.marks, ...LANDFORM_KINDS) || getsLandmarks(request)),
      cost: 4,
      reads: ["rock"],
      mayRead: ["marks", "isMeasured", "heightFile", "ownShape", "sketchFile", "revision"],
      heeds: LAYOUT_KINDS,
      writes: ["rock", "landforms"],
      plan: ({ have }) => PLAN_BYTES_PER_LANDFORM * Math.max(8, marksOf(have.marks, ...LANDFORM_KINDS).length),
      settings: [...LANDFORM_SETTINGS, ...SCALE_SETTINGS, ...SITING_SETTINGS],
      async run(engine, have, settings, { spacing, memo }) {
        const { rock, heightFile, ownShape } = have;
        const bedrock = bedrockOf(rock, spacing, settings, have.isMeasured);
        const growth = heightFile || ownShape ? undefined : growthOf(settings);
        const marks = scaledMarks(marksOf(have.marks, ...LANDFORM_KINDS), growth);
        if (getsLandmarks({ have, settings })) {
          const chart = chartOf(settings, memo);
          const isOurs = !heightFile || (!have.isMeasured && isCharted(chart, bedrock));
          const rain = rainfall(chart.massif, mapped(chart.land, (isLand) => 1 - isLand), settings.windFrom);
          if (isOurs) marks.push(...chooseLandmarks(chart, rain, settings));
          if (marks.length > 0) engine.note(landmarkNote(marks, settings.mapSize));
        }
        return {
          rock,
          landforms: await raiseLandforms(engine, bedrock, { marks, isRevision: isRevision({ have }) }, settings),
        };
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
      mayRead: ["rivers", "drained"],
      writes: ["rock"],
      // The tracts around one plateau at a time.
      plan: () => 4 * MIB,
      settings: [],
      async run(engine, { rock, landforms, rivers, drained }) {
        await carveLandforms(engine, rock, landforms, { rivers, isDrained: drained !== undefined });
        return { rock };
      },
    }),
  ],
} as const;
