// A world in a larger map. Around it, its edge sinks or rises to a level sea floor.
import { clamp, smoothstep } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { distance, type Point, tilesIn } from "../grid/rect.ts";
import { NEVER_MINED } from "../caves/ore.ts";
import { type AllMeshes, heightOf, type MeshName, SOLID_CAVE_HEIGHT, tileWord } from "../wurm/mesh.ts";
import { CAVE, GROUND } from "../wurm/tiles.ts";

/** The edge's own bumps fade over the first of these distances, and its broad shape over the second. */
const FADE = { bumps: 12, edge: 160 };
/** The tiles along the edge that are averaged for its broad shape. */
const EDGE_SPAN = 32;
/** The new sea is as deep as the old at its edge, but deep enough for any ship. */
const SHALLOWEST_FLOOR = -100;
const SILT = 20;

const NEW_SEA = {
  cave: tileWord(CAVE.wall, 0, SOLID_CAVE_HEIGHT),
  resources: NEVER_MINED << 16,
  flags: 0,
};

/** The heights round a map's edge, clockwise from its north-west corner. */
interface Rim {
  heights: Float32Array;
  broad: Float32Array;
  floor: number;
}

interface GrowJob {
  from: AllMeshes;
  to: AllMeshes;
  offset: Point;
  rim: Rim;
}

function rimOf(top: Layer<"i32">): Rim {
  const last = top.width - 1;
  const line = (x: number, y: number, width: number, height: number): number[] =>
    Array.from(read(top, { x, y, width, height }).data, heightOf);
  const sides = [
    line(0, 0, last, 1),
    line(last, 0, 1, last),
    line(1, last, last, 1).reverse(),
    line(0, 1, 1, last).reverse(),
  ];
  const heights = Float32Array.from(sides.flat());
  const averaged = (values: Float32Array): Float32Array =>
    values.map((_, k) => {
      let sum = 0;
      for (let n = -EDGE_SPAN; n <= EDGE_SPAN; n++) sum += values.at((k + n) % values.length)!;
      return sum / (2 * EDGE_SPAN + 1);
    });
  const floor = Math.min(SHALLOWEST_FLOOR, heights.toSorted()[heights.length >> 1]);
  return { heights, broad: averaged(averaged(heights)), floor };
}

/** `x` and `y` count from the old map's corner, and are outside it. */
function floorAt({ heights, broad, floor }: Rim, x: number, y: number): number {
  const last = heights.length / 4;
  const near = { x: clamp(x, 0, last), y: clamp(y, 0, last) };
  const way = distance(near, { x, y });
  if (way >= FADE.edge) return floor;
  const k = near.y === 0
    ? near.x
    : near.x === last
    ? last + near.y
    : near.y === last
    ? 3 * last - near.x
    : 4 * last - near.y;
  const edge = heights[k] + smoothstep(0, FADE.bumps, way) * (broad[k] - heights[k]);
  return Math.round(edge + smoothstep(0, FADE.edge, way) * (floor - edge));
}

export const growStage: Stage<GrowJob> = {
  module: import.meta.url,
  name: "grow",
  start: ({ from, to, offset, rim }) => (chunk) => {
    const old = { ...chunk, x: chunk.x - offset.x, y: chunk.y - offset.y };
    const moved = (name: MeshName, outside = 0): Grid<"i32"> => ({
      ...chunk,
      data: read(from[name], old, outside).data,
    });
    for (const name of ["cave", "resources", "flags"] as const) write(to[name], moved(name, NEW_SEA[name]));
    const top = moved("top"), rock = moved("rock");
    const side = from.top.width;
    for (let y = old.y, i = 0; y < old.y + old.height; y++) {
      for (let x = old.x; x < old.x + old.width; x++, i++) {
        if (x >= 0 && y >= 0 && x < side && y < side) continue;
        const height = floorAt(rim, x, y);
        top.data[i] = tileWord(GROUND.dirt, 0, height);
        rock.data[i] = tileWord(GROUND.rock, 0, Math.max(-32768, height - SILT));
      }
    }
    write(to.top, top);
    write(to.rock, rock);
  },
};

/** `offset` is where the north-west tile of `from` goes. */
export async function growInto(engine: Engine, job: Omit<GrowJob, "rim">): Promise<void> {
  await engine.sweep(growStage, { ...job, rim: rimOf(job.from.top) }, job.to.top, { share: 1 });
}

/** Fills the cave files of a world that has none with plain wall. */
export const solidStage: Stage<Partial<AllMeshes>> = {
  module: import.meta.url,
  name: "solid",
  start: (meshes) => (chunk) => {
    for (const name of ["cave", "resources"] as const) {
      if (meshes[name]) {
        write(meshes[name], { ...chunk, data: allocate("i32", tilesIn(chunk), true).fill(NEW_SEA[name]) });
      }
    }
  },
};
