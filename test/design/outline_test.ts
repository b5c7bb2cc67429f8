import { depthAt, depthsIn, outlineOf } from "../../src/design/outline.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { insideBy } from "./support.ts";

const SIDE = 96;
const fraction = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
const point = fc.tuple(fraction, fraction);
const stroke = fc.record({
  points: fc.array(point, { minLength: 1, maxLength: 30 }),
  width: fc.constantFrom(0.02, 0.3),
});
const triangle = fc.record({ points: fc.array(point, { minLength: 3, maxLength: 3 }) });

Deno.test("depthsIn() gives each tile its true depth in a stroke or a polygon, in any rectangle", async () => {
  const corner = fc.integer({ min: -20, max: 60 });
  await fc.assert(
    fc.property(fc.oneof(stroke, triangle), corner, corner, (mark, x, y) => {
      const outline = outlineOf(mark, SIDE);
      depthsIn(outline, { x, y, width: 70, height: 45 }, 6).data.forEach((depth, i) => {
        const place = { x: x + i % 70, y: y + Math.floor(i / 70) };
        const truth = SIDE * insideBy({ kind: "land", ...mark }, place.x / SIDE, place.y / SIDE);
        assert.ok(Math.abs(depth - Math.max(-6, Math.min(truth, 6))) < 1e-4, `${depth} for ${truth}`);
        if (i % 97 === 0) assert.ok(Math.abs(depthAt(outline, place) - truth) < 1e-4);
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("a polygon that winds twice around a place has no hole there", () => {
  const star = outlineOf({ points: [[0.5, 0], [0.8, 0.9], [0, 0.35], [1, 0.35], [0.2, 0.9]] }, SIDE);
  assert.ok(depthAt(star, { x: 48, y: 48 }) > 10);
});
