import { blank, copyRect, type Grid } from "../../src/grid/grid.ts";
import { grow, type Rect, square, whole } from "../../src/grid/rect.ts";
import { spaced, TREE_REACH } from "../../src/cover/spacing.ts";
import { GROUND, IS_PLANT, SPECIES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { surfaceOf } from "../terrain/support.ts";
import { floraOf } from "./climate/census.ts";

const SIDE = 64;

function wood(typeAt: (i: number) => number) {
  const grid = blank("u8", whole(square(SIDE)));
  return { ...grid, data: grid.data.map((_, i) => typeAt(i)) };
}

function partOf(grid: Grid<"u8">, rect: Rect) {
  const part = blank("u8", rect);
  copyRect(grid, part, rect);
  return part;
}

const THICKET = wood((i) =>
  [SPECIES.oak, SPECIES.pine, SPECIES.willow, SPECIES.rose, SPECIES.maple, SPECIES.fir, SPECIES.birch][i % 7]
);

Deno.test("in a thicket, some oaks and willows get their room, and the rest is still a wood", () => {
  const { data, width, height } = spaced(THICKET, 1n);
  assert.ok(data.includes(SPECIES.oak) && data.includes(SPECIES.willow));
  assert.equal(floraOf({ types: data, width, height }).doomed, 0);
  assert.ok(data.filter((type) => IS_PLANT[type]).length > data.length / 2);
});

Deno.test("oaks that stand alone are left as they are", () => {
  const park = wood((i) => i % 4 === 0 && Math.floor(i / SIDE) % 4 === 0 ? SPECIES.oak : GROUND.steppe);
  assert.deepEqual(spaced(park, 1n).data, partOf(park, grow(park, -TREE_REACH)).data);
});

Deno.test("a part of a wood is spaced as it is in the whole", () => {
  const part = spaced(partOf(THICKET, { x: 13, y: 7, width: 21, height: 30 }), 1n);
  assert.deepEqual(part.data, partOf(spaced(THICKET, 1n), part).data);
});

Deno.test("treeSpacing saves the plants that oaks and willows would kill, with a climate or without", async () => {
  for (const climate of ["none", "temperate"] as const) {
    const doomed = async (treeSpacing: boolean) =>
      floraOf(await surfaceOf(128, { rock: 700 }, { climate, treeSpacing, forestCover: 60, biomePlantDensity: 40 }))
        .doomed;
    assert.ok(await doomed(false) > 1, climate);
    assert.equal(await doomed(true), 0, climate);
  }
});
