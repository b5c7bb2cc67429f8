// The table of steps: the whole way from settings to a world, in order. Every kind of run is a choice of these rows.
import { MIB } from "../base/text.ts";
import { allEnded } from "../compute/sweep.ts";
import { guideOf } from "../design/guidance.ts";
import { COVER_KINDS, EARTHWORK_KINDS, hasMarks, LAYOUT_KINDS, marksOf } from "../design/marks.ts";
import { square, tilesIn } from "../grid/rect.ts";
import { meshField } from "../heights/field.ts";
import { measureHeights } from "../heights/statistics.ts";
import { heightmapPicture } from "../pictures/flat.ts";
import { reliefPicture } from "../pictures/relief.ts";
import { writeWorldPictures } from "../pictures/table.ts";
import { writePng } from "../png/writer.ts";
import type { Only, Settings } from "../settings/table.ts";
import { importShape } from "../shape/imported.ts";
import { LEVEL_SETTINGS } from "../shape/levels.ts";
import { generateShape, SHAPE_SETTINGS } from "../shape/shapes.ts";
import { BARE_SETTINGS, bareStage } from "../cover/bare.ts";
import { BIOME_SETTINGS, growBiomes } from "../cover/biomes.ts";
import { forageStage } from "../cover/forage.ts";
import { findMineable } from "../caves/mineable.ts";
import { ORE_SETTINGS, placeOre } from "../caves/ore.ts";
import { PAINT_SETTINGS, readPaint } from "../cover/paint/file.ts";
import { layPicturedCaves } from "../caves/picture.ts";
import { layPicturedGround, PICTURED_GROUND_SETTINGS } from "../cover/paint/exact_surface.ts";
import { layRoads, ROADS_BYTES } from "../gameplay/roads/roads.ts";
import { routesBetween, routesOf } from "../gameplay/roads/routes.ts";
import { DIRT_SETTINGS, dropDirt } from "../terrain/dirt.ts";
import { DIRT_EROSION_SETTINGS, erodeDirt, WASH_REACH } from "../terrain/dirt_erosion.ts";
import { SLIDE_REACH, SLIDE_SETTINGS, slideDirt } from "../terrain/dirt_slide.ts";
import { doEarthworks } from "../terrain/earthworks/earthworks.ts";
import { readFinalHeights } from "../terrain/final_heights.ts";
import { FRACTURE_SETTINGS, fractureOf } from "../terrain/fracture.ts";
import { beddingStage, isRefitted, refit, REFIT_SETTINGS } from "../terrain/refit.ts";
import { carveValleys, PLAN_BYTES_PER_CELL, VALLEY_SETTINGS } from "../terrain/rivers/carve.ts";
import { cellsOver } from "../terrain/rivers/cells.ts";
import { CHANNEL_SETTINGS, cutChannels } from "../terrain/rivers/channels.ts";
import { EROSION_REACH, ROCK_EROSION_SETTINGS, rockErosionOf } from "../terrain/rock_erosion.ts";
import { erodeWater, WATER_EROSION_SETTINGS, waterPlanBytes } from "../terrain/water/erosion.ts";
import { assessPlayability } from "../gameplay/playability/report.ts";
import { placesSpawns, placeStarts, START_SETTINGS } from "../gameplay/starts/starts.ts";
import { rockStep } from "./rock_steps.ts";
import { meshIn, type RunRequest, type Step, step } from "./step.ts";

/** A rock picture makes the heights final, so no row that would move them is taken. */
function isFinal({ have }: Pick<RunRequest, "have">): boolean {
  return have.rockFile !== undefined;
}

function hasRivers({ settings, have }: RunRequest<Pick<Settings, "rivers">>): boolean {
  return !isFinal({ have }) && (settings.rivers || hasMarks(have.marks, "river"));
}

function hasStarts({ settings, have }: RunRequest<Only<typeof START_SETTINGS>>): boolean {
  return !isFinal({ have }) && placesSpawns(settings, have.marks);
}

function hasRoads({ settings, have }: RunRequest<Pick<Settings, "spawnRoads">>): boolean {
  return !isFinal({ have }) && (settings.spawnRoads || hasMarks(have.marks, "road"));
}

