// What each of a design's earthwork marks does to a height.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { KindOf, Mark } from "../../design/marks.ts";
import { depthAt, isNear, type Outline, outlineOf, partNear } from "../../design/outline.ts";
import { withArena } from "../../grid/arena.ts";
import { subsample } from "../../grid/layer.ts";
import { enclosing, overlap, type Rect, type Size, square, whole } from "../../grid/rect.ts";
import { meshHeight } from "../../heights/units.ts";
import type { Terrain } from "../terrain.ts";

type EarthworkMark = Mark<KindOf<"earthworks">>;

interface Effect {
  /** How far it moves the ground, or the height to which it levels it. */
  amount?: number;
  levels?: boolean;
  smooths?: boolean;
}

/** One that levels and has no `amount` takes the mean height of its ground. */
export function effectOf(mark: EarthworkMark): Effect {
  switch (mark.kind) {
    case "raise":
      return { amount: mark.by };
    case "lower":
      return { amount: -mark.by };
    case "flatten":
      return { amount: mark.height, levels: true };
    case "smooth":
      return { smooths: true };
  }
}

export interface Work extends Outline, Required<Effect> {
  /** The tiles over which it fades out, beyond its outline. */
  softness: number;
}

/** By default a mark fades over a share of its girth, but at least some tiles and at most a share of the map's side. */
const SOFTNESS = { ofGirth: 0.7, leastTiles: 4, ofSide: 0.02 };
/** A mean is taken from at most this many tiles along each side of a mark. */
const MEAN_SAMPLES = 24;

/** Small, so that most of a chunk is near the works that reach it. */
export function workChunk({ chunkSide }: Engine): Size {
  return square(Math.min(256, chunkSide));
}

/** The part of a chunk that the works reach, if they reach any. */
export function workedPart(works: readonly Work[], chunk: Rect): Rect | undefined {
  const near = works.filter((work) => isNear(work, chunk, work.softness));
  return near.length > 0 ? enclosing(near.map((work) => partNear(work, chunk, work.softness)!)) : undefined;
}

/** How much of its effect a work has, at a depth inside it. */
export function weightAt({ softness }: Work, depth: number): number {
  return depth >= 0 ? 1 : smoothstep(-softness, 0, depth);
}

/** The change to a height at full weight. `roughness` is how far the ground stands above its surroundings. */
export function changeBy({ amount, levels, smooths }: Work, height: number, roughness: number): number {
  return amount - (levels ? height : 0) - (smooths ? roughness : 0);
}

/** The mean height inside a work, once the `earlier` ones are done. */
function meanIn(work: Work, earlier: readonly Work[], { rock, dirt }: Terrain, waterHeight: number): number {
  const area = overlap(work.bounds, whole(rock));
  const spread = (first: number, length: number): Int32Array => {
    const count = Math.min(length, MEAN_SAMPLES);
    return new Int32Array(count).map((_, k) => first + Math.floor((k + 0.5) * length / count));
  };
  const columns = spread(area.x, area.width), rows = spread(area.y, area.height);
  const rocks = subsample(rock, columns, rows), depths = subsample(dirt, columns, rows);
  const samples = Array.from(rocks, (_, i) => {
    const place = { x: columns[i % columns.length], y: rows[Math.floor(i / columns.length)] };
    return { place, height: meshHeight(rocks[i], waterHeight) + depths[i], depth: depthAt(work, place) };
  });
  // A thin mark may pass between the samples, and then takes the nearest.
  const least = Math.min(0, Math.max(...samples.map(({ depth }) => depth)));
  const inside = samples.filter(({ depth }) => depth >= least);
  for (const other of earlier.filter((other) => isNear(other, area, other.softness))) {
    for (const sample of inside) {
      sample.height += weightAt(other, depthAt(other, sample.place)) * changeBy(other, sample.height, 0);
    }
  }
  return inside.reduce((sum, { height }) => sum + height, 0) / inside.length;
}

export async function worksOf(
  engine: Engine,
  marks: readonly EarthworkMark[],
  terrain: Terrain,
  waterHeight: number,
): Promise<Work[]> {
  const side = terrain.rock.width;
  const works: Work[] = [];
  for (const mark of marks) {
    const outline = outlineOf(mark, side);
    const usual = Math.max(SOFTNESS.leastTiles, Math.min(SOFTNESS.ofGirth * outline.girth, SOFTNESS.ofSide * side));
    const softness = mark.softness === undefined ? usual : Math.max(0.01, mark.softness * side);
    const { amount, levels = false, smooths = false } = effectOf(mark);
    const work = { ...outline, softness, amount: amount ?? 0, levels, smooths };
    if (levels) work.amount = Math.round(amount ?? withArena(() => meanIn(work, works, terrain, waterHeight)));
    works.push(work);
    if (works.length % 256 > 0) continue;
    await nextTurn();
    engine.advance(0);
  }
  return works;
}
