// The first rows of the table: from what the user gives to rock and dirt.
import { MIB } from "../../base/text.ts";
import { PAINT_SETTINGS, readPaint } from "../../cover/paint/file.ts";
import { guideOf } from "../../design/guidance.ts";
import { hasMarks } from "../../design/marks.ts";
import { square, tilesIn } from "../../grid/rect.ts";
import { heightmapPicture } from "../../pictures/flat.ts";
import { writePng } from "../../png/writer.ts";
import { copyWorld } from "../../revise/copy.ts";
import { findKept } from "../../revise/kept.ts";
import { raiseIslands, terrainOf } from "../../revise/terrain.ts";
import { hasMend } from "../../settings/generators.ts";
import { nodeShare } from "../../shape/lattice.ts";
import { ISLAND_PLAN_BYTES } from "../../shape/fit/sinking.ts";
import { importShape } from "../../shape/imported.ts";
import { LEVEL_SETTINGS } from "../../shape/levels.ts";
import { generateShape, SHAPE_SETTINGS } from "../../shape/shapes.ts";
import { DIRT_SETTINGS, dropDirt } from "../../terrain/dirt.ts";
import { DIRT_EROSION_SETTINGS, erodeDirt, WASH_REACH } from "../../terrain/dirt_erosion.ts";
import { SLIDE_REACH, SLIDE_SETTINGS, slideDirt } from "../../terrain/dirt_slide.ts";
import { doEarthworks, EARTHWORK_SETTINGS, isWorkMark } from "../../terrain/earthworks/earthworks.ts";
import { MARSH_KINDS } from "../../terrain/earthworks/effects.ts";
import { growthOf, noteUnscaled, SCALE_SETTINGS, scaledMarks } from "../../terrain/earthworks/scale.ts";
import { readFinalHeights } from "../../terrain/final_heights.ts";
import { FRACTURE_SETTINGS, fractureOf } from "../../terrain/fracture.ts";
import { beddingStage, isRefitted, keepUnder, refit, REFIT_SETTINGS } from "../../terrain/refit.ts";
import { EROSION_REACH, ROCK_EROSION_SETTINGS, rockErosionOf } from "../../terrain/rock_erosion.ts";
import { erodeWater, WATER_EROSION_SETTINGS, waterPlanBytes } from "../../terrain/water/erosion.ts";
import { rockStep } from "../rock_steps.ts";
import { isFinal, isRevision, step } from "../step.ts";
import { COAST_ROWS } from "./coasts.ts";
import { LANDFORM_ROWS } from "./landforms.ts";
import { RIVER_ROWS } from "./rivers.ts";

