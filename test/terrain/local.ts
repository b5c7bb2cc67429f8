// The library's steps, with every sweep on the calling thread. A call to the library starts new workers, and on a small
// map they spend most of their time compiling. test/pipeline/chunks_test.ts shows that workers give the same bytes.
import type { Heightmap, RunOptions, SettingValues } from "../../mod.ts";
import { openPaint } from "../../src/cover/paint/file.ts";
import { square } from "../../src/grid/rect.ts";
import { fromLayer, toLayer } from "../../src/heights/heightmap.ts";
import { ROCK_UNIT } from "../../src/heights/units.ts";
import { type Choice, CHOICES, only } from "../../src/pipeline/choice.ts";
import { fullPlace, performInMemory } from "../../src/pipeline/perform.ts";
import type { Product } from "../../src/pipeline/step.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { readCaves, readSurface } from "../../src/wurm/world.ts";

function perform<Wanted extends Product>(
  choice: Choice<Wanted>,
  values: SettingValues,
  options: RunOptions = {},
  { rock, dirt }: { rock?: Heightmap; dirt?: Heightmap } = {},
) {
  const resolved = resolveSettings(values);
  const { mapSize, biomemap } = resolved.settings;
  const place = fullPlace(rock ?? square(mapSize));
  return performInMemory(choice, resolved, { ...options, backend: "cpu", place, local: true }, (storage) => ({
    ownShape: resolved.ownShape,
    paintFile: biomemap ? openPaint(biomemap, place.width) : undefined,
    rock: rock && toLayer(storage, "i32", rock, ROCK_UNIT),
    dirt: dirt && toLayer(storage, "i32", dirt, 1),
  }));
}

export async function generate(settings: SettingValues, options?: RunOptions) {
  const { surface, caves, flags } = await perform(CHOICES.generate, settings, options);
  return { ...readSurface({ ...surface, flags }), ...readCaves(caves) };
}

export async function surfaceAndRivers(settings: SettingValues, options?: RunOptions) {
  const { surface, rivers } = await perform({ wants: ["surface", "rivers"] }, settings, options);
  return { surface: readSurface(surface), rivers: [...rivers] };
}

export async function makeShape(settings: SettingValues, options?: RunOptions) {
  const { rock } = await perform({ wants: ["rock"], allows: only("shape", "rock") }, settings, options);
  return fromLayer(rock, ROCK_UNIT);
}

/** The rock with its landforms, and no water at work on it. */
export async function roughRock(settings: SettingValues, options?: RunOptions) {
  const allows = only("shape", "rock", "landforms", "forming", "carving");
  return fromLayer((await perform({ wants: ["rock"], allows }, settings, options)).rock, ROCK_UNIT);
}

export async function carveValleys(rock: Heightmap, settings: SettingValues, options?: RunOptions) {
  const choice = { wants: ["rock", "rivers"], allows: only("valleys") } as const;
  const made = await perform(choice, { ...settings, rivers: true }, options, { rock });
  return { rock: fromLayer(made.rock, ROCK_UNIT), rivers: made.rivers };
}

export async function dropDirt(rock: Heightmap, settings: SettingValues) {
  return fromLayer((await perform({ wants: ["dirt"], allows: only("dirt") }, settings, {}, { rock })).dirt, 1);
}

export async function growBiomes(rock: Heightmap, dirt: Heightmap, settings: SettingValues) {
  const choice = { wants: ["surface"], allows: only("paint", "biomes") } as const;
  return readSurface((await perform(choice, { ...settings, rivers: false }, {}, { rock, dirt })).surface);
}

export async function placeOre(settings: SettingValues, options?: RunOptions) {
  return readCaves((await perform({ wants: ["caves"] }, settings, options)).caves);
}
