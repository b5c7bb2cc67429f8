import { heightmaps } from "../../../mod.ts";
import { assert, join } from "../../deps.ts";
import { publicDataTest } from "../../support.ts";
import { correlation, fitted, straightest, tilesFromEdge } from "./support.ts";

publicDataTest("the San Gabriel Mountains become an island with no other setting", async (folder) => {
  const path = join(folder, "data", "dem", "big_tujunga.tif");
  const world = await fitted(path, { mapSize: 2048 });
  const { spawnPoints, flatPercent } = world.playability!;
  assert.ok(tilesFromEdge(world) > 40 && spawnPoints.length === 3 && flatPercent > 25);
  assert.ok(correlation(world, await heightmaps.read(path), 82) > 0.95);
  assert.ok(straightest(world) < 0.1, `${straightest(world)}`);
});
