// What a revision changed: counted, drawn, and followed up as the server would.
import { join } from "../base/deps.ts";
import { IS_PLAIN_ROCK } from "../caves/ore.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import type { Titled } from "../design/marks.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import type { Rect } from "../grid/rect.ts";
import { type Picture, writePng } from "../png/writer.ts";
import { forageOver } from "../cover/forage.ts";
import { type AllMeshes, heightOf, type MeshName, typeOf } from "../wurm/mesh.ts";
import { GROUND } from "../wurm/tiles.ts";
import { writeGravel } from "./gravel.ts";
import { busyMarkFinder, CHANGE, isWatched, warnOfIdle } from "./idle.ts";

/** Tiles that differ from the old world's. */
export interface Changes {
  /** In the height of the surface or the rock. */
  heights: number;
  /** In their surface type. */
  ground: number;
  /** In the ore of their rock. */
  ore: number;
  /** Underground, by being dug out or reinforced. */
  tunnels: number;
}

interface Comparison {
  before: AllMeshes;
  after: AllMeshes;
}

/** The bits of flags.map that the server clears when a tile's type changes, and those that depend on the new type. */
const CLEARED_FLAGS = 0x20 | 0x100 | 0x200, FORAGE_FLAGS = 0x40 | 0x80;
/** The bits that hold the floor of a cave's exit, which is bare in a new one. */
const EXIT_FLOOR = 0xff0000;

function pairOf({ before, after }: Comparison, name: MeshName, rect: Rect): [Int32Array, Int32Array] {
  return [read(before[name], rect).data, read(after[name], rect).data];
}

/** A tile with a new type loses its damage, its tending and its marks. */
function forgetOldTypes({ after }: Comparison, old: Int32Array, top: Grid<"i32">): void {
  const resources = read(after.resources, top), flags = read(after.flags, top);
  const possible = forageOver(top, after.top.width).data;
  for (let i = 0; i < old.length; i++) {
    if (typeOf(old[i]) === typeOf(top.data[i])) continue;
    resources.data[i] &= ~0xffff;
    flags.data[i] &= ~(CLEARED_FLAGS | FORAGE_FLAGS) | possible[i];
    if (typeOf(top.data[i]) === GROUND.hole) flags.data[i] &= ~EXIT_FLOOR;
  }
  write(after.resources, resources);
  write(after.flags, flags);
}

interface ChangesJob extends Comparison {
  kept: Layer<"u8">;
  raised?: Layer<"u8">;
  marks: readonly Titled[];
}

export const changesStage: Stage<ChangesJob, Changes & { busy: number[] }> = {
  module: import.meta.url,
  name: "changes",
  start(job) {
    const busyIn = busyMarkFinder(job.marks, job.kept.width);
    return (chunk) => {
      const [oldTop, top] = pairOf(job, "top", chunk), [oldRock, rock] = pairOf(job, "rock", chunk);
      const [oldCave, cave] = pairOf(job, "cave", chunk);
      const raised = job.raised && read(job.raised, chunk).data;
      const tiles = blank("u8", chunk);
      const changes = { heights: 0, ground: 0, ore: 0, tunnels: 0 };
      for (let i = 0; i < top.length; i++) {
        const height = +(heightOf(oldTop[i]) !== heightOf(top[i]) || oldRock[i] !== rock[i]);
        const type = +(typeOf(oldTop[i]) !== typeOf(top[i]));
        const isRetyped = +(typeOf(oldCave[i]) !== typeOf(cave[i]));
        const ore = isRetyped & IS_PLAIN_ROCK[typeOf(cave[i])];
        changes.heights += height;
        changes.ground += type;
        changes.ore += ore;
        changes.tunnels += isRetyped - ore;
        tiles.data[i] = height * (CHANGE.height + (raised?.[i] ?? 0) * CHANGE.island) + type * CHANGE.type +
          ore * CHANGE.ore;
      }
      if (changes.ground > 0) forgetOldTypes(job, oldTop, { ...chunk, data: top });
      return { ...changes, busy: changes.heights + changes.ground + changes.ore > 0 ? busyIn(tiles) : [] };
    };
  },
};

const KEY = {
  kept: 0x000000,
  higher: 0xe8590c,
  lower: 0x1971c2,
  ground: 0x2f9e44,
  ore: 0xae3ec9,
  land: 0xf1f3f5,
  water: 0xc5ced6,
  tunnels: 0xf59f00,
};
const [KEPT_INDEX, HIGHER, LOWER, NEW_GROUND, NEW_ORE, LAND, SEA, DUG] = Object.keys(KEY).keys();

export const changesPicture: Picture<Comparison & { kept: Layer<"u8"> }> = {
  module: import.meta.url,
  name: "changes picture",
  format: { palette: Object.values(KEY) },
  draw(job, rect) {
    const [oldTop, top] = pairOf(job, "top", rect), [oldCave, cave] = pairOf(job, "cave", rect);
    const pixels = read(job.kept, rect).data;
    for (let i = 0; i < pixels.length; i++) {
      const rise = heightOf(top[i]) - heightOf(oldTop[i]);
      if (pixels[i]) pixels[i] = KEPT_INDEX;
      else if (rise !== 0) pixels[i] = rise > 0 ? HIGHER : LOWER;
      else if (oldTop[i] !== top[i]) pixels[i] = NEW_GROUND;
      else if (typeOf(oldCave[i]) !== typeOf(cave[i])) pixels[i] = IS_PLAIN_ROCK[typeOf(cave[i])] ? NEW_ORE : DUG;
      else pixels[i] = heightOf(top[i]) >= 0 ? LAND : SEA;
    }
    return pixels;
  },
};

/** Brings the changed tiles' resources and flags up to date, and draws changes.png and the natural gravel in `folder`. */
export async function reportChanges(engine: Engine, job: ChangesJob, folder: string): Promise<Changes> {
  const { before, after, kept, raised } = job;
  const marks = job.marks.filter((mark) => isWatched(mark, raised !== undefined));
  const parts = await engine.sweep(changesStage, { ...job, marks }, kept, { share: 0.4 });
  const busy = new Set(parts.flatMap(({ busy }) => busy));
  warnOfIdle(engine, marks.filter((_, i) => !busy.has(i)));

  const file = { path: join(folder, "changes.png"), width: kept.width, height: kept.height, share: 0.4 };
  await writePng(engine, changesPicture, { before, after, kept }, file);
  await writeGravel(engine, folder, { top: after.top, kept }, 0.2);
  const total = (name: keyof Changes): number => parts.reduce((sum, part) => sum + part[name], 0);
  return { heights: total("heights"), ground: total("ground"), ore: total("ore"), tunnels: total("tunnels") };
}
