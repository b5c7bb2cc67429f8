import { blank } from "../../../src/grid/grid.ts";
import { square, whole } from "../../../src/grid/rect.ts";
import { rainfall, surf, UPWIND, type Wind } from "../../../src/cover/climate/wind.ts";
import { assert } from "../../deps.ts";

const SIDE = 65, MIDDLE = 32;

/** A field that depends on the distance from the middle. */
function round(value: (radius: number) => number) {
  const grid = blank("f32", whole(square(SIDE)));
  grid.data.forEach((_, i) => grid.data[i] = value(Math.hypot(i % SIDE - MIDDLE, Math.floor(i / SIDE) - MIDDLE)));
  return grid;
}

const SEA = round((radius) => +(radius > 24));
const PLAIN = round(() => 0);
const MOUNTAIN = round((radius) => Math.max(0, 1 - radius / 12));

/** The cell about `cells` against the wind from the middle. */
function upwind(wind: Wind, cells: number): number {
  const { x, y } = UPWIND[wind];
  const steps = Math.round(cells / Math.hypot(x, y));
  return (MIDDLE + steps * y) * SIDE + MIDDLE + steps * x;
}

const WINDS = Object.keys(UPWIND) as Wind[];

Deno.test("a mountain dries the plain behind it, and not the one before it, in any wind", () => {
  for (const wind of WINDS) {
    const open = rainfall(PLAIN, SEA, wind).data, shadowed = rainfall(MOUNTAIN, SEA, wind).data;
    assert.equal(shadowed[upwind(wind, 16)], open[upwind(wind, 16)], wind);
    assert.ok(shadowed[upwind(wind, -16)] < 0.7 * open[upwind(wind, -16)], wind);
  }
});

Deno.test("a mountain's windward slope is wetter than its lee slope", () => {
  for (const wind of WINDS) {
    const { data } = rainfall(MOUNTAIN, SEA, wind);
    assert.ok(data[upwind(wind, 6)] > 1.5 * data[upwind(wind, -6)], wind);
  }
});

Deno.test("an island calms the water in its lee", () => {
  for (const wind of WINDS) {
    const { data } = surf(SEA, wind);
    assert.ok(data[upwind(wind, 26)] > 0.99 && data[upwind(wind, -26)] < 0.6, wind);
  }
});
