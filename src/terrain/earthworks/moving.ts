// Moving one window's ground by each work in turn. Rock moves with the surface.
import { clamp } from "../../base/numbers.ts";
import { regionIn } from "../../design/region.ts";
import { allocate, withArena } from "../../grid/arena.ts";
import { type Grid, indexIn, rowOf, rowsOf } from "../../grid/grid.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { coarsened, ONE, sampleOctaves } from "../../noise/waves.ts";
import { type ChannelSettings, cutBed, type FindChannels } from "../rivers/channels.ts";
import { BANK_TILES } from "../rivers/profile.ts";
import type { River } from "../rivers/river.ts";
import type { Channels } from "../rivers/stretch.ts";
import { changeBy, MARSH, weightAt, type Work } from "./effects.ts";

/** Dirt and the sea floor need room within what a mesh file can hold. */
export const HEIGHT_LIMIT = 32000;

export const isWork = (work: Work | River | FindChannels): work is Work => "softness" in work;

export interface Window {
  rock: Grid<"i32">;
  dirt: Grid<"i32">;
  /** In ROCK_UNITs, if any work smooths. */
  roughness?: Grid<"i32">;
}

/** Changes the rock and the dirt. Gives whether any tile had to be stopped at HEIGHT_LIMIT. */
export function moveGround(window: Window, works: (Work | FindChannels)[], settings: ChannelSettings): boolean {
  const { waterHeight, dirtDropCount } = settings;
  const { x, y, width, height } = window.rock;
  const part = { x, y, width, height };
  const rock = window.rock.data, dirt = window.dirt.data;
  // How far each tile has moved so far, which is rounded only at the end, and whether it has been worked on.
  const moved = allocate("f32", rock.length), touched = allocate("u8", rock.length);
  // What is left of each tile's roughness.
  const roughness = allocate("f32", rock.length);
  if (window.roughness) roughness.set(window.roughness.data);

  function applyRow(work: Work, depths: Float32Array, start: number, noise?: Int32Array): void {
    for (let k = 0, i = start; k < depths.length; k++, i++) {
      const weight = weightAt(work, depths[k]);
      if (weight < 1e-6) continue;
      touched[i] = 1;
      const height = meshHeight(rock[i], waterHeight) + dirt[i] + moved[i];
      const hummock = noise ? MARSH.relief * clamp(noise[k] / ONE, -1, 1) : 0;
      moved[i] += weight * changeBy(work, height - hummock, roughness[i] / ROCK_UNIT);
      if (work.levels || work.smooths) roughness[i] *= 1 - weight;
      if (!work.levels) continue;
      // A place to build needs dirt, which takes the place of rock.
      const soil = Math.max(0, Math.floor(weight * weight * dirtDropCount) - dirt[i]);
      dirt[i] += soil;
      moved[i] -= soil;
    }
  }

  function apply(work: Work): void {
    const depths = regionIn(work, part, work.softness)!;
    const noise = work.hummocks && sampleOctaves(coarsened(work.hummocks), depths);
    for (const [row, y] of rowsOf(depths)) applyRow(work, row, indexIn(part, depths.x, y), noise && rowOf(noise, y));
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
    cutBed(channels, rock, dirt, settings);
  }

  for (const work of works) withArena(() => isWork(work) ? apply(work) : reopen(work(part)));
  let isStopped = false;
  for (let i = 0; i < touched.length; i++) if (touched[i] && !settle(i)) isStopped = true;
  return isStopped;
}
