// Renders a world, with progress: deno run -A examples/render.ts out/avalon [SIZE]
import { render } from "../mod.ts";

const [out = "out/avalon", size = "512"] = Deno.args;
const mapSize = Number(size);

let stage = "";
const { folder, landPercent, highest } = await render({ mapName: "Avalon", mapSize, mapHeight: 2048 }, {
  out,
  onProgress(progress): void {
    if (progress.stage !== stage) console.log(stage = progress.stage);
  },
});
console.log(`${folder}: ${landPercent.toFixed(1)}% land, rising to ${highest.height / 10} m`);
