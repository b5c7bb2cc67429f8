import { render } from "../../mod.ts";
import { assert } from "../deps.ts";
import { cartsIn } from "../gameplay/playability/by_cart.ts";
import { tempFolder } from "../support.ts";

/** Holds a world of the layout `kingdoms` to its promises, by a flood fill of its mesh files. */
export async function checkFair(mapSize: number, heightSeed: number) {
  using temp = tempFolder();
  const settings = { style: "continents", layout: "kingdoms", mapSize, heightSeed } as const;
  const { playability } = await render(settings, { out: temp.path, pictures: [], backend: "cpu", threads: 1 });
  const spawns = playability!.spawnPoints;
  const carts = cartsIn(temp.path);
  const fills = spawns.map(carts.from);
  for (const shares of [carts.straightShares(spawns), carts.cartShares(fills)]) {
    assert.ok(shares.length === 3 && Math.max(...shares) <= 1.15 * Math.min(...shares), `shares of ${shares}`);
  }
  fills.forEach(({ resources, reaches }, i) => {
    assert.deepEqual(["clay", "tar", "trees", "iron"].filter((name) => !resources.has(name)), []);
    const next = spawns[(i + 1) % 3];
    assert.ok(reaches(next) && Math.hypot(next.x - spawns[i].x, next.y - spawns[i].y) > mapSize / 3);
  });
}
