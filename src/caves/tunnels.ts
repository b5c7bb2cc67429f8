// Makes pictured caves such as a server would have dug: whole entrances, and floors and ceilings within its limits.
// A floor depends on all of its tunnel, so this goes to and fro among the few blocks that have one, on one thread.
import { counted } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { nextTurn } from "../compute/sweep.ts";
import { withArena } from "../grid/arena.ts";
import { indexIn } from "../grid/grid.ts";
import { read, write } from "../grid/layer.ts";
import { grow, overlap, type Rect, square, tilesIn, whole } from "../grid/rect.ts";
import { cornersOf, edgesOf, IS_ENTRANCE, IS_TUNNEL, LOWEST_CAVE_FLOOR } from "../wurm/caves.ts";
import { dataOf, heightOf, type Meshes, SOLID_CAVE_HEIGHT, tileWord, typeOf, withHeight } from "../wurm/mesh.ts";
import { CAVE, GROUND, IS_OPEN_CAVE } from "../wurm/tiles.ts";
import { BLOCK } from "./blocks.ts";
import { miningActionsOf, type OreSettings } from "./ore.ts";
import { TUNNEL } from "./picture.ts";

/** The most that a tile's floor may span. */
const STEP = 20;
const LOWEST_CEILING = 5;
const MOST_HEADROOM = 255;

/** The words of a block and of the tiles round it. */
interface Window extends Record<keyof Meshes, Int32Array> {
  width: number;
}

/** Changes a tile of a cave or an entrance, or its corners. `i` is its index in the window. */
type Visit = (window: Window, i: number, x: number, y: number) => void;

function isCave(top: number, cave: number): boolean {
  return Boolean(IS_OPEN_CAVE[typeOf(cave)] || IS_ENTRANCE[typeOf(top)]);
}

/** Gives its chunk, if that has a cave. */
export const caveBlocksStage: Stage<Pick<Meshes, "top" | "cave">, Rect[]> = {
  module: import.meta.url,
  name: "cave blocks",
  start: (job) => (chunk) => {
    const top = read(job.top, chunk).data;
    return read(job.cave, chunk).data.some((word, i) => isCave(top[i], word)) ? [chunk] : [];
  },
};

/** Visits a block until its caves stay as they are, and says whether they changed. */
function settleBlock(meshes: Meshes, block: Rect, visit: Visit): boolean {
  const rect = grow(block, 1);
  const [top, rock, cave, resources] = [meshes.top, meshes.rock, meshes.cave, meshes.resources]
    .map((layer) => read(layer, rect));
  const window = { width: rect.width, top: top.data, rock: rock.data, cave: cave.data, resources: resources.data };
  const tiles: number[] = [];
  for (let y = block.y; y < block.y + block.height; y++) {
    for (let i = indexIn(cave, block.x, y), end = i + block.width; i < end; i++) {
      if (isCave(top.data[i], cave.data[i])) tiles.push(i);
    }
  }
  const before = cave.data.slice();
  let rounds = 0;
  do {
    before.set(cave.data);
    for (const i of tiles) visit(window, i, rect.x + i % rect.width, rect.y + Math.floor(i / rect.width));
    // A change runs far in the direction of the visit, and one tile against it.
    tiles.reverse();
    rounds++;
  } while (cave.data.some((word, i) => word !== before[i]));
  write(meshes.top, top);
  write(meshes.cave, cave);
  write(meshes.resources, resources);
  return rounds > 1;
}

/** Visits every tile, and again wherever a neighbouring block has moved a corner, until nothing changes. */
async function settle(engine: Engine, meshes: Meshes, blocks: Rect[], visit: Visit): Promise<void> {
  const waiting = new Set(blocks);
  for (const block of waiting) {
    waiting.delete(block);
    const hasChanged = withArena(() => settleBlock(meshes, block, visit));
    const touches = (other: Rect): boolean => other !== block && tilesIn(overlap(other, grow(block, 1))) > 0;
    if (hasChanged) blocks.filter(touches).forEach((other) => waiting.add(other));
    await nextTurn();
    engine.advance(0);
  }
}

/** The server takes the lowest edge of the rock. Of equals, the one with the least tunnel round it is the way out. */
function lipOf({ rock, cave, width }: Window, i: number): number[] {
  const tunnelsAt = (corner: number): number =>
    cornersOf(corner - width - 1, width).filter((tile) => IS_TUNNEL[typeOf(cave[tile])]).length;
  const ranked = edgesOf(i, width).map((edge) => {
    const [low, high] = edge.map((corner) => heightOf(rock[corner])).sort((a, b) => a - b);
    return { edge, low, high, tunnels: tunnelsAt(edge[0]) + tunnelsAt(edge[1]) };
  });
  return ranked.sort((a, b) => a.low - b.low || a.high - b.high || a.tunnels - b.tunnels)[0].edge;
}

function lipUnder(window: Window, i: number): number[] {
  return typeOf(window.cave[i]) === CAVE.exit ? lipOf(window, i) : [];
}

function hasRoom(window: Window, i: number): boolean {
  const lip = lipUnder(window, i);
  return cornersOf(i, window.width).every((corner) =>
    heightOf(window.rock[corner]) >= (lip.includes(corner) ? LOWEST_CAVE_FLOOR : LOWEST_CEILING)
  );
}

