// The pipeline for scripts: the whole of it in memory, or one step at a time on the caller's own heightmap.
// Rock is in the generator's units, from 0 to mapHeight, and is kept to 1/256. Dirt is a depth in whole units.
// No function changes its arguments.
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import { type Size, square } from "../grid/rect.ts";
import { nearestOf } from "../grid/resample.ts";
import { checkHeightmap, fromLayer, type Heightmap, type HeightmapLike, toLayer } from "../heights/heightmap.ts";
import { ROCK_UNIT, SHAPE_TOP } from "../heights/units.ts";
import { type Choice, CHOICES, chooseSteps, inputsOf } from "../pipeline/choice.ts";
import { heightmapAt, openCavemap, openRockmap } from "../pipeline/inputs.ts";
import { fullPlace, performInMemory } from "../pipeline/perform.ts";
import type { Order, Product, Products } from "../pipeline/step.ts";
import type { Png } from "../png/header.ts";
import { resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { openPaint } from "../surface/paint.ts";
import { checkRivers, type River } from "../terrain/rivers/river.ts";
import { type Caves, readCaves, readSurface, type Surface, type World } from "../wurm/world.ts";
import { checked, CHECKED_LATER, RUN_CHECKS } from "./arguments.ts";

/** Erosion can pile rock a little above mapHeight, and fracture can take it a little below 0. */
const ROCK_RANGE = { min: -65535, max: 65535 };
const DIRT_RANGE = { min: 0, max: 2 ** 17 };

/** What a script hands to a step. */
interface Given {
  rock: HeightmapLike;
  dirt?: HeightmapLike;
  rivers?: readonly River[];
}

function takes(choice: Choice, order: Order, product: Product): boolean {
  return chooseSteps(choice, order).some((row) => inputsOf(row).includes(product));
}

function paintFor(size: Size, settings: Settings, choice: Choice): Png | undefined {
  const { width, height } = size;
  const { biomemap } = settings;
  if (!biomemap || !takes(choice, { settings, have: {}, place: fullPlace(size) }, "paint")) return undefined;
  if (width !== height) throw new InputError(`biomemap needs a square map, got ${width} × ${height}`);
  return openPaint(biomemap, width);
}

/** Heights from 0 to 1 are a common mistake. They would keep only 257 levels, all of them on the sea floor. */
function unitWarnings({ data }: HeightmapLike, { mapHeight, waterHeight }: Settings): string[] {
  let hasFraction = false;
  for (let i = 0; i < data.length; i++) {
    if (Math.abs(data[i]) > 1) return [];
    hasFraction ||= !Number.isInteger(data[i]);
  }
  const units =
    `rock is in units of 0.1 m from 0 to ${mapHeight}, with the water at ${waterHeight}, and is kept to 1/${ROCK_UNIT}`;
  return hasFraction ? [`No height is over 1, but ${units}. Try heightmaps.normalize(map, 0, ${mapHeight}).`] : [];
}

/** Steps that start from the settings alone, on a map of mapSize. */
function fromSettings<Wanted extends Product>(
  choice: Choice<Wanted>,
  input: SettingsInput,
  options: RunOptions,
): Promise<Pick<Products, Wanted>> {
  const runOptions = checked(options, RUN_CHECKS);
  const resolved = resolveSettings(input);
  const { settings, ownShape } = resolved;
  const place = fullPlace(square(settings.mapSize));
  const caveFile = openCavemap(settings);
  const needsShape = takes(choice, { settings, have: { caveFile }, place }, "heightFile");
  return performInMemory(choice, resolved, { ...runOptions, place }, () => ({
    ownShape,
    heightFile: needsShape ? heightmapAt(settings.heightmap, settings) : undefined,
    rockFile: needsShape ? openRockmap(settings) : undefined,
    caveFile,
    paintFile: paintFor(place, settings, choice),
  }));
}

/** Steps on a map the size of `rock`. `overrule` switches on what a script asks for by calling the step. */
function onRock<Wanted extends Product>(
  choice: Choice<Wanted>,
  given: Given,
  input: SettingsInput,
  options: RunOptions,
  overrule: (settings: Settings) => Partial<Settings> = () => ({}),
): Promise<Pick<Products, Wanted>> {
  // growBiomes takes its rivers among the options.
  const runOptions = checked(options, { ...RUN_CHECKS, ..."rivers" in given && { rivers: CHECKED_LATER } });
  const { rock, dirt } = given;
  checkHeightmap("rock", rock, ROCK_RANGE);
  if ("dirt" in given) checkHeightmap("dirt", dirt!, { ...DIRT_RANGE, size: rock });
  const resolved = resolveSettings(input);
  const settings = { ...resolved.settings, ...overrule(resolved.settings) };
  const rivers = settings.rivers && "rivers" in given ? checkRivers(given.rivers!) : undefined;
  const warnings = [...resolved.warnings, ...unitWarnings(rock, settings)];
  return performInMemory(
    choice,
    { ...resolved, settings, warnings },
    { ...runOptions, place: fullPlace(rock) },
    (storage) => ({
      rock: toLayer(storage, "i32", rock, ROCK_UNIT),
      dirt: dirt && toLayer(storage, "i32", dirt, 1),
      rivers,
      paintFile: paintFor(rock, settings, choice),
    }),
  );
}

const withRivers = (): Partial<Settings> => ({ rivers: true });

/** Makes the world that `render` would put in an empty folder, in memory. It writes nothing. */
export async function generate(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Required<World>> {
  const { surface, caves, flags } = await fromSettings(CHOICES.generate, settings, options);
  return { ...readSurface({ ...surface, flags }), ...readCaves(caves) };
}

/** The rock before erosion: the shape that the settings describe, or their `heightmap` file. */
export async function makeShape(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Heightmap> {
  const { rock } = await fromSettings({ wants: ["rock"], between: ["shape", "rock"] }, settings, options);
  return fromLayer(rock, ROCK_UNIT);
}

/** The shape that the settings describe, from 0 to 1, sampled at only `side` × `side` points. */
export async function sketchShape(settings: SettingsInput, side: number, options: RunOptions): Promise<Heightmap> {
  const resolved = resolveSettings(settings);
  const place = { ...square(side), spacing: resolved.settings.mapSize / side };
  return fromLayer((await performInMemory({ wants: ["shape"] }, resolved, { ...options, place })).shape, SHAPE_TOP);
}

/** Moves rock down slopes between erosionMinSlope and erosionMaxSlope. None is lost. */
export async function erodeRock(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  const made = await onRock(
    { wants: ["rock"], between: ["rock erosion", "rock erosion"] },
    { rock },
    settings,
    options,
  );
  return fromLayer(made.rock, ROCK_UNIT);
}

/** Roughens the rock, then, if `refit` says so, stretches it until its highest point is mapHeight. */
export async function fractureRock(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  const made = await onRock({ wants: ["rock"], between: ["fracture", "refit"] }, { rock }, settings, options);
  return fromLayer(made.rock, ROCK_UNIT);
}

/**
 * Lets running water reshape the rock above waterHeight, at full strength unless `waterErosion` gives another.
 * `drainedArea` is how many tiles' water crosses each tile, to the nearest cell of the drainage.
 */
export async function erodeWater(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; drainedArea: Heightmap }> {
  const choice = { wants: ["rock", "drained"], between: ["water erosion", "water erosion"] } as const;
  const made = await onRock(
    choice,
    { rock },
    settings,
    options,
    ({ waterErosion }) => ({ waterErosion: waterErosion || 100 }),
  );
  return { rock: fromLayer(made.rock, ROCK_UNIT), drainedArea: nearestOf(made.drained, rock) };
}

/** Wears valleys into the rock, and finds the rivers that run in them. It does so whatever `rivers` is set to. */
export async function carveValleys(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; rivers: River[] }> {
  const choice = { wants: ["rock", "rivers"], between: ["valleys", "valleys"] } as const;
  const made = await onRock(choice, { rock }, settings, options, withRivers);
  return { rock: fromLayer(made.rock, ROCK_UNIT), rivers: [...made.rivers] };
}

/** The depth of dirt that the rock takes, after it has slid if landSlide is on. */
export async function dropDirt(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  const made = await onRock({ wants: ["dirt"], between: ["dirt", "land slide"] }, { rock }, settings, options);
  return fromLayer(made.dirt, 1);
}

/** The depth of dirt after it has washed downhill. None is lost. */
export async function erodeDirt(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<Heightmap> {
  const choice = { wants: ["dirt"], between: ["dirt erosion", "dirt erosion"] } as const;
  return fromLayer((await onRock(choice, { rock, dirt }, settings, options)).dirt, 1);
}

/** Cuts the beds and banks of `rivers`, and of those drawn in the `biomemap` file, through dirt and rock. */
export async function cutRivers(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  rivers: readonly River[],
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; dirt: Heightmap }> {
  const choice = { wants: ["rock", "dirt"], between: ["rivers", "rivers"] } as const;
  const made = await onRock(choice, { rock, dirt, rivers }, settings, options, withRivers);
  return { rock: fromLayer(made.rock, ROCK_UNIT), dirt: fromLayer(made.dirt, 1) };
}

/**
 * The finished surface: ground types, paint from the `biomemap` setting, plants, forests and flowers.
 * Given the `rivers` that were cut, it also lines their banks.
 */
export async function growBiomes(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions & { rivers?: readonly River[] } = {},
): Promise<Required<Surface>> {
  const rivers = options?.rivers;
  const choice = { wants: ["surface", "flags"], between: ["biomes", "forage"], without: ["starts", "roads"] } as const;
  const made = await onRock(
    choice,
    { rock, dirt, rivers },
    settings,
    options,
    () => ({ rivers: rivers !== undefined }),
  );
  return readSurface({ ...made.surface, flags: made.flags });
}

/** The cave layer of a map of mapSize. With `oreMineable` or a `cavemap` it depends on the rock, which is then made too. */
export async function placeOre(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Required<Caves>> {
  const choice = { wants: ["caves"], between: ["shape", "pictured caves"], without: ["starts", "roads"] } as const;
  return readCaves((await fromSettings(choice, settings, options)).caves);
}
