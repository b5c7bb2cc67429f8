// The places where players start: sited, cleared and supplied, in the words of a world that is otherwise finished.
import { counted, list } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { lastMarkFor, sharedMarkFor } from "../../design/kingdoms.ts";
import { type Titled, titlesOf } from "../../design/marks.ts";
import { KINGDOM_NAMES, type KingdomName } from "../../design/names.ts";
import { inTiles } from "../../design/outline.ts";
import { randomKey } from "../../grid/random.ts";
import { distance, grow, holds, type Point, whole } from "../../grid/rect.ts";
import { hasMend, hasRule, RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import type { Meshes } from "../../wurm/mesh.ts";
import type { Layers } from "../playability/band.ts";
import { makeOverview, type Overview } from "../playability/overview.ts";
import { chooseSites, isGoodSite, LEAST } from "../playability/spawns.ts";
import type { Spawn } from "../playability/types.ts";
import { BANK, levelOf, makeClearings } from "./clearing.ts";
import { evenPlaces, type Wish } from "./leeway.ts";
import { supply, SUPPLY_NAMES } from "./supplies.ts";
import { around, disc, pointAt, walkFrom, waysToWater } from "./surroundings.ts";

export const START_SETTINGS = [
  "sharedSpawn",
  "starterArea",
  "starterSupplies",
  "spawnRoads",
  "biomeSeed",
  ...RULE_SETTINGS,
] as const;
type StartSettings = Only<typeof START_SETTINGS>;

/** The radius of the clearing that a spawn mark gets at the least. */
export const SMALL_CLEARING = 6;
/** Ground can be made a site if it takes no deeper a cut or fill than this, which grows with the clearing's radius. */
const MOST_EARTHWORK = { least: 50, perTile: 5 };
/** Tiles within which every one is tried for a small clearing, and within which a land mass is measured. */
const REACH = { search: 48, land: 192 };
/** A mark that moves farther than this is worth a note. */
const NOTED_MOVE = 12;

/** One place, for one kingdom or more. */
interface Start extends Point {
  kingdoms: readonly KingdomName[];
  /** That of its clearing, or 0 for none. */
  radius: number;
}

type SpawnMark = Titled<"spawn">;
type SpawnRequest = StartSettings & { marks: readonly SpawnMark[] };

/** The nearest tile that a clearing of `radius` would make a good site, with no water within `dry` tiles. */
function siteNear(meshes: Layers, wanted: Point, radius: number, dry = radius): Point | undefined {
  const top = around(meshes.top, wanted, REACH.land);
  const inner = grow(whole(meshes.top), -ARRIVAL_BAND);
  const toWater = waysToWater(top);
  const onIslets = new Set<number>();

  function canBeLevelled(site: Point): boolean {
    return levelOf(top, { ...site, radius }).deepest <= MOST_EARTHWORK.least + MOST_EARTHWORK.perTile * radius;
  }
  function hasLand(site: Point): boolean {
    const land = walkFrom(top, site);
    if (land.size >= LEAST.land) return true;
    for (const i of land.keys()) onIslets.add(i);
    return false;
  }
  return disc(top, wanted, REACH.search + dry - SMALL_CLEARING)
    .filter((i) => toWater[i] > dry)
    .map((i) => ({ i, site: pointAt(top, i) }))
    .sort((a, b) => distance(a.site, wanted) - distance(b.site, wanted))
    .find(({ i, site }) => holds(inner, site) && !onIslets.has(i) && canBeLevelled(site) && hasLand(site))?.site;
}

/** The best sites are by the water. This moves one inland until its clearing fits, on gentle ground if it can. */
function withRoom(meshes: Layers, site: Point, radius: number): Point {
  const dry = radius + BANK;
  return siteNear(meshes, site, radius, dry) ?? siteNear(meshes, site, 1, dry) ?? site;
}

function nearestGoodSite(overview: Overview, wanted: Point): Point | undefined {
  let nearest: Point | undefined;
  for (const site of overview.sites) {
    if ((!nearest || distance(site, wanted) < distance(nearest, wanted)) && isGoodSite(overview, site)) nearest = site;
  }
  return nearest;
}

/** The marks at which someone starts, each with its kingdoms. It warns of any others. */
function kingdomsByMark(engine: Engine, request: SpawnRequest): Map<SpawnMark, readonly KingdomName[]> {
  const { marks, sharedSpawn } = request;
  const rule = hasMend(request, "shared kingdoms") ? sharedMarkFor : lastMarkFor;
  const markFor = (kingdom: KingdomName): SpawnMark | undefined => sharedSpawn ? marks.at(-1) : rule(kingdom, marks);
  const used = Map.groupBy(KINGDOM_NAMES.filter(markFor), (kingdom) => markFor(kingdom)!);
  const unused = marks.filter((mark) => !used.has(mark));
  if (unused.length > 0) {
    const reason = sharedSpawn
      ? `sharedSpawn is on, so every kingdom starts at the last spawn mark, ${marks.at(-1)!.title}`
      : `in a world of generator ${request.generator}, later spawn marks overrule earlier ones`;
    engine.warn(`The design's ${titlesOf(unused)} ${unused.length > 1 ? "are" : "is"} left out: ${reason}.`, unused);
  }
  return used;
}

function tellOfMove(engine: Engine, mark: SpawnMark, wanted: Wish, site?: Point): void {
  const { title, isBuiltIn } = mark;
  const place = `spawn at (${wanted.x}, ${wanted.y})`;
  const subject = isBuiltIn ? `The ${place} in ${title}` : `The design's ${title}, a ${place},`;
  if (!site) {
    engine.warn(`${subject} is left out: the map has no dry, gentle ground with room to settle.`, [mark]);
  } else if (distance(site, wanted) > Math.max(NOTED_MOVE, wanted.leeway)) {
    const way = counted(Math.round(distance(site, wanted)), "tile");
    const text = `${subject} is moved ${way} to (${site.x}, ${site.y}), the nearest dry, gentle ground with room.`;
    engine.note(text, [mark]);
  }
}

/** A kingdom starts at its mark, or on the best site that the marked ones leave it. With no site, it is in no start. */
async function siteStarts(engine: Engine, meshes: Layers, request: SpawnRequest): Promise<Start[]> {
  const { sharedSpawn, starterArea: radius } = request;
  // Made only if needed, since it takes a sweep of the whole map.
  let overview: Overview | undefined;
  const starts: (Start & Wish)[] = [];

  for (const [mark, kingdoms] of kingdomsByMark(engine, request)) {
    const { x, y } = inTiles(mark.points[0], meshes.top.width);
    const leeway = (mark.leeway ?? 0) * meshes.top.width;
    const wanted = { x: Math.floor(x), y: Math.floor(y), leeway };
    const site = siteNear(meshes, wanted, SMALL_CLEARING) ??
      nearestGoodSite(overview ??= await makeOverview(engine, meshes), wanted);
    tellOfMove(engine, mark, wanted, site);
    if (site) starts.push({ x: site.x, y: site.y, kingdoms, radius: Math.max(radius, SMALL_CLEARING), leeway });
  }
  if (starts.length > 1 && starts.some(({ leeway }) => leeway > 0)) {
    overview = await makeOverview(engine, meshes, starts);
    const places = await evenPlaces(engine, meshes.top, overview, starts, starts[0].radius);
    places.forEach((place, i) => Object.assign(starts[i], place));
  }

  const unmarked = KINGDOM_NAMES.filter((kingdom) => !starts.some(({ kingdoms }) => kingdoms.includes(kingdom)));
  if (unmarked.length === 0) return starts;
  const groups = sharedSpawn ? [unmarked] : unmarked.map((kingdom) => [kingdom]);
  overview ??= await makeOverview(engine, meshes);
  const found = chooseSites(overview, groups.length, hasRule(request, "fair spawns"), starts).map((site, i) => {
    const { x, y } = radius > 0 ? withRoom(meshes, site, radius) : site;
    return { x, y, kingdoms: groups[i], radius };
  });
  return [...starts, ...found];
}

/** Whether the spawn points are settled while the world is made, and not found later. `marks` are this step's own. */
export function placesSpawns(settings: StartSettings, marks: readonly Titled[] = []): boolean {
  const { sharedSpawn, starterArea, starterSupplies, spawnRoads } = settings;
  return sharedSpawn || starterArea > 0 || starterSupplies || spawnRoads || marks.length > 0;
}

/** Gives the points in the kingdoms' order. Those that share a start have the same one. */
export async function placeStarts(
  engine: Engine,
  meshes: Meshes,
  marks: readonly SpawnMark[] | undefined,
  settings: StartSettings,
): Promise<Spawn[]> {
  const key = randomKey(settings.biomeSeed, "starts");
  const starts = await siteStarts(engine, meshes, { ...settings, marks: marks ?? [] });
  makeClearings(meshes, starts.filter(({ radius }) => radius > 0), key);
  for (const name of settings.starterSupplies ? SUPPLY_NAMES : []) {
    await nextTurn();
    engine.advance(0);
    const lacking = starts.filter((start) => !supply(meshes, name, start, starts, key));
    if (lacking.length === 0) continue;
    const kingdoms = list(lacking.flatMap(({ kingdoms }) => kingdoms), "and");
    engine.warn(`There is no ground for ${name} within a short walk of the spawn point of ${kingdoms}.`);
  }
  return KINGDOM_NAMES.flatMap((kingdom) =>
    starts.filter(({ kingdoms }) => kingdoms.includes(kingdom)).map(({ x, y }) => ({ kingdom, x, y }))
  );
}
