import { LandMassFinder } from "../../../src/gameplay/playability/land_masses.ts";
import { assert } from "../../deps.ts";
import { fc } from "../../packages.ts";
import { drawn, flood, MEADOW, reportOn, SIDES, within } from "./support.ts";

Deno.test("land across a river or a strait of 16 needs no boat, and across one of 17 it does", async () => {
  const { landMasses, islets } = await reportOn(drawn(
    256,
    [60, 60, 100, 100, MEADOW],
    [130, 60, 3, 100, { height: -5 }],
    [60, 176, 40, 30, MEADOW],
    [177, 60, 30, 30, MEADOW],
    // Corner to corner with the land beyond the river.
    [160, 160, 25, 25, MEADOW],
    // Too far to swim, but for the stone half way.
    [60, 10, 20, 20, MEADOW],
    [70, 45, 1, 1, MEADOW],
  ));
  assert.deepEqual(landMasses, [
    { x: 60, y: 60, tiles: 7000, needsBoat: false },
    { x: 133, y: 60, tiles: 2700, needsBoat: false },
    { x: 60, y: 176, tiles: 1200, needsBoat: false },
    { x: 177, y: 60, tiles: 900, needsBoat: true },
    { x: 160, y: 160, tiles: 625, needsBoat: false },
    { x: 60, y: 10, tiles: 400, needsBoat: false },
  ]);
  assert.equal(islets, 1);
});

Deno.test("LandMassFinder agrees with a flood fill on any coast", async () => {
  const size = 128;
  const place = fc.nat(size - 1);
  const length = fc.oneof(fc.constant(1), fc.integer({ min: 15, max: 40 }));
  // Where rectangles overlap they cancel, which makes lakes, channels and corners that only just touch.
  const rectangles = fc.array(fc.tuple(place, place, length, length), { minLength: 4, maxLength: 16, size: "max" });
  await fc.assert(
    fc.property(rectangles, (rectangles) => {
      const world = new Uint8Array(size * size).map((_, i) => {
        const x = i % size;
        const y = Math.floor(i / size);
        return rectangles.filter(([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h).length % 2;
      });
      const isLand = (x: number, y: number): boolean => x >= 0 && x < size && world[y * size + x] === 1;
      const finder = new LandMassFinder(size);
      const edges = Uint16Array.from({ length: size + 1 }, (_, x) => x);
      for (let y = 0; y < size; y++) finder.addRow(y, edges.filter((x) => isLand(x, y) !== isLand(x - 1, y)));

      const { groups } = flood(size, isLand, SIDES);
      const { labelAt } = flood(size, isLand, within(17));
      const large = groups.filter(({ tiles }) => tiles >= 400).sort((a, b) => b.tiles - a.tiles);
      const { landMasses, islets } = finder.finish();
      assert.deepEqual(landMasses, large.map((mass) => ({ ...mass, needsBoat: labelAt(mass) !== labelAt(large[0]) })));
      assert.equal(islets, groups.length - large.length);
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});
