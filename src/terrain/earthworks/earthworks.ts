// A design's earthwork marks, applied in order once nothing else will move the ground. Rock moves with the surface.
import { clamp } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { EARTHWORK_KINDS, marksOf, type Titled } from "../../design/marks.ts";
import { depthsIn, partNear } from "../../design/outline.ts";
import { allocate, withArena } from "../../grid/arena.ts";
import { type Grid, indexIn, rowsOf } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { BANK_TILES, channelFinder, type Channels, type ChannelSettings, cutBed } from "../rivers/channels.ts";
import type { River } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import { changeBy, weightAt, type Work, workChunk, worksIn, worksOf } from "./effects.ts";
import { roughnessNear } from "./roughness.ts";

interface EarthworkJob extends Pick<Terrain, "rock" | "dirt" | "spacing"> {
  /** In the design's order. A river is listed so that it is cut again through the works that come before it. */
  works: (Work | River)[];
  roughness?: Layer<"i32">;
  settings: ChannelSettings;
}

/** Dirt and the sea floor need room within what a mesh file can hold. */
const HEIGHT_LIMIT = 32000;

const isWork = (work: Work | River): work is Work => "softness" in work;

class WorkedChunk {
  readonly rock: Grid<"i32">;
  readonly dirt: Grid<"i32">;
  /** How far each tile has moved so far, which is rounded only at the end, and whether it has been worked on. */
  readonly #moved: Float32Array;
  readonly #touched: Uint8Array;
  /** What is left of each tile's roughness. */
  readonly #roughness: Float32Array;

  constructor(private readonly job: EarthworkJob, chunk: Rect, roughness?: Layer<"i32">) {
    this.rock = read(job.rock, chunk);
    this.dirt = read(job.dirt, chunk);
    this.#moved = allocate("f32", tilesIn(chunk));
    this.#touched = allocate("u8", tilesIn(chunk));
    this.#roughness = allocate("f32", tilesIn(chunk));
    if (roughness) this.#roughness.set(read(roughness, chunk).data);
  }

  apply(work: Work): void {
    const depths = depthsIn(work, partNear(work, this.rock, work.softness)!, work.softness);
    for (const [row, y] of rowsOf(depths)) this.#applyRow(work, row, indexIn(this.rock, depths.x, y));
  }

  /** Cuts a river's bed again, but only on the tiles that have been worked on. */
  reopen(channels?: Channels): void {
    if (!channels) return;
    const { away } = channels;
    for (let i = 0; i < away.length; i++) {
      if (!this.#touched[i]) away[i] = BANK_TILES;
      else if (away[i] < BANK_TILES) this.#settle(i);
    }
    cutBed(channels, this.rock.data, this.dirt.data, this.job.settings);
  }

  /** Gives whether any tile had to be stopped at HEIGHT_LIMIT. */
  finish(): boolean {
    let isStopped = false;
    for (let i = 0; i < this.#touched.length; i++) if (this.#touched[i] && !this.#settle(i)) isStopped = true;
    return isStopped;
  }

  #applyRow(work: Work, depths: Float32Array, start: number): void {
    const { waterHeight, dirtDropCount } = this.job.settings;
    const rock = this.rock.data, dirt = this.dirt.data;
    const moved = this.#moved, roughness = this.#roughness;
    for (let k = 0, i = start; k < depths.length; k++, i++) {
      const weight = weightAt(work, depths[k]);
      if (weight < 1e-6) continue;
      this.#touched[i] = 1;
      const height = meshHeight(rock[i], waterHeight) + dirt[i] + moved[i];
      moved[i] += weight * changeBy(work, height, roughness[i] / ROCK_UNIT);
      if (work.levels || work.smooths) roughness[i] *= 1 - weight;
      if (!work.levels) continue;
      // A place to build needs dirt, which takes the place of rock.
      const soil = Math.max(0, Math.floor(weight * weight * dirtDropCount) - dirt[i]);
      dirt[i] += soil;
      moved[i] -= soil;
    }
  }

  /** Moves a tile's rock as far as it has to go. Gives whether there was room. */
  #settle(i: number): boolean {
    const { waterHeight } = this.job.settings;
    const wanted = meshHeight(this.rock.data[i], waterHeight) + Math.round(this.#moved[i]);
    const height = clamp(wanted, -HEIGHT_LIMIT, HEIGHT_LIMIT);
    this.rock.data[i] = (waterHeight + height) * ROCK_UNIT;
    this.#moved[i] = 0;
    return height === wanted;
  }
}

export const earthworkStage: Stage<EarthworkJob, boolean> = {
  module: import.meta.url,
  name: "earthworks",
  start(job) {
    const finders = job.works.map((work) =>
      isWork(work) ? undefined : channelFinder({ rivers: [work], spacing: job.spacing }, BANK_TILES, job.settings)
    );
    const own = job.works.filter(isWork);
    return (chunk) => {
      const { near, part } = worksIn(own, chunk);
      if (!part) return false;
      const worked = new WorkedChunk(job, part, near.some(({ smooths }) => smooths) ? job.roughness : undefined);
      job.works.forEach((work, n) => {
        if (!isWork(work)) withArena(() => worked.reopen(finders[n]!(part)));
        else if (work === near[0]) withArena(() => worked.apply(near.shift()!));
      });
      const isStopped = worked.finish();
      write(job.rock, worked.rock);
      write(job.dirt, worked.dirt);
      return isStopped;
    };
  },
};

/** Changes the rock and the dirt in place. The first of `rivers` are those of the river marks. */
export async function doEarthworks(
  engine: Engine,
  { rock, dirt, rivers = [], spacing }: Terrain,
  marks: readonly Titled[],
  settings: ChannelSettings,
): Promise<void> {
  const own = await worksOf(engine, marksOf(marks, ...EARTHWORK_KINDS), { rock, dirt }, settings.waterHeight);
  const next = { river: rivers.values(), work: own.values() };
  const works = marksOf(marks, ...EARTHWORK_KINDS, "river")
    .flatMap(({ kind }): Work | River | [] => next[kind === "river" ? kind : "work"].next().value ?? []);
  const smoothing = own.filter(({ smooths }) => smooths);
  const roughness = smoothing.length > 0 ? await roughnessNear(engine, { rock, dirt }, smoothing) : undefined;
  const job = { rock, dirt, works, roughness, settings, spacing };
  const stops = await engine.sweep(earthworkStage, job, rock, { share: 0.7, chunk: workChunk(engine) });
  if (roughness) engine.release(roughness);
  if (stops.includes(true)) {
    engine.warn(`The design moves some ground more than ${HEIGHT_LIMIT} from the water line, and it is stopped there.`);
  }
}
