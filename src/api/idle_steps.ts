// A single step can find nothing to do, most often because a script's heights are not on the scale of the settings.
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import type { HeightmapLike } from "../heights/heightmap.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import { resolveSettings, type SettingsInput } from "../settings/resolve.ts";
import type { SettingName, Settings } from "../settings/table.ts";
import type { TileOptions } from "./tiles.ts";

/** The settings that decide whether each step changes anything. */
const GATES = {
  erodeRock: ["erosionIterations", "erosionMinSlope", "erosionMaxSlope", "erosionMaxSediment"],
  fractureRock: ["erosionFracture"],
  erodeWater: ["waterHeight"],
  carveValleys: ["waterHeight", "riverDensity"],
  dropDirt: ["dirtDropCount", "dirtHeight", "maxDirtSlope", "cliffRatio"],
  erodeDirt: ["dirtErosionIterations", "snowHeight"],
} satisfies Record<string, SettingName[]>;

interface Ground {
  rock: HeightmapLike;
  dirt?: HeightmapLike;
}

/** Gives warnings. */
export type ScaleCheck = (ground: Ground, settings: Settings) => string[];

/** Erosion can pile rock a little above mapHeight. */
const TOLERATED_EXCESS = 1.05;

function highestOf({ rock, dirt }: Ground): number {
  let highest = -Infinity;
  for (let i = 0; i < rock.data.length; i++) highest = Math.max(highest, rock.data[i] + (dirt?.data[i] ?? 0));
  return highest;
}

export const expectLand: ScaleCheck = (ground, { waterHeight }) => {
  const highest = highestOf(ground);
  const warning = `The highest ground is ${Math.round(highest)}, and waterHeight is ${waterHeight}, so all of it is ` +
    "sea floor. Lower waterHeight, or raise the heights.";
  return highest > waterHeight ? [] : [warning];
};

export const requireLand: ScaleCheck = (ground, settings) => {
  const problems = expectLand(ground, settings);
  if (problems.length > 0) throw new InputError(problems);
  return [];
};

export const expectRoomToFracture: ScaleCheck = (ground, { mapHeight, erosionFracture }) => {
  const highest = highestOf(ground);
  const warning = `The highest rock is ${Math.round(highest)}, and fracture cuts it off at mapHeight, ${mapHeight}.`;
  return erosionFracture > 0 && highest > TOLERATED_EXCESS * mapHeight ? [warning] : [];
};

/** Gives `after`. A tile of a larger terrain may well have nothing to do. */
export function warnIfIdle<Result extends HeightmapLike>(
  step: keyof typeof GATES,
  [before, after]: [HeightmapLike | undefined, Result],
  input: SettingsInput,
  options?: TileOptions,
): Result {
  const { onMessage, origin } = options ?? {};
  if (!onMessage || origin) return after;
  for (let i = 0; i < after.data.length; i++) {
    // Dropped dirt has no `before`, and rock that is too high for it still gets 1.
    const hasChanged = before ? Math.abs(after.data[i] - before.data[i]) >= 1 / ROCK_UNIT : after.data[i] > 1;
    if (hasChanged) return after;
  }
  const { settings } = resolveSettings(input);
  const values = GATES[step].map((name) => `${name} ${settings[name]}`);
  onMessage({ kind: "warning", text: `${step} had nothing to do, with ${list(values, "and")}.` });
  return after;
}
