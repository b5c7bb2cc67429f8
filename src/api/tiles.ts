// Terrain that is made a tile at a time. A step that sees only so far gives the same heights for a tile with that much
// margin as for the whole, once it is told where the tile is.
import { InputError } from "../base/errors.ts";
import { check, v } from "../base/schema.ts";
import { list } from "../base/text.ts";
import type { RunOptions } from "../compute/options.ts";
import { type Point, square } from "../grid/rect.ts";
import { type Choice, chooseSteps, only } from "../pipeline/choice.ts";
import { fullPlace } from "../pipeline/perform.ts";
import type { Step } from "../pipeline/step.ts";
import { type Resolved, resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";

export interface TileOptions extends RunOptions {
  /** Where the heightmap's north-west corner is in a larger terrain, of which it is one tile with its margin. */
  origin?: Point;
}

export const LOCAL_STEPS = {
  erodeRock: { wants: ["rock"], allows: only("rock erosion") },
  fractureRock: { wants: ["rock"], allows: only("fracture", "refit") },
  dropDirt: { wants: ["dirt"], allows: only("dirt", "land slide") },
  erodeDirt: { wants: ["dirt"], allows: only("dirt erosion") },
} as const satisfies Record<string, Choice>;

/** The name of a function whose result at one place depends only on what is near it. */
export type LocalStep = "erodeRock" | "fractureRock" | "dropDirt" | "erodeDirt";

const LOCAL_NAMES = Object.keys(LOCAL_STEPS) as LocalStep[];
const STEP_NAMES = v.array(
  v.picklist(LOCAL_NAMES, `${list(LOCAL_NAMES, "or")}, since the other steps need the whole map`),
  "a list of names",
);

function rowsOf(choice: Choice, settings: Settings): Step[] {
  return chooseSteps(choice, { settings, have: {}, place: fullPlace(square(settings.mapSize)) });
}

/** Refuses what would differ from one tile to the next. */
export function settingsForTile(choice: Choice, { settings, given, isSeededByClock }: Resolved): Settings {
  const rows = rowsOf(choice, settings);
  if (settings.refit === "always" && rows.some(({ name }) => name === "refit")) {
    throw new InputError("refit=always stretches the rock by its highest point, which a tile cannot know");
  }
  const seed = rows.flatMap((row) => row.settings).find((name) => name.endsWith("Seed") && !given[name]);
  if (seed && isSeededByClock) {
    throw new InputError(`tiles need a mapName, heightSeed or ${seed}: each would take its own seed from the clock`);
  }
  return { ...settings, refit: "never" };
}

/**
 * The margin, in samples, that a tile needs on every side for these steps, done one after another.
 * @example
 * ```ts
 * const margin = reach(["erodeRock", "dropDirt"], { erosionIterations: 5 });
 * ```
 */
export function reach(steps: readonly LocalStep[], settings: SettingsInput = {}): number {
  check("steps", STEP_NAMES, steps);
  const resolved = resolveSettings(settings).settings;
  const rows = steps.flatMap((name) => rowsOf(LOCAL_STEPS[name], { ...resolved, refit: "never" }));
  return rows.reduce((sum, row) => sum + row.reach!(resolved), 0);
}
