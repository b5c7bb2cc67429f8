// A design's earthwork marks, applied in order once nothing else will move the ground. Rock moves with the surface.
import { clamp } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { EARTHWORK_KINDS, marksOf, type Titled } from "../../design/marks.ts";
import { depthsIn, isNear, partNear } from "../../design/outline.ts";
import { allocate, withArena } from "../../grid/arena.ts";
import { indexIn, rowsOf } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import type { Rect } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import {
  BANK_TILES,
  channelFinder,
  type Channels,
  type ChannelSettings,
  cutBed,
  type FindChannels,
} from "../rivers/channels.ts";
import type { River } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import { changeBy, weightAt, type Work, workChunk, workedPart, worksOf } from "./effects.ts";
import { roughnessNear } from "./roughness.ts";

interface EarthworkJob extends Pick<Terrain, "rock" | "dirt" | "spacing"> {
  /** In the design's order. A river is listed so that it is cut again through the works that come before it. */
  works: (Work | River)[];
  roughness?: Layer<"i32">;
  settings: ChannelSettings;
}

/** Dirt and the sea floor need room within what a mesh file can hold. */
const HEIGHT_LIMIT = 32000;

const isWork = (work: Work | River | FindChannels): work is Work => "softness" in work;

/** Does the works in order on one part of the map. Gives whether any tile had to be stopped at HEIGHT_LIMIT. */
function workOn(job: EarthworkJob, part: Rect, works: (Work | FindChannels)[]): boolean {
  const { waterHeight, dirtDropCount } = job.settings;
  const rockGrid = read(job.rock, part), dirtGrid = read(job.dirt, part);
  const rock = rockGrid.data, dirt = dirtGrid.data;
  // How far each tile has moved so far, which is rounded only at the end, and whether it has been worked on.
  const moved = allocate("f32", rock.length), touched = allocate("u8", rock.length);
  // What is left of each tile's roughness.
  const roughness = allocate("f32", rock.length);
  if (works.some((work) => isWork(work) && work.smooths)) roughness.set(read(job.roughness!, part).data);

  function applyRow(work: Work, depths: Float32Array, start: number): void {
    for (let k = 0, i = start; k < depths.length; k++, i++) {
      const weight = weightAt(work, depths[k]);
      if (weight < 1e-6) continue;
      touched[i] = 1;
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

  function apply(work: Work): void {
    const depths = depthsIn(work, partNear(work, part, work.softness)!, work.softness);
    for (const [row, y] of rowsOf(depths)) applyRow(work, row, indexIn(part, depths.x, y));
  }

  /** Moves a tile's rock as far as it has to go. Gives whether there was room. */
  function settle(i: number): boolean {
    const wanted = meshHeight(rock[i], waterHeight) + Math.round(moved[i]);
    const height = clamp(wanted, -HEIGHT_LIMIT, HEIGHT_LIMIT);
    rock[i] = (waterHeight + height) * ROCK_UNIT;
    moved[i] = 0;
    return height === wanted;
  }

  /** Cuts a river's bed again, but only on the tiles that have been worked on. */
  function reopen(channels?: Channels): void {
    if (!channels) return;
    const { away } = channels;
    for (let i = 0; i < away.length; i++) {
      if (!touched[i]) away[i] = BANK_TILES;
      else if (away[i] < BANK_TILES) settle(i);
    }
    cutBed(channels, rock, dirt, job.settings);
  }

  for (const work of works) withArena(() => isWork(work) ? apply(work) : reopen(work(part)));
  let isStopped = false;
  for (let i = 0; i < touched.length; i++) if (touched[i] && !settle(i)) isStopped = true;
  write(job.rock, rockGrid);
  write(job.dirt, dirtGrid);
  return isStopped;
}

export const earthworkStage: Stage<EarthworkJob, boolean> = {
  module: import.meta.url,
  name: "earthworks",
  start(job) {
    const works = job.works.map((work) =>
      isWork(work) ? work : channelFinder({ rivers: [work], spacing: job.spacing }, BANK_TILES, job.settings)
    );
    const own = works.filter(isWork);
    return (chunk) => {
      const part = workedPart(own, chunk);
      if (!part) return false;
      return workOn(job, part, works.filter((work) => !isWork(work) || isNear(work, chunk, work.softness)));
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
