// Previews a few seeds, and names the one with the most land: deno run -A examples/seed_search.ts out/seeds [SIZE]
import { preview, type PreviewResult } from "../mod.ts";

const [out = "out/seeds", size = "512"] = Deno.args;
const mapSize = Number(size);

const previews: PreviewResult[] = [];
for (const heightSeed of [1, 2, 3]) {
  previews.push(await preview({ heightSeed, mapSize, mapHeight: 2048 }, { out: `${out}/${heightSeed}` }));
}
const [best] = previews.toSorted((a, b) => b.landPercent - a.landPercent);
console.log(`Seed ${best.seed} has the most land, ${best.landPercent.toFixed(1)}%: see ${best.folder}/preview.png`);
