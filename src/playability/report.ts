// How good a world is to play on.
import type { Engine } from "../compute/stage.ts";
import { percent } from "../wurm/survey.ts";
import { adviseOn, type Figures } from "./advice.ts";
import { drawAtlas, forestZones } from "./atlas.ts";
import type { Layers, Soundings } from "./bands.ts";
import { bitOf, MATERIALS } from "./materials.ts";
import { chooseSpawnPoints, spawnSql } from "./spawns.ts";
import type { Playability, Sailable } from "./types.ts";

function sailable({ boat, ship }: Soundings, tiles: number): Sailable {
  return { boatPercent: percent(boat, tiles), shipPercent: percent(ship, tiles) };
}

export async function assessPlayability(engine: Engine, meshes: Layers): Promise<Playability> {
  const atlas = await drawAtlas(engine, meshes);
  const { cells, landMasses, islets, whole, border } = atlas;
  const spawnPoints = chooseSpawnPoints(atlas, meshes);
  const present = cells.materials.reduce((all, some) => all | some);
  const figures: Figures = {
    spawnPoints,
    spawnSql: spawnSql(spawnPoints),
    flatPercent: percent(cells.flatTiles.reduce((sum, count) => sum + count), whole.tiles - whole.water),
    landMasses,
    islets,
    forestZones: forestZones(atlas),
    water: sailable(whole, whole.water),
    border: sailable(border, border.tiles),
    lacks: MATERIALS.filter((material) => !(present & bitOf(material))),
  };
  return { ...figures, findings: adviseOn(figures) };
}
