// Scenes of a world that is not yet rendered. All but a preview are so coarse that they take a moment at any map size.
import { createHash } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import { COVER_KINDS, hasMarks, type Mark } from "../design/marks.ts";
import { withArena } from "../grid/arena.ts";
import { latestMemo, type Memo } from "../grid/memo.ts";
import { square, whole } from "../grid/rect.ts";
import { CachedChoice, type CachedRequest, type KeptSteps } from "../pipeline/cached.ts";
import { CHOICES, marksTakenBy, settingsOf } from "../pipeline/choice.ts";
import { checkGuidable, openDesign } from "../pipeline/designs.ts";
import { isFitted, withFittedSource } from "../pipeline/fitted_source.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { SettingName, Settings, SettingValues } from "../settings/table.ts";
import { isLowMarsh } from "../terrain/earthworks/effects.ts";
import { createMesh } from "../wurm/mesh.ts";
import { previewInto } from "./preview.ts";
import type { PreviewResult } from "./render.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { drawTile } from "./scene_views.ts";

/** The most samples a side. */
const SIDES = { coast: 256, sketch: 512, gallery: 256 };

/** The name is the sketch's title, and a picture of heights gives it a caveat. */
const SKETCH_SETTINGS: readonly SettingName[] = ["mapName", "heightmap", "rockmap", ...settingsOf(CHOICES.sketch)];

const sketchSteps: KeptSteps = new Map();
/** What this thread keeps from one stroke to the next. All three share their plans. */
const cache = {
  coast: new CachedChoice(CHOICES.coast),
  waterways: new CachedChoice(CHOICES.waterways, sketchSteps),
  sketch: new CachedChoice(CHOICES.sketch, sketchSteps),
  plans: latestMemo(),
};

/** The same for any two settings and designs that have the same sketch. */
export function shapeKey(settings: Settings, marks: readonly Mark[] = []): string {
  const values = SKETCH_SETTINGS.map((name) => String(settings[name]));
  const shown = marksTakenBy(CHOICES.sketch, marks).map(({ name: _name, ...mark }) => mark);
  return createHash("sha256").update(JSON.stringify([values, shown])).digest("hex");
}

function placeFor({ mapSize }: Settings, most: number, memo?: Memo): CachedRequest["place"] {
  const side = Math.min(most, mapSize);
  return { ...square(side), spacing: mapSize / side, memo };
}

/** A request for the map at no more than `most` samples a side. */
export async function coarseRequest(given: SettingValues, most: number, memo?: Memo): Promise<CachedRequest> {
  const resolved = resolveSettings(given);
  const { settings } = resolved;
  const { have } = await openDesign(resolved);
  const bare = { settings, have, place: placeFor(settings, most, memo) };
  const request = isFitted(settings) ? await withFittedSource(bare, resolved.given) : bare;
  checkGuidable(request);
  return request;
}

/** Even a bare coast has the view of biomes, so that a stroke does not take that view away. */
function sceneFor({ settings, have, place }: CachedRequest, layers: Pick<Scene, "top" | "rock">): Scene {
  const caveat = isFitted(settings) && !have.heightFile
    ? "The heightmap is too large to sketch. Quick Map shows it."
    : undefined;
  return { ...sceneOf(layers, settings, place.spacing), hasBiomes: true, caveat };
}

/**
 * A first answer, with no biomes: the coast if it has moved since `knownKey`, or else the rivers if they have. Gives
 * nothing if neither has.
 */
export async function coast(
  given: SettingValues,
  { signal, knownKey }: RunOptions & { knownKey?: string },
): Promise<{ key: string; scene: Scene } | undefined> {
  const { settings, have, place } = await coarseRequest(given, SIDES.sketch, cache.plans);
  // Of all cover, only a marsh moves the ground.
  const marks = have.marks?.filter((mark) => !hasMarks([mark], ...COVER_KINDS) || isLowMarsh(mark, settings));
  const ofRivers = { settings, have: { ...have, marks }, place };
  // A coast has no rivers for the earthworks to keep open.
  const dry = { ...have, marks: marks?.filter(({ kind }) => kind !== "river") };
  const ofCoast = { settings, have: dry, place: placeFor(settings, SIDES.coast, cache.plans) };

  const coastKey = cache.coast.keyOf(ofCoast);
  const key = coastKey + cache.waterways.keyOf(ofRivers);
  if (key === knownKey) return undefined;
  const [choice, request] = knownKey?.startsWith(coastKey) ? [cache.waterways, ofRivers] : [cache.coast, ofCoast];
  const { bareTop } = await choice.perform(request, { signal });
  return { key, scene: sceneFor(request, { top: bareTop }) };
}

export async function sketch(given: SettingValues, { signal }: RunOptions): Promise<Scene> {
  const request = await coarseRequest(given, SIDES.sketch, cache.plans);
  return sceneFor(request, (await cache.sketch.perform(request, { signal })).surface);
}

/** The same settings with each seed, as data URLs. It leaves the cache as it is. */
export async function gallery(
  given: SettingValues,
  seeds: readonly bigint[],
  { signal }: RunOptions,
): Promise<{ seed: string; picture: string }[]> {
  const entries = [];
  for (const heightSeed of seeds) {
    const request = await coarseRequest({ ...given, heightSeed }, SIDES.gallery);
    const scene = sceneFor(request, (await new CachedChoice(CHOICES.thumbnail).perform(request, { signal })).surface);
    const png = withArena(() => drawTile({ scene, view: "relief", stride: scene.spacing }, whole(scene.top)));
    entries.push({ seed: String(heightSeed), picture: `data:image/png;base64,${png.toBase64()}` });
  }
  return entries;
}

/** A preview, whose surface is kept in `meshFile` to be zoomed into. */
export async function previewScene(
  given: SettingValues,
  meshFile: string,
  options: RunOptions & { out: string },
): Promise<{ result: PreviewResult; scene: Scene }> {
  const { settings } = resolveSettings(given);
  const top = createMesh(meshFile, settings.mapSize);
  return { result: await previewInto(top, given, options), scene: sceneOf({ top }, settings) };
}
