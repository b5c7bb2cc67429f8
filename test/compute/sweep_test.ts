import { batchesOf, chunksOf, eachChunk } from "../../src/compute/sweep.ts";
import type { Rect } from "../../src/grid/rect.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";

const ROW: Rect[] = [0, 1, 2, 3].map((x) => ({ x, y: 0, width: 1, height: 1 }));
const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

Deno.test("chunks cover every tile once, and none is larger than asked", async () => {
  const length = fc.integer({ min: 1, max: 150 });
  const covers = fc.property(length, length, fc.integer({ min: 8, max: 99 }), fc.nat(9), (w, h, side, margin) => {
    const counts = new Uint8Array(w * h);
    for (const { x, y, width, height } of chunksOf({ x: 0, y: 0, width: w, height: h }, side, margin)) {
      assert.ok(width * height <= side * side);
      for (let i = 0; i < width * height; i++) counts[(y + Math.floor(i / width)) * w + x + i % width]++;
    }
    assert.ok(counts.every((count) => count === 1));
  });
  await fc.assert(covers, { seed: 1 });
});

Deno.test("batches keep the chunks in order, hold no more tiles than asked, and end with one for each lane", () => {
  const chunks = chunksOf({ x: 0, y: 0, width: 1024, height: 1024 }, 32, 0);
  const batches = batchesOf(chunks, 8 * 32 * 32, 4);
  assert.deepEqual(batches.flat(), chunks);
  assert.deepEqual([batches[0], ...batches.slice(-4)].map(({ length }) => length), [8, 1, 1, 1, 1]);
});

Deno.test("results are consumed in order, though chunks finish out of it", async () => {
  const finished: number[] = [], consumed: number[] = [];
  await eachChunk(ROW, 2, async ({ x }) => {
    if (x === 0) await nextTurn();
    finished.push(x);
    return x;
  }, (x) => consumed.push(x));
  assert.deepEqual([finished, consumed], [[1, 2, 3, 0], [0, 1, 2, 3]]);
});

Deno.test("after a failure no chunk is started, and those that are running are waited for", async () => {
  const finished: number[] = [];
  const sweeping = eachChunk(ROW, 2, async ({ x }) => {
    if (x === 0) throw new Error("broken");
    await nextTurn();
    finished.push(x);
  }, () => {});
  await assert.rejects(sweeping, /broken/);
  assert.deepEqual(finished, [1]);
});
