import { erodeRock, type RenderResult } from "../../mod.ts";
import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { grid, QUICK } from "../support.ts";
import { quickHashes, rendered } from "../worlds.ts";

/** Replaces a method until the end of the block that is `using` the result. */
function replace<T, Name extends keyof T>(owner: T, name: Name, method: T[Name]): Disposable {
  const real = owner[name];
  owner[name] = method;
  return { [Symbol.dispose]: () => void (owner[name] = real) };
}

/** Shows `meddle` each device that is opened. */
function onDevice(meddle: (device: GPUDevice) => void): Disposable {
  const { requestDevice } = GPUAdapter.prototype;
  return replace(GPUAdapter.prototype, "requestDevice", async function (this: GPUAdapter, descriptor) {
    const device = await requestDevice.call(this, descriptor);
    meddle(device);
    return device;
  });
}

function assertFellBack({ messages, stages }: RenderResult, backends: string[]): void {
  const warnings = messages.filter(({ kind }) => kind === "warning");
  assert.equal(warnings.length, 1);
  assert.match(warnings[0].text, /^The GPU failed \(.+\)\. The CPU is finishing the same world\.$/s);
  const backendOf = (stage: string): string => stages.find(({ name }) => name === stage)!.backend;
  assert.deepEqual(["shape", "rock erosion", "fracture", "dirt erosion"].map(backendOf), backends);
}

gpuTest("a device that is lost in mid-stage costs a warning, and not a byte", async () => {
  let device: GPUDevice;
  let reports = 0;
  using _ = onDevice((opened) => device = opened);
  const { result, hashes } = await rendered(QUICK, {
    backend: "gpu",
    chunkSize: 64,
    onProgress({ stage }): void {
      if (stage === "shape" && ++reports === 5) device.destroy();
    },
  });
  assertFellBack(result, ["gpu+cpu", "cpu", "cpu", "cpu"]);
  assert.deepEqual(hashes, await quickHashes());
});

gpuTest("a device that cannot give a buffer costs a warning, and not a byte", async () => {
  let full = false;
  using _ = onDevice((device) => {
    const createBuffer = device.createBuffer.bind(device);
    const tooLarge = 2 * device.limits.maxBufferSize;
    // As when memory runs out: the call returns an invalid buffer, and the error is reported on the side.
    device.createBuffer = (wanted) => createBuffer(full ? { ...wanted, size: tooLarge } : wanted);
  });
  const { result, hashes } = await rendered(QUICK, {
    backend: "gpu",
    onProgress: ({ stage }) => full ||= stage === "fracture",
  });
  assertFellBack(result, ["gpu", "gpu", "cpu", "cpu"]);
  assert.deepEqual(hashes, await quickHashes());
});

Deno.test("with no adapter, backend gpu fails clearly and auto takes the CPU", async () => {
  using _ = replace(navigator.gpu, "requestAdapter", () => Promise.resolve(null));
  await assert.rejects(erodeRock(grid`1`, {}, { backend: "gpu" }), { name: "InputError", message: /found no adapter/ });
  assert.deepEqual(await erodeRock(grid`1`, {}, { backend: "auto" }), grid`1`);
});

Deno.test("backend auto passes over a software adapter, and tries a hardware one", async () => {
  const asked: boolean[] = [];
  for (const isFallbackAdapter of [true, false]) {
    const requestDevice = (): Promise<never> => Promise.reject(new Error(`refusal ${asked.push(isFallbackAdapter)}`));
    const adapter = { info: { isFallbackAdapter }, limits: {}, requestDevice } as unknown as GPUAdapter;
    using _ = replace(navigator.gpu, "requestAdapter", () => Promise.resolve(adapter));
    assert.deepEqual(await erodeRock(grid`1`), grid`1`);
  }
  assert.deepEqual(asked, [false]);
});
