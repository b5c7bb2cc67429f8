// Pictures to lay over a world's map: what a revision spares, and what it has changed.
import { hex } from "../base/colour.ts";
import { IS_PLAIN_ROCK } from "../caves/ore.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate, withArena } from "../grid/arena.ts";
import { blank, copyRect, type Grid, indexIn } from "../grid/grid.ts";
import { type Layer, read } from "../grid/layer.ts";
import { type Rect, square, whole } from "../grid/rect.ts";
import { type Picture, pngOf } from "../png/writer.ts";
import { heightOf, typeOf } from "../wurm/mesh.ts";
import type { OldMeshes } from "./copy.ts";

export interface Overlay {
  /** A PNG for each side, halving from the finest. A pixel shows any tile in it, so that a lone house is not lost. */
  pictures: Map<number, Uint8Array<ArrayBuffer>>;
  /** What each CSS colour stands for, and how many tiles have it. */
  key: { name: string; colour: string; tiles: number }[];
}

/** How the tiles of one value are shown. */
export interface Shade {
  name: string;
  value: number;
  colour: number;
}

/** The values of the tiles that differ. A later one covers an earlier. */
export const DIFFERS = { none: 0, ore: 1, ground: 2, lower: 3, higher: 4, tunnels: 5 } as const;

const SIDES = { most: 4096, least: 256 };
/** A multiple of any stride, and no larger than the smallest map. */
const CHUNK = square(256);

type Subject = { kept: Layer<"u8"> } | { before: OldMeshes; after: OldMeshes };

function differences(before: OldMeshes, after: OldMeshes, chunk: Rect): Grid<"u8"> {
  const [oldTop, top] = [before.top, after.top].map((layer) => read(layer, chunk).data);
  const [oldCave, cave] = [before.cave, after.cave].map((layer) => layer && read(layer, chunk).data);
  const tiles = blank("u8", chunk);
  for (let i = 0; i < top.length; i++) {
    const rise = heightOf(top[i]) - heightOf(oldTop[i]);
    const isRetyped = oldCave && cave && typeOf(oldCave[i]) !== typeOf(cave[i]);
    if (isRetyped && !IS_PLAIN_ROCK[typeOf(cave[i])]) tiles.data[i] = DIFFERS.tunnels;
    else if (rise !== 0) tiles.data[i] = rise > 0 ? DIFFERS.higher : DIFFERS.lower;
    else if (typeOf(oldTop[i]) !== typeOf(top[i])) tiles.data[i] = DIFFERS.ground;
    else if (isRetyped) tiles.data[i] = DIFFERS.ore;
  }
  return tiles;
}

/** The greatest value in each square of `stride`. Not from the arena, since it outlives the task. */
function maxPooled({ x, y, width, height, data }: Grid<"u8">, stride: number): Grid<"u8"> {
  const columns = width / stride, rows = height / stride;
  const cells = new Uint8Array(columns * rows);
  for (let row = 0; row < height; row++) {
    const start = Math.floor(row / stride) * columns;
    for (let column = 0; column < width; column++) {
      const cell = start + Math.floor(column / stride);
      cells[cell] = Math.max(cells[cell], data[row * width + column]);
    }
  }
  return { x: x / stride, y: y / stride, width: columns, height: rows, data: cells };
}

export const overlayStage: Stage<Subject & { stride: number }, { cells: Grid<"u8">; counts: Uint32Array }> = {
  module: import.meta.url,
  name: "overlay",
  start: (job) => (chunk) => {
    const tiles = "kept" in job ? read(job.kept, chunk) : differences(job.before, job.after, chunk);
    const counts = new Uint32Array(256);
    for (const value of tiles.data) counts[value]++;
    return { cells: maxPooled(tiles, job.stride), counts };
  },
};

export const overlayPicture: Picture<{ cells: Grid<"u8">; colours: Int32Array }> = {
  module: import.meta.url,
  name: "overlay picture",
  format: "rgba",
  draw({ cells, colours }, { x, y, width, height }) {
    const pixels = allocate("i32", width * height);
    for (let row = 0; row < height; row++) {
      const start = indexIn(cells, x, y + row);
      for (let column = 0; column < width; column++) pixels[row * width + column] = colours[cells.data[start + column]];
    }
    return pixels;
  },
};

/** Tiles that have no shade are left clear. */
export async function overlayOf(engine: Engine, subject: Subject, shades: readonly Shade[]): Promise<Overlay> {
  const map = "kept" in subject ? subject.kept : subject.after.top;
  const side = Math.min(map.width, SIDES.most);
  let cells: Grid<"u8"> = { ...whole(square(side)), data: new Uint8Array(side * side) };
  const key = shades.map(({ name, colour }) => ({ name, colour: `#${hex(colour)}`, tiles: 0 }));
  await engine.sweep(overlayStage, { ...subject, stride: map.width / side }, map, {
    chunk: CHUNK,
    consume(part) {
      copyRect(part.cells, cells, part.cells);
      shades.forEach(({ value }, i) => key[i].tiles += part.counts[value]);
    },
  });

  const colours = new Int32Array(256);
  for (const { value, colour } of shades) colours[value] = (colour << 8) | 0xff;
  const pictures: Overlay["pictures"] = new Map();
  for (; cells.width >= SIDES.least; cells = maxPooled(cells, 2)) {
    pictures.set(cells.width, withArena(() => pngOf(overlayPicture, { cells, colours }, whole(cells))));
  }
  return { pictures, key };
}
