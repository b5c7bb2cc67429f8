// The GPU's own thread. Waiting for a read-back blocks a thread, so this one does nothing else.
import common from "../../shaders/common.wgsl" with { type: "text" };
import { type Size, tilesIn } from "../grid/rect.ts";
import type { Task } from "./thread.ts";

/** A recording whose data is in a staging buffer. Offsets and lengths are in bytes. */
export interface PackedRecording {
  /** The window, which the staging buffer also starts with. */
  size: Size;
  passes: { source: string; dispatches: readonly string[]; offset: number; length: number }[];
  /** How much of the staging buffer goes to the device, and how much is overwritten by what comes back. */
  sent: number;
  returned: number;
}

const WORKGROUP_SIDE = 16;

/**
 * Tiles × dispatches in one submission. Desktop drivers reset a device that spends two seconds on one. A GPU that
 * managed only a hundred million tiles a second would take a twelfth of that.
 */
export const SUBMISSION_TILES = 2 ** 24;

const WINDOW_BYTES = 16;

/** WGSL declarations of numbers that a shader shares with its CPU kernel. */
export function wgslConstants(constants: Record<string, number>): string {
  return Object.entries(constants).map(([name, value]) => `const ${name}: i32 = ${value};\n`).join("");
}

class Device {
  readonly #layout: GPUBindGroupLayout;
  readonly #pipelines = new Map<string, Map<string, GPUComputePipeline>>();
  /** The queue does one recording after another, so all share these. Only read-backs are each lane's own. */
  readonly #buffers = new Map<string, GPUBuffer>();
  #lost?: string;

  constructor(private readonly device: GPUDevice) {
    device.lost.then(({ message }) => this.#lost = message || "the device was lost");
    const types: GPUBufferBindingType[] = ["uniform", "read-only-storage", "storage", "storage", "storage", "storage"];
    this.#layout = device.createBindGroupLayout({
      entries: types.map((type, binding) => ({ binding, visibility: GPUShaderStage.COMPUTE, buffer: { type } })),
    });
  }

  async run(lane: number, staging: SharedArrayBuffer, recording: PackedRecording): Promise<void> {
    const readBack = await this.#checked(() => this.#submit(lane, staging, recording));
    await readBack.mapAsync(GPUMapMode.READ, 0, recording.returned);
    if (this.#lost !== undefined) throw new Error(this.#lost);
    new Uint8Array(staging).set(new Uint8Array(readBack.getMappedRange(0, recording.returned)));
    readBack.unmap();
  }

  /** WebGPU reports errors on the side and carries on with invalid objects; this turns them into a rejection. */
  async #checked<T>(calls: () => T): Promise<T> {
    const filters: GPUErrorFilter[] = ["validation", "internal", "out-of-memory"];
    for (const filter of filters) this.device.pushErrorScope(filter);
    const outcome = Promise.try(calls);
    const [result, ...errors] = await Promise.all([outcome, ...filters.map(() => this.device.popErrorScope())]);
    const error = errors.find((error) => error);
    if (error) throw new Error(error.message);
    return result;
  }

  /** Queues a whole recording, and returns the buffer that will hold what comes back. */
  #submit(lane: number, staging: SharedArrayBuffer, { size, passes, sent, returned }: PackedRecording): GPUBuffer {
    const { device } = this;
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const tiles = tilesIn(size);
    const uploads = this.#buffer("uploads", UNIFORM | STORAGE | COPY_DST, sent);
    const downloads = this.#buffer("downloads", STORAGE | COPY_SRC, returned);
    const readBack = this.#buffer(`read-back ${lane}`, MAP_READ | COPY_DST, returned);
    const shared = [...["cells", "bedrock", "gains"].map((name) => this.#buffer(name, STORAGE, 4 * tiles)), downloads];
    device.queue.writeBuffer(uploads, 0, new Uint8Array(staging as unknown as ArrayBuffer, 0, sent));

    const dispatches = passes.flatMap(({ source, dispatches, offset, length }) => {
      const resources = [
        { buffer: uploads, size: WINDOW_BYTES },
        { buffer: uploads, offset, size: length },
        ...shared.map((buffer) => ({ buffer })),
      ];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      const group = device.createBindGroup({ layout: this.#layout, entries });
      return dispatches.map((entryPoint) => ({ group, pipeline: this.#pipeline(source, entryPoint) }));
    });
    const perSubmission = Math.max(1, Math.floor(SUBMISSION_TILES / tiles));
    for (let first = 0; first < dispatches.length; first += perSubmission) {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      for (const { group, pipeline } of dispatches.slice(first, first + perSubmission)) {
        pass.setBindGroup(0, group);
        pass.setPipeline(pipeline);
        pass.dispatchWorkgroups(Math.ceil(size.width / WORKGROUP_SIDE), Math.ceil(size.height / WORKGROUP_SIDE));
      }
      pass.end();
      if (first + perSubmission >= dispatches.length) encoder.copyBufferToBuffer(downloads, 0, readBack, 0, returned);
      device.queue.submit([encoder.finish()]);
    }
    return readBack;
  }

  /** A buffer is made again only when it is too small, and then with room for the wider windows inside the map. */
  #buffer(name: string, usage: number, bytes: number): GPUBuffer {
    const old = this.#buffers.get(name);
    if (old && old.size >= bytes) return old;
    old?.destroy();
    const buffer = this.device.createBuffer({ size: 256 * Math.ceil(1.2 * bytes / 256), usage });
    this.#buffers.set(name, buffer);
    return buffer;
  }

  #pipeline(source: string, entryPoint: string): GPUComputePipeline {
    const { device } = this;
    return this.#pipelines.getOrInsert(source, new Map()).getOrInsertComputed(entryPoint, () => {
      const layout = device.createPipelineLayout({ bindGroupLayouts: [this.#layout] });
      const module = device.createShaderModule({ code: wgslConstants({ WORKGROUP_SIDE }) + common + source });
      return device.createComputePipeline({ layout, compute: { module, entryPoint } });
    });
  }
}

let opened: Device;

/** Opens the fastest adapter and gives its name, or nothing if there is none that will do. */
export const openTask: Task<{ software: boolean }, string | undefined> = {
  module: import.meta.url,
  name: "open",
  async run({ software }) {
    const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter || (adapter.info.isFallbackAdapter && !software)) return undefined;
    // Every recording fits the limits that WebGPU promises on any device.
    opened = new Device(await adapter.requestDevice());
    const name = adapter.info.description || "unnamed adapter";
    return adapter.info.isFallbackAdapter ? `${name}, a software adapter` : name;
  },
};

export const runTask: Task<{ lane: number; staging: SharedArrayBuffer; recording: PackedRecording }, void> = {
  module: import.meta.url,
  name: "run",
  run: ({ lane, staging, recording }) => opened.run(lane, staging, recording),
};
