// What each of a design's earthwork marks does to a height.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Subject } from "../../compute/options.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { KindOf, Mark, Titled } from "../../design/marks.ts";
import { depthAt, isNear, type Outline, outlineOf, partNear } from "../../design/outline.ts";
import { type Region, regionMaker } from "../../design/region.ts";
import { withArena } from "../../grid/arena.ts";
import { subsample } from "../../grid/layer.ts";
import { enclosing, overlap, type Rect, type Size, square, whole } from "../../grid/rect.ts";
import { meshHeight } from "../../heights/units.ts";
import { octavesOf, type Wave } from "../../noise/waves.ts";
import { hasRule, type RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only, Settings } from "../../settings/table.ts";
import type { Terrain } from "../terrain.ts";

/** A mark of these kinds is a work if it asks for marsh. */
export const MARSH_KINDS = ["biome", "ground"] as const;
export type MarshKind = typeof MARSH_KINDS[number];
export type WorkKind = KindOf<"earthworks"> | MarshKind;

interface Effect {
  /** How far it moves the ground, or the height to which it levels it. */
  amount?: number;
  levels?: boolean;
  smooths?: boolean;
  /** Whether it can move any ground up. */
  lifts?: boolean;
  /** Whether it names a height above the ground or the water, and so may be meant to close a river. */
  mayDam?: boolean;
}

/** A marsh's mean height, the most by which its pools and hummocks differ from that, and their width in tiles. */
export const MARSH = { height: 3, relief: 6, wavelength: 26 };
/** The mean slope of the land that falls to a marsh, and the largest share of the map's side that it may take. */
const MARSH_SIDES = { slope: 7, ofSide: 0.06 };

function isMarsh(mark: Titled): mark is Titled<MarshKind> {
  return mark.kind === "biome" ? mark.biome === "marsh" : mark.kind === "ground" && mark.type === "marsh";
}

/** A marsh moves the ground, because the only water is at sea level. */
export function isLowMarsh(mark: Titled, settings: Only<typeof RULE_SETTINGS>): mark is Titled<MarshKind> {
  return isMarsh(mark) && hasRule(settings, "low marsh");
}

/** One that levels and has no `amount` takes the mean height of its ground. */
export function effectOf(mark: Mark<WorkKind>): Effect {
  switch (mark.kind) {
    case "raise":
      return { amount: mark.by, lifts: true, mayDam: true };
    case "lower":
      return { amount: -mark.by };
    case "flatten":
      return { amount: mark.height, levels: true, lifts: true, mayDam: (mark.height ?? -1) >= 0 };
    case "smooth":
      return { smooths: true, lifts: true };
    case "biome":
    case "ground":
      return { amount: MARSH.height, levels: true };
  }
}

export interface Work extends Region, Required<Effect>, Subject {
  title: string;
  /** The tiles over which it fades out, beyond its outline. */
  softness: number;
  /** The noise on the level of a marsh. */
  hummocks?: Wave[];
}

/** By default a mark fades over a share of its girth, but at least some tiles and at most a share of the map's side. */
const SOFTNESS = { ofGirth: 0.7, leastTiles: 4, ofSide: 0.02 };
/** A mean is taken from at most this many tiles along each side of a mark. */
const MEAN_SAMPLES = 24;

/** In tiles. `given` is a mark's own, as a share of the side. */
export function softnessOf({ girth }: Outline, side: number, given?: number): number {
  if (given !== undefined) return Math.max(0.01, given * side);
  return Math.max(SOFTNESS.leastTiles, Math.min(SOFTNESS.ofGirth * girth, SOFTNESS.ofSide * side));
}

/** Small, so that most of a chunk is near the works that reach it. */
export function workChunk({ chunkSide }: Engine): Size {
  return square(Math.min(256, chunkSide));
}

/** The part of a chunk that the works reach, or come within `margin` of, if there is one. */
export function workedPart(works: readonly Work[], chunk: Rect, margin = 0): Rect | undefined {
  const near = works.filter((work) => isNear(work, chunk, work.softness + margin));
  const parts = near.map((work) => partNear(work, chunk, work.wander + work.softness + margin)!);
  return parts.length > 0 ? enclosing(parts) : undefined;
}

/** How much of its effect a work has, at a depth inside it. */
export function weightAt({ softness }: Work, depth: number): number {
  return depth >= 0 ? 1 : smoothstep(-softness, 0, depth);
}

/** The change to a height at full weight. `roughness` is how far the ground stands above its surroundings. */
export function changeBy({ amount, levels, smooths, lifts }: Work, height: number, roughness: number): number {
  const change = amount - (levels ? height : 0) - (smooths ? roughness : 0);
  return lifts ? change : Math.min(0, change);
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
  marks: readonly Titled<WorkKind>[],
  terrain: Terrain,
  { waterHeight, biomeSeed }: Pick<Settings, "waterHeight" | "biomeSeed">,
): Promise<Work[]> {
  const { rock: { width: side }, spacing = 1 } = terrain;
  const regionOf = regionMaker(side, biomeSeed);
  const hummocks = octavesOf(biomeSeed + 820n, MARSH.wavelength, 2);
  const works: Work[] = [];
  const meanOf = (work: Work): number => withArena(() => meanIn(work, works, terrain, waterHeight));

  function workOf(mark: Titled<WorkKind>): Work {
    const region = isMarsh(mark) ? regionOf(mark) : { ...outlineOf(mark, side), wander: 0, waves: [] };
    const softness = softnessOf(region, side, isMarsh(mark) ? undefined : mark.softness);
    const { amount, levels = false, smooths = false, lifts = false, mayDam = false } = effectOf(mark);
    const { title, index } = mark;
    const work = { ...region, title, index, softness, amount: amount ?? 0, levels, smooths, lifts, mayDam };
    if (isMarsh(mark)) {
      const sides = meanOf(work) / MARSH_SIDES.slope / spacing;
      return { ...work, softness: clamp(sides, softness, MARSH_SIDES.ofSide * side), hummocks };
    }
    if (levels) work.amount = Math.round(amount ?? meanOf(work));
    return work;
  }

  for (const mark of marks) {
    works.push(workOf(mark));
    if (works.length % 256 > 0) continue;
    await nextTurn();
    engine.advance(0);
  }
  return works;
}
