// From rock and dirt to the words of top_layer.map and rock_layer.map, in one visit to each chunk.
import type { Engine, Stage } from "../compute/stage.ts";
import { crop } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { even, grow, overlap, type Rect, whole } from "../grid/rect.ts";
import { joinSurveys, type Survey, surveyOf, type SurveyPart } from "../heights/survey.ts";
import type { Only } from "../settings/table.ts";
import { cellsOver, enlarged } from "../terrain/rivers/cells.ts";
import { CHANNEL_SETTINGS, channelFinder } from "../terrain/rivers/channels.ts";
import type { River } from "../terrain/rivers/river.ts";
import type { Meshes } from "../wurm/mesh.ts";
import { dampness, dressBanks, SHORE_TILES } from "./banks.ts";
import { BiomeRules } from "./biome_rules.ts";
import { biomeWaves } from "./climate.ts";
import { Forests, type Plot, SCORES, treeChances } from "./forests.ts";
import { fillHoles, GROUND_SETTINGS, groundOf, paintGround } from "./ground.ts";
import { chooseTypes, spreadClay } from "./ground_types.ts";
import { rockWords, SAVE_SETTINGS, savedTypes, surfaceWords } from "./save_rules.ts";

export const BIOME_SETTINGS = [
  "biomeResolution",
  "biomePlantDensity",
  "biomeFlowerDensity",
  "biomeBeaches",
  "biomeClayPits",
  "biomeSubtropicalTemp",
  "biomeMediterranTemp",
  "biomeTemperateTemp",
  "climateBands",
  "biomeDesertTemp",
  "biomeSteppeTemp",
  "biomeTundraTemp",
  "biomeGlacierTemp",
  "forestCover",
  "forestSize",
  ...GROUND_SETTINGS,
  ...SAVE_SETTINGS,
  ...CHANNEL_SETTINGS,
] as const;
export type BiomeSettings = Only<typeof BIOME_SETTINGS>;

/** Holes look 1 tile away, a tile's corners 1 more, marsh 2 more, and the save rules 1 more. */
const MARGIN = even(5);

/** This many tiles along each edge of the map stay as the dirt pass left them. */
export const UNTOUCHED_EDGE = 2;

/** How many rows of the map are sampled to see where its forests should end. */
const SAMPLE_ROWS = 96;

export interface Terrain {
  rock: Layer<"i32">;
  dirt: Layer<"i32">;
  rivers?: readonly River[];
}

interface Landscape {
  terrain: Terrain;
  /** A type for each painted tile, and 0 elsewhere. */
  paint?: Layer<"u8">;
  settings: BiomeSettings;
  /** By cell of the rivers' coarse grid. */
  damp?: Float32Array;
}

/** Gives a function that makes the plot of a rectangle, with no forest yet, and counts its tiles that took paint. */
function grower(
  { terrain, paint, settings, damp }: Landscape,
  rules: BiomeRules,
): (rect: Rect, margin: number) => Plot & { painted: number } {
  const map = whole(terrain.rock);
  const area = grow(map, -UNTOUCHED_EDGE);
  const cells = cellsOver(map);
  const wavesOver = biomeWaves(settings);
  const channelsIn = terrain.rivers && channelFinder({ rivers: terrain.rivers, paint }, SHORE_TILES, settings);
  return (rect, margin) => {
    const window = grow(rect, margin);
    const waves = wavesOver(window);
    const channels = channelsIn?.(window);
    const ground = groundOf(read(terrain.rock, window), read(terrain.dirt, window).data, settings);
    const painted = paint ? paintGround(ground, read(paint, window).data, overlap(area, window), rect) : 0;
    if (damp) ground.damp = enlarged(cells, damp, window);
    fillHoles(ground, area);
    chooseTypes(ground, area, waves, rules);
    if (channels) dressBanks(ground, overlap(area, grow(window, -1)), channels, waves.environment, settings);
    // Only paint makes marsh.
    if (paint) spreadClay(ground, area);
    return { types: savedTypes(ground, rect, settings), ground, waves, painted };
  };
}

function rulesOf({ terrain: { rock }, settings }: Landscape): BiomeRules {
  return new BiomeRules(settings, Math.max(rock.width, rock.height));
}

/** Counts the forest scores along a chunk's middle row. */
export const forestSampleStage: Stage<Landscape, Float64Array> = {
  module: import.meta.url,
  name: "forest sample",
  start(landscape) {
    const plotOf = grower(landscape, rulesOf(landscape));
    const forests = new Forests(landscape.settings);
    // A narrow margin gets a few tiles wrong, which a sample can bear.
    return (chunk) => forests.tally(plotOf({ ...chunk, y: chunk.y + (chunk.height >> 1), height: 1 }, 2));
  },
};

interface BiomeJob extends Landscape {
  meshes: Pick<Meshes, "top" | "rock">;
  /** The chance of a tree, by forest score. */
  trees?: Float32Array;
}

/** Gives how many of the chunk's tiles took paint, and its survey. */
export const biomeStage: Stage<BiomeJob, SurveyPart & { painted: number }> = {
  module: import.meta.url,
  name: "biomes",
  margin: () => MARGIN,
  start(job) {
    const { settings, meshes, trees } = job;
    const rules = rulesOf(job);
    const plotOf = grower(job, rules);
    const forests = trees && new Forests(settings);
    return (chunk) => {
      const plot = plotOf(chunk, MARGIN);
      if (trees) forests?.plant(plot, trees, rules);
      write(meshes.top, surfaceWords(plot.ground, plot.types, settings));
      write(meshes.rock, rockWords(plot.ground, chunk));
      return { ...surveyOf(crop({ ...plot.ground, data: plot.ground.surface }, chunk)), painted: plot.painted };
    };
  },
};

async function sampleForests(engine: Engine, landscape: Landscape): Promise<Float32Array> {
  const map = landscape.terrain.rock;
  const histogram = new Float64Array(SCORES);
  await engine.sweep(forestSampleStage, landscape, map, {
    chunk: { width: 4096, height: Math.ceil(map.height / SAMPLE_ROWS) },
    consume: (counts) => counts.forEach((count, score) => histogram[score] += count),
  });
  return treeChances(histogram, landscape.settings.forestCover);
}

/** Writes the surface and rock meshes, and returns how many tiles took paint, and the survey. */
export async function growBiomes(
  engine: Engine,
  given: Omit<BiomeJob, "damp" | "trees">,
): Promise<{ painted: number; survey: Survey }> {
  const job: BiomeJob = { ...given };
  const { terrain: { rock, rivers }, paint, settings } = job;
  if (rivers) job.damp = await dampness(engine, cellsOver(rock), { rivers, paint });
  if (settings.forestCover > 0) job.trees = await sampleForests(engine, job);
  const parts = await engine.sweep(biomeStage, job, rock, { share: 1 });
  return { painted: parts.reduce((sum, { painted }) => sum + painted, 0), survey: joinSurveys(parts, rock) };
}
