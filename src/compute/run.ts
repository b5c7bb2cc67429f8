// A run: the workers, device and storage of one call to the library, and what it has to report.
import { InputError, messageOf } from "../base/errors.ts";
import { MIB } from "../base/text.ts";
import { checkOptions } from "../base/values.ts";
import { withArena } from "../grid/arena.ts";
import { cut, type Rect, type Size, whole } from "../grid/rect.ts";
import { type Budget, defaultMemory, shareMemory } from "./budget.ts";
import { CHUNKS_IN_FLIGHT, Gpu } from "./gpu.ts";
import { type Message, RUN_OPTIONS, type RunOptions } from "./options.ts";
import { Pool } from "./pool.ts";
import { type Costs, Tracker } from "./progress.ts";
import type { Engine, Stage, SweepOptions } from "./stage.ts";
import { Storage } from "./storage.ts";
import { chunksOf, eachChunk, nextTurn } from "./sweep.ts";
import { addressOf } from "./thread.ts";

const CPU_CHUNK_SIDE = 512;
const GPU_CHUNK_SIDES = { least: 256, most: 4096 };
/** A window's tiles to its chunk's, at the widest margin and the flattest chunk. */
const WINDOW_PER_CHUNK = 1.4;

/** How one step of a run went. */
export interface StepReport {
  name: string;
  /** Where its shader ran: `gpu+cpu` if the device failed part way. A step with no shader runs on the CPU. */
  backend: "cpu" | "gpu" | "gpu+cpu";
  seconds: number;
}

export interface RunSetup<Step extends string> {
  /** The largest map that the run works on. */
  size: Size;
  /** More can be added with `expect`, until a step with a cost has begun. */
  costs?: Costs<Step>;
  /** Whether any step has a shader. If not, no device is opened. */
  shaders?: boolean;
  /** Does every sweep on the calling thread: for work so small that starting workers would take longer. */
  local?: boolean;
  /** The folder for layers that do not fit in memory. It is made if needed, and removed afterwards. */
  scratch?: string;
}

export class Run<Step extends string = string> {
  readonly stages: StepReport[] = [];
  readonly messages: Message[] = [];
  readonly budget: Budget;
  readonly storage: Storage;
  /** The name of the GPU that the run began with. */
  readonly adapter?: string;
  readonly #pool: Pool;

  readonly #tracker: Tracker<Step>;
  readonly #backends = new Map<string, Set<"gpu" | "cpu">>();
  readonly #failure = new AbortController();
  readonly #started = performance.now();
  #gpu?: Gpu;

  static async open<Step extends string>(
    options: RunOptions,
    setup: RunSetup<Step>,
  ): Promise<Run<Step>> {
    checkOptions(options, RUN_OPTIONS);
    options.signal?.throwIfAborted();
    return new Run(options, setup, setup.shaders ? await openGpu(options.backend ?? "auto") : undefined);
  }

  private constructor(
    private readonly options: RunOptions,
    private readonly setup: RunSetup<Step>,
    private readonly device?: Gpu,
  ) {
    const { size, costs = {}, scratch } = setup;
    const gpuWindow = Math.min(device?.maxTiles ?? 0, WINDOW_PER_CHUNK * GPU_CHUNK_SIDES.most ** 2);
    this.budget = shareMemory(options.memory === undefined ? defaultMemory() : options.memory * MIB, {
      threads: options.threads ?? navigator.hardwareConcurrency,
      width: size.width,
      gpuTiles: Math.min(CHUNKS_IN_FLIGHT * gpuWindow, WINDOW_PER_CHUNK * CHUNKS_IN_FLIGHT * size.width * size.height),
    });
    this.#gpu = device;
    this.adapter = device?.name;
    this.#pool = new Pool(this.budget.threads);
    this.storage = new Storage(this.budget.layers, scratch);
    this.#tracker = new Tracker(costs, options.onProgress);
  }

  expect(costs: Costs<Step>): void {
    this.#tracker.expect(costs);
  }

  /** Does one step, and reports its progress and time. Steps that are shown under one name share a report. */
  async step<T>(name: Step, work: (engine: Engine) => T | Promise<T>, shownAs: string = name): Promise<T> {
    const started = performance.now();
    const backends = this.#backends.getOrInsert(shownAs, new Set());
    const engine: Engine = {
      layer: (kind, size) => this.storage.layer(kind, size),
      release: (...layers) => layers.forEach((layer) => this.storage.release(layer)),
      sweep: (stage, job, area, options = {}) => this.#sweep(engine, backends, stage, job, whole(area), options),
      chunkSide: (stage) => this.#chunkSide(stage.onGpu && this.#gpu),
      advance: (share) => {
        this.#tracker.advance(name, share, shownAs);
        this.#throwIfStopped();
      },
      warn: (text) => this.tell("warning", text),
      note: (text) => this.tell("note", text),
    };
    engine.advance(0);
    const result = await work(engine);
    this.#tracker.advance(name, 1, shownAs);
    let report = this.stages.find(({ name }) => name === shownAs);
    if (!report) this.stages.push(report = { name: shownAs, backend: "cpu", seconds: 0 });
    report.backend = !backends.has("gpu") ? "cpu" : backends.has("cpu") ? "gpu+cpu" : "gpu";
    report.seconds += (performance.now() - started) / 1000;
    return result;
  }

