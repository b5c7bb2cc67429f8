// The pipeline for scripts: the whole of it in memory, or one stage at a time on the caller's own heightmap.
// Rock is in the generator's units, from 0 to mapHeight, and is kept to 1/256. Dirt is a depth in whole units.
// No function changes its arguments.
import * as pipeline from "../pipeline/terrain.ts";
import * as biomes from "../surface/biomes.ts";
import * as dirtErosion from "../terrain/dirt_erosion.ts";
import * as fracture from "../terrain/fracture.ts";
import * as ore from "../surface/ore.ts";
import * as carve from "../terrain/rivers/carve.ts";
import * as rockErosion from "../terrain/rock_erosion.ts";
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import type { Layer } from "../grid/layer.ts";
import { type Size, square } from "../grid/rect.ts";
import { checkHeightmap, fromLayer, type Heightmap, type HeightmapLike, toLayer } from "../heights/heightmap.ts";
import { ROCK_UNIT, SHAPE_TOP } from "../heights/units.ts";
import { heightmapAt } from "../pipeline/inputs.ts";
import { costsOf, type Step } from "../pipeline/steps.ts";
import { type Resolved, resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { generateShape } from "../shape/shapes.ts";
import { openPaint, readPaint } from "../surface/paint.ts";
import { cutChannels } from "../terrain/rivers/channels.ts";
import { checkRivers, type River } from "../terrain/rivers/river.ts";
import { rockFromShape } from "../terrain/rock.ts";
import { type Caves, readCaves, readSurface, type Surface, type World } from "../wurm/world.ts";

const SHADER_STEPS: readonly Step[] = ["shape", "rock erosion", "fracture", "dirt erosion"];
/** Erosion can pile rock a little above mapHeight, and fracture can take it a little below 0. */
const ROCK_RANGE = { min: -65535, max: 65535 };
const DIRT_RANGE = { min: 0, max: 2 ** 17 };

/** Does `work` in a run of its own, with every layer in memory. The map is mapSize a side unless `size` is given. */
async function inRun<T>(
  input: SettingsInput,
  options: RunOptions,
  { steps, size }: { steps: (settings: Settings) => Step[]; size?: Size },
  work: (run: Run<Step>, settings: Settings, resolved: Resolved) => Promise<T>,
): Promise<T> {
  const resolved = resolveSettings(input);
  const { settings, warnings } = resolved;
  const planned = steps(settings);
  using run = await Run.open(options, {
    size: size ?? square(settings.mapSize),
    costs: costsOf(settings, planned),
    shaders: planned.some((step) => SHADER_STEPS.includes(step)),
  });
  for (const warning of warnings) run.tell("warning", warning);
  return await work(run, settings, resolved);
}

function rockLayer(run: Run<Step>, rock: HeightmapLike): Layer<"i32"> {
  return toLayer(run.storage, "i32", rock, ROCK_UNIT);
}

function terrainLayers(run: Run<Step>, rock: HeightmapLike, dirt: HeightmapLike): biomes.Terrain {
  checkHeightmap("dirt", dirt, { ...DIRT_RANGE, size: rock });
  return { rock: rockLayer(run, rock), dirt: toLayer(run.storage, "i32", dirt, 1) };
}

/** A run of `steps` on a map the size of `rock`. */
async function onRock<T>(
  rock: HeightmapLike,
  input: SettingsInput,
  options: RunOptions,
  steps: Step[],
  work: (run: Run<Step>, settings: Settings) => Promise<T>,
): Promise<T> {
  checkHeightmap("rock", rock, ROCK_RANGE);
  return await inRun(input, options, { steps: () => steps, size: rock }, work);
}

async function paintOf(run: Run<Step>, { width, height }: Size, settings: Settings): Promise<Layer<"u8"> | undefined> {
  if (!settings.biomemap) return undefined;
  if (width !== height) throw new InputError(`biomemap needs a square map, got ${width} × ${height}`);
  const file = openPaint(settings.biomemap, width);
  return (await run.step("paint", (engine) => readPaint(engine, file, width, settings.rivers))).layer;
}

async function surfaceOf(
  run: Run<Step>,
  terrain: biomes.Terrain,
  settings: Settings,
  paint?: Layer<"u8">,
): Promise<Surface> {
  const meshes = { top: run.storage.layer("i32", terrain.rock), rock: run.storage.layer("i32", terrain.rock) };
  await run.step("biomes", (engine) => biomes.growBiomes(engine, { terrain, paint, settings, meshes }));
  return readSurface(meshes);
}

async function cavesOf(run: Run<Step>, settings: Settings): Promise<Caves> {
  const size = square(settings.mapSize);
  const meshes = { cave: run.storage.layer("i32", size), resources: run.storage.layer("i32", size) };
  await run.step("ore", (engine) => ore.placeOre(engine, meshes, settings));
  return readCaves(meshes);
}

/** Makes the world that `render` would put in an empty folder, in memory. It writes nothing. */
export function generate(settings: SettingsInput = {}, options: RunOptions = {}): Promise<World> {
  const steps = (settings: Settings): Step[] => [...pipeline.terrainSteps(settings), "biomes", "ore"];
  return inRun(settings, options, { steps }, async (run, settings, resolved) => {
    const source = heightmapAt(settings.heightmap, settings);
    const paint = await paintOf(run, square(settings.mapSize), settings);
    const terrain = await pipeline.weather(run, await pipeline.makeShape(run, resolved, source), settings, paint);
    return { ...await surfaceOf(run, terrain, settings, paint), ...await cavesOf(run, settings) };
  });
}

/** The rock before erosion: the shape that the settings describe, or their `heightmap` file. */
export function makeShape(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Heightmap> {
  return inRun(settings, options, { steps: () => ["shape"] }, async (run, settings, resolved) => {
    const shape = await pipeline.makeShape(run, resolved, heightmapAt(settings.heightmap, settings));
    return fromLayer(await run.step("shape", (engine) => rockFromShape(engine, shape, settings.mapHeight)), ROCK_UNIT);
  });
}

/** The shape that the settings describe, from 0 to 1, sampled at only `side` × `side` points. */
export function sketchShape(settings: SettingsInput, side: number, options: RunOptions): Promise<Heightmap> {
  return inRun(settings, options, { steps: () => ["shape"], size: square(side) }, async (run, _, resolved) => {
    return fromLayer(await run.step("shape", (engine) => generateShape(engine, resolved, side)), SHAPE_TOP);
  });
}

/** Moves rock down slopes between erosionMinSlope and erosionMaxSlope. None is lost. */
export function erodeRock(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  return onRock(rock, settings, options, ["rock erosion"], async (run, settings) => {
    const eroded = await run.step(
      "rock erosion",
      (engine) => rockErosion.erodeRock(engine, rockLayer(run, rock), settings),
    );
    return fromLayer(eroded, ROCK_UNIT);
  });
}

/** Roughens the rock, then, if `refit` says so, stretches it until its highest point is mapHeight. */
export function fractureRock(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  return onRock(rock, settings, options, ["fracture"], async (run, settings) => {
    const layer = rockLayer(run, rock);
    await run.step("fracture", (engine) => fracture.fractureRock(engine, layer, settings));
    return fromLayer(layer, ROCK_UNIT);
  });
}

/** Wears valleys into the rock, and finds the rivers that run in them. It does so whatever `rivers` is set to. */
export function carveValleys(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; rivers: River[] }> {
  return onRock(rock, settings, options, ["valleys"], async (run, settings) => {
    const layer = rockLayer(run, rock);
    const paint = await paintOf(run, rock, { ...settings, rivers: true });
    const rivers = await run.step("valleys", (engine) => carve.carveValleys(engine, layer, paint, settings));
    return { rock: fromLayer(layer, ROCK_UNIT), rivers };
  });
}

/** The depth of dirt that the rock takes, after it has slid if landSlide is on. */
export function dropDirt(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  return onRock(rock, settings, options, ["dirt"], async (run, settings) => {
    return fromLayer(await pipeline.layDirt(run, rockLayer(run, rock), settings), 1);
  });
}

/** The depth of dirt after it has washed downhill. None is lost. */
export function erodeDirt(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  return onRock(rock, settings, options, ["dirt erosion"], async (run, settings) => {
    const layers = terrainLayers(run, rock, dirt);
    return fromLayer(
      await run.step("dirt erosion", (engine) => dirtErosion.erodeDirt(engine, layers.rock, layers.dirt, settings)),
      1,
    );
  });
}

/** Cuts the beds and banks of `rivers`, and of those drawn in the `biomemap` file, through dirt and rock. */
export function cutRivers(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  rivers: readonly River[],
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; dirt: Heightmap }> {
  return onRock(rock, settings, options, ["rivers"], async (run, settings) => {
    const layers = terrainLayers(run, rock, dirt);
    const waterways = { rivers: checkRivers(rivers), paint: await paintOf(run, rock, { ...settings, rivers: true }) };
    await run.step("rivers", (engine) => cutChannels(engine, { ...layers, waterways, settings }));
    return { rock: fromLayer(layers.rock, ROCK_UNIT), dirt: fromLayer(layers.dirt, 1) };
  });
}

/**
 * The finished surface: ground types, paint from the `biomemap` setting, plants, forests and flowers.
 * Given the `rivers` that were cut, it also lines their banks.
 */
export function growBiomes(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  settings: SettingsInput = {},
  { rivers, ...options }: RunOptions & { rivers?: readonly River[] } = {},
): Promise<Surface> {
  return onRock(rock, settings, options, ["biomes"], async (run, settings) => {
    const terrain = { ...terrainLayers(run, rock, dirt), rivers: rivers && checkRivers(rivers) };
    return surfaceOf(run, terrain, settings, await paintOf(run, rock, { ...settings, rivers: rivers !== undefined }));
  });
}

/** The cave layer of a map of mapSize. It does not depend on the terrain. */
export function placeOre(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Caves> {
  return inRun(settings, options, { steps: () => ["ore"] }, cavesOf);
}
