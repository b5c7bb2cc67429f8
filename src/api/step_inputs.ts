// From what a script hands to a step to a run in memory.
import { InputError } from "../base/errors.ts";
import { rule, v, valueThat } from "../base/schema.ts";
import type { RunOptions } from "../compute/options.ts";
import { openPaint } from "../cover/paint/file.ts";
import { type Point, type Size, square } from "../grid/rect.ts";
import { checkHeightmap, type HeightmapLike, POINT, toLayer } from "../heights/heightmap.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import { type Choice, takes } from "../pipeline/choice.ts";
import { heightmapAt, openCavemap, openRockmap } from "../pipeline/inputs.ts";
import { fullPlace, performInMemory } from "../pipeline/perform.ts";
import type { Place, Product, Products } from "../pipeline/step.ts";
import type { Png } from "../png/header.ts";
import { resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import type { River } from "../terrain/rivers/river.ts";
import { checked, RUN_CHECKS } from "./arguments.ts";
import type { ScaleCheck } from "./idle_steps.ts";
import { settingsForTile } from "./tiles.ts";

/** Erosion can pile rock a little above mapHeight, and fracture can take it a little below 0. */
const ROCK_RANGE = { min: -65535, max: 65535 };
const DIRT_RANGE = { min: 0, max: 2 ** 17 };

const ALONG_RIVER = valueThat<Float32Array>(
  "a number for each of the river's points, of which it needs two",
  (values) => (values as Float32Array)?.length >= 2 && Array.prototype.every.call(values, Number.isFinite),
);

const RIVER = v.pipe(
  v.object(
    { x: ALONG_RIVER, y: ALONG_RIVER, width: ALONG_RIVER, depth: ALONG_RIVER, mouth: v.number("a number") },
    "a river",
  ),
  rule(({ x, y, width, depth, mouth }) => {
    if ([y, width, depth].some(({ length }) => length !== x.length)) return ["must have arrays of one length"];
    return mouth in x ? [] : [`must have the index of one of its points as its mouth, got ${mouth}`];
  }),
);

export const RIVERS = v.array(RIVER, "an array, such as carveValleys gives");

/** What a script hands to a step. */
interface Given {
  rock: HeightmapLike;
  dirt?: HeightmapLike;
  rivers?: readonly River[];
  origin?: Point;
  /** Gives a warning, or throws, if the heights are out of scale with the settings. */
  checkScale?: ScaleCheck;
}

function paintFor(size: Size, settings: Settings, choice: Choice): Png | undefined {
  const { width, height } = size;
  const { biomemap } = settings;
  if (!biomemap || !takes(choice, "paint", { settings, have: {}, place: fullPlace(size) })) return undefined;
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

/** Opens the files that the settings name, as far as a choice reads them. */
export async function inputFiles(choice: Choice, settings: Settings, place: Place): Promise<Partial<Products>> {
  const caveFile = openCavemap(settings);
  const needsShape = takes(choice, "heightFile", { settings, have: { caveFile }, place });
  const heightFile = needsShape ? await heightmapAt(settings.heightmap, settings) : undefined;
  const rockFile = needsShape ? await openRockmap(settings) : undefined;
  return { heightFile, rockFile, caveFile, paintFile: paintFor(place, settings, choice) };
}

/** Steps that start from the settings alone, on a map of mapSize. */
export async function fromSettings<Wanted extends Product>(
  choice: Choice<Wanted>,
  input: SettingsInput,
  options: RunOptions,
): Promise<Pick<Products, Wanted>> {
  const runOptions = checked(options, RUN_CHECKS);
  const resolved = resolveSettings(input);
  const { settings, ownShape } = resolved;
  const place = fullPlace(square(settings.mapSize));
  const files = await inputFiles(choice, settings, place);
  return await performInMemory(choice, resolved, { ...runOptions, place }, () => ({ ownShape, ...files }));
}

/** Steps on a map the size of `rock`. `overrule` switches on what a script asks for by calling the step. */
export function onRock<Wanted extends Product>(
  choice: Choice<Wanted>,
  given: Given,
  input: SettingsInput,
  options: RunOptions,
  overrule: (settings: Settings) => Partial<Settings> = () => ({}),
): Promise<Pick<Products, Wanted>> {
  // These come among the options, of the steps that take them.
  const own = { ..."rivers" in given && { rivers: RIVERS }, ..."origin" in given && { origin: POINT } };
  const runOptions = checked(options, { ...RUN_CHECKS, ...own });
  const { rock, dirt, rivers, origin } = given;
  checkHeightmap("rock", rock, ROCK_RANGE);
  if ("dirt" in given) checkHeightmap("dirt", dirt!, { ...DIRT_RANGE, size: rock });
  const resolved = resolveSettings(input);
  const usual = origin ? settingsForTile(choice, resolved) : resolved.settings;
  const settings = { ...usual, ...overrule(resolved.settings) };
  const warnings = [
    ...resolved.warnings,
    ...unitWarnings(rock, settings),
    ...given.checkScale?.(given, settings) ?? [],
  ];
  const place = { ...fullPlace(rock), origin: origin && { x: origin.x, y: origin.y } };
  return performInMemory(choice, { ...resolved, settings, warnings }, { ...runOptions, place }, (storage) => ({
    rock: toLayer(storage, "i32", rock, ROCK_UNIT),
    dirt: dirt && toLayer(storage, "i32", dirt, 1),
    rivers,
    paintFile: paintFor(rock, settings, choice),
  }));
}
