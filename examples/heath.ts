// Adds two biomes to a climate: deno run -A examples/heath.ts out/heath [SIZE]
import { type Biome, render } from "../mod.ts";

const [out = "out/heath", size = "512"] = Deno.args;
const mapSize = Number(size);

const heath: Biome = {
  name: "heath",
  where: { height: { min: 90 }, slope: { max: 25 }, temperature: { min: 3 }, moisture: { max: 60 } },
  ground: { tundra: 5, moss: 1 },
  plants: { lavender: 12, thorn: 2, birch: 0.5 },
};

const orchard: Biome = {
  name: "cherry orchard",
  where: { height: { min: 20, max: 90 }, slope: { max: 12 } },
  patches: { percent: 8, size: 30 },
  ground: "grass",
  stands: [["cherry"], ["cherry", "apple"]],
  woods: 100,
};

await render({ mapName: "Heath", mapSize, style: "riverlands", extraBiomes: [heath, orchard] }, { out });
