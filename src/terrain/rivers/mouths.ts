// What becomes of a large river at the sea: a delta where there is open sea to build in, and otherwise an estuary.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { cellAt, cellTiles, randomNear } from "./cells.ts";
import { buildDelta } from "./delta.ts";
import { type DeltaSite, deltaSite } from "./delta_site.ts";
import { type Lakes, strokeOn } from "./lakes.ts";
import type { DrainedLand } from "./land.ts";
import { waysAlong } from "./line.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

/** A mouth is large from this size on, where the largest is 1. */
const LARGE = 0.42;
/** One in so many large mouths gets a delta. The most is `fewest` at 1024, and grows with the cells. */
const DELTAS = { oneIn: 4, fewest: 2 };
/**
 * An estuary is as long as some tiles and so many of its river's widths, and adds `flare` widths at the sea. A short
 * reach counts as no wider than a share of its length.
 */
const ESTUARY = { tiles: 40, widths: 6, flare: 1.5, ofLength: 0.065 };

interface Mouth extends Point {
  index: number;
  size: number;
  /** The river's width there, but for pools and narrows. */
  width: number;
}

/** Widens a river toward the sea, and drowns the valleys beside its last reach. */
function openEstuary(lakes: Lakes, { cells }: DrainedLand, river: River, mouth: Mouth): void {
  const ways = waysAlong(river);
  // It leaves a stretch of plain river below the last lake.
  const lake = river.x.findLastIndex((x, k) => k <= river.mouth && lakes.water[cellAt(cells, x, river.y[k])] === 1);
  const reach = ways[river.mouth] - ways[Math.max(0, lake)];
  const width = Math.min(mouth.width, ESTUARY.ofLength * reach);
  if (width < cellTiles(cells)) return;
  const length = Math.min(ESTUARY.tiles + ESTUARY.widths * width, reach / 2);
  const drowned: Point[] = [];
  ways.forEach((way, k) => {
    const near = smoothstep(1.3 * length, -0.3 * length, ways[river.mouth] - way);
    river.width[k] += ESTUARY.flare * width * near * near * smoothstep(3 * width, 0, way - ways[river.mouth]);
    if (near > 0.45 && k <= river.mouth) drowned.push({ x: river.x[k], y: river.y[k] });
  });
  lakes.flood(strokeOn(cells, drowned, 1.05 * width), 0);
}

/** Shapes the mouths of the rivers from `firstOwn` on, and adds the arms of their deltas. */
export function shapeMouths(
  lakes: Lakes,
  land: DrainedLand,
  rivers: River[],
  firstOwn: number,
  riverWidth: number,
  key: number,
): void {
  const mouths = rivers.flatMap(({ x, y, depth, mouth, joins }, index): Mouth[] => {
    if (index < firstOwn || joins !== undefined) return [];
    const size = (depth[mouth] - LEAST_DEPTH) / (land.depth - LEAST_DEPTH || 1);
    return [{ x: x[mouth], y: y[mouth], index, size, width: riverWidth * (0.3 + 0.7 * size) }];
  }).filter(({ x, y }) => lakes.toSea(cellAt(land.cells, x, y)) < 4);
  const large = mouths.filter(({ size }) => size >= LARGE);
  const most = clamp(
    Math.round(large.length / DELTAS.oneIn),
    DELTAS.fewest,
    Math.round(DELTAS.fewest * land.cells.scale),
  );
  const sites = mouths.toSorted((a, b) => b.size - a.size).values().flatMap((mouth): (Mouth & DeltaSite)[] => {
    const site = deltaSite(land, rivers, mouth.index, mouth.width);
    return site ? [{ ...mouth, ...site }] : [];
  }).take(2 * most).toArray();
  const deltas: (Mouth & DeltaSite)[] = [];
  for (const site of sites.sort((a, b) => b.size * b.room - a.size * a.room)) {
    if (deltas.length >= most) break;
    if (deltas.some((other) => distance(site, other) < 1.8 * (site.length + other.length))) continue;
    deltas.push(site);
    buildDelta(land, rivers, site, randomNear(land.cells, key, site));
  }
  const estuaries = large.filter((mouth) => deltas.every((delta) => distance(mouth, delta) > delta.length));
  for (const mouth of estuaries) openEstuary(lakes, land, rivers[mouth.index], mouth);
}