export const TERRAIN_ROWS = [
  step({
    name: "copying",
    detail: "full",
    when: isRevision,
    cost: 15,
    reads: ["revision"],
    writes: ["before", "after", "surface", "caves"],
    settings: [],
    async run(engine, { revision }, _, { width }) {
      const { before, after } = await copyWorld(engine, revision, width);
      return { before, after, surface: after, caves: after };
    },
  }),
  step({
    name: "kept",
    detail: "full",
    when: isRevision,
    cost: 8,
    reads: ["revision", "before"],
    writes: ["kept"],
    spare: 1,
    settings: [],
    run: async (engine, { revision, before }) => ({ kept: await findKept(engine, revision, before) }),
  }),
  step({
    name: "paint",
    detail: "full",
    when: ({ have }) => have.paintFile !== undefined && !isFinal({ have }),
    cost: 20,
    reads: ["paintFile"],
    writes: ["paint", "paintReport"],
    settings: PAINT_SETTINGS,
    async run(engine, { paintFile }, settings, { width }) {
      const { layer, report } = await readPaint(engine, paintFile, width, settings);
      return { paint: layer, paintReport: report };
    },
  }),
  step({
    name: "shape",
    detail: "rough",
    cost: (settings) =>
      settings.shape === "noise" ? 20 + 4 * settings.heightMapIterations : 15 + 150 * nodeShare(settings),
    reads: [],
    mayRead: ["heightFile", "ownShape", "marks", "sketchFile"],
    writes: ["shape", "isMeasured", "coastAdvice"],
    // Noise before it is compressed, or a file's samples as floats with the plan of its sea or the levels that fill its voids.
    // An island's marks are drawn as a second shape.
    spare: ({ have: { heightFile }, place, settings }) =>
      heightFile ? Math.max(7 * tilesIn(heightFile) / tilesIn(place), settings.fit === "island" ? 4 : 0) : 4,
    plan: ({ settings, have }) =>
      (settings.shape === "continents" ? 20 * MIB + (have.sketchFile?.bytes ?? 0) : 0) +
      (settings.fit === "island" ? ISLAND_PLAN_BYTES : 0),
    settings: SHAPE_SETTINGS,
    shaders: (settings) =>
      settings.shape === "noise"
        ? { trips: 1, saves: 5 * settings.heightMapIterations }
        // Four noises come back for each node.
        : { trips: 2 * nodeShare(settings), saves: 60 * nodeShare(settings) },
    async run(engine, { heightFile, ownShape, ...guidance }, settings, { width, memo }) {
      const guide = await guideOf(engine, { ...guidance, checksColours: hasMend(settings, "sketch colours") });
      if (heightFile) {
        return { coastAdvice: undefined, ...await importShape(engine, heightFile, settings, { side: width, guide }) };
      }
      const shape = await generateShape(engine, { settings, ownShape, guide, memo }, width);
      return { shape, isMeasured: false, coastAdvice: undefined };
    },
  }),
  rockStep({
    name: "rock",
    detail: "rough",
    cost: 3,
    reads: ["shape"],
    settings: ["mapHeight"],
    part: ({ mapHeight }) => ({ mapHeight }),
  }),
  rockStep({
    name: "rock erosion",
    detail: "full",
    cost: ({ erosionIterations }) => 2 * erosionIterations,
    reads: ["rock"],
    reach: ({ erosionIterations }) => EROSION_REACH * erosionIterations,
    settings: ROCK_EROSION_SETTINGS,
    part: (settings) => ({ erosion: rockErosionOf(settings) }),
  }),
  rockStep({
    name: "fracture",
    detail: "rough",
    cost: ({ erosionFracture }) => erosionFracture > 0 ? 3 : 0,
    reads: ["rock"],
    reach: () => 0,
    settings: FRACTURE_SETTINGS,
    // Between a sketch's samples, its roughness would be many tiles wide.
    part: (settings, { spacing, origin }) => ({ fracture: spacing === 1 ? fractureOf(settings, origin) : undefined }),
  }),
  step({
    name: "refit",
    detail: "rough",
    when: ({ settings }) => isRefitted(settings),
    cost: 3,
    reads: ["rock", "peak"],
    mayRead: ["heightFile", "isMeasured"],
    writes: ["rock"],
    settings: REFIT_SETTINGS,
    async run(engine, { rock, peak, heightFile, isMeasured }, settings) {
      if (!isMeasured || settings.refit === "always") await refit(engine, { rock, peak }, settings, heightFile?.path);
      return { rock };
    },
  }),
  // After the refit, which moves every height.
  ...LANDFORM_ROWS.bulk,
  ...COAST_ROWS.bulk,
  step({
    name: "water erosion",
    detail: "rough",
    when: ({ settings }) => settings.waterErosion > 0,
    cost: 50,
    reads: ["rock"],
    writes: ["rock", "drained"],
    spare: 4,
    plan: ({ place, settings }) => waterPlanBytes(place, place.spacing, settings),
    settings: WATER_EROSION_SETTINGS,
    shaders: () => ({ trips: 1, saves: 10 }),
    run: (engine, { rock }, settings, { spacing }) => erodeWater(engine, rock, settings, spacing),
  }),
  // Resampling overshoots, and erosion raises ridges.
  step({
    name: "summit",
    detail: "rough",
    when: ({ have }) => have.summit !== undefined,
    cost: 6,
    reads: ["rock", "summit"],
    writes: ["rock"],
    settings: ["waterHeight"],
    async run(engine, { rock, summit }, { waterHeight }) {
      await keepUnder(engine, rock, summit, waterHeight);
      return { rock };
    },
  }),
  ...LANDFORM_ROWS.form,
  ...RIVER_ROWS.valleys,
  ...LANDFORM_ROWS.carving,
  step({
    name: "dirt",
    detail: "rough",
    cost: 3,
    reads: ["rock"],
    writes: ["dirt"],
    reach: () => 1,
    settings: DIRT_SETTINGS,
    // A drop between samples is spread over the tiles between them.
    run: async (engine, { rock }, settings, { spacing }) => ({
      dirt: await dropDirt(engine, rock, { ...settings, cliffRatio: settings.cliffRatio / spacing }),
    }),
  }),
  step({
    name: "bedding",
    detail: "rough",
    when: ({ have }) => have.heightFile !== undefined,
    cost: 5,
    reads: ["rock", "dirt"],
    mayRead: ["isMeasured"],
    writes: ["rock"],
    settings: [],
    async run(engine, { rock, dirt, isMeasured }) {
      if (isMeasured) await engine.sweep(beddingStage, { rock, dirt }, rock, { share: 1 });
      return { rock };
    },
  }),
  step({
    name: "land slide",
    detail: "full",
    when: ({ settings }) => settings.landSlide,
    cost: 60,
    reads: ["rock", "dirt"],
    writes: ["dirt"],
    spare: 4,
    reach: () => SLIDE_REACH,
    settings: ["landSlide", ...SLIDE_SETTINGS],
    run: async (engine, { rock, dirt }, settings, { origin }) => ({
      dirt: await slideDirt(engine, rock, dirt, settings, origin),
    }),
  }),
  step({
    name: "dirt erosion",
    detail: "full",
    cost: ({ dirtErosionIterations }) => 5 * dirtErosionIterations,
    reads: ["rock", "dirt"],
    writes: ["dirt"],
    spare: 4,
    reach: ({ dirtErosionIterations }) => WASH_REACH * dirtErosionIterations,
    settings: DIRT_EROSION_SETTINGS,
    shaders: ({ dirtErosionIterations: passes }) => ({ trips: Math.min(1, passes), saves: 5 * passes }),
    run: async (engine, { rock, dirt }, settings) => ({ dirt: await erodeDirt(engine, rock, dirt, settings) }),
  }),
  ...COAST_ROWS.shores,
  // After the dirt, so that none can wash in and dam them.
  ...RIVER_ROWS.channels,
  // A revision takes one of these two. So the rows above make its islands, and those below work on the whole world.
  step({
    name: "old ground",
    detail: "full",
    when: ({ have }) => have.revision?.addsLand === false,
    cost: 10,
    reads: ["before"],
    writes: ["rock", "dirt", "rivers"],
    settings: ["waterHeight"],
    run: async (engine, { before }, { waterHeight }) => ({
      ...await terrainOf(engine, before, waterHeight),
      rivers: [],
    }),
  }),
  step({
    name: "islands",
    detail: "full",
    when: ({ have }) => have.revision?.addsLand === true,
    cost: 30,
    reads: ["before", "rock", "dirt"],
    writes: ["rock", "dirt", "raised"],
    spare: 8,
    settings: ["waterHeight"],
    run: (engine, { before, ...islands }, { waterHeight }) => raiseIslands(engine, before, islands, waterHeight),
  }),
  ...RIVER_ROWS.inRevision,
  step({
    name: "earthworks",
    detail: "rough",
    when: ({ have, settings }) => have.marks?.some((mark) => isWorkMark(mark, settings)) ?? false,
    cost: 20,
    reads: ["rock", "dirt", "marks"],
    mayRead: ["rivers", "paint", "revision", "heightFile", "ownShape"],
    heeds: ["river", ...MARSH_KINDS],
    writes: ["rock", "dirt"],
    spare: ({ have }) => hasMarks(have.marks, "smooth") ? 12 : 8,
    settings: [...EARTHWORK_SETTINGS, ...SCALE_SETTINGS, "rivers"],
    run(engine, { marks, paint, revision, heightFile, ownShape, ...ground }, settings, { spacing }) {
      const growth = heightFile || ownShape ? undefined : growthOf(settings);
      if (growth && !revision) noteUnscaled(engine, marks, growth, settings.mapSize);
      const site = { ...ground, spacing, paint: settings.rivers ? paint : undefined, isOld: revision !== undefined };
      return doEarthworks(engine, site, scaledMarks(marks, growth), settings);
    },
  }),
  // It reads no rock or dirt, so it stands in for every row above.
  step({
    name: "final heights",
    detail: "rough",
    when: isFinal,
    cost: 60,
    reads: ["heightFile", "rockFile"],
    writes: ["rock", "dirt", "coastAdvice"],
    // Two files' samples as floats.
    spare: 8,
    settings: LEVEL_SETTINGS,
    run: (engine, files, settings, { width }) => readFinalHeights(engine, files, square(width), settings),
  }),
  step({
    name: "heightmap.png",
    detail: "rough",
    when: ({ place }) => place.pictures?.heightmap !== undefined,
    cost: 10,
    reads: ["shape"],
    writes: ["shapePicture"],
    settings: [],
    async run(engine, { shape }, _, { width, height, pictures }) {
      const path = pictures!.heightmap!;
      await writePng(engine, heightmapPicture, shape, { path, width, height, share: 1 });
      return { shapePicture: path };
    },
  }),
] as const;
