import { generate, makeShape, tileName } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { gridOf } from "../../support.ts";
import { assertSameArrays } from "../../worlds.ts";
import { surfaceAndRivers } from "../local.ts";
import { CPU, sum } from "../support.ts";
import { assertSailable, riverWorld, stretches } from "./support.ts";

const RIVERLANDS = { style: "riverlands", mapSize: 1024 } as const;

Deno.test("riverlands has branching rivers that run every way, and reach the sea at their depth", async () => {
  const byDirection = Array(8).fill(0);
  const bankSlopes = [];
  const banks = new Set<string>();
  for (let heightSeed = 1; heightSeed <= 5; heightSeed++) {
    const settings = { ...RIVERLANDS, heightSeed, forestCover: 0 };
    const what = `seed ${heightSeed}`;
    const { rivers, surface } = await surfaceAndRivers(settings);
    const { heights, rockHeights, types } = surface;
    const toSea = rivers.filter(({ joins }) => joins === undefined);
    assert.ok(toSea.length >= 5 && rivers.length - toSea.length >= 2, what);
    assertSailable(rivers, surface, what);
    assert.ok(toSea.some(({ depth, mouth }) => depth[mouth] >= 20), what);
    assert.ok(rockHeights.every((rock, i) => rock <= heights[i]), what);

    for (const { x, y, dx, dy, width } of rivers.flatMap(stretches)) {
      const length = Math.hypot(dx, dy);
      byDirection[Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) & 7] += length;
      const beside = (way: number) => Math.round(y + way * dx / length) * 1024 + Math.round(x - way * dy / length);
      if (length === 0) continue;
      banks.add(tileName(types[beside(width / 2)]));
      const i = beside(width / 2 + 4);
      if (heights[i] > 0) {
        bankSlopes.push(Math.max(...[1, 1024].map((step) => Math.abs(heights[i + step] - heights[i]))));
      }
    }
  }
  for (const length of byDirection) assert.ok(length >= 0.08 * sum(byDirection) && length <= 0.17 * sum(byDirection));
  assert.ok(bankSlopes.filter((slope) => slope <= 20).length > 0.99 * bankSlopes.length);
  for (const name of ["reed", "clay", "sand"]) assert.ok(banks.has(name), name);
});

Deno.test("rivers reach the sea on the classic island, on a landslide and on a cone that is not square", async () => {
  const cone = gridOf(900, 640, (x, y) => Math.max(0, 900 - 1.7 * Math.hypot((x - 450) / 1.4, y - 320)));
  for (const shape of ["noise", "landslide", cone] as const) {
    const settings = {
      mapSize: 512,
      mapHeight: 2048,
      heightMapMinEdge: 32,
      heightSeed: 3,
      rivers: true,
      riverDepth: 80,
      erosionIterations: 5,
    };
    const ground = typeof shape === "string" ? await makeShape({ ...settings, shape }, CPU) : shape;
    const { rivers, surface } = await riverWorld(ground, { ...settings, refit: shape === "noise" ? "auto" : "never" });
    assert.ok(rivers.length > 0);
    assertSailable(rivers, surface, typeof shape === "string" ? shape : "the cone");
  }
});

Deno.test("lakes, deltas and gullies are the same in chunks of any size, and on workers", async () => {
  const settings = { ...RIVERLANDS, heightSeed: 2, biomeSeed: 2 };
  const { rivers, surface } = await surfaceAndRivers(settings, { chunkSize: 1024 });
  assert.ok(rivers.some(({ silt }) => silt) && rivers.some(({ gully }) => gully));
  const { heights, types } = await generate(settings, { backend: "cpu", chunkSize: 150, threads: 2 });
  assertSameArrays({ heights, types }, { heights: surface.heights, types: surface.types });
});
