// Growing one map's biomes again and again.
import type { SettingValues, Surface } from "../../mod.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { dropDirt, growBiomes, makeShape } from "../terrain/local.ts";

/** Gives a function that grows one map's biomes with any further settings. */
export async function ground(settings: SettingValues) {
  const map = { mapSize: 1024, heightSeed: 5, ...settings };
  const rock = await makeShape(map);
  const dirt = await dropDirt(rock, map);
  return (more: SettingValues) => growBiomes(rock, dirt, { ...map, ...more });
}

export const grassOf = ({ types }: Surface) => [...types.keys().filter((i) => types[i] === GROUND.grass)];
