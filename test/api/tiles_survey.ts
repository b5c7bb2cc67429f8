import { terrain } from "../../examples/tile.ts";
import { heightmaps } from "../../mod.ts";
import { cut, square, whole } from "../../src/grid/rect.ts";
import { assert } from "../deps.ts";
import { deno } from "../support.ts";

Deno.test("3 × 3 eroded and fractured tiles, each from its own process, equal the whole", async () => {
  // Among the example's mountains, where erosion has work to do.
  const corner = { x: -70, y: -70 }, side = 48;
  const all = await terrain({ ...corner, ...square(3 * side) });
  const example = JSON.stringify(import.meta.resolve("../../examples/tile.ts"));
  const job = `import { terrain } from ${example}; console.log((await terrain(JSON.parse(Deno.args[0]))).data.join());`;
  for (const part of cut(whole(all), square(side))) {
    const rect = JSON.stringify({ ...part, x: corner.x + part.x, y: corner.y + part.y });
    const { stdout } = await deno(["eval", job, rect]);
    assert.equal(stdout.trim(), heightmaps.crop(all, part).data.join());
  }
});
