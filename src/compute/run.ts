// A run: the workers, device and storage of one call to the library, and what it has to report.
import { messageOf } from "../base/errors.ts";
import { MIB } from "../base/text.ts";
import { cut, type Rect, type Size, tilesIn, whole } from "../grid/rect.ts";
import { type HeldGpu, type ShaderWork, takeGpu } from "./backend.ts";
import {
  type Budget,
  checkMemory,
  defaultMemory,
  type DesignBytes,
  GPU_CHUNK_SIDES,
  GPU_MARGIN_PER_SIDE,
  isTiny,
  shareMemory,
  USUAL_CHUNK_SIDE,
} from "./budget.ts";
import type { Gpu } from "./gpu.ts";
import type { Message, RunOptions, Subject } from "./options.ts";
import { batchTask, doOnCpu, Pool, startStage } from "./pool.ts";
import { type Costs, Tracker } from "./progress.ts";
import type { Engine, Stage, SweepOptions } from "./stage.ts";
import { Storage } from "./storage.ts";
import { batchesOf, chunksOf, eachChunk, nextTurn, squaresOf } from "./sweep.ts";

/** On the workers, a margin is at most this part of a chunk's side: the balance between redone tiles and copied ones. */
const MARGIN_PER_SIDE = 1 / 16;

/** A batch has no more tiles than so many usual chunks, so that a run can still be stopped at once. */
const CHUNKS_IN_BATCH = 8;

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
  /** If any step has a shader. If not, no device is opened. */
  shaders?: ShaderWork;
  /** Bytes of the largest plan that a step makes. */
  plan?: number;
  /** Bytes by which a step's small objects grow the heap. */
  heap?: number;
  /** If it is large enough to count. */
  design?: DesignBytes;
  /** Does every sweep on the calling thread: for work so small that starting workers would take longer. */
  local?: boolean;
  /** The folder for layers that do not fit in memory. It is made if needed, and removed afterwards. */
  scratch?: string;
}

type Backends = Set<"gpu" | "cpu">;

export class Run<Step extends string = string> {
  readonly stages: StepReport[] = [];
  readonly messages: Message[] = [];
  readonly storage: Storage;
  /** The name of the GPU that the run began with. */
  readonly adapter?: string;
  readonly #pool: Pool;
  readonly #tracker: Tracker<Step>;
  readonly #failure = new AbortController();
  /** Absent once it has failed, or is needed no more. */
  #gpu?: Gpu;

  /** `options` must have been checked, as every function of api/ does. */
  static async open<Step extends string>(options: RunOptions, setup: RunSetup<Step>): Promise<Run<Step>> {
    options.signal?.throwIfAborted();
    const started = performance.now();
    const { backend, threads = navigator.hardwareConcurrency, chunkSize } = options;
    const memory = options.memory === undefined ? defaultMemory() : options.memory * MIB;
    const { size, plan = 0, heap, design } = setup;
    const demands = { threads, chunkSide: chunkSize ?? USUAL_CHUNK_SIDE, size, plan, heap, design };
    const gpuSide = Math.min(chunkSize ?? Infinity, GPU_CHUNK_SIDES.most);
    const withGpu = shareMemory(memory, { ...demands, gpuSide });
    const withoutGpu = shareMemory(memory, demands);
    const { overhead } = backend === "gpu" && setup.shaders ? withGpu : withoutGpu;
    checkMemory(options.memory, overhead, design && "this run and its large design");

    const warnings: string[] = [];
    const affordable = backend !== "gpu" && withGpu.overhead > memory ? "cpu" : backend;
    const choice = { threads: withoutGpu.threads, backend: affordable, budget: withGpu.gpu! };
    const held = setup.shaders && await takeGpu(setup.shaders, choice, (text) => warnings.push(text));
    const run = new Run(options, setup, held ? withGpu : withoutGpu, started, held);
    for (const text of warnings) run.tell("warning", text);
    return run;
  }

  private constructor(
    private readonly options: RunOptions,
    private readonly setup: RunSetup<Step>,
    readonly budget: Budget,
    private readonly started: number,
    private readonly held?: HeldGpu,
  ) {
    this.#gpu = held?.gpu;
    this.adapter = held?.gpu.name;
    this.#pool = new Pool(budget.threads);
    this.storage = new Storage(budget.layers, setup.scratch);
    this.#tracker = new Tracker(setup.costs ?? {}, options.onProgress);
  }

  expect(costs: Costs<Step>): void {
    this.#tracker.expect(costs);
  }

