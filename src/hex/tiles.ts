// How each level and each terrain looks. Every tint is pale enough for a black number, and for a pencil. Symbols tell
// terrains apart in grey too: they are drawn round the hex's centre, and leave its top to the number.
import { ramp } from "../base/colour.ts";
import { type HexTerrain, TERRAIN, TERRAINS } from "./cover.ts";
import type { Figure } from "./figures.ts";
import type { HexMap } from "./hex_map.ts";

export interface Tile {
  tint: number;
  symbol?: readonly Figure[];
}

/** One tile for each hex. */
export interface TileLayer {
  name: "levels" | "terrain";
  /** What each tile stands for. */
  values: readonly (number | HexTerrain)[];
  tiles: Tile[];
  /** Places in `tiles`, row by row. */
  cells: Uint8Array;
}

const TINTS = [[0, 0x4f86a8], [0.25, 0x8fb862], [0.5, 0xd2cf86], [0.75, 0xb08a58], [1, 0xf2eee6]] as const;
const LOWLAND = TINTS[1][0];

function levelTint(level: number, { levelCount, hasSea }: HexMap): number {
  if (!hasSea || level === 0) return ramp(TINTS, level / (levelCount - 1));
  // However many levels there are, only the water is blue.
  return ramp(TINTS, LOWLAND + (1 - LOWLAND) * (level - 1) / Math.max(1, levelCount - 2));
}

type Move = [x: number, y: number];

function copies(path: string, ...moves: Move[]): string[] {
  return moves.map(([dx, dy]) =>
    path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${(+x + dx).toFixed(1)} ${(+y + dy).toFixed(1)}`)
  );
}

function strokes(stroke: number, paths: string[]): Figure[] {
  return [{ path: paths.join(""), stroke }];
}

/** Each hides those before it. */
function solids(fill: number, stroke: number, paths: string[]): Figure[] {
  return paths.map((path) => ({ path, fill, stroke }));
}

const WAVE = "M-4 0Q-3 -1.4 -2 0Q-1 1.4 0 0Q1 -1.4 2 0Q3 1.4 4 0";
const DOT = "M0 0L0.3 0";
const SAND: Move[] = [[-6, 5], [-2, 5], [2, 5], [6, 5], [-4, 8], [0, 8], [4, 8]];
const TUFT = "M-0.9 0L-1.8 -2.2M0 0L0 -3M0.9 0L1.8 -2.2";
const REEDS = `${TUFT}M-3.4 0.4L3.4 0.4`;
const TREE = "M0 2.6L0 4.6M0 2.6Q-2.9 2.6 -2.9 0Q-2.4 -3.8 0 -3.8Q2.4 -3.8 2.9 0Q2.9 2.6 0 2.6";
const DUNE =
  "M-8 1.4Q-5.6 1.2 -4.4 0Q-2.6 -1.8 -0.8 0Q0.4 1.2 2.8 1.4M0 0.6Q1.2 0.2 2 -0.8Q3.4 -2.2 4.8 -0.6Q6 0.8 8 1.2";
const HILL = "M-5.4 2Q-2.6 -3 0 -3Q2.6 -3 5.4 2";
const FLAKE = "M0 -2.2L0 2.2M-1.9 -1.1L1.9 1.1M-1.9 1.1L1.9 -1.1";
const HOUSE = "M-2.4 2.4L-2.4 -0.6L0 -3L2.4 -0.6L2.4 2.4L-2.4 2.4";
const FURROWS = "M-7 7L-4 -1M-3.3 7L-0.3 -1M0.3 7L3.3 -1M4 7L7 -1";

/** Two summits, lit from the west as map.png is. */
function range(light: number, shade: number, stroke: number): Figure[] {
  const summits = [
    ["M0 6L4.8 -1.6L9.4 6", "M4.8 -1.6L9.4 6L5.6 6"],
    ["M-9 7.6L-2 -4L5 7.6", "M-2 -4L5 7.6L-0.4 7.6L-2.4 2.6L-1.2 1"],
  ];
  return summits.flatMap((
    [path, eastFace],
  ) => [{ path, fill: light }, { path: eastFace, fill: shade }, { path, stroke }]);
}

const TERRAIN_TILES: Record<HexTerrain, Tile> = {
  sea: { tint: 0xa6cbe6 },
  lake: { tint: 0xb8e4f0, symbol: strokes(0x5b9fc0, copies(WAVE, [0, 2.5])) },
  river: { tint: 0xb8e4f0 },
  beach: { tint: 0xf8efc8, symbol: strokes(0xb09a5c, copies(DOT, [-4, 2], [0, 2], [4, 2], ...SAND)) },
  marsh: { tint: 0xa4ccb4, symbol: strokes(0x2c6658, copies(REEDS, [-4.6, 1.6], [4.6, 1.6], [0, 7.6])) },
  grassland: { tint: 0xc6dc96 },
  forest: { tint: 0x8dbb72, symbol: solids(0x4f8c48, 0x27502c, copies(TREE, [-4.6, 0], [4.6, 0], [0, 4.6])) },
  steppe: { tint: 0xe0db94, symbol: strokes(0x8c853c, copies(TUFT, [-3.6, 2], [3.6, 6])) },
  desert: { tint: 0xf6dca0, symbol: strokes(0xb5803a, [...copies(DUNE, [0, 0.6]), ...copies(DOT, ...SAND)]) },
  tundra: {
    tint: 0xccd4c2,
    symbol: strokes(0x6c7c6c, copies("M-3 0L0.4 0M1.8 0L2 0M-0.6 1.6L3 1.6", [-3.4, 0.4], [3, 5])),
  },
  snow: { tint: 0xfafcff, symbol: strokes(0x7c9cbc, copies(FLAKE, [-3.4, 1], [3.4, 5])) },
  hills: { tint: 0xd0c48c, symbol: solids(0xbbac76, 0x6b5630, copies(HILL, [3, 0.8], [-2.6, 4.8])) },
  mountains: { tint: 0xc2b19e, symbol: range(0xe4dacb, 0x7d6c5c, 0x45382e) },
  peaks: { tint: 0xe8ecf0, symbol: range(0xffffff, 0x94a8c0, 0x3c4a5c) },
  farmland: { tint: 0xecd878, symbol: strokes(0x96782c, [FURROWS]) },
  town: { tint: 0xe6c4b4, symbol: solids(0xb8503c, 0x54281e, copies(HOUSE, [-4.2, 0.6], [4.2, 0.6], [0, 5.6])) },
};

/** The last is the one that shows. */
export function layersOf(map: HexMap): TileLayer[] {
  const values = Array.from({ length: map.levelCount }, (_, level) => level);
  const tiles = values.map((level) => ({ tint: levelTint(level, map) }));
  const levels = { name: "levels", values, tiles, cells: Uint8Array.from(map.levels) } as const;
  if (!map.terrain) return [levels];
  const cells = Uint8Array.from(map.terrain, (name) => TERRAIN[name]);
  return [levels, { name: "terrain", values: TERRAINS, tiles: TERRAINS.map((name) => TERRAIN_TILES[name]), cells }];
}
