// The shape that some settings give, sampled so coarsely that it takes a moment at any map size.
import type { RunOptions } from "../compute/options.ts";
import { withArena } from "../grid/arena.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { whole } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import { resolveSettings } from "../settings/resolve.ts";
import { SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "../settings/table.ts";
import { generateShape } from "../shape/shapes.ts";
import { groundOf } from "../surface/ground.ts";
import { fractureRock } from "../terrain/fracture.ts";
import { rockFromShape } from "../terrain/rock.ts";
import { tileWord } from "../wurm/mesh.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { smallRun } from "./small_run.ts";
import { drawTile } from "./views.ts";

const SKETCH_SIDE = 512;
const GALLERY_SIDE = 256;

const SHAPE_GROUPS = ["Map", "Island", "Continents", "Landslides"];
const SHAPE_SETTINGS: readonly SettingName[] = [
  ...SETTING_NAMES.filter((name) => SHAPE_GROUPS.includes(SETTING_SPECS[name].group)),
  ...[
    "heightSeed",
    "normalizeSeed",
    "refit",
    "heightmap",
    "dirtDropCount",
    "dirtHeight",
    "tundraHeight",
    "snowHeight",
  ] as const,
];

/** The same for any two settings that have the same sketch. */
export function shapeKey(settings: Settings): string {
  return [settings.erosionFracture === 0, ...SHAPE_SETTINGS.map((name) => settings[name])].join();
}

function sketchAt(side: number, given: Partial<Settings>, options: RunOptions): Promise<Scene> {
  const resolved = resolveSettings(given);
  const { settings } = resolved;
  return smallRun(options, async (engine) => {
    const layer = await rockFromShape(engine, await generateShape(engine, resolved, side), settings.mapHeight);
    // The stretch that follows fracture moves the coast. Its roughness would be many tiles wide here, so has no part.
    await fractureRock(engine, layer, { ...settings, erosionFracture: Math.min(settings.erosionFracture, 1e-9) });
    withArena(() => coverRock(layer, settings));
    return sceneOf({ top: layer }, settings, settings.mapSize / side);
  });
}

/** Turns rock into a surface's words. Slopes are not known at this scale, so dirt lies wherever its height allows. */
function coverRock(layer: Layer<"i32">, settings: Settings): void {
  const isBare = (height: number): boolean => height >= settings.dirtHeight && height < settings.snowHeight;
  const rock = read(layer, whole(layer));
  const dirt = rock.data.map((height) => isBare(height / ROCK_UNIT) ? 0 : settings.dirtDropCount);
  const { types, surface } = groundOf(rock, dirt, settings);
  write(layer, { ...rock, data: surface.map((height, i) => tileWord(types[i], 0, height)) });
}

export function sketch(given: Partial<Settings>, options: RunOptions): Promise<Scene> {
  return sketchAt(SKETCH_SIDE, given, options);
}

/** The same settings with each seed, as data URLs. */
export async function gallery(
  { given, seeds }: { given: Partial<Settings>; seeds: bigint[] },
  options: RunOptions,
): Promise<{ seed: string; picture: string }[]> {
  const entries = [];
  for (const heightSeed of seeds) {
    const scene = await sketchAt(GALLERY_SIDE, { ...given, heightSeed }, options);
    const png = withArena(() => drawTile({ scene, view: "relief", stride: scene.spacing }, whole(scene.top)));
    entries.push({ seed: String(heightSeed), picture: `data:image/png;base64,${png.toBase64()}` });
  }
  return entries;
}
