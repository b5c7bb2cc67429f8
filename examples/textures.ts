// Pictures and masks of a world, for another engine: deno run -A examples/textures.ts out/textures [SIZE]
import { generate, heightmaps, textures, tileTypes } from "../mod.ts";

const [out = "out/textures", size = "512"] = Deno.args;
const mapSize = Number(size);

const world = await generate({ mapName: "Ys", mapSize, style: "riverlands" });
const { width, height, heights, types } = world;
const bare = { width, height, data: heights };

const rock = textures.mask(world, { slope: { min: 26, fade: 8 }, height: { min: 0 } });
const sand = textures.mask(world, { height: { max: 2, fade: 3 } });
const streams = textures.mask(world, { drainedArea: { min: 4000, fade: 3500 }, height: { min: 0 } });
const oaks = heightmaps.create(world, (x, y) => Number(types[y * width + x] === tileTypes.oak));

const images = {
  world: textures.shade(world),
  // Heights alone do not say what their scale is.
  tints: textures.shade(bare, { cellSize: 4, heightScale: 0.1 }),
  normals: textures.normals(world),
  // Red takes what the others leave, which is the grass.
  splat: textures.splat([0, rock, sand, streams]),
  rock,
  streams,
  oaks,
};
for (const [name, image] of Object.entries(images)) await textures.write(image, `${out}/${name}.png`, { force: true });
