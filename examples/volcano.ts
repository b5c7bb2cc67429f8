// Weathers a heightmap of your own into a world: deno run -A examples/volcano.ts out/volcano [SIZE]
import { dropDirt, erodeDirt, erodeRock, growBiomes, placeOre, saveWorld } from "../mod.ts";

const [out = "out/volcano", side = "1024"] = Deno.args;
const size = Number(side);
const settings = { mapName: "Volcano", mapSize: size, erosionIterations: 10 };

/** A ribbed cone with a crater. The water line is at 500. */
function height(x: number, y: number): number {
  const dx = x - size / 2, dy = y - size / 2;
  const angle = Math.atan2(dy, dx);
  const radius = Math.hypot(dx, dy) / size * (1 + 0.06 * Math.sin(7 * angle) + 0.03 * Math.sin(17 * angle));
  return 4600 * Math.exp(-6 * radius) - 2600 * Math.exp(-((30 * radius) ** 2));
}

const data = Float32Array.from({ length: size * size }, (_, i) => height(i % size, Math.floor(i / size)));
const rock = await erodeRock({ width: size, height: size, data }, settings);
const dirt = await erodeDirt(rock, await dropDirt(rock, settings), settings);
const world = { ...await growBiomes(rock, dirt, settings), ...await placeOre(settings) };
console.log(`Saved in ${(await saveWorld(world, out)).folder}`);
