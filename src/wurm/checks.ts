// Goes through a world's tiles, counting types and looking for what would upset a server.
import { counted } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { type Layer, read } from "../grid/layer.ts";
import { grow, inReadingOrder, type Rect, whole } from "../grid/rect.ts";
import { cornersOf, edgesOf, IS_ENTRANCE, LOWEST_CAVE_FLOOR } from "./caves.ts";
import { dataOf, heightOf, type MeshName, SOLID_CAVE_HEIGHT, typeOf } from "./mesh.ts";
import { CAVE, GROUND, IS_CAVE, IS_OPEN_CAVE, IS_SURFACE, IS_TREE, TILE_TYPES, typeSet } from "./tiles.ts";

export interface Finding {
  /** A fault would upset a server. A warning would bother players. A note is good to know. */
  severity: "fault" | "warning" | "note";
  /** A name for this kind of finding, for scripts. */
  code: string;
  message: string;
  /** How many tiles it is about, and the first few of them. */
  count?: number;
  tiles?: { x: number; y: number }[];
}

/** Ships from linked servers arrive this far in from the edge. */
export const ARRIVAL_BAND = 40;
/** Trees at this height or lower shrivel. */
export const DROWNING_HEIGHT = -5;
const TILES_LISTED = 5;

const CHECKS = {
  "surface-below-rock": ["fault", "the surface is below the rock"],
  "bad-surface-type": ["fault", "top_layer.map has a type that is not a surface type of the game"],
  "bad-cave-type": ["fault", "map_cave.map has a type that is not a cave type of the game"],
  "cave-height": [
    "fault",
    `undug rock has a cave height under ${LOWEST_CAVE_FLOOR} that is not ${SOLID_CAVE_HEIGHT}, so players cannot tunnel there`,
  ],
  "no-cave-floor": [
    "fault",
    `an open cave has a corner with no floor: its height is ${SOLID_CAVE_HEIGHT}, as for undug rock`,
  ],
  "hole-without-exit": ["fault", "a hole or mine door has no cave exit under it"],
  "exit-without-hole": ["fault", "a cave exit has no hole or mine door over it"],
  "exit-without-lip": ["fault", "a cave exit has no edge where its floor, its ceiling, the rock and the surface meet"],
  "ceiling-above-rock": ["warning", "a cave's ceiling is above the rock"],
  "empty-vein": ["warning", "a vein has no mining actions, and breaks at the first hit"],
  "drowned-tree": ["warning", `a tree stands ${-DROWNING_HEIGHT} or more under water, and will shrivel`],
  "land-at-edge": [
    "warning",
    `there is land within ${ARRIVAL_BAND} tiles of the edge, where ships from linked servers arrive`,
  ],
} as const;

type Code = keyof typeof CHECKS;
type Hits = Partial<Record<Code, Required<Pick<Finding, "count" | "tiles">>>>;

/** Counts a finding at the chunk's `i`th tile. */
type Hit = (code: Code, i: number) => void;

/** A picture of the caves can hold a prepared bridge, as it can any paving, but the server's caves cannot. */
const IS_SERVER_CAVE = IS_CAVE.with(GROUND.preparedBridge, 0);

const STONE_VEINS: number[] = [CAVE.slate, CAVE.marble, CAVE.sandstone];
const IS_VEIN = typeSet((_, id) => (id >= CAVE.gold && id <= CAVE.glimmersteel) || STONE_VEINS.includes(id));

/** The files that could be opened. Checks that need another are skipped. */
export type Openable = Partial<Record<MeshName, Layer<"i32">>> & { top: Layer<"i32"> };

interface Census {
  /** How many tiles have each type, on the surface and in the caves. */
  surface: Float64Array;
  caves: Float64Array;
  /** Whether flags.map has any bit set. */
  flagged: boolean;
}

function checkSurface({ top, rock }: Openable, chunk: Rect, counts: Float64Array, hit: Hit): void {
  const words = read(top, chunk).data;
  const rockWords = rock && read(rock, chunk).data;
  const inner = grow(whole(top), -ARRIVAL_BAND);
  for (let y = chunk.y, i = 0; y < chunk.y + chunk.height; y++) {
    for (let x = chunk.x; x < chunk.x + chunk.width; x++, i++) {
      const type = typeOf(words[i]);
      const height = heightOf(words[i]);
      counts[type]++;
      if (!IS_SURFACE[type]) hit("bad-surface-type", i);
      if (rockWords && height < heightOf(rockWords[i])) hit("surface-below-rock", i);
      if (IS_TREE[type] && height <= DROWNING_HEIGHT) hit("drowned-tree", i);
      if (height >= 0 && (Math.min(x, y) < inner.x || Math.max(x, y) >= inner.x + inner.width)) hit("land-at-edge", i);
    }
  }
}

/** The words round a chunk. Without rock_layer.map, what needs it is not checked. */
interface CaveWindow {
  width: number;
  top: Int32Array;
  cave: Int32Array;
  rock?: Int32Array;
}

