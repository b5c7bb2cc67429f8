// A style's defaults suit ground that the generator makes. Measured ground has its valleys already, and its own snow line.
import type { Run } from "../compute/run.ts";
import { type HeightField, METRES, type Scale } from "../heights/field.ts";
import { measureHeights } from "../heights/statistics.ts";
import { hasRule } from "../settings/generators.ts";
import { SETTINGS, type Settings } from "../settings/table.ts";
import { scaleOf } from "../shape/levels.ts";
import type { RunRequest } from "./step.ts";

/** In metres above the real sea, where the climate is temperate. */
const TRUE_HEIGHTS = { tundraHeight: 2400, snowHeight: 3000 };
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
  const { field, highest } = await run.step("heights", async (engine) => {
    const field = await heightFile.read(engine, 0.9);
    return { field, highest: (await measureHeights(engine, field, { share: 0.1 })).highest.height };
  });
  const have = { ...request.have, heightFile: { ...heightFile, read: () => Promise.resolve(field) } };
  const scale = scaleOf(field, settings);
  // A sea level alone does not make a painted picture a survey.
  if (!scale || !(field.scale || settings.heightScale) || highest <= scale.seaLevel) return { ...request, have };

  const { mapHeight, waterHeight } = settings;
  const truePeak = (highest - scale.seaLevel) * scale.metres / METRES.world.unit;
  const summit = Math.min(truePeak, mapHeight - waterHeight);
  // A game's world has snow on hills that are far too low for it.
  const isReal = field.origin === "metres" || settings.heightScale !== 0;
  const lines = isReal && trueLines(field, scale, summit / (highest - scale.seaLevel), waterHeight);
  const suiting = Object.entries({ waterErosion: 0, rivers: false, cliffShare: 0, ...lines });
  const suited = Object.fromEntries(suiting.filter(([name]) => given[name as keyof Settings] === undefined));
  if ("waterErosion" in suited && "rivers" in suited) {
    run.tell(
      "note",
      `${heightFile.path} is measured ground, and keeps its form. --water-erosion and --rivers reshape it.`,
    );
  }
  return { ...request, settings: { ...settings, ...suited }, have: { ...have, summit }, suited };
}