function setCorner(cave: Int32Array, corner: number, floor: number, headroom: number): void {
  cave[corner] = tileWord(typeOf(cave[corner]), headroom, floor);
}

/** Of a dug corner, only a lip has no headroom. */
function isLip(word: number): boolean {
  return dataOf(word) === 0 && heightOf(word) !== SOLID_CAVE_HEIGHT;
}

const dig: Visit = (window, i) => {
  const { top, rock, cave, width } = window;
  if (!IS_OPEN_CAVE[typeOf(cave[i])]) return;
  const lip = lipUnder(window, i);
  for (const corner of lip) {
    setCorner(cave, corner, heightOf(rock[corner]), 0);
    top[corner] = withHeight(top[corner], heightOf(rock[corner]));
  }
  const lipHeight = Math.min(...lip.map((corner) => heightOf(rock[corner])));
  for (const corner of cornersOf(i, width).filter((corner) => !isLip(cave[corner]))) {
    const dug = heightOf(cave[corner]) === SOLID_CAVE_HEIGHT ? Infinity : heightOf(cave[corner]);
    const usual = Math.max(LOWEST_CAVE_FLOOR, heightOf(rock[corner]) - TUNNEL.depth);
    setCorner(cave, corner, Math.min(dug, usual, lipHeight), TUNNEL.height);
  }
};

/** Lowers each corner to within a step of its tile's lowest. */
const deepen: Visit = ({ cave, width }, i) => {
  if (!IS_OPEN_CAVE[typeOf(cave[i])]) return;
  const corners = cornersOf(i, width);
  const most = Math.min(...corners.map((corner) => heightOf(cave[corner]))) + STEP;
  for (const corner of corners) {
    if (!isLip(cave[corner]) && heightOf(cave[corner]) > most) cave[corner] = withHeight(cave[corner], most);
  }
};

/** Raises each corner to within a step of its tile's highest, as far as the rock over it allows. */
const ramp: Visit = ({ rock, cave, width }, i) => {
  if (!IS_OPEN_CAVE[typeOf(cave[i])]) return;
  const corners = cornersOf(i, width);
  const least = Math.max(...corners.map((corner) => heightOf(cave[corner]))) - STEP;
  for (const corner of corners) {
    const floor = Math.min(least, heightOf(rock[corner]) - TUNNEL.height);
    if (!isLip(cave[corner]) && heightOf(cave[corner]) < floor) cave[corner] = withHeight(cave[corner], floor);
  }
};

/** An exit's ceiling meets the rock. */
const openUp: Visit = ({ rock, cave, width }, i) => {
  if (typeOf(cave[i]) !== CAVE.exit) return;
  for (const corner of cornersOf(i, width)) {
    const floor = heightOf(cave[corner]);
    setCorner(cave, corner, floor, Math.min(MOST_HEADROOM, heightOf(rock[corner]) - floor));
  }
};

export async function digTunnels(engine: Engine, meshes: Meshes, settings: OreSettings): Promise<void> {
  const { top, cave } = meshes;
  const found = await engine.sweep(caveBlocksStage, { top, cave }, whole(top), { share: 0.5, chunk: square(BLOCK) });
  const actionsAt = miningActionsOf(settings);
  const mended = { filled: 0, opened: 0, closed: 0 };

  /** Settles the tile's two types, and leaves its corners undug. */
  const retype: Visit = (window, i, x, y) => {
    const { top, cave, resources, width } = window;
    if (IS_OPEN_CAVE[typeOf(cave[i])]) {
      for (const corner of cornersOf(i, width)) setCorner(cave, corner, SOLID_CAVE_HEIGHT, 0);
      const hasCorners = Math.max(x, y) < meshes.top.width - 1;
      if (!hasCorners || !hasRoom(window, i)) {
        cave[i] = tileWord(CAVE.wall, 0, SOLID_CAVE_HEIGHT);
        resources[i] = actionsAt(CAVE.wall, x, y) << 16;
        mended.filled++;
      } else if (typeOf(cave[i]) === GROUND.preparedBridge) cave[i] = tileWord(CAVE.floor, 0, SOLID_CAVE_HEIGHT);
    }
    const isExit = typeOf(cave[i]) === CAVE.exit;
    if (isExit === Boolean(IS_ENTRANCE[typeOf(top[i])])) return;
    top[i] = tileWord(isExit ? GROUND.hole : GROUND.rock, 0, heightOf(top[i]));
    mended[isExit ? "opened" : "closed"]++;
  };

  // After the first `deepen` only lips are out of step. The floors climb to them, and are deepened where rock is low.
  const visits = [retype, dig, deepen, ramp, deepen, openUp];
  for (const visit of visits) {
    await settle(engine, meshes, found.flat(), visit);
    engine.advance(0.5 / visits.length);
  }

  const { filled, opened, closed } = mended;
  if (filled > 0) {
    engine.warn(
      `On ${counted(filled, "tile")}, the pictured cave is left solid: a tunnel needs rock ${LOWEST_CEILING} above ` +
        "the water at all four corners.",
    );
  }
  if (opened > 0) engine.note(`On ${counted(opened, "tile")}, a hole is opened over a cave exit.`);
  if (closed > 0) engine.warn(`On ${counted(closed, "tile")}, a hole or mine door has no cave exit, and is made rock.`);
}