/** `j` is the index of an open tile in the window. */
function* faultsOfTunnel({ width, top, cave, rock }: CaveWindow, j: number): Generator<Code> {
  const corners = cornersOf(j, width);
  const isExit = typeOf(cave[j]) === CAVE.exit;
  if (corners.some((k) => heightOf(cave[k]) === SOLID_CAVE_HEIGHT)) yield "no-cave-floor";
  if (isExit && !IS_ENTRANCE[typeOf(top[j])]) yield "exit-without-hole";
  if (!rock) return;
  const isLip = (k: number): boolean =>
    dataOf(cave[k]) === 0 && heightOf(cave[k]) === heightOf(rock[k]) && heightOf(top[k]) === heightOf(rock[k]);
  if (isExit && !edgesOf(j, width).some((edge) => edge.every(isLip))) yield "exit-without-lip";
  if (corners.some((k) => heightOf(cave[k]) + dataOf(cave[k]) > heightOf(rock[k]))) yield "ceiling-above-rock";
}

/** A corner with headroom was once dug, and a cave-in may have left it at any depth. */
function isTooDeep(word: number): boolean {
  return heightOf(word) !== SOLID_CAVE_HEIGHT && heightOf(word) < LOWEST_CAVE_FLOOR && dataOf(word) === 0;
}

function checkCaves(meshes: Openable, chunk: Rect, counts: Float64Array, hit: Hit): void {
  if (!meshes.cave) return;
  const rect = grow(chunk, 1);
  const around = (layer: Layer<"i32">): Grid<"i32"> => read(layer, rect, "nearest");
  const grid = around(meshes.cave);
  const { data: cave, width } = grid;
  const top = around(meshes.top).data;
  const window = { width, top, cave, rock: meshes.rock && around(meshes.rock).data };
  const actions = meshes.resources && read(meshes.resources, chunk).data;
  const open = (j: number): number => IS_OPEN_CAVE[typeOf(cave[j])];
  // A height belongs to a corner that four tiles share, and digging any of them gives it a floor.
  const isDug = (j: number): number => open(j) | open(j - 1) | open(j - width) | open(j - width - 1);
  for (let y = chunk.y, i = 0; y < chunk.y + chunk.height; y++) {
    for (let j = indexIn(grid, chunk.x, y), end = j + chunk.width; j < end; j++, i++) {
      const type = typeOf(cave[j]);
      counts[type]++;
      if (!IS_SERVER_CAVE[type]) hit("bad-cave-type", i);
      else if (IS_OPEN_CAVE[type]) faultsOfTunnel(window, j).forEach((code) => hit(code, i));
      else if (isTooDeep(cave[j]) && !isDug(j)) hit("cave-height", i);
      if (IS_ENTRANCE[typeOf(top[j])] && type !== CAVE.exit) hit("hole-without-exit", i);
      if (IS_VEIN[type] && actions && actions[i] >>> 16 === 0) hit("empty-vein", i);
    }
  }
}

export const checkStage: Stage<Openable, Census & { hits: Hits }> = {
  module: import.meta.url,
  name: "check",
  margin: () => 1,
  start: (meshes) => (chunk) => {
    const surface = new Float64Array(TILE_TYPES.length), caves = new Float64Array(TILE_TYPES.length);
    const hits: Hits = {};
    const hit: Hit = (code, i) => {
      const found = hits[code] ??= { count: 0, tiles: [] };
      if (found.count++ < TILES_LISTED) {
        found.tiles.push({ x: chunk.x + i % chunk.width, y: chunk.y + Math.floor(i / chunk.width) });
      }
    };
    checkSurface(meshes, chunk, surface, hit);
    checkCaves(meshes, chunk, caves, hit);
    const flagged = meshes.flags !== undefined && read(meshes.flags, chunk).data.some(Boolean);
    return { surface, caves, hits, flagged };
  },
};

export async function checkTiles(engine: Engine, meshes: Openable): Promise<Census & { findings: Finding[] }> {
  const parts = await engine.sweep(checkStage, meshes, meshes.top, { share: 1 });
  const total = (layer: "surface" | "caves"): Float64Array =>
    parts[0][layer].map((_, type) => parts.reduce((sum, part) => sum + part[layer][type], 0));
  const findings = Object.entries(CHECKS).flatMap(([code, [severity, what]]): Finding[] => {
    const hits = parts.flatMap(({ hits }) => hits[code as Code] ?? []);
    const count = hits.reduce((sum, { count }) => sum + count, 0);
    const tiles = hits.flatMap(({ tiles }) => tiles).sort(inReadingOrder).slice(0, TILES_LISTED);
    return count === 0 ? [] : [{ severity, code, message: `On ${counted(count, "tile")}, ${what}.`, count, tiles }];
  });
  return { surface: total("surface"), caves: total("caves"), flagged: parts.some(({ flagged }) => flagged), findings };
}
