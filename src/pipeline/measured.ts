// A style's defaults suit ground that the generator makes. Measured ground has its valleys already, and its own snow line.
import type { Run } from "../compute/run.ts";
import type { Extremes } from "../grid/range.ts";
import { type HeightField, METRES, type Scale } from "../heights/field.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";
import { hasRule } from "../settings/generators.ts";
import { SETTINGS, type Settings } from "../settings/table.ts";
import { islandScale } from "../shape/fit/island_scale.ts";
import { scaleOf } from "../shape/levels.ts";
import type { RunRequest } from "./step.ts";

/** In metres above the real sea, where the climate is temperate. */
const TRUE_HEIGHTS = { tundraHeight: 2400, snowHeight: 3000 };
/** The same for an island of no known scale, as shares of its summit. They are never below its style's. */
const OF_SUMMIT = { tundraHeight: 0.65, snowHeight: 0.78 };
/** However high a user floods the land, its new shores stay green. */
const LOWEST_TREE_LINE_METRES = 500;

/** `factor` is the map's units in one of the source's. */
function trueLines({ scale: own }: HeightField, scale: Scale, factor: number, waterHeight: number): Partial<Settings> {
  const flood = own ? (scale.seaLevel - own.seaLevel) * scale.metres : 0;
  const drop = Math.min(flood, TRUE_HEIGHTS.tundraHeight - LOWEST_TREE_LINE_METRES);
  const inUnits = (metres: number): number =>
    Math.min(SETTINGS.snowHeight.max, Math.round(waterHeight + (metres - drop) / scale.metres * factor));
  return { tundraHeight: inUnits(TRUE_HEIGHTS.tundraHeight), snowHeight: inUnits(TRUE_HEIGHTS.snowHeight) };
}

interface Suiting {
  suiting: Partial<Settings>;
  /** How far above the water the top of the ground is. */
  summit?: number;
}

/** A game's world has snow on hills that are far too low for it. */
function isReal(field: HeightField, { heightScale }: Settings): boolean {
  return field.origin === "metres" || heightScale !== 0;
}

function suitingSurvey(field: HeightField, { highest }: Extremes, settings: Settings): Suiting | undefined {
  const scale = scaleOf(field, settings);
  // A sea level alone does not make a painted picture a survey.
  if (!scale || !(field.scale || settings.heightScale) || highest <= scale.seaLevel) return undefined;
  const { mapHeight, waterHeight } = settings;
  const truePeak = (highest - scale.seaLevel) * scale.metres / METRES.world.unit;
  const summit = Math.min(truePeak, mapHeight - waterHeight);
  const lines = isReal(field, settings) && trueLines(field, scale, summit / (highest - scale.seaLevel), waterHeight);
  return { summit, suiting: { waterErosion: 0, rivers: false, cliffShare: 0, ...lines } };
}

/** An island keeps its style's rivers and cliffs, since its coast is not the real one. */
function suitingIsland(field: HeightField, relief: Extremes, settings: Settings): Suiting {
  const { seaLevel, metres } = islandScale(field, relief, settings);
  const { waterHeight } = settings;
  const factor = metres / METRES.world.unit;
  const lineOf = (name: keyof typeof OF_SUMMIT): number =>
    Math.max(settings[name], Math.round(waterHeight + OF_SUMMIT[name] * factor * (relief.highest - seaLevel)));
  const real = isReal(field, settings) && scaleOf(field, settings);
  const lines = real
    ? trueLines(field, { ...real, seaLevel }, factor, waterHeight)
    : { tundraHeight: lineOf("tundraHeight"), snowHeight: lineOf("snowHeight") };
  return { suiting: { waterErosion: 0, ...lines } };
}

/**
 * Reads a request's heightmap, and if its heights are measured, changes the settings that are not `given` to suit them.
 * `suited` are those, which the world's settings must name.
 */
export async function suitToGround(
  run: Run,
  request: RunRequest,
  given: Partial<Settings>,
): Promise<RunRequest & { suited?: Partial<Settings> }> {
  const { settings, have: { heightFile, rockFile } } = request;
  if (!heightFile || rockFile || !hasRule(settings, "measured ground")) return request;
  const { field, relief } = await run.step("heights", async (engine) => {
    const field = await heightFile.read(engine, 0.9);
    return { field, relief: extremesOf(await measureHeights(engine, field, { share: 0.1 })) };
  });
  const have = { ...request.have, heightFile: { ...heightFile, read: () => Promise.resolve(field) } };
  const ground = (settings.fit === "island" ? suitingIsland : suitingSurvey)(field, relief, settings);
  if (!ground) return { ...request, have };

  const suited = Object.fromEntries(
    Object.entries(ground.suiting).filter(([name]) => given[name as keyof Settings] === undefined),
  );
  if ("waterErosion" in suited && "rivers" in suited) {
    run.tell(
      "note",
      `${heightFile.path} is measured ground, and keeps its form. --water-erosion and --rivers reshape it.`,
    );
  }
  return { ...request, settings: { ...settings, ...suited }, have: { ...have, summit: ground.summit }, suited };
}
