// Reading scenes on a pool of threads: squares of their views, their legends, and patches of ground for a view in 3D.
import { batchTask, Pool } from "../compute/pool.ts";
import type { Stage } from "../compute/stage.ts";
import { bytesOf } from "../grid/arena.ts";
import { type Layer, read, thinned } from "../grid/layer.ts";
import { cut, grow, type Point, type Rect, square, whole } from "../grid/rect.ts";
import type { Scene } from "./scene.ts";
import { emptyTally, type Tally, tallyStage, typeLists } from "./scene_types.ts";
import { type Legends, legendsOf, type TileJob, tilePixels, tileStage } from "./scene_views.ts";

/** A browser asks for six pictures at a time, and needs some of the machine itself. */
const MOST_THREADS = 4;

/** However much ground a patch covers, it is sampled in at most this many steps each way. */
const MOST_STEPS = 256;

/** Tiles are counted this many at a time, so that no picture waits long for a thread. */
const BAND_TILES = 2 ** 20;

export const patchStage: Stage<Layer<"i32">, Uint8Array> = {
  module: import.meta.url,
  name: "patch",
  start: (layer) => (rect) => bytesOf(read(layer, rect, "nearest").data).slice(),
};

export class SceneReader implements Disposable {
  readonly #pool = new Pool(Math.min(navigator.hardwareConcurrency, MOST_THREADS));

  /** A PNG of the square in column `x` and row `y` of a view. */
  tile(job: TileJob, { x, y }: Point): Promise<Uint8Array<ArrayBuffer>> {
    const pixels = tilePixels(job.scene);
    return this.#read(tileStage, job, { x: x * pixels, y: y * pixels, ...square(pixels) });
  }

  /**
   * The surface's words for the patch in column `x` and row `y`, with `cells` of the scene's cells a side. It has those
   * at its corners, both edges included, and one more all round for the slopes there.
   */
  patch({ top }: Scene, cells: number, { x, y }: Point): Promise<Uint8Array<ArrayBuffer>> {
    const steps = Math.min(cells, MOST_STEPS);
    const corners = { x: x * steps, y: y * steps, ...square(steps + 1) };
    return this.#read(patchStage, thinned(top, cells / steps), grow(corners, 1));
  }

  /** With the rarest types too, for which it reads every tile. */
  async legends(scene: Scene): Promise<Legends> {
    const lists = typeLists(await this.#tally(scene.top), scene.cave && await this.#tally(scene.cave));
    return legendsOf({ ...scene, ...lists, isSampled: false });
  }

  [Symbol.dispose](): void {
    this.#pool.close();
  }

  async #tally(layer: Layer<"i32">): Promise<Tally> {
    using assignment = this.#pool.assign(tallyStage, layer);
    const total = emptyTally();
    for (const band of cut(whole(layer), { width: layer.width, height: BAND_TILES / layer.width })) {
      const [counts] = await assignment.call(batchTask, [band]) as Tally[];
      counts.forEach((count, i) => total[i] += count);
    }
    return total;
  }

  async #read<Job>(stage: Stage<Job, Uint8Array>, job: Job, rect: Rect): Promise<Uint8Array<ArrayBuffer>> {
    using assignment = this.#pool.assign(stage, job);
    const [bytes] = await assignment.call(batchTask, [rect]);
    return bytes as Uint8Array<ArrayBuffer>;
  }
}
