import { SUBMISSION_TILES } from "../../src/compute/device.ts";
import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { QUICK } from "../support.ts";
import { hashes as hashesIn, rendered, sharedWorld } from "../worlds.ts";
import { meddle } from "./meddling.ts";

gpuTest(
  "a classic render makes three round trips and moves at most 20 bytes a tile, in short submissions",
  async () => {
    using watch = meddle();
    await rendered({ mapName: "Avalon", mapSize: 1024, dirtErosionIterations: 25 }, { backend: "gpu", memory: 2048 });
    assert.equal(watch.tally("readBacks"), 3);
    assert.ok(watch.tally("busBytes") <= 20 * 1024 ** 2, `${watch.tally("busBytes")} bytes`);
    assert.ok(watch.tally("largestSubmission") <= 1.05 * SUBMISSION_TILES);
  },
);

gpuTest("four times the chunks need no more of the device's buffers", async () => {
  const counts = [];
  for (const mapSize of [256, 512]) {
    using watch = meddle();
    await rendered({ ...QUICK, mapSize }, { backend: "gpu", chunkSize: 64, threads: 2 });
    counts.push({ readBacks: watch.tally("readBacks"), buffers: watch.tally("buffers") });
  }
  assert.deepEqual(counts.map(({ readBacks }) => readBacks), [48, 192]);
  // A buffer or two is made again when a wider window comes, which depends on the order in which chunks arrive.
  assert.ok(counts[1].buffers <= counts[0].buffers + 2, JSON.stringify(counts));
});

gpuTest("the continents' noise comes from the GPU, and gives the CPU's world", async () => {
  const settings = { mapName: "Ys", mapSize: 1024, style: "continents" } as const;
  const { result, hashes } = await rendered(settings, { backend: "gpu", chunkSize: 400 });
  assert.equal(result.stages.find(({ name }) => name === "shape")!.backend, "gpu");
  assert.deepEqual(hashes, hashesIn((await sharedWorld(settings)).folder));
});
