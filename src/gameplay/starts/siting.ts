// Where each kingdom starts: at its mark, or on the best site that the marked ones leave it.
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import type { Titled } from "../../design/marks.ts";
import { KINGDOM_NAMES, type KingdomName } from "../../design/names.ts";
import { inTiles } from "../../design/outline.ts";
import { distance, grow, holds, type Point, whole } from "../../grid/rect.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import type { Layers } from "../playability/bands.ts";
import { makeOverview, type Overview } from "../playability/overview.ts";
import { chooseSites, isGoodSite, LEAST } from "../playability/spawns.ts";
import { BANK, levelOf } from "./clearing.ts";
import { around, disc, pointAt, walkFrom, waysToWater } from "./surroundings.ts";

/** The radius of the clearing that a spawn mark gets at the least. */
const SMALL_CLEARING = 6;
/** Ground can be made a site if it takes no deeper a cut or fill than this, which grows with the clearing's radius. */
const MOST_EARTHWORK = { least: 50, perTile: 5 };
/** Tiles within which every one is tried for a small clearing, and within which a land mass is measured. */
const REACH = { search: 48, land: 192 };
/** A mark that moves farther than this is worth a note. */
const NOTED_MOVE = 12;

/** One place, for one kingdom or more. */
export interface Start extends Point {
  kingdoms: readonly KingdomName[];
  /** That of its clearing, or 0 for none. */
  radius: number;
}

interface SpawnRequest {
  marks: readonly Titled<"spawn">[];
  isShared: boolean;
  radius: number;
}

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

/** The marks that no later one overrules, each with the kingdoms that it is left. */
function winners(engine: Engine, { marks, isShared }: SpawnRequest): Map<Titled<"spawn">, readonly KingdomName[]> {
  const lastFor = (wanted: KingdomName): Titled<"spawn"> | undefined =>
    marks.findLast(({ kingdom = "all" }) => kingdom === "all" || kingdom === wanted);
  const won = Map.groupBy(KINGDOM_NAMES.filter(lastFor), (kingdom) => lastFor(kingdom)!);
  if (!isShared || won.size === 0) return won;
  const last = marks.at(-1)!;
  if (won.size > 1) engine.warn(`sharedSpawn is on, so every kingdom starts at the last spawn mark, ${last.title}.`);
  return new Map([[last, KINGDOM_NAMES]]);
}

function tellOfMove(engine: Engine, { title }: Titled, wanted: Point, site: Point | undefined): void {
  const subject = `The design's ${title}, a spawn at (${wanted.x}, ${wanted.y}),`;
  if (!site) {
    engine.warn(`${subject} is left out: the map has no dry, gentle ground with room to settle.`);
  } else if (distance(site, wanted) > NOTED_MOVE) {
    const way = counted(Math.round(distance(site, wanted)), "tile");
    engine.note(`${subject} is moved ${way} to (${site.x}, ${site.y}), the nearest dry, gentle ground with room.`);
  }
}

/** A kingdom for which the map has no site is in none of them. */
export async function siteStarts(engine: Engine, meshes: Layers, request: SpawnRequest): Promise<Start[]> {
  const { isShared, radius } = request;
  // Made only if needed, since it takes a sweep of the whole map.
  let overview: Overview | undefined;
  const starts: Start[] = [];

  for (const [mark, kingdoms] of winners(engine, request)) {
    const { x, y } = inTiles(mark.points[0], meshes.top.width);
    const wanted = { x: Math.floor(x), y: Math.floor(y) };
    const site = siteNear(meshes, wanted, SMALL_CLEARING) ??
      nearestGoodSite(overview ??= await makeOverview(engine, meshes), wanted);
    tellOfMove(engine, mark, wanted, site);
    if (site) starts.push({ x: site.x, y: site.y, kingdoms, radius: Math.max(radius, SMALL_CLEARING) });
  }

  const unmarked = KINGDOM_NAMES.filter((kingdom) => !starts.some(({ kingdoms }) => kingdoms.includes(kingdom)));
  if (unmarked.length === 0) return starts;
  const groups = isShared ? [unmarked] : unmarked.map((kingdom) => [kingdom]);
  const found = chooseSites(overview ?? await makeOverview(engine, meshes), groups.length, starts).map((site, i) => {
    const { x, y } = radius > 0 ? withRoom(meshes, site, radius) : site;
    return { x, y, kingdoms: groups[i], radius };
  });
  return [...starts, ...found];
}
