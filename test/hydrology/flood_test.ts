import { drain } from "../../src/hydrology/drainage.ts";
import { Network } from "../../src/hydrology/network.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { grid, gridOf } from "../support.ts";

/** The basin in the middle has one way out to the sea: over the 5 in its west rim. */
const BASIN = grid`
  99 99 99 99 99 99
   0  5  1  2  3 99
  99 99 99 99 99 99`;

Deno.test("drain() takes a basin's water over its lowest rim, which is its spill level", () => {
  const outlets = Uint8Array.from(BASIN.data, (height) => +(height === 0));
  const { receivers, spill, catchment } = drain(BASIN, BASIN.data, outlets, 1);
  assert.deepEqual([...receivers.subarray(6, 11)], [-1, 6, 7, 8, 9]);
  assert.deepEqual([...spill.subarray(6, 11)], [0, 5, 5, 5, 5]);
  assert.equal(catchment[6], BASIN.data.length - 1);
});

Deno.test("fillDepressions() raises a basin to its rim, with a slope toward it", () => {
  const data = BASIN.data.slice();
  new Network({ ...BASIN, x: 0, y: 0 }, 1).fillDepressions(data, 0.5);
  assert.deepEqual([...data.subarray(6, 11)], [0, 5, 5.5, 6, 6.5]);
});

Deno.test("with either queue, every cell comes once, after a neighbour that it drains to", async () => {
  const side = fc.integer({ min: 2, max: 12 });
  const heights = fc.array(fc.nat(9), { minLength: 144, maxLength: 144 });
  const property = fc.property(side, side, heights, (width, height, values) => {
    const ground = { x: 0, y: 0, ...gridOf(width, height, (x, y) => values[12 * y + x]) };
    const isEdge = gridOf(width, height, (x, y) => +(x % (width - 1) === 0 || y % (height - 1) === 0)).data;
    const network = new Network(ground, 1);
    for (let round = 0; round < 2; round++) network.route(ground.data);
    const corner = new Uint8Array(width * height).with(0, 1);
    const floods = [
      [network, Uint8Array.from(ground.data, (own, cell) => +(own === 0) | isEdge[cell])],
      [drain(ground, ground.data, corner, 1), corner],
    ] as const;
    for (const [{ order, receivers }, outlets] of floods) {
      const isDone = outlets.slice();
      for (const cell of order) {
        const next = receivers[cell];
        const way = Math.hypot(cell % width - next % width, Math.floor(cell / width) - Math.floor(next / width));
        assert.ok(!isDone[cell] && isDone[next] && way < 2, `${cell} drains to ${next}`);
        isDone[cell] = 1;
      }
      assert.ok(!isDone.includes(0));
    }
  });
  await fc.assert(property, { seed: 1 });
});
