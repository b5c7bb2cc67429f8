import common from "../../shaders/common.wgsl" with { type: "text" };
import { write } from "../grid/layer.ts";
import type { Rect } from "../grid/rect.ts";
import type { ShaderRun } from "./stage.ts";

/** Chunks on the device at once: one uploading, one computing and one reading back. */
export const CHUNKS_IN_FLIGHT = 3;

const WORKGROUP_SIDE = 16;

/**
 * Tiles × dispatches in one submission. Desktop drivers reset a device that spends two seconds on one; this many
 * keep our heaviest shader (sixteen noise octaves) to about a quarter of a billion noise samples.
 */
const SUBMISSION_TILES = 2 ** 24;

/** WGSL declarations of numbers that a shader shares with its twin. */
export function wgslConstants(constants: Record<string, number>): string {
  return Object.entries(constants).map(([name, value]) => `const ${name}: i32 = ${value};\n`).join("");
}

/** A WebGPU device that runs our shaders on windows of layers. Any failure of the device is a rejection of `run`. */
export class Gpu {
  readonly #layout: GPUBindGroupLayout;
  readonly #pipelines = new Map<string, Map<string, GPUComputePipeline>>();
  #lost?: string;

  /** Opens the fastest adapter, or gives undefined if there is none that will do. */
  static async open({ software }: { software: boolean }): Promise<Gpu | undefined> {
    const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter || (adapter.info.isFallbackAdapter && !software)) return undefined;
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    const device = await adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } });
    const name = adapter.info.description || "unnamed adapter";
    return new Gpu(device, adapter.info.isFallbackAdapter ? `${name}, a software adapter` : name);
  }

  private constructor(private readonly device: GPUDevice, readonly name: string) {
    device.lost.then(({ message }) => this.#lost = message || "the device was lost");
    const types: GPUBufferBindingType[] = ["uniform", "read-only-storage", "storage", "read-only-storage", "storage"];
    this.#layout = device.createBindGroupLayout({
      entries: types.map((type, binding) => ({ binding, visibility: GPUShaderStage.COMPUTE, buffer: { type } })),
    });
  }

  /** The most tiles that one window may have. */
  get maxTiles(): number {
    return Math.min(this.device.limits.maxBufferSize, this.device.limits.maxStorageBufferBindingSize) / 4;
  }

  /** Runs the shader and writes `chunk` of its window to the output layer, which is untouched on failure. */
  async run(run: ShaderRun, chunk: Rect): Promise<void> {
    const buffers: GPUBuffer[] = [];
    try {
      const readBack = await this.#checked(() => this.#submit(run, chunk, buffers));
      await readBack.mapAsync(GPUMapMode.READ);
      if (this.#lost !== undefined) throw new Error(this.#lost);
      const { x, width } = run.window;
      const data = new Int32Array(readBack.getMappedRange());
      write(run.output, { x, y: chunk.y, width, height: chunk.height, data }, chunk);
      readBack.unmap();
    } finally {
      for (const buffer of buffers) buffer.destroy();
    }
  }

  close(): void {
    this.device.destroy();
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

  /** Queues all of a chunk's work, and returns the buffer that will hold the chunk's rows. */
  #submit({ shader, dispatches, params, window, bedrock }: ShaderRun, chunk: Rect, made: GPUBuffer[]): GPUBuffer {
    const { device } = this;
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const buffer = (usage: number, contents: Int32Array | number): GPUBuffer => {
      const size = 4 * (typeof contents === "number" ? contents : contents.length);
      const created = device.createBuffer({ size, usage: usage | COPY_DST });
      made.push(created);
      if (typeof contents !== "number") device.queue.writeBuffer(created, 0, contents as Int32Array<ArrayBuffer>);
      return created;
    };
    const { x, y, width, height } = window;
    const tiles = width * height;
    const cells = buffer(STORAGE | COPY_SRC, "data" in window ? window.data : tiles);
    const bound = [
      buffer(UNIFORM, Int32Array.of(x, y, width, height)),
      buffer(STORAGE, params),
      cells,
      buffer(STORAGE, bedrock?.data ?? 1),
      buffer(STORAGE, dispatches.length > 1 ? tiles : 1),
    ];
    const entries = bound.map((buffer, binding) => ({ binding, resource: { buffer } }));
    const group = device.createBindGroup({ layout: this.#layout, entries });

    const perSubmission = Math.max(1, Math.floor(SUBMISSION_TILES / tiles));
    for (let first = 0; first < dispatches.length; first += perSubmission) {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setBindGroup(0, group);
      for (const entryPoint of dispatches.slice(first, first + perSubmission)) {
        pass.setPipeline(this.#pipeline(shader, entryPoint));
        pass.dispatchWorkgroups(Math.ceil(width / WORKGROUP_SIDE), Math.ceil(height / WORKGROUP_SIDE));
      }
      pass.end();
      device.queue.submit([encoder.finish()]);
    }

    const readBack = buffer(MAP_READ, width * chunk.height);
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(cells, 4 * width * (chunk.y - y), readBack, 0, readBack.size);
    device.queue.submit([encoder.finish()]);
    return readBack;
  }

  #pipeline(shader: string, entryPoint: string): GPUComputePipeline {
    return this.#pipelines.getOrInsert(shader, new Map()).getOrInsertComputed(
      entryPoint,
      () =>
        this.device.createComputePipeline({
          layout: this.device.createPipelineLayout({ bindGroupLayouts: [this.#layout] }),
          compute: {
            module: this.device.createShaderModule({ code: wgslConstants({ WORKGROUP_SIDE }) + common + shader }),
            entryPoint,
          },
        }),
    );
  }
}
