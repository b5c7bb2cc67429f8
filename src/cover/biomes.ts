// From rock and dirt to the words of top_layer.map and rock_layer.map, in one sweep.
import type { Engine, Stage } from "../compute/stage.ts";
import { COVER_KINDS, hasMarks, type Mark } from "../design/marks.ts";
import { crop, partOf } from "../grid/grid.ts";
import { read, write } from "../grid/layer.ts";
import { even, grow, overlap, type Rect, whole } from "../grid/rect.ts";
import { type ChunkStatistics, type HeightStatistics, joinStatistics, statisticsOf } from "../heights/statistics.ts";
import type { MarshKind } from "../terrain/earthworks/effects.ts";
import { cellsOver } from "../terrain/rivers/cells.ts";
import type { Meshes } from "../wurm/mesh.ts";
import { bankSight, dampness } from "./banks.ts";
import { classicModel } from "./classic/model.ts";
import { climateModel } from "./climate/model.ts";
import { planClimate } from "./climate/plan.ts";
import { SCORES, treeChances } from "./forests.ts";
import { fillHoles, type Ground, groundOf } from "./ground.ts";
import { type BiomeModel, type BiomeSettings, type Landscape, UNTOUCHED_EDGE } from "./landscape.ts";
import { COVER_REACH, type Covered, coverLayer, type LayCover, warnOfIdleCover } from "./overlay.ts";
import { bearablePaint, paintGround } from "./paint/lay.ts";
import { rockWords, surfaceWords } from "./save_rules.ts";
import { deepenSoil } from "./soil.ts";
import { spaced, TREE_REACH } from "./spacing.ts";

/** Holes look 1 tile away, a tile's corners 1 more, marsh 2 more, and the save rules 1 more. */
const MARGIN = even(5 + COVER_REACH);

/** How many rows of the map are sampled to find the forest score above which trees grow. */
const SAMPLE_ROWS = 96;

function modelOf(landscape: Landscape): BiomeModel {
  return landscape.climate ? climateModel(landscape, landscape.climate) : classicModel(landscape);
}

/**
 * The ground around a chunk with its holes filled, and how many of the chunk's tiles took paint. With fullPaint that is
 * 0, because the paint is laid later, after the cover marks.
 */
function groundAround(landscape: Landscape, chunk: Rect, margin: number): { ground: Ground; painted: number } {
  const { terrain: { rock, dirt, spacing }, paint, settings, climate } = landscape;
  const window = grow(chunk, margin);
  const area = grow(whole(rock), -UNTOUCHED_EDGE);
  // A climate reaches the map's very edge, which must not look like the top of a cliff.
  const outside = climate ? "nearest" : 0;
  const ground = groundOf(read(rock, window, outside), read(dirt, window, outside).data, settings, spacing);
  deepenSoil(ground, settings);
  const painted = paint && !settings.fullPaint
    ? paintGround(ground, read(paint, window).data, overlap(area, window), chunk)
    : 0;
  // In a sketch, a pit of one sample is a whole valley.
  if (ground.spacing === 1) fillHoles(ground, area);
  if (paint && settings.fullPaint) ground.paint = bearablePaint(ground, read(paint, window).data, area);
  return { ground, painted };
}

/** Counts the forest scores along a chunk's middle row. */
export const forestSampleStage: Stage<Landscape, Float64Array> = {
  module: import.meta.url,
  name: "forest sample",
  start(landscape) {
    const model = modelOf(landscape);
    return (chunk) => {
      const row = { ...chunk, y: chunk.y + (chunk.height >> 1), height: 1 };
      // A narrow margin gets a few tiles wrong, which does not matter in a sample.
      return model.countScores(groundAround(landscape, row, 2).ground, row);
    };
  },
};

interface BiomeJob extends Landscape {
  meshes: Pick<Meshes, "top" | "rock">;
  /** The chance of a tree, by forest score. */
  trees?: Float32Array;
}

function spacingReach({ settings }: Landscape): number {
  return settings.treeSpacing ? TREE_REACH : 0;
}

function marginOf(landscape: Landscape): number {
  return MARGIN + spacingReach(landscape) + bankSight(landscape);
}

/** Gives nothing if there is nothing to lay over the biomes. */
function coverOf({ terrain: { rock }, paint, marks, settings, climate }: Landscape): LayCover | undefined {
  if (!hasMarks(marks, ...COVER_KINDS) && !(paint && settings.fullPaint)) return undefined;
  return coverLayer({ map: rock, marks, settings, temperatures: climate?.temperature });
}

export const biomeStage: Stage<BiomeJob, ChunkStatistics & Covered> = {
  module: import.meta.url,
  name: "biomes",
  margin: marginOf,
  start(job) {
    const { settings, meshes, trees } = job;
    const model = modelOf(job);
    const layCover = coverOf(job);
    const margin = marginOf(job);
    return (chunk) => {
      const { ground, painted } = groundAround(job, chunk, margin);
      const area = grow(chunk, spacingReach(job));
      const grown = model.typesOf(ground, grow(area, layCover ? COVER_REACH : 0), trees);
      const covered = layCover?.(ground, grown, chunk) ?? { painted: 0, borne: [] };
      const crowded = layCover ? partOf(grown, area) : grown;
      const types = settings.treeSpacing ? spaced(crowded, settings.biomeSeed) : crowded;
      write(meshes.top, surfaceWords(ground, types, settings));
      write(meshes.rock, rockWords(ground, chunk));
      return {
        ...statisticsOf(crop({ ...ground, data: ground.surface }, chunk)),
        ...covered,
        painted: painted + covered.painted,
      };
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

/** Converts a sketch's lengths from tiles to samples. Samples are so far apart that no tree needs more room. */
function inSamples(settings: BiomeSettings, spacing: number): BiomeSettings {
  if (spacing === 1) return settings;
  const { biomeResolution, forestSize } = settings;
  const scaled = (tiles: number): number => Math.max(1, tiles / spacing);
  return { ...settings, biomeResolution: scaled(biomeResolution), forestSize: scaled(forestSize), treeSpacing: false };
}

/** Writes the surface and rock meshes, and returns how many tiles took paint, and the statistics. */
export async function growBiomes(
  engine: Engine,
  given: Omit<BiomeJob, "damp" | "climate" | "trees">,
  marshes: readonly Mark<MarshKind>[] = [],
): Promise<{ painted: number; statistics: HeightStatistics }> {
  const { terrain: { rock, rivers, spacing = 1 }, paint } = given;
  const settings = inSamples(given.settings, spacing);
  const job: BiomeJob = { ...given, settings };
  if (rivers || marshes.length > 0) {
    job.damp = await dampness(engine, cellsOver(rock, spacing), rivers ? { rivers, paint } : { rivers: [] }, marshes);
  }
  job.climate = await planClimate(engine, job.terrain, settings, job.damp);
  if (settings.forestCover > 0) job.trees = await sampleForests(engine, job);
  const parts = await engine.sweep(biomeStage, job, rock, { share: 1 });
  warnOfIdleCover(engine, job.marks, parts);
  return { painted: parts.reduce((sum, { painted }) => sum + painted, 0), statistics: joinStatistics(parts, rock) };
}
