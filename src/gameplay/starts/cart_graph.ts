// How far a cart must drive, in blocks. A node of the graph is the tiles of one block that are joined within it, so the
// graph has every ford and pass however narrow.
import { clamp } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { allocate } from "../../grid/arena.ts";
import { read } from "../../grid/layer.ts";
import { holds, type Point } from "../../grid/rect.ts";
import { heightOf, type Meshes, tileWord, TOO_DEEP_TO_MINE } from "../../wurm/mesh.ts";
import { takesCart } from "../playability/carts.ts";

/** Shares are estimated on about this many nodes, evenly spread. */
const SAMPLES = 4000;
/** The labels of tiles that are in no node, and of those that have yet to be put in one. */
const BLOCKED = -1, UNSEEN = -2;

function blockSide(mapSize: number): number {
  return clamp(mapSize / 256, 1, 64);
}

/** One row of blocks, whose nodes are numbered from 0. */
interface BlockRow {
  /** Each node's dry tiles. */
  land: number[];
  /** Pairs of nodes. */
  links: number[];
  /** The node of each tile in its first and last rows. */
  first: Int32Array;
  last: Int32Array;
  /** For each of the sites, if it is here. */
  nodes: (number | undefined)[];
}

interface Tiles {
  words: Int32Array;
  labels: Int32Array;
  width: number;
  side: number;
  queue: Int32Array;
}

function markPassable({ words, labels, width }: Tiles, row: number): void {
  for (let i = row * width, end = i + width - 1; i < end; i++) if (takesCart(words, i, width)) labels[i] = UNSEEN;
}

/** Gives the label `node` to all that is joined to the tile `start` within its block. Returns how many it has. */
function flood({ labels, width, side, queue }: Tiles, start: number, node: number): number {
  let end = 0;
  labels[queue[end++] = start] = node;
  for (let next = 0; next < end; next++) {
    const i = queue[next], column = i & (side - 1);
    if (column > 0 && labels[i - 1] === UNSEEN) labels[queue[end++] = i - 1] = node;
    if (column < side - 1 && labels[i + 1] === UNSEEN) labels[queue[end++] = i + 1] = node;
    if (i >= width && labels[i - width] === UNSEEN) labels[queue[end++] = i - width] = node;
    if (i + width < labels.length && labels[i + width] === UNSEEN) labels[queue[end++] = i + width] = node;
  }
  return end;
}

/** Returns each node's land. A patch with too few tiles to cross its block is left out, which bounds their number. */
function labelNodes(tiles: Tiles): number[] {
  const { words, labels, side, queue } = tiles;
  const land: number[] = [];
  for (let start = labels.indexOf(UNSEEN); start >= 0; start = labels.indexOf(UNSEEN, start)) {
    const count = flood(tiles, start, land.length);
    let dry = 0;
    for (let k = 0; k < count; k++) dry += ~heightOf(words[queue[k]]) >>> 31;
    if (4 * count >= side) land.push(dry);
    else for (let k = 0; k < count; k++) labels[queue[k]] = BLOCKED;
  }
  return land;
}

/** Links two nodes, unless either is none or they were the last to be linked. */
function link(links: number[], a: number, b: number): void {
  if (a >= 0 && b >= 0 && (links.at(-2) !== a || links.at(-1) !== b)) links.push(a, b);
}

export const cartGraphStage: Stage<{ top: Meshes["top"]; sites: readonly Point[] }, BlockRow> = {
  module: import.meta.url,
  name: "cart graph",
  start: ({ top, sites }) => (band) => {
    const { width, height: side } = band;
    const words = read(top, { ...band, height: side + 1 }, tileWord(0, 0, TOO_DEEP_TO_MINE)).data;
    const labels = allocate("i32", width * side, true).fill(BLOCKED);
    const tiles = { words, labels, width, side, queue: allocate("i32", side * side, true) };
    for (let row = 0; row < side; row++) markPassable(tiles, row);
    const land = labelNodes(tiles);
    const links: number[] = [];
    for (let x = side; x < width; x += side) {
      for (let i = x; i < labels.length; i += width) link(links, labels[i - 1], labels[i]);
    }
    const nodes = sites.map((site) => holds(band, site) ? labels[(site.y - band.y) * width + site.x] : undefined);
    return { land, links, first: labels.slice(0, width), last: labels.slice(-width), nodes };
  },
};

/** The neighbours of node `n` are `neighbours[starts[n]]` up to `neighbours[starts[n + 1]]`. */
interface Graph {
  starts: Int32Array;
  neighbours: Int32Array;
}

function graphOf(links: readonly number[], count: number): Graph {
  const starts = new Int32Array(count + 1);
  for (const node of links) starts[node]++;
  for (let node = 1; node <= count; node++) starts[node] += starts[node - 1];
  const neighbours = new Int32Array(links.length);
  links.forEach((node, i) => neighbours[--starts[node]] = links[i ^ 1]);
  return { starts, neighbours };
}

/** A breadth-first search, which fills `steps` in. */
function spread({ starts, neighbours }: Graph, from: number, steps: Float32Array, queue: Int32Array): void {
  let end = 0;
  steps[queue[end++] = from] = 0;
  for (let next = 0; next < end; next++) {
    const node = queue[next];
    for (let k = starts[node]; k < starts[node + 1]; k++) {
      if (steps[neighbours[k]] === Infinity) steps[queue[end++] = neighbours[k]] = steps[node] + 1;
    }
  }
}

export interface CartWays {
  /** The land of each of some nodes that stand for all. */
  tiles: Float32Array;
  /** The steps from one of the sites to each of those nodes, or Infinity. */
  waysFrom(site: Point): Float32Array;
}

export async function cartWays(engine: Engine, top: Meshes["top"], sites: readonly Point[]): Promise<CartWays> {
  const land: number[] = [], links: number[] = [];
  const nodeOf = new Map<Point, number>();
  let north: Int32Array | undefined;
  function consume(row: BlockRow): void {
    const offset = land.length;
    const numbered = (node: number): number => node < 0 ? BLOCKED : node + offset;
    for (const tiles of row.land) land.push(tiles);
    for (const node of row.links) links.push(node + offset);
    north?.forEach((node, x) => link(links, node, numbered(row.first[x])));
    north = row.last.map(numbered);
    row.nodes.forEach((node, i) => node !== undefined && node >= 0 && nodeOf.set(sites[i], node + offset));
  }
  const job = { top, sites: sites.map(({ x, y }) => ({ x, y })) };
  await engine.sweep(cartGraphStage, job, top, { chunk: { width: top.width, height: blockSide(top.width) }, consume });

  const graph = graphOf(links, land.length);
  const step = Math.ceil(land.length / SAMPLES);
  const samples = Int32Array.from(land.keys()).filter((node) => node % step === 0 && land[node] > 0);
  const steps = new Float32Array(land.length), queue = new Int32Array(land.length);
  const sampled = (values: ArrayLike<number>): Float32Array =>
    new Float32Array(samples.length).map((_, i) => values[samples[i]]);
  return {
    tiles: sampled(land),
    waysFrom(site): Float32Array {
      steps.fill(Infinity);
      if (nodeOf.has(site)) spread(graph, nodeOf.get(site)!, steps, queue);
      return sampled(steps);
    },
  };
}