  /** Does one step, and reports its progress and time. */
  async step<T>(name: Step, work: (engine: Engine) => T | Promise<T>): Promise<T> {
    const started = performance.now();
    const backends: Backends = new Set();
    const engine: Engine = {
      layer: (kind, size) => this.storage.layer(kind, size),
      release: (...layers) => layers.forEach((layer) => this.storage.release(layer)),
      sweep: (stage, job, area, options = {}) => this.#sweep(engine, backends, stage, job, whole(area), options),
      chunkSide: this.budget.chunkSide,
      widestMargin: ({ shader }) =>
        shader && this.#gpu ? GPU_MARGIN_PER_SIDE * this.#gpu.budget.side : MARGIN_PER_SIDE * this.budget.chunkSide,
      advance: (share) => {
        this.#tracker.advance(name, share);
        this.#throwIfStopped();
      },
      warn: (text, about) => this.tell("warning", text, about),
      note: (text, about) => this.tell("note", text, about),
    };
    engine.advance(0);
    const result = await work(engine);
    this.#tracker.advance(name, 1);
    const backend = !backends.has("gpu") ? "cpu" : backends.has("cpu") ? "gpu+cpu" : "gpu";
    this.stages.push({ name, backend, seconds: (performance.now() - started) / 1000 });
    return result;
  }

  /** Waits for work that is going on at once. A failure stops the rest, and is thrown once all have ended. */
  async allEnded(works: readonly Promise<void>[]): Promise<void> {
    await Promise.all(works.map((work) => work.catch((error) => this.#failure.abort(error))));
    this.#failure.signal.throwIfAborted();
  }

  get seconds(): number {
    return (performance.now() - this.started) / 1000;
  }

  tell(kind: Message["kind"], text: string, about: readonly Subject[] = []): void {
    const marks = about.flatMap(({ index }) => index ?? []);
    const message = { kind, text, ...marks.length > 0 && { marks } };
    this.messages.push(message);
    this.options.onMessage?.(message);
  }

  /** Gives the device back. Any shader after this runs on the CPU. */
  releaseGpu(): void {
    if (this.#gpu) this.held!.release();
    this.#gpu = undefined;
  }

  [Symbol.dispose](): void {
    this.#pool.close();
    this.releaseGpu();
    this.storage.close();
  }

  #throwIfStopped(): void {
    this.options.signal?.throwIfAborted();
    this.#failure.signal.throwIfAborted();
  }

  async #sweep<Job, Result>(
    engine: Engine,
    backends: Backends,
    stage: Stage<Job, Result>,
    job: Job,
    area: Rect,
    { share = 0, chunk, consume, local: isAskedLocal }: SweepOptions<Result>,
  ): Promise<Result[]> {
    const local = isAskedLocal || this.setup.local;
    if (stage.shader && !this.setup.shaders && !local) {
      throw new Error(`the step of "${stage.name}" must declare shaders`);
    }
    const cutUp = (rect: Rect, margin: number): Rect[] =>
      chunk ? cut(rect, chunk) : chunksOf(rect, engine.chunkSide, margin);
    using assignment = this.#pool.assign(stage, job);
    const results: Result[] = [];
    let shareLeft = share;

    const gpu = this.#gpu;
    if (gpu && stage.shader && !stage.shader.isLight?.(job)) {
      const { lanes, side } = gpu.budget;
      const onGpu = (chunk: Rect): Promise<unknown[]> => gpu.doChunk(assignment, chunk, cutUp(chunk, 0));
      try {
        await eachChunk(squaresOf(area, side), lanes, onGpu, (parts, chunk) => {
          backends.add("gpu");
          results.push(...parts as Result[]);
          shareLeft -= share * tilesIn(chunk) / tilesIn(area);
          engine.advance(share * tilesIn(chunk) / tilesIn(area));
        });
        return results;
      } catch (error) {
        this.#throwIfStopped();
        // A failure to write the result is not the device's, but then the CPU meets it too, and reports it.
        this.tell("warning", `The GPU failed (${messageOf(error)}). The CPU is finishing the same world.`);
        this.releaseGpu();
        // Only a sample of each chunk was checked, so none is trusted. The sweep's input is as it was.
        results.length = 0;
      }
    }

    if (stage.shader) backends.add("cpu");
    const isLocal = local || isTiny(this.setup.size, engine.chunkSide);
    const here = isLocal && await startStage(stage as Stage<unknown, unknown>, job);
    const doBatch = async (batch: Rect[]): Promise<unknown[]> => {
      if (!here) return await assignment.call(batchTask, batch);
      await nextTurn();
      return doOnCpu(here, batch);
    };
    const lanes = here ? 1 : this.#pool.size;
    const tiles = here ? 0 : CHUNKS_IN_BATCH * engine.chunkSide ** 2;
    const batches = batchesOf(cutUp(area, stage.margin?.(job) ?? 0), tiles, lanes);
    await eachChunk(batches, lanes, doBatch, (done, batch) => {
      (done as Result[]).forEach((result) => consume ? consume(result) : results.push(result));
      engine.advance(shareLeft * batch.reduce((sum, chunk) => sum + tilesIn(chunk), 0) / tilesIn(area));
    });
    return results;
  }
}