  /** Waits for work that is going on at once. A failure stops the rest, and is thrown once all have ended. */
  async allEnded(works: readonly Promise<void>[]): Promise<void> {
    await Promise.all(works.map((work) => work.catch((error) => this.#failure.abort(error))));
    this.#failure.signal.throwIfAborted();
  }

  get seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  tell(kind: Message["kind"], text: string): void {
    this.messages.push({ kind, text });
    this.options.onMessage?.({ kind, text });
  }

  [Symbol.dispose](): void {
    this.#pool.close();
    this.device?.close();
    this.storage.close();
  }

  #throwIfStopped(): void {
    this.options.signal?.throwIfAborted();
    this.#failure.signal.throwIfAborted();
  }

  #chunkSide(gpu?: Gpu): number {
    if (!gpu) return this.options.chunkSize ?? CPU_CHUNK_SIDE;
    const side = (windowTiles: number): number => Math.floor(Math.sqrt(windowTiles / WINDOW_PER_CHUNK));
    const affordable = Math.max(GPU_CHUNK_SIDES.least, side(this.budget.gpuTiles / CHUNKS_IN_FLIGHT));
    return Math.min(this.options.chunkSize ?? affordable, side(gpu.maxTiles));
  }

  async #sweep<Job, Result>(
    engine: Engine,
    backends: Set<"gpu" | "cpu">,
    stage: Stage<Job, Result>,
    job: Job,
    area: Rect,
    { share = 0, chunk, consume, local = this.setup.local }: SweepOptions<Result>,
  ): Promise<Result[]> {
    if (stage.onGpu && !this.setup.shaders && !local) {
      throw new Error(`the step of "${stage.name}" must declare shaders`);
    }
    const margin = stage.margin?.(job) ?? 0;
    const advance = (done: Rect): void => engine.advance(share * done.width * done.height / area.width / area.height);

    let forCpu = [area];
    const gpu = this.#gpu;
    const { onGpu } = stage;
    if (gpu && onGpu) {
      forCpu = [];
      const chunks = chunksOf(area, this.#chunkSide(gpu), margin);
      await eachChunk(chunks, CHUNKS_IN_FLIGHT, (chunk) => this.#tryGpu(() => gpu.run(onGpu(job, chunk), chunk)), (
        done,
        chunk,
      ) => {
        if (!done) return void forCpu.push(chunk);
        backends.add("gpu");
        advance(chunk);
      });
    }
    if (onGpu && forCpu.length > 0) backends.add("cpu");

    const chunks = forCpu.flatMap((part) => chunk ? cut(part, chunk) : chunksOf(part, this.#chunkSide(), margin));
    const assignment = { stage: addressOf(stage), job };
    const results: Result[] = [];
    const doChunk = local
      ? onThisThread(await stage.start(job))
      : (chunk: Rect): Promise<Result> => this.#pool.run(assignment, chunk) as Promise<Result>;
    await eachChunk(chunks, local ? 1 : this.#pool.size, doChunk, (result, chunk) => {
      if (consume) consume(result);
      else results.push(result);
      advance(chunk);
    });
    return results;
  }

  /** Whether the GPU did the work. After its first failure it is given no more. */
  async #tryGpu(work: () => Promise<void>): Promise<boolean> {
    try {
      if (!this.#gpu) return false;
      await work();
      return true;
    } catch (error) {
      // A failure to write the result is not the device's, but then the CPU meets it too, and reports it.
      if (this.#gpu) this.tell("warning", `The GPU failed (${messageOf(error)}). The CPU is finishing the same world.`);
      this.#gpu = undefined;
      return false;
    }
  }
}

async function openGpu(backend: "auto" | "gpu" | "cpu"): Promise<Gpu | undefined> {
  if (backend === "cpu") return undefined;
  if (backend === "auto") return await Gpu.open({ software: false }).catch(() => undefined);
  const gpu = await Gpu.open({ software: true });
  if (gpu) return gpu;
  throw new InputError("backend is gpu, but WebGPU found no adapter: install a graphics driver, or use auto or cpu");
}

function onThisThread<Result>(doChunk: (chunk: Rect) => Result): (chunk: Rect) => Promise<Result> {
  return async (chunk) => {
    await nextTurn();
    return withArena(() => doChunk(chunk));
  };
}
