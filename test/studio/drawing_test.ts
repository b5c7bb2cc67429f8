// The drawing tools, without a browser.
import type { Field } from "../../src/design/descriptor.ts";
import { fieldsOf, LIMITS, type Mark, MARK_KINDS } from "../../src/design/marks.ts";
import { problemsInDesign } from "../../src/design/schema.ts";
import { initialOf, mannersOf, usualValues } from "../../src/studio/page/drawing/fields.ts";
import { flawIn, LEAST_WIDTH, shifted, simplified, tidied } from "../../src/studio/page/drawing/geometry.ts";
import { type Patch, TILE_METRES } from "../../src/studio/page/walk/patch.ts";
import { markerSign, signsInSight, signsOf } from "../../src/studio/page/walk/signs.ts";
import { fingerprintOf, remarksOn, wordsOn } from "../../src/studio/remarks.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";

const problemsIn = (mark: unknown) => problemsInDesign({ format: 1, marks: [mark] });

function extremesOf(field: Field): unknown[] {
  if ("max" in field) return ["min" in field ? field.min : LEAST_WIDTH, ...usualValues(field), field.max];
  if ("choices" in field) return field.type === "choice" ? [...field.choices] : [field.choices];
  return [field.type === "boolean" ? true : "x".repeat(LIMITS.name)];
}

Deno.test("every tool starts with a valid mark, and offers only valid values", () => {
  for (const kind of MARK_KINDS) {
    const [manner] = mannersOf(kind);
    const points = { point: [[0, 0]], brush: [[0, 0]], line: [[0, 0], [1, 0]], outline: [[0, 0], [1, 0], [1, 1]] };
    const mark = { kind, ...initialOf(kind), points: points[manner] };
    assert.deepEqual(problemsIn(mark), [], kind);
    for (const [key, field] of Object.entries(fieldsOf(kind))) {
      const values = [...extremesOf(field), ...field.otherwise ? [undefined] : []];
      assert.deepEqual(values.flatMap((value) => problemsIn({ ...mark, [key]: value })), []);
    }
  }
});

Deno.test("the page refuses just the shapes that a design does", async () => {
  const coordinate = fc.constantFrom(-0.2, 0, 0.123456, 0.5, 1.3);
  const paths = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 4 });
  await fc.assert(fc.property(fc.constantFrom("land", "river", "road"), paths, (kind, path) => {
    const mark = { kind, points: tidied(path) } as Mark;
    assert.equal(flawIn(mark) === undefined, problemsIn(mark).length === 0);
  }));
});

Deno.test("a stroke keeps its corners and loses its tremor, and keeps its shape when pushed against the edge", () => {
  assert.deepEqual(simplified([[0, 0], [0.2, 0.001], [0.5, 0], [0.499, 0.3], [0.5, 0.5]], 0.002), [[0, 0], [0.5, 0], [
    0.5,
    0.5,
  ]]);
  assert.deepEqual(shifted([[0.1, 0.2], [0.7, 0.4]], [0, 0], [0.9, 0.1]), [[0.4, 0.3], [1, 0.5]]);
});

Deno.test("a remark finds its mark by what it is, and does not call it by a number that may have changed", () => {
  const road: Mark = { kind: "road", name: "Way (old)", points: [[0, 0], [1, 1]], lanes: 3 };
  const spawn: Mark = { kind: "spawn", points: [[0, 0]] };
  const [unlaid, moved, ...rest] = remarksOn([road, spawn], [
    { kind: "note", text: "The design's mark 2, a spawn at (0, 0), is moved.", marks: [1] },
    { kind: "warning", text: "No river formed." },
    { kind: "warning", text: 'mark 1 ("Way (old)"): no road was laid', marks: [0] },
  ]);
  const renamed = fingerprintOf({ lanes: 3, points: [[0, 0], [1, 1]], kind: "road" });
  assert.deepEqual([unlaid.marks, rest], [{ [renamed]: 0 }, []]);
  assert.equal(wordsOn(unlaid, renamed), "No road was laid.");
  assert.equal(wordsOn(moved, fingerprintOf(spawn)), "This mark is moved.");
  assert.notEqual(fingerprintOf({ ...road, lanes: 2 }), renamed);
});

Deno.test("in 3D, a ridge hides the marker and the portal behind it, until the eye is high enough", () => {
  const heightAt = (x: number) => Math.max(1, 100 - Math.abs(x - 128 * TILE_METRES));
  const ridge = [{ square: { x: 0, y: 0, side: 256 }, heightAt }] as unknown as Patch[];
  const tunnel = signsOf({ kind: "tunnel", lanes: 2, length: 56, points: [{ x: 100, y: 9 }, { x: 156, y: 9 }] });
  const signs = [markerSign({ x: 200, y: 9 }), ...tunnel];
  const seenFrom = (y: number) => signsInSight(signs, ridge, { x: 0, y, z: 36 }, () => [0, 0]).map(({ at }) => at.x);
  assert.deepEqual(seenFrom(3), [100]);
  assert.deepEqual(seenFrom(900), [156, 100, 200.5]);
});
