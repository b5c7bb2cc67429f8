import { heightmaps } from "../../mod.ts";
import { type Fault, faultsOf, slipped } from "../../src/shape/landslide.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { generate } from "../terrain/local.ts";

const FORMS = ["lines", "axes", "circles"] as const;

/** What one fault does to one point, with no cleverness. */
function slip(fault: Fault, x: number, y: number) {
  const dx = x - fault.at.x, dy = y - fault.at.y;
  if ("radius" in fault) return Math.hypot(dx, dy) < fault.radius ? fault.lift : 0;
  return dx * fault.normal.x + dy * fault.normal.y > 0 ? 1 : -1;
}

Deno.test("summing each row's changes equals applying every fault to every tile", async () => {
  const side = fc.integer({ min: 1, max: 40 });
  const corner = fc.nat(30);
  const rect = fc.record({ x: corner, y: corner, width: side, height: side });
  await fc.assert(
    fc.property(
      fc.bigInt(),
      fc.constantFrom(...FORMS),
      fc.integer({ min: 1, max: 200 }),
      rect,
      (seed, form, passes, rect) => {
        const faults = faultsOf(seed, form, passes);
        const size = { width: 70, height: 83 };
        const plain = heightmaps.create(
          rect,
          (x, y) =>
            faults.reduce((sum, fault) => sum + slip(fault, (rect.x + x + 0.5) / 70, (rect.y + y + 0.5) / 83), 0),
        );
        assert.deepEqual(slipped(faults, size, rect).data, plain.data);
      },
    ),
    { seed: 5 },
  );
});

Deno.test("a pass is the same whatever the number of passes", () => {
  for (const form of FORMS) assert.deepEqual(faultsOf(9n, form, 64).slice(0, 3), faultsOf(9n, form, 3));
});

Deno.test("faults along the axes are horizontal and vertical by turns", () => {
  const [one, two] = [1, 2].map((passes) =>
    heightmaps.landslide({ width: 32, height: 32 }, { seed: 3, form: "axes", passes }).data
  );
  assert.deepEqual(new Set(one), new Set([-1, 1]));
  assert.ok(one.every((height, i) => height === one[i - i % 32]));
  assert.ok(two.every((height, i) => height - one[i] === two[i % 32] - one[i % 32]));
});

Deno.test("a landslide world has its land share and a border of sea, and smoothing makes it smoother", async () => {
  const roughness = [];
  for (const landslideSmoothing of [0, 30]) {
    const settings = { mapSize: 512, heightSeed: 3, erosionIterations: 0, erosionFracture: 0, landslideSmoothing };
    const { heights, rockHeights } = await generate({ shape: "landslide", ...settings });
    assert.ok(Math.abs(heights.filter((height) => height >= 0).length / heights.length - 0.3) < 0.03);
    assert.ok(heights.subarray(0, 60 * 512).every((height) => height < 0));
    roughness.push(rockHeights.reduce((sum, height, i) => sum + Math.abs(height - (rockHeights[i - 1] ?? height)), 0));
  }
  assert.ok(roughness[1] < 0.7 * roughness[0], `${roughness}`);
});
