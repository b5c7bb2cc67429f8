// The rule "lattice": a continent's heights are worked out at nodes a few tiles apart, and enlarged.
import { clamp } from "../base/numbers.ts";
import { hasRule, type RULE_SETTINGS } from "../settings/generators.ts";
import type { Only } from "../settings/table.ts";

/** Nodes so far apart still take in the finest wave of the coast. */
const MOST_TILES = 4;
/** Fewer nodes a side than this would save too little to matter. */
const FEWEST_NODES = 512;

/** For a map of `side` tiles. Without the rule, every tile is a node. */
export function nodesAcross(side: number, settings: Only<typeof RULE_SETTINGS>): number {
  return hasRule(settings, "lattice") ? clamp(FEWEST_NODES, side / MOST_TILES, side) : side;
}

/** The nodes for each tile. */
export function nodeShare(settings: Only<[...typeof RULE_SETTINGS, "mapSize"]>): number {
  return (nodesAcross(settings.mapSize, settings) / settings.mapSize) ** 2;
}
