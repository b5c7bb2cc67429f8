// The pipeline for scripts: the whole of it in memory, or one step at a time on the caller's own heightmap.
// Rock is in the generator's units, from 0 to mapHeight, and is kept to 1/256. Dirt is a depth in whole units.
// No function changes its arguments.
import { check } from "../base/schema.ts";
import type { RunOptions } from "../compute/options.ts";
import { square } from "../grid/rect.ts";
import { nearestOf } from "../grid/resample.ts";
import { fromLayer, type Heightmap, type HeightmapLike } from "../heights/heightmap.ts";
import { ROCK_UNIT, SHAPE_TOP } from "../heights/units.ts";
import { allBut, CHOICES, only } from "../pipeline/choice.ts";
import { performInMemory } from "../pipeline/perform.ts";
import { resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import type { River } from "../terrain/rivers/river.ts";
import { type Caves, readCaves, readSurface, type Surface, type World } from "../wurm/world.ts";
import { expectLand, expectRoomToFracture, requireLand, warnIfIdle } from "./idle_steps.ts";
import { fromSettings, onRock, RIVERS } from "./step_inputs.ts";
import { LOCAL_STEPS, type TileOptions } from "./tiles.ts";

const withRivers = (): Partial<Settings> => ({ rivers: true });
const withWaterErosion = ({ waterErosion }: Settings): Partial<Settings> => ({ waterErosion: waterErosion || 100 });

/**
 * Makes the world that `render` would put in an empty folder, in memory. It writes nothing.
 * @example
 * ```ts
 * const { heights, types } = await generate({ mapName: "Avalon", mapSize: 256 });
 * ```
 */
export async function generate(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Required<World>> {
  const { surface, caves, flags } = await fromSettings(CHOICES.generate, settings, options);
  return { ...readSurface({ ...surface, flags }), ...readCaves(caves) };
}

/**
 * The rock before erosion: the shape that the settings describe, or their `heightmap` file.
 * @example
 * ```ts
 * const rock = await makeShape({ style: "archipelago", mapSize: 256 });
 * ```
 */
export async function makeShape(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Heightmap> {
  const { rock } = await fromSettings({ wants: ["rock"], allows: only("shape", "rock") }, settings, options);
  return fromLayer(rock, ROCK_UNIT);
}

/** The shape that the settings describe, from 0 to 1, sampled at only `side` × `side` points. */
export async function sampleShape(settings: SettingsInput, side: number, options: RunOptions): Promise<Heightmap> {
  const resolved = resolveSettings(settings);
  const place = { ...square(side), spacing: resolved.settings.mapSize / side };
  return fromLayer((await performInMemory({ wants: ["shape"] }, resolved, { ...options, place })).shape, SHAPE_TOP);
}

/**
 * Moves rock down slopes between erosionMinSlope and erosionMaxSlope. None is lost.
 * @example
 * ```ts
 * const rock = await erodeRock(await makeShape({ mapSize: 256 }), { erosionIterations: 5 });
 * ```
 */
export async function erodeRock(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: TileOptions = {},
): Promise<Heightmap> {
  const made = await onRock(LOCAL_STEPS.erodeRock, { rock, origin: options?.origin }, settings, options);
  return warnIfIdle("erodeRock", [rock, fromLayer(made.rock, ROCK_UNIT)], settings, options);
}

/**
 * Roughens the rock, then, if `refit` says so and it is no tile, stretches it until its highest point is mapHeight.
 * @example
 * ```ts
 * const rock = await fractureRock(await makeShape({ mapSize: 256 }), { fractureSeed: 7, refit: "never" });
 * ```
 */
export async function fractureRock(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: TileOptions = {},
): Promise<Heightmap> {
  const given = { rock, origin: options?.origin, checkScale: expectRoomToFracture };
  const made = await onRock(LOCAL_STEPS.fractureRock, given, settings, options);
  return warnIfIdle("fractureRock", [rock, fromLayer(made.rock, ROCK_UNIT)], settings, options);
}

/**
 * Lets running water reshape the rock above waterHeight, at full strength unless `waterErosion` gives another.
 * It throws an InputError if there is none.
 * `drainedArea` is how many tiles' water crosses each tile, to the nearest cell of the drainage.
 * @example
 * ```ts
 * const { rock, drainedArea } = await erodeWater(await makeShape({ style: "highlands", mapSize: 256 }));
 * ```
 */
export async function erodeWater(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; drainedArea: Heightmap }> {
  const choice = { wants: ["rock", "drained"], allows: only("water erosion") } as const;
  const made = await onRock(choice, { rock, checkScale: requireLand }, settings, options, withWaterErosion);
  const worn = warnIfIdle("erodeWater", [rock, fromLayer(made.rock, ROCK_UNIT)], settings, options);
  return { rock: worn, drainedArea: nearestOf(made.drained, rock) };
}

/**
 * Wears valleys into the rock, and finds the rivers that run in them. It does so whatever `rivers` is set to.
 * @example
 * ```ts
 * const { rock, rivers } = await carveValleys(await makeShape({ style: "riverlands", mapSize: 256 }));
 * ```
 */
export async function carveValleys(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; rivers: River[] }> {
  const choice = { wants: ["rock", "rivers"], allows: only("paint", "valleys") } as const;
  const made = await onRock(choice, { rock, checkScale: requireLand }, settings, options, withRivers);
  const carved = fromLayer(made.rock, ROCK_UNIT);
  if (made.rivers.length === 0) warnIfIdle("carveValleys", [rock, carved], settings, options);
  return { rock: carved, rivers: [...made.rivers] };
}

/**
 * The depth of dirt that the rock takes, after it has slid if landSlide is on.
 * @example
 * ```ts
 * const dirt = await dropDirt(await makeShape({ mapSize: 256 }), { dirtDropCount: 30 });
 * ```
 */
export async function dropDirt(
  rock: HeightmapLike,
  settings: SettingsInput = {},
  options: TileOptions = {},
): Promise<Heightmap> {
  const made = await onRock(LOCAL_STEPS.dropDirt, { rock, origin: options?.origin }, settings, options);
  return warnIfIdle("dropDirt", [undefined, fromLayer(made.dirt, 1)], settings, options);
}

/**
 * The depth of dirt after it has washed downhill. None is lost.
 * @example
 * ```ts
 * const rock = await makeShape({ mapSize: 256 });
 * const dirt = await erodeDirt(rock, await dropDirt(rock));
 * ```
 */
export async function erodeDirt(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  settings: SettingsInput = {},
  options: TileOptions = {},
): Promise<Heightmap> {
  const made = await onRock(LOCAL_STEPS.erodeDirt, { rock, dirt, origin: options?.origin }, settings, options);
  return warnIfIdle("erodeDirt", [dirt, fromLayer(made.dirt, 1)], settings, options);
}

/**
 * Cuts the beds and banks of `rivers`, and of those drawn in the `biomemap` file, through dirt and rock.
 * @example
 * ```ts
 * const valleys = await carveValleys(await makeShape({ style: "riverlands", mapSize: 256 }));
 * const { rock, dirt } = await cutRivers(valleys.rock, await dropDirt(valleys.rock), valleys.rivers);
 * ```
 */
export async function cutRivers(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  rivers: readonly River[],
  settings: SettingsInput = {},
  options: RunOptions = {},
): Promise<{ rock: Heightmap; dirt: Heightmap }> {
  check("rivers", RIVERS, rivers);
  const choice = { wants: ["rock", "dirt"], allows: only("paint", "rivers") } as const;
  const made = await onRock(choice, { rock, dirt, rivers, checkScale: expectLand }, settings, options, withRivers);
  return { rock: fromLayer(made.rock, ROCK_UNIT), dirt: fromLayer(made.dirt, 1) };
}

/**
 * The finished surface: ground types, paint from the `biomemap` setting, plants, forests and flowers.
 * Given the `rivers` that were cut, it also lines their banks.
 * @example
 * ```ts
 * const rock = await makeShape({ mapSize: 256 });
 * const { types } = await growBiomes(rock, await dropDirt(rock));
 * ```
 */
export async function growBiomes(
  rock: HeightmapLike,
  dirt: HeightmapLike,
  settings: SettingsInput = {},
  options: RunOptions & { rivers?: readonly River[] } = {},
): Promise<Required<Surface>> {
  const rivers = options?.rivers;
  const choice = { wants: ["surface", "flags"], allows: only("paint", "biomes", "forage") } as const;
  const made = await onRock(
    choice,
    { rock, dirt, rivers, checkScale: expectLand },
    settings,
    options,
    () => ({ rivers: Boolean(rivers) }),
  );
  return readSurface({ ...made.surface, flags: made.flags });
}

/**
 * The cave layer of a map of mapSize. With `oreMineable` or a `cavemap` it depends on the rock, which is then made too.
 * @example
 * ```ts
 * const { caveTypes } = await placeOre({ mapSize: 256, oreGold: 2 });
 * ```
 */
export async function placeOre(settings: SettingsInput = {}, options: RunOptions = {}): Promise<Required<Caves>> {
  const choice = { wants: ["caves"], allows: allBut("starts", "roads") } as const;
  return readCaves((await fromSettings(choice, settings, options)).caves);
}
