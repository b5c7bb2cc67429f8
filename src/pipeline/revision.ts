// The steps of a revision. Its islands and their biomes are choices of the table's rows; the rest works on old words.
import type { Run, RunSetup } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import type { Guidance } from "../design/guidance.ts";
import { COVER_KINDS, EARTHWORK_KINDS, hasMarks, LAYOUT_KINDS, marksOf, type Titled } from "../design/marks.ts";
import { randomKey } from "../grid/random.ts";
import type { Layer } from "../grid/layer.ts";
import { square, tilesIn } from "../grid/rect.ts";
import type { Settings } from "../settings/table.ts";
import { findMineable } from "../caves/mineable.ts";
import { placeOre } from "../caves/ore.ts";
import { layRoads, ROADS_BYTES } from "../gameplay/roads/roads.ts";
import { routesOf } from "../gameplay/roads/routes.ts";
import { doEarthworks } from "../terrain/earthworks/earthworks.ts";
import { cellsOver } from "../terrain/rivers/cells.ts";
import { cutChannels } from "../terrain/rivers/channels.ts";
import { markedRivers } from "../terrain/rivers/marked.ts";
import { caveStage } from "../revise/caves.ts";
import { raiseIslands, terrainOf } from "../revise/terrain.ts";
import { keptReader, type Spared } from "../revise/kept.ts";
import { reviseSurface, type SurfaceJob } from "../revise/surface.ts";
import type { AllMeshes } from "../wurm/mesh.ts";
import { CAVE } from "../wurm/tiles.ts";
import { costsOf, setupFor, stepsFor } from "./choice.ts";
import { checkGuidable } from "./designs.ts";
import { fullPlace, perform } from "./perform.ts";
import type { RunRequest } from "./step.ts";

const ISLANDS = { wants: ["rock", "dirt", "rivers"] } as const;
const BIOMES = { wants: ["surface", "rock", "dirt"], between: ["biomes", "biomes"] } as const;

const OCEAN: Titled = { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]], title: "the sea", isBuiltIn: true };

/** What is asked of a revision, on a map of `settings.mapSize`. */
export interface Brief extends Guidance {
  settings: Settings;
  marks: readonly Titled[];
  rollsOre: boolean;
}

function islandOrder({ settings, marks, sketchFile }: Brief): RunRequest | undefined {
  if (!sketchFile && !hasMarks(marks, "land", "lowland", "mountains")) return undefined;
  const have = { marks: [OCEAN, ...marksOf(marks, ...LAYOUT_KINDS)], sketchFile };
  return { settings, have, place: fullPlace(square(settings.mapSize)) };
}

/** Which of the steps have anything to do. */
function partsOf(brief: Brief): Record<"islands" | "earthworks" | "surface" | "ore" | "roads", boolean> {
  const { marks, rollsOre } = brief;
  const islands = islandOrder(brief) !== undefined;
  const earthworks = hasMarks(marks, ...EARTHWORK_KINDS, "river");
  const surface = islands || earthworks || hasMarks(marks, ...COVER_KINDS);
  return {
    islands,
    earthworks,
    surface,
    ore: islands || rollsOre || hasMarks(marks, "ore"),
    roads: hasMarks(marks, "road"),
  };
}

/** What a run must know before it opens, and the most bytes of layers that it holds. Throws if it cannot be done. */
export function revisionSetup(brief: Brief): RunSetup<string> & { layers: number } {
  const { settings } = brief;
  const request = islandOrder(brief);
  const parts = partsOf(brief);
  const size = square(settings.mapSize);
  if (request) checkGuidable(request);
  const { plan = 0, shaders } = request ? setupFor(ISLANDS, request) : {} as RunSetup<string>;
  const costs = {
    ...request && costsOf([...stepsFor(ISLANDS, request), ...stepsFor(BIOMES, request)], settings),
    ...(parts.surface || parts.ore) && { ground: 10 },
    ...parts.islands && { islands: 20 },
    ...parts.earthworks && { earthworks: 10 },
    ...parts.surface && { surface: 40 },
    ...parts.ore && { ore: 40 },
    ...parts.roads && { roads: 20 },
  };
  const bytesPerTile = parts.islands ? 20 : parts.ore ? 18 : parts.surface ? 13 : 1;
  return {
    size,
    shaders,
    costs,
    plan: Math.max(plan, parts.roads ? ROADS_BYTES : 0),
    layers: bytesPerTile * tilesIn(size),
  };
}

