// What render() does, one stage at a time. Change any heightmap on its way to the next stage to make it your own.
// deno run -A examples/stages.ts out/stages [SIZE]
import { dropDirt, erodeDirt, erodeRock, fractureRock, growBiomes, makeShape, placeOre, saveWorld } from "../mod.ts";
import type { SettingValues, World } from "../mod.ts";

export async function byHand(settings: SettingValues): Promise<World> {
  const shape = await makeShape(settings);
  const rock = await fractureRock(await erodeRock(shape, settings), settings);
  const dirt = await erodeDirt(rock, await dropDirt(rock, settings), settings);
  return { ...await growBiomes(rock, dirt, settings), ...await placeOre(settings) };
}

if (import.meta.main) {
  const [out = "out/stages", size = "512"] = Deno.args;
  const world = await byHand({ mapName: "Lyonesse", mapSize: Number(size), mapHeight: 2048, erosionIterations: 5 });
  const { folder, files } = await saveWorld(world, out);
  console.log(`${folder}: ${files.join(", ")}`);
}