export const STEPS: readonly Step[] = [
  step({
    name: "paint",
    rough: false,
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
    rough: true,
    cost: ({ shape, heightMapIterations }) =>
      ({ noise: 40 + 5 * heightMapIterations, continents: 200, landslide: 100 })[shape],
    reads: [],
    mayRead: ["heightFile", "ownShape", "marks", "sketchFile"],
    marks: LAYOUT_KINDS,
    writes: ["shape", "isMeasured"],
    // Noise before it is compressed, or a file's samples as floats with the levels that fill its voids.
    spare: ({ have: { heightFile }, place }) => heightFile ? 6 * tilesIn(heightFile) / tilesIn(place) : 4,
    plan: ({ settings }) => settings.shape === "continents" ? 20 * MIB : 0,
    settings: SHAPE_SETTINGS,
    shaders: true,
    async run(engine, { heightFile, ownShape, ...guidance }, settings, { width, memo }) {
      if (heightFile) return importShape(engine, heightFile, settings);
      const guide = await guideOf(engine, guidance);
      return { shape: await generateShape(engine, { settings, ownShape, guide, memo }, width), isMeasured: false };
    },
  }),
  rockStep({
    name: "rock",
    shownAs: "shape",
    rough: true,
    cost: 3,
    reads: ["shape"],
    settings: ["mapHeight"],
    part: ({ mapHeight }) => ({ mapHeight }),
  }),
  rockStep({
    name: "rock erosion",
    rough: false,
    cost: ({ erosionIterations }) => 2 * erosionIterations,
    reads: ["rock"],
    reach: ({ erosionIterations }) => EROSION_REACH * erosionIterations,
    settings: ROCK_EROSION_SETTINGS,
    part: (settings) => ({ erosion: rockErosionOf(settings) }),
  }),
  rockStep({
    name: "fracture",
    rough: true,
    cost: 10,
    reads: ["rock"],
    reach: () => 0,
    settings: FRACTURE_SETTINGS,
    // Between a sketch's samples, its roughness would be many tiles wide.
    part: (settings, { spacing, origin }) => ({ fracture: spacing === 1 ? fractureOf(settings, origin) : undefined }),
  }),
  step({
    name: "refit",
    shownAs: "fracture",
    rough: true,
    when: ({ settings }) => isRefitted(settings),
    cost: 10,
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
  step({
    name: "water erosion",
    rough: true,
    when: ({ settings }) => settings.waterErosion > 0,
    cost: 80,
    reads: ["rock"],
    writes: ["rock", "drained"],
    spare: 4,
    plan: ({ place }) => waterPlanBytes(place, place.spacing),
    settings: WATER_EROSION_SETTINGS,
    shaders: true,
    run: (engine, { rock }, settings, { spacing }) => erodeWater(engine, rock, settings, spacing),
  }),
  step({
    name: "valleys",
    rough: false,
    when: hasRivers,
    cost: 80,
    reads: ["rock"],
    mayRead: ["paint", "marks"],
    marks: ["river"],
    writes: ["rock", "rivers"],
    spare: ({ place }) => 4 * tilesIn(cellsOver(place)) / tilesIn(place),
    plan: ({ place }) => PLAN_BYTES_PER_CELL * tilesIn(cellsOver(place)),
    settings: VALLEY_SETTINGS,
    async run(engine, { rock, paint, marks }, settings, { spacing }) {
      const drawn = { paint: settings.rivers ? paint : undefined, marks: marksOf(marks, "river") };
      return { rock, rivers: await carveValleys(engine, rock, drawn, settings, spacing) };
    },
  }),
  step({
    name: "dirt",
    rough: true,
    cost: 10,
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
    shownAs: "dirt",
    rough: true,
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
    rough: false,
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
    rough: false,
    cost: ({ dirtErosionIterations }) => 5 + 5 * dirtErosionIterations,
    reads: ["rock", "dirt"],
    writes: ["dirt"],
    spare: 4,
    reach: ({ dirtErosionIterations }) => WASH_REACH * dirtErosionIterations,
    settings: DIRT_EROSION_SETTINGS,
    shaders: true,
    run: async (engine, { rock, dirt }, settings) => ({ dirt: await erodeDirt(engine, rock, dirt, settings) }),
  }),
  // After the dirt, so that none can wash in and dam them.
  step({
    name: "rivers",
    rough: false,
    when: hasRivers,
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
  }),
  step({
    name: "earthworks",
    rough: true,
    when: ({ have }) => hasMarks(have.marks, ...EARTHWORK_KINDS),
    cost: 10,
    reads: ["rock", "dirt", "marks"],
    mayRead: ["rivers"],
    marks: [...EARTHWORK_KINDS, "river"],
    writes: ["rock", "dirt"],
    spare: ({ have }) => hasMarks(have.marks, "smooth") ? 4 : 0,
    settings: CHANNEL_SETTINGS,
    async run(engine, { marks, ...terrain }, settings, { spacing }) {
      await doEarthworks(engine, { ...terrain, spacing }, marks, settings);
      return { rock: terrain.rock, dirt: terrain.dirt };
    },
  }),
  // It reads no rock or dirt, so it stands in for every row above.
  step({
    name: "final heights",
    shownAs: "shape",
    rough: true,
    when: isFinal,
    cost: 60,
    reads: ["heightFile", "rockFile"],
    mayRead: ["marks"],
    writes: ["rock", "dirt"],
    // Two files' samples as floats, with the levels that fill the voids of one.
    spare: 10,
    settings: LEVEL_SETTINGS,
    run(engine, { marks, ...files }, settings, place) {
      if (hasMarks(marks, ...EARTHWORK_KINDS, "river", "road", "spawn")) {
        engine.warn("The design's marks that would move the ground are left out. `terrane revise` can apply them.");
      }
      return readFinalHeights(engine, files, square(place.width), settings);
    },
  }),
  step({
    name: "heightmap.png",
    rough: true,
    when: ({ place }) => place.pictures?.heightmap !== undefined,
    cost: 40,
    reads: ["shape"],
    writes: ["shapePicture"],
    settings: [],
    async run(engine, { shape }, _, { width, height, pictures }) {
      const path = pictures!.heightmap!;
      await writePng(engine, heightmapPicture, shape, { path, width, height, share: 1 });
      return { shapePicture: path };
    },
  }),
  step({
    name: "mineable",
    shownAs: "ore",
    rough: false,
    when: ({ settings }) => settings.oreMineable,
    cost: 3,
    reads: ["rock"],
    writes: ["mineable", "mineableCounts"],
    settings: ["oreMineable", "waterHeight"],
    async run(engine, { rock }, { waterHeight }) {
      const { layer, counts } = await findMineable(engine, rock, waterHeight);
      return { mineable: layer, mineableCounts: counts };
    },
  }),
  step({
    name: "ore",
    rough: false,
    cost: 20,
    reads: [],
    mayRead: ["mineable", "mineableCounts", "marks"],
    writes: ["caves"],
    settings: ORE_SETTINGS,
    async run(engine, { mineable: layer, mineableCounts: counts, marks }, settings, place) {
      const caves = { cave: meshIn(engine, place, "cave"), resources: meshIn(engine, place, "resources") };
      await placeOre(
        engine,
        { ...caves, settings, mineable: layer && counts && { layer, counts } },
        marksOf(marks, "ore"),
      );
      return { caves };
    },
  }),
  step({
    name: "biomes",
    rough: false,
    cost: ({ forestCover }) => forestCover > 0 ? 160 : 100,
    reads: ["rock", "dirt"],
    mayRead: ["rivers", "paint", "marks"],
    marks: [...COVER_KINDS, ...EARTHWORK_KINDS],
    writes: ["surface", "painted", "statistics"],
    settings: BIOME_SETTINGS,
    async run(engine, { paint, marks, ...ground }, settings, place) {
      const terrain = { ...ground, spacing: place.spacing };
      const surface = { top: meshIn(engine, place, "top"), rock: meshIn(engine, place, "rock") };
      return { surface, ...await growBiomes(engine, { terrain, paint, marks, settings, meshes: surface }) };
    },
  }),
  step({
    name: "pictured ground",
    shownAs: "biomes",
    rough: false,
    when: isFinal,
    cost: 40,
    reads: ["rock", "dirt", "surface"],
    mayRead: ["paintFile"],
    writes: ["surface", "painted", "paintReport", "statistics"],
    spare: 1,
    settings: PICTURED_GROUND_SETTINGS,
    async run(engine, { surface, paintFile, ...terrain }, settings) {
      return { surface, ...await layPicturedGround(engine, { terrain, meshes: surface, settings }, paintFile) };
    },
  }),
  step({
    name: "starts",
    rough: false,
    when: hasStarts,
    cost: 30,
    reads: ["surface", "caves"],
    mayRead: ["marks"],
    writes: ["surface", "caves", "spawns"],
    settings: START_SETTINGS,
    async run(engine, { surface, caves, marks }, settings) {
      return { surface, caves, spawns: await placeStarts(engine, { ...surface, ...caves }, marks, settings) };
    },
  }),
  step({
    name: "roads",
    rough: false,
    when: hasRoads,
    cost: 40,
    reads: ["surface"],
    mayRead: ["marks", "spawns"],
    writes: ["surface"],
    plan: () => ROADS_BYTES,
    settings: ["spawnRoads"],
    async run(engine, { surface, marks, spawns = [] }, { spawnRoads }, { width }) {
      await layRoads(engine, surface, [...routesOf(marks, width), ...spawnRoads ? routesBetween(spawns) : []]);
      return { surface };
    },
  }),
  // After the starts and the roads, which move the rock that its floors follow.
  step({
    name: "pictured caves",
    shownAs: "ore",
    rough: false,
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
    name: "forage",
    shownAs: "biomes",
    rough: false,
    when: ({ settings }) => settings.forage,
    cost: 12,
    reads: ["surface"],
    writes: ["flags"],
    settings: ["forage"],
    async run(engine, { surface: { top } }, _, place) {
      const flags = meshIn(engine, place, "flags");
      await engine.sweep(forageStage, { top, flags }, top, { share: 1 });
      return { flags };
    },
  }),
  step({
    name: "playability",
    rough: false,
    when: ({ settings, have }) => settings.spawnPoints || placesSpawns(settings, have.marks),
    cost: 40,
    reads: ["surface", "caves"],
    mayRead: ["spawns"],
    writes: ["playability"],
    settings: ["spawnPoints", ...START_SETTINGS],
    run: async (engine, { surface, caves, spawns }) => ({
      playability: await assessPlayability(engine, { ...surface, ...caves }, spawns),
    }),
  }),
  step({
    name: "statistics",
    shownAs: "pictures",
    rough: false,
    // The biomes come with their statistics, which holds unless the ground has been dug since.
    when: (request) => request.have.surface !== undefined || hasStarts(request) || hasRoads(request),
    cost: 5,
    reads: ["surface"],
    writes: ["statistics"],
    settings: START_SETTINGS,
    run: async (engine, { surface }) => ({
      statistics: await measureHeights(engine, meshField(surface.top), { share: 1 }),
    }),
  }),
  step({
    name: "pictures",
    rough: false,
    cost: 60,
    reads: ["surface", "caves", "statistics"],
    writes: ["pictures"],
    settings: ["contourInterval"],
    async run(engine, { surface, caves, statistics }, { contourInterval: interval }, { pictures = {}, flush }) {
      const subject = { ...surface, ...caves, interval, highest: statistics.highest.height };
      await allEnded(writeWorldPictures(engine, subject, pictures), flush?.() ?? Promise.resolve());
      return { pictures };
    },
  }),
  step({
    name: "bare surface",
    shownAs: "dirt",
    rough: true,
    cost: 20,
    reads: ["rock", "dirt"],
    writes: ["bareTop"],
    settings: BARE_SETTINGS,
    async run(engine, terrain, settings, place) {
      const top = meshIn(engine, place, "top");
      await engine.sweep(bareStage, { ...terrain, settings, top }, place, { share: 1 });
      return { bareTop: top };
    },
  }),
  step({
    name: "preview.png",
    shownAs: "pictures",
    rough: true,
    cost: 100,
    reads: ["bareTop"],
    writes: ["bareStatistics"],
    settings: [],
    async run(engine, { bareTop: top }, _, { width, height, pictures }) {
      const figures = await measureHeights(engine, meshField(top));
      const file = { path: pictures!.preview!, width, height, share: 1 };
      await writePng(engine, reliefPicture, { top, highest: figures.highest.height }, file);
      return { bareStatistics: figures };
    },
  }),
];