/** Warns of the marks that a revision cannot follow. */
function warnOfIdle(run: Run, brief: Brief): void {
  const [spawn] = marksOf(brief.marks, "spawn"), [sea] = marksOf(brief.marks, "sea");
  if (spawn) run.tell("warning", `The design's ${spawn.title} is a spawn, and a revision places none.`);
  if (sea && !islandOrder(brief)) {
    run.tell(
      "warning",
      `The design's ${sea.title} is sea, which only shapes new islands. To sink old land, use lower or flatten.`,
    );
  }
}

export interface Revising {
  before: AllMeshes;
  /** A copy of that, to be changed. */
  after: AllMeshes;
  kept: Layer<"u8">;
}

/** The ground as the design would have it if nothing were kept. */
async function newGround(run: Run, before: AllMeshes, brief: Brief): Promise<Pick<SurfaceJob, "terrain" | "islands">> {
  const { settings, marks } = brief;
  const { waterHeight } = settings;
  const request = islandOrder(brief);
  const fresh = request && await perform(run, ISLANDS, request);
  const terrain = await run.step("ground", (engine) => terrainOf(engine, before, waterHeight));
  const raised = fresh && await run.step("islands", async (engine) => {
    const islands = { rock: fresh.rock, dirt: fresh.dirt };
    const raised = await raiseIslands(engine, { top: before.top, terrain, islands, waterHeight });
    engine.release(islands.rock, islands.dirt);
    return raised;
  });
  if (partsOf(brief).earthworks) {
    await run.step("earthworks", async (engine) => {
      const mouths = { riverWidth: settings.riverWidth, depth: settings.riverDepth };
      const key = randomKey(settings.heightSeed, "rivers");
      const rivers = markedRivers(marksOf(marks, "river"), cellsOver(before.top), undefined, mouths, key);
      if (rivers.length > 0) await cutChannels(engine, { ...terrain, waterways: { rivers }, settings });
      await doEarthworks(engine, { ...terrain, rivers }, marks, settings);
    });
  }
  if (!request || !fresh || !raised) return { terrain };
  const have = { ...terrain, rivers: fresh.rivers, marks: marksOf(marks, "flatten") };
  const { surface } = await perform(run, BIOMES, { ...request, have });
  run.storage.release(surface.rock);
  return { terrain, islands: { top: surface.top, raised } };
}

async function rollOre(
  engine: Engine,
  { after, kept }: Revising,
  brief: Brief,
  rock: Layer<"i32">,
  raised?: Layer<"u8">,
): Promise<void> {
  const { settings, rollsOre } = brief;
  // Unless all is rolled again, a marked ore's type is how its veins are told from the rest.
  const marks = marksOf(brief.marks, "ore").map((mark) => rollsOre ? mark : { ...mark, extra: false });
  const mineable = settings.oreMineable ? await findMineable(engine, rock, settings.waterHeight) : undefined;
  const rolled = { cave: engine.layer("i32", kept), resources: engine.layer("i32", kept) };
  await placeOre(engine, { ...rolled, settings, mineable }, marks);
  const markedOres = marks.map(({ ore }) => CAVE[ore]);
  await engine.sweep(caveStage, { after, rolled, kept, raised, markedOres, everywhere: rollsOre }, kept);
}

export async function performRevision(run: Run, revising: Revising, brief: Brief): Promise<Spared> {
  const { before, after, kept } = revising;
  const { settings, marks } = brief;
  const parts = partsOf(brief);
  let spared = { tunnels: 0, paving: 0, buildings: 0, deeds: 0 };
  warnOfIdle(run, brief);
  if (parts.surface || parts.ore) {
    const { terrain, islands } = await newGround(run, before, brief);
    const job = { before, after, kept, terrain, islands, marks, settings };
    if (parts.surface) spared = await run.step("surface", (engine) => reviseSurface(engine, job));
    for (const layer of [terrain.dirt, islands?.top]) if (layer) run.storage.release(layer);
    if (parts.ore) await run.step("ore", (engine) => rollOre(engine, revising, brief, terrain.rock, islands?.raised));
  }
  if (parts.roads) {
    await run.step(
      "roads",
      (engine) => layRoads(engine, after, routesOf(marks, settings.mapSize), { keeps: keptReader(kept) }),
    );
  }
  return spared;
}
