import { Random } from "../../src/grid/random.ts";
import { assert } from "../deps.ts";
import { drawn } from "../gameplay/playability/support.ts";
import { assertWithinLimits, DOOR, EXIT, findingsOn, FLOOR, hill, HOLE, pictured, ROCK, WALL } from "./tunnels.ts";

Deno.test("a tunnel keeps the limits under peaks and dips, from one block into the next", async () => {
  const rises = [0, 12, 25, 900, 900, 900, 900, 900, 900, 900, 900, -95, 400, 20, 700, -90, 0, 0, 0, 0];
  const world = hill(512, 250, 14, (rows) => rises[rows], [101, 258, 12, 3, { cave: FLOOR }]);
  const { back, said } = await pictured(world);
  assert.ok(back.caveTypes.every((type, i) => type === world.caveTypes[i]));
  assertWithinLimits(back);
  assert.doesNotMatch(said, /On \d/);
});

Deno.test("caves and holes strewn at random over rough ground give no fault", async () => {
  const random = new Random(1);
  const world = drawn(256, [0, 0, 256, 40, { type: ROCK, height: () => random.whole(-30, 400) }]);
  for (let i = 0; i < 40 * 256; i++) {
    world.types[i] = [ROCK, ROCK, HOLE, DOOR][random.whole(0, 3)];
    world.caveTypes[i] = [WALL, FLOOR, FLOOR, EXIT][random.whole(0, 3)];
  }
  const { back } = await pictured(world);
  assert.ok(back.caveTypes.filter((type) => type === EXIT).length > 1000);
  assert.deepEqual((await findingsOn(back)).map(({ code }) => code), ["land-at-edge"]);
});
