// What render() does, one stage at a time. Change any heightmap on its way to the next stage to make it your own.
// deno run -A examples/stages.ts out/stages
import { dropDirt, erodeDirt, erodeRock, fractureRock, growBiomes, makeShape, placeOre, saveWorld } from "../mod.ts";
import type { SettingValues, World } from "../mod.ts";

export const settings: SettingValues = { mapName: "Lyonesse", mapSize: 512, mapHeight: 2048, erosionIterations: 5 };

export async function byHand(): Promise<World> {
  const shape = await makeShape(settings);
  const rock = await fractureRock(await erodeRock(shape, settings), settings);
  const dirt = await erodeDirt(rock, await dropDirt(rock, settings), settings);
  return { ...await growBiomes(rock, dirt, settings), ...await placeOre(settings) };
}

if (import.meta.main) {
  const { folder, files } = await saveWorld(await byHand(), Deno.args[0] ?? "out/stages");
  console.log(`${folder}: ${files.join(", ")}`);
}
