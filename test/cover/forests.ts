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

/** The grass on which a tree could stand: with no corner under water. */
export function grassOf({ types, heights, width }: Surface) {
  const isDry = (i: number) => [0, 1, width, width + 1].every((corner) => heights[i + corner] >= 0);
  return [...types.keys().filter((i) => types[i] === GROUND.grass && isDry(i))];
}
