// How good a world is to play on.
import { percent } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { KINGDOM_NAMES } from "../../design/names.ts";
import { adviseOn, type Figures } from "./advice.ts";
import type { DepthCounts, Layers } from "./bands.ts";
import { bitOf, MATERIALS } from "./materials.ts";
import { forestZones, makeOverview } from "./overview.ts";
import { chooseSites, describeSpawn, spawnSql } from "./spawns.ts";
import type { Playability, Sailable, Spawn } from "./types.ts";

function sailable({ boat, ship }: DepthCounts, tiles: number): Sailable {
  return { boatPercent: percent(boat, tiles), shipPercent: percent(ship, tiles) };
}

/** `placed` are the spawn points, if they are settled already. */
export async function assessPlayability(
  engine: Engine,
  meshes: Layers,
  placed?: readonly Spawn[],
): Promise<Playability> {
  const overview = await makeOverview(engine, meshes, placed);
  const { cells, landMasses, islets, whole, border } = overview;
  const spawns = placed?.map((spawn, i) => ({ ...spawn, landMass: overview.massesUnder[i] })) ??
    chooseSites(overview, KINGDOM_NAMES.length).map((site, i) => ({ ...site, kingdom: KINGDOM_NAMES[i] }));
  const spawnPoints = spawns.map((spawn) => describeSpawn(spawn, overview, meshes));
  const present = cells.materials.reduce((all, some) => all | some);
  const figures: Figures = {
    spawnPoints,
    spawnSql: spawnSql(spawnPoints),
    flatPercent: percent(cells.flatTiles.reduce((sum, count) => sum + count), whole.tiles - whole.water),
    landMasses,
    islets,
    forestZones: forestZones(overview),
    water: sailable(whole, whole.water),
    border: sailable(border, border.tiles),
    lacks: MATERIALS.filter((material) => !(present & bitOf(material))),
  };
  return { ...figures, findings: adviseOn(figures) };
}
