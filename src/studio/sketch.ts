// The shape that some settings give, sampled so coarsely that it takes a moment at any map size.
import { createHash } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Mark } from "../design/marks.ts";
import { withArena } from "../grid/arena.ts";
import { square, whole } from "../grid/rect.ts";
import { CHOICES, settingsOf } from "../pipeline/choice.ts";
import { performInMemory } from "../pipeline/perform.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { SettingName, Settings, SettingValues } from "../settings/table.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { drawTile } from "./views.ts";

const SKETCH_SIDE = 512;
const GALLERY_SIDE = 256;

/** The name is the sketch's title, and a heightmap gives it a caveat. */
const SKETCH_SETTINGS: readonly SettingName[] = ["mapName", "heightmap", ...settingsOf(CHOICES.sketch)];

/** The same for any two settings that have the same sketch. */
export function shapeKey(settings: Settings, marks: readonly Mark[] = []): string {
  return createHash("sha256").update(SKETCH_SETTINGS.map((name) => settings[name]).join() + JSON.stringify(marks))
    .digest("hex");
}

async function sketchAt(most: number, given: SettingValues, { signal }: RunOptions): Promise<Scene> {
  const resolved = resolveSettings(given);
  const { settings } = resolved;
  const side = Math.min(most, settings.mapSize);
  const place = { ...square(side), spacing: settings.mapSize / side };
  const { bareTop } = await performInMemory(CHOICES.sketch, resolved, { signal, place, local: true });
  return sceneOf({ top: bareTop }, settings, place.spacing);
}

export function sketch(given: SettingValues, options: RunOptions): Promise<Scene> {
  return sketchAt(SKETCH_SIDE, given, options);
}

/** The same settings with each seed, as data URLs. */
export async function gallery(
  { given, seeds }: { given: SettingValues; seeds: bigint[] },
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
