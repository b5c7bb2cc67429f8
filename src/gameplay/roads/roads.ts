// Lays roads on finished meshes, in their order. A road is found and graded in full before any of it is laid.
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Meshes } from "../../wurm/mesh.ts";
import { roadCellsOf } from "./cells.ts";
import { gradeOf, moveGround, type RoadHeights } from "./grade.ts";
import { type Keeps, Land, LAND_BYTES, Use } from "./land.ts";
import { findLeg, type RoadContext, straightened } from "./leg.ts";
import { PLAN_BYTES, RoadPlan } from "./plan.ts";
import type { Route } from "./routes.ts";
import { ROAD_SLOPE } from "./rules.ts";
import { SEARCH_BYTES } from "./search.ts";
import { cornerNear, onOneMass, reachOn, type Stop, stopNear, troubleAt } from "./stops.ts";

/** The most that is held on the calling thread, on a map of any size, beside the road that is being laid. */
export const ROADS_BYTES = PLAN_BYTES + LAND_BYTES + SEARCH_BYTES;

const CELLS_SHARE = 0.3;
/** The user is told of a point that moves by more tiles. */
const NOTED_MOVE = 12;
/** A way that clashes with earlier roads is sought again, clear of those places. */
const MOST_TRIES = 4;

interface Road {
  middle: Point[];
  heights: RoadHeights;
  notes: string[];
}

/** Why there is no road, as the end of a sentence. */
type Refusal = string;

export async function layRoads(
  engine: Engine,
  meshes: Pick<Meshes, "top" | "rock">,
  routes: readonly Route[],
  { keeps }: { keeps?: Keeps } = {},
): Promise<void> {
  if (routes.length === 0) return;
  const land = new Land(meshes, keeps);
  const plan = new RoadPlan(await roadCellsOf(engine, meshes.top, CELLS_SHARE), keeps);
  const context = { engine, land, plan };
  for (const { title, points, type } of routes) {
    const road = await findRoad(context, points.map((point) => cornerNear(point, land.side)));
    if (typeof road === "string") engine.warn(`${title}: no road was laid, because ${road}`);
    else {
      lay(context, road, type);
      for (const note of road.notes) engine.note(`${title}: ${note}`);
    }
    await nextTurn();
    engine.advance((1 - CELLS_SHARE) / routes.length);
  }
  land.flush();
}

async function findRoad(context: RoadContext, points: Point[]): Promise<Road | Refusal> {
  const { land } = context;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const stops = stopsFor(context, points);
    if (typeof stops === "string") return stops;
    let middle: Point[] = stops.slice(0, 1);
    for (let k = 1; k < stops.length; k++) {
      const way = await findLeg(context, stops[k - 1], stops[k]);
      const leg = `from ${named(points, k - 1)} to ${named(points, k)}`;
      if (!way) return `no way with slopes of at most ${ROAD_SLOPE} was found ${leg}`;
      middle = middle.concat(straightened(land, way).slice(1));
    }
    const { heights, clashes } = gradeOf(land, middle);
    if (clashes.length === 0) return { middle, heights, notes: notesOn(land, points, stops) };
    for (const corner of clashes) land.close(corner);
  }
  return "it would be too steep between the earlier roads that it meets";
}

function stopsFor({ land, plan }: RoadContext, points: Point[]): Stop[] | Refusal {
  const nearest: Stop[] = [];
  for (const [k, point] of points.entries()) {
    const stop = stopNear(land, plan, point);
    if (!stop) {
      return `${named(points, k)} is ${troubleAt(land, point)}, with no good ground within ${reachOn(land.side)} tiles`;
    }
    nearest.push(stop);
  }
  const stops = onOneMass(land, plan, points, nearest);
  const parted = stops.findIndex(({ cell }) => plan.massOf(cell) !== plan.massOf(stops[0].cell));
  return parted < 0 ? stops : `water or cliffs lie between ${named(points, parted - 1)} and ${named(points, parted)}`;
}

function notesOn(land: Land, points: Point[], stops: Stop[]): string[] {
  return stops.flatMap((stop, k) => {
    const moved = Math.round(distance(stop, points[k]));
    const where = `${counted(moved, "tile")}, to (${stop.x}, ${stop.y})`;
    return moved > NOTED_MOVE ? [`${named(points, k)} is ${troubleAt(land, points[k])}, and was moved ${where}`] : [];
  });
}

function named(points: Point[], k: number): string {
  return `point ${k + 1} (${points[k].x}, ${points[k].y})`;
}

function lay({ land, plan }: RoadContext, { middle, heights }: Road, type: number): void {
  moveGround(land, heights);
  for (const corner of middle) {
    if (land.use(corner.x, corner.y) === Use.middle) continue;
    land.pave(corner, type);
    plan.addRoad(corner, land.height(corner.x, corner.y), (site) => land.sees(corner, site));
  }
}
