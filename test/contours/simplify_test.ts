import { type ContourMap, contours } from "../../mod.ts";
import { isSpeck, pointCount } from "../../src/contours/contour_map.ts";
import { assert } from "../deps.ts";
import { gridOf } from "../support.ts";
import { areas, assertSound, distanceTo, pairs, roughGrid, seededNoise } from "./geometry.ts";

const linesOf = ({ contours }: ContourMap) => contours.flatMap(({ lines }) => lines);

Deno.test("simplifying drops most points, and moves no line by more than it may", async () => {
  const noise = seededNoise(3);
  const ground = gridOf(120, 90, (x, y) => noise(x / 40, y / 40) + noise(x / 5, y / 5) / 12);
  const exact = linesOf(await contours(ground, { interval: 0.4 })).filter((line) => !isSpeck(line, 2));
  const simple = linesOf(await contours(ground, { interval: 0.4, simplify: 1 }));
  assert.equal(simple.length, exact.length);
  assert.ok(pointCount(simple) < pointCount(exact) / 4);
  exact.forEach((line, i) => pairs(line).forEach((point) => assert.ok(distanceTo(pairs(simple[i]), point) <= 1)));
});

Deno.test("simplified lines never cross, however close they are and however far they may move", async () => {
  for (const simplify of [0.3, 1, 4]) {
    const noise = seededNoise(10 * simplify);
    assertSound(await contours(roughGrid(30, 30, 10 * simplify), { interval: 2, simplify }));
    assertSound(await contours(gridOf(70, 70, (x, y) => noise(x / 20, y / 20)), { interval: 0.1, simplify }));
  }
});

Deno.test("a speck of a hole goes, and the ground around it stays", async () => {
  const pitted = gridOf(9, 9, (x, y) => x === 4 && y === 4 ? 0 : 9);
  assert.deepEqual(areas((await contours(pitted, { interval: 5, simplify: 1 })).contours[0]), [[81]]);
});
