// The sea level and the steepness that make a place a playable island.
import { clamp } from "../../base/numbers.ts";
import type { Extremes } from "../../grid/range.ts";
import type { Size } from "../../grid/rect.ts";
import { type HeightField, METRES, pickHeights, type Scale } from "../../heights/field.ts";
import { likelySea } from "../../heights/plausibility.ts";
import { FLAT_SHARE } from "../../heights/sea.ts";
import { LEVEL_SETTINGS } from "../levels.ts";
import type { Only } from "../../settings/table.ts";
import { GROUND_SETTINGS, groundOf, tileMetres } from "./ground.ts";

export const ISLAND_SCALE_SETTINGS = [...GROUND_SETTINGS, ...LEVEL_SETTINGS] as const;

const SAMPLE_SIDE = 160;
/** This share of the land gets a slope at which a rider regains stamina, or less. */
const EASY = { share: 0.55, slope: 20 };
/** Heights are exaggerated by no more than this, or a survey's noise would become hills. */
const MOST_EXAGGERATION = 3;
/** The share of the room above the water that the summit may take. Resampling overshoots a little. */
const ROOM = 0.95;
/** A place whose edge is nearly all in the lowest part of its relief is an island already, but for the water. */
const LOW_EDGE = { share: 0.9, ofRelief: 1 / 3 };

/** The places of evenly spread samples, from the first to the last but `spare`. */
function spread(length: number, spare = 0): Int32Array {
  return new Int32Array(SAMPLE_SIDE).map((_, i) => Math.max(0, length - 1 - spare) * i / (SAMPLE_SIDE - 1));
}

function quantile(values: Float32Array, share: number): number {
  return values.toSorted()[Math.floor(share * values.length)];
}

function seaLevelOf(field: HeightField, relief: Extremes): number {
  const samples = pickHeights(field, spread(field.width), spread(field.height));
  const own = field.scale?.seaLevel ?? -Infinity;
  if (quantile(samples, FLAT_SHARE) < own && own < relief.highest) return own;
  const isEdge = (at: number): boolean => at === 0 || at === SAMPLE_SIDE - 1;
  const edges = samples.filter((_, i) => isEdge(i % SAMPLE_SIDE) || isEdge(Math.floor(i / SAMPLE_SIDE)));
  const edge = quantile(edges, LOW_EDGE.share);
  const isLow = edge - relief.lowest < LOW_EDGE.ofRelief * (relief.highest - relief.lowest);
  return Math.max(likelySea(field, relief), isLow ? edge : -Infinity);
}

/** In the field's units, the range of a tile's corners that EASY's share of the land keeps within. */
function usualSlope(field: HeightField, ground: Size, seaLevel: number): number {
  const [across, down] = (["width", "height"] as const).map((side) => {
    const perTile = (field[side] - 1) / (ground[side] - 1);
    const step = Math.max(1, Math.round(perTile));
    const first = spread(field[side], step);
    return { first, next: first.map((at) => at + step), share: perTile / step };
  });
  const heights = pickHeights(field, across.first, down.first);
  const east = pickHeights(field, across.next, down.first), south = pickHeights(field, across.first, down.next);
  const slopes = heights
    .map((height, i) => Math.abs(east[i] - height) * across.share + Math.abs(south[i] - height) * down.share)
    .filter((_, i) => heights[i] >= seaLevel);
  return quantile(slopes, EASY.share) ?? 0;
}

/** Its `metres` are those of the finished world. A sea level or a height scale in the settings holds. */
export function islandScale(
  field: HeightField,
  relief: Extremes,
  settings: Only<typeof ISLAND_SCALE_SETTINGS>,
): Scale {
  const seaLevel = settings.seaLevel || seaLevelOf(field, relief);
  const { cell, unit } = METRES.world;
  const ground = groundOf(field, settings);
  const room = ROOM * (settings.mapHeight - settings.waterHeight) * unit / (relief.highest - seaLevel);
  const easy = EASY.slope * unit / usualSlope(field, ground, seaLevel);
  const realTile = tileMetres(field, ground);
  const sheerest = realTile && field.scale ? MOST_EXAGGERATION * field.scale.metres * cell / realTile : Infinity;
  return { seaLevel, metres: clamp(settings.heightScale || Math.min(easy, sheerest), 0, room) };
}
