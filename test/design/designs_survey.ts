import { inspect, type Mark, render, tileName } from "../../mod.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { tempFolder } from "../support.ts";
import { anyMark } from "./any_mark.ts";
import { harbourFigures } from "./harbour.ts";
import { designed, designOf, HARBOUR, ring } from "./support.ts";

Deno.test("the harbour design gives its world, and moving an island leaves the rest", async () => {
  const side = 1024;
  const worldOf = (marks: readonly Mark[], rivers = true) => designed({ format: 1, marks }, { mapSize: side, rivers });
  const world = await worldOf(HARBOUR.marks);
  const { land, sea, landMasses, leastShore, isPeakInRange } = harbourFigures(world);
  // Rivers and lakes are what the land falls short by.
  assert.ok(land > 0.92 && sea > 0.99 && leastShore > 1.25 && isPeakInRange, `${[land, sea, leastShore]}`);
  assert.equal(landMasses, 4);
  assert.ok(ring(side, [0.48, 0.62], 0, 0.003).some((i) => tileName(world.types[i]) === "cobblestone"));

  const moved = HARBOUR.marks.with(3, { kind: "land", points: [[0.2, 0.9]], width: 0.12 });
  const near = new Set([...ring(side, [0.84, 0.22], 0, 0.16), ...ring(side, [0.2, 0.9], 0, 0.16)]);
  const shareChanged = (before: typeof world, after: typeof world) =>
    before.heights.filter((height, i) => !near.has(i) && height >= 0 !== after.heights[i] >= 0).length /
    (side * side - near.size);
  const coasts = shareChanged(await worldOf(HARBOUR.marks, false), await worldOf(moved, false));
  // On a plain, a slight change of height turns a river, and takes its lake and delta along.
  const waters = shareChanged(world, await worldOf(moved));
  assert.ok(coasts < 0.001 && waters < 0.02, `${[coasts, waters]}`);
});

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
