import { inspect, type Mark, render, tileName } from "../../mod.ts";
import { BIOME_NAMES, GROUND_NAMES, ORE_NAMES } from "../../src/design/names.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { tempFolder } from "../support.ts";
import { harbourFigures } from "./harbour.ts";
import { designed, designOf, HARBOUR, ring } from "./support.ts";

Deno.test("the harbour design gives its world, and moving an island leaves the rest", async () => {
  const side = 1024;
  const worldOf = (marks: readonly Mark[]) => designed({ format: 1, marks }, { mapSize: side });
  const world = await worldOf(HARBOUR.marks);
  const { land, sea, landMasses, leastShore, isPeakInRange } = harbourFigures(world);
  // Rivers are what the land falls short by.
  assert.ok(land > 0.94 && sea > 0.99 && leastShore > 1.25 && isPeakInRange, `${[land, sea, leastShore]}`);
  assert.equal(landMasses, 4);
  assert.ok(ring(side, [0.48, 0.62], 0, 0.003).some((i) => tileName(world.types[i]) === "cobblestone"));

  const moved = await worldOf(HARBOUR.marks.with(3, { kind: "land", points: [[0.2, 0.9]], width: 0.12 }));
  const near = new Set([...ring(side, [0.84, 0.22], 0, 0.16), ...ring(side, [0.2, 0.9], 0, 0.16)]);
  const changed = world.heights.filter((height, i) => !near.has(i) && height >= 0 !== moved.heights[i] >= 0).length;
  assert.ok(changed < 0.01 * (side * side - near.size), `${changed} tiles changed`);
});

const fraction = fc.integer({ min: 0, max: 20 }).map((n) => n / 20);
const point = fc.tuple(fraction, fraction);
const line = fc.array(point, { minLength: 2, maxLength: 4 });
const area = fc.oneof(
  fc.record({ points: fc.array(point, { minLength: 1, maxLength: 4 }), width: fc.constantFrom(0.001, 0.05, 0.3, 2) }),
  point.map(([x, y]) => ({ points: [[x, y], [0.51, 0.49], [0.33, 0.72]] })),
);
const markOf = (kinds: string[], place: fc.Arbitrary<object>, fields = {}) =>
  fc.tuple(fc.record({ kind: fc.constantFrom(...kinds), ...fields }), place).map(([a, b]) => ({ ...a, ...b }) as Mark);

const anyMark = fc.oneof(
  markOf(["land", "sea", "lowland", "smooth", "flatten", "forest"], area),
  markOf(["mountains"], area, { height: fc.constantFrom(0, 1, 2) }),
  markOf(["raise", "lower"], area, { by: fc.constantFrom(1, 300, 30000) }),
  markOf(["flatten"], area, { height: fc.constantFrom(-30000, -3, 0, 200), softness: fc.constantFrom(0, 0.25) }),
  markOf(["biome"], area, { biome: fc.constantFrom(...BIOME_NAMES) }),
  markOf(["ground"], area, { type: fc.constantFrom(...GROUND_NAMES) }),
  markOf(["ore"], area, { ore: fc.constantFrom(...ORE_NAMES), percent: fc.constantFrom(0, 0.5, 100) }),
  markOf(["river", "road"], fc.record({ points: line })),
  markOf(["spawn"], fc.record({ points: fc.tuple(point) })),
);

Deno.test("any valid design gives a world without faults", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyMark, { minLength: 3, maxLength: 14 }), async (marks) => {
      using folder = tempFolder();
      const settings = { style: "riverlands", heightSeed: 1, mapSize: 256, design: designOf(...marks) } as const;
      await render(settings, { out: folder.path, backend: "cpu", pictures: [] });
      assert.deepEqual((await inspect(folder.path)).findings.filter(({ severity }) => severity === "fault"), []);
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
});
