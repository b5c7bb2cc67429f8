// Growing one map's biomes again and again.
import { dropDirt, growBiomes, makeShape, type SettingValues, type Surface } from "../../mod.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { CPU } from "../terrain/support.ts";

/** Gives a function that grows one map's biomes with any further settings. */
export async function ground(settings: SettingValues) {
  const map = { mapSize: 1024, heightSeed: 5, ...settings };
  const rock = await makeShape(map, CPU);
  const dirt = await dropDirt(rock, map, CPU);
  return (more: SettingValues) => growBiomes(rock, dirt, { ...map, ...more }, CPU);
}

export const grassOf = ({ types }: Surface) => [...types.keys().filter((i) => types[i] === GROUND.grass)];
