// Lays roads on finished meshes. A road is found and graded in full before any of it is laid.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { Crossing, Passage } from "../../design/works.ts";
import type { Point } from "../../grid/rect.ts";
import type { Meshes } from "../../wurm/mesh.ts";
import { roadCellsOf } from "./cells.ts";
import { blocksCanal, blocksPlayers, finishCrossing, isFree, linkOver } from "./crossings.ts";
import { moveGround, tilesOf } from "./grade.ts";
import { type Keeps, Land, LAND_BYTES, Use } from "./land.ts";
import type { RoadContext } from "./leg.ts";
import { keyOf } from "./line.ts";
import { findNarrows, NARROWS_BYTES } from "./narrows.ts";
import { type Link, Network } from "./network.ts";
import { PLAN_BYTES, RoadPlan } from "./plan.ts";
import { linkThrough } from "./portals.ts";
import { findRoad, type Road, stopsFor } from "./road.ts";
import { type Route, routesBetween, type Town } from "./routes.ts";
import type { Build } from "./rules.ts";
import { SEARCH_BYTES } from "./search.ts";
import { cornerNear } from "./stops.ts";

/** The most that is held on the calling thread, on a map of any size, beside the road that is being laid. */
export const ROADS_BYTES = PLAN_BYTES + NARROWS_BYTES + LAND_BYTES + SEARCH_BYTES;

/** Of the step's progress. */
const SHARES = { cells: 0.2, narrows: 0.1, roads: 0.7 };

type Surface = Pick<Meshes, "top" | "rock">;

export interface RoadOptions {
  /** What players have made, in a revision. */
  keeps?: Keeps;
  passages?: readonly Passage[];
  /** Spawn points to join, after the routes. */
  towns?: { spawns: readonly Town[]; build: Build };
}

/** Gives the fords and bridges that were made. */
export async function layRoads(
  engine: Engine,
  meshes: Surface,
  routes: readonly Route[],
  options: RoadOptions = {},
): Promise<Crossing[]> {
  const { towns } = options;
  const builds = [...routes, ...towns ? routesBetween(towns.spawns, towns.build) : []].map(({ build }) => build);
  if (builds.length === 0) return [];
  const land = new Land(meshes, options.keeps);
  const contextFor = await survey(engine, meshes, land, builds, options);
  // The widest go first, so that no road shares a narrower one.
  const all = [...routes, ...towns ? townRoutes(contextFor(towns.build), towns.spawns) : []]
    .sort((a, b) => b.build.lanes - a.build.lanes);
  const crossings: Crossing[] = [];
  for (const route of all) {
    crossings.push(...await layRoad(contextFor(route.build), route));
    await nextTurn();
    engine.advance(SHARES.roads / all.length);
  }
  land.flush();
  return crossings;
}

/** Makes the plan, and a network for each kind of crossing that is wanted. */
async function survey(
  engine: Engine,
  { top }: Surface,
  land: Land,
  builds: Build[],
  { keeps, passages = [] }: RoadOptions,
): Promise<(build: Build) => RoadContext> {
  for (const passage of passages) for (const tiles of passage.keeps) land.reserve(tiles);
  const cells = await roadCellsOf(engine, top, SHARES.cells);
  const plan = new RoadPlan(cells, (x, y) => keeps?.(x, y) || land.isReserved(x, y));
  const lanes = builds.reduce((most, build) => Math.max(most, build.lanes), 0);
  const canals = passages.filter(({ kind }) => kind === "canal");
  const tunnels = passages.filter(({ kind }) => kind === "tunnel")
    .flatMap((tunnel) => linkThrough(land, plan, tunnel, lanes) ?? []);

  const kinds = new Set(builds.map(({ crossing }) => crossing)), networks = new Map<Build["crossing"], Network>();
  for (const kind of kinds) {
    const share = SHARES.narrows / kinds.size;
    if (kind === "none") engine.advance(share);
    const narrows = kind === "none" ? [] : await findNarrows(engine, { top, cells, kind }, share);
    const links = narrows.filter((site) => !blocksCanal(site, canals)).map(linkOver);
    networks.set(kind, new Network(cells, [...tunnels, ...links]));
  }
  return (build) => ({
    engine,
    land,
    plan,
    passages,
    network: networks.get(build.crossing)!,
    build,
    mayTake: ({ site, isBuilt }: Link) =>
      isBuilt || site.kind === "tunnel" || (isFree(land, site, build.lanes) && !(keeps && blocksPlayers(land, site))),
  });
}

/** Winding roads join the spawns that are nearest by land. */
function townRoutes(context: RoadContext, spawns: readonly Town[]): Route[] {
  const { plan, build } = context;
  const costBetween = (from: Point, to: Point): number => {
    const stops = stopsFor(context, [from, to]);
    return "reason" in stops ? Infinity : plan.estimate(stops[0].cell, stops[1].cell, context);
  };
  return routesBetween(spawns, build, build.winds ? costBetween : undefined);
}

async function layRoad(context: RoadContext, route: Route): Promise<Crossing[]> {
  const { title, name, points, type, isOptional } = route;
  const { engine, land, build } = context;
  const road = await findRoad(context, points.map((point) => cornerNear(point, land.side)));
  if ("reason" in road) {
    if (isOptional && road.isOverseas) {
      engine.note(`${title}: it is by boat, since the spawns are on different land masses`);
    } else engine.warn(`${title}: no road was laid, because ${road.reason}`, [route]);
    return [];
  }
  pave(context, road, type);
  for (const note of road.notes) engine.note(`${title}: ${note}`, [route]);
  if (road.warning) engine.warn(`${title}: ${road.warning}`, [route]);
  return road.links.flatMap(({ site }) =>
    site.kind === "tunnel" ? [] : { ...finishCrossing(land, site, build.lanes), ...name && { name } }
  );
}

function pave({ land, plan, build: { lanes } }: RoadContext, { course, heights }: Road, type: number): void {
  moveGround(land, heights);
  for (const corner of course.parts.flat()) {
    const { x, y } = corner;
    if (land.use(x, y) === Use.middle) continue;
    for (const tile of tilesOf(course, corner, lanes)) land.pave(tile, type);
    // Later roads cross only by a link, which they may have no wish for.
    if (course.pins.has(keyOf(x, y))) continue;
    land.markUse(x, y, Use.middle);
    plan.addRoad(corner, land.height(x, y), (site) => land.sees(corner, site));
  }
}
