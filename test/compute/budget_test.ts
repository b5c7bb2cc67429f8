import { MIB } from "../../src/base/text.ts";
import { shareMemory } from "../../src/compute/budget.ts";
import { Storage } from "../../src/compute/storage.ts";
import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";

Deno.test("a budget is shared out whole, with fewer threads when it is small", () => {
  const wanted = { threads: 16, width: 16384, gpuTiles: 2 ** 24 };
  const small = shareMemory(1024 * MIB, wanted), large = shareMemory(16384 * MIB, wanted);
  assert.ok(small.threads >= 1 && small.threads < 16);
  assert.equal(large.threads, 16);
  assert.deepEqual([small, large].map(({ overhead, layers }) => Math.round((overhead + layers) / MIB)), [1024, 16384]);
});

Deno.test("layers are in memory while the budget lasts, and released room is used again", () => {
  using temp = tempFolder();
  const storage = new Storage(16 * MIB, temp.path);
  const size = { width: 2048, height: 2048 };
  const first = storage.layer("i32", size), second = storage.layer("i32", size);
  storage.release(first);
  const third = storage.layer("i32", size);
  assert.deepEqual([first, second, third].map(({ store }) => "pages" in store), [true, false, true]);
});
