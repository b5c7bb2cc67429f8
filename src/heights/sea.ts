// A floor for a sea that a file has no depths for. Voids are sea where they reach the edge beside low ground. That is
// decided on a coarse plan, which also says how far each is from the shore.
import { clamp } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { bilinear } from "../grid/bilinear.ts";
import { distanceField } from "../grid/distance.ts";
import { neighbours } from "../grid/flood.ts";
import { blank, indexIn, rowsOf } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { overlap, type Size, tilesIn, whole } from "../grid/rect.ts";
import { inMetres, isSmall, type Scale } from "./field.ts";

/** The sea that a field's heights are measured from. */
export interface Sea extends Scale {
  /** Of open water, in metres. */
  depth: number;
  /** Whether a wide plain exactly at its level is its surface, as in SRTM, and is to get a floor too. */
  floodsFlat?: boolean;
}

const PLAN_SIDE = 512;
/** Its lists of cells and its distances. */
export const SEA_PLAN_BYTES = 48 * PLAN_SIDE ** 2;

/** A shore is no higher than so many metres, and what it would rise at this slope between two samples. */
const SHORE = { metres: 10, slope: 0.1 };
/** Ground this many times as high as a shore is where a survey was cut off, unless it is only a stretch of cliffs. */
const CLIFF = 10;
/** Ground deeper than this is a sea floor of the file's own, which the voids beside it are to continue. */
const SHALLOW_METRES = 3;
/** As shares of the ground around a body of voids: the least shore that makes it a sea, and the most cliffs. */
const LEAST_SHORE = 0.05, MOST_CLIFFS = 0.2;

/** The floor starts at this share of the full depth, which it reaches at this share of the field's longer side. */
const SHELF = { start: 1 / 30, width: 0.05 };

/** With this share of a field exactly at one height, that is water and not ground. */
export const FLAT_SHARE = 0.05;

interface Planned {
  layer: Layer<"f32">;
  /** Samples along a cell of the plan. */
  stride: number;
  /** The height of samples that are the sea's surface. NaN for none. */
  flat: number;
}

const HOLDS = { voids: 1, ground: 2 };

interface Cells {
  /** The lowest sample in each cell, or Infinity. */
  lowest: Layer<"f32">;
  holds: Layer<"u8">;
}

/** Sweeps the plan, and gives the number of samples at `flat`. */
export const seaPlanStage: Stage<Planned & Cells, number> = {
  module: import.meta.url,
  name: "sea plan",
  start: ({ layer, stride, flat, ...cells }) => (chunk) => {
    const { x, y, width, height } = chunk;
    const covered = { x: x * stride, y: y * stride, width: width * stride, height: height * stride };
    const lowest = blank("f32", chunk), holds = blank("u8", chunk);
    lowest.data.fill(Infinity);
    let flats = 0;
    for (const [row, rowY] of rowsOf(read(layer, overlap(covered, whole(layer))))) {
      const first = indexIn(chunk, x, Math.floor(rowY / stride));
      for (let i = 0; i < row.length; i++) {
        const cell = first + Math.floor(i / stride);
        if (row[i] === flat) flats++;
        else holds.data[cell] |= Number.isNaN(row[i]) ? HOLDS.voids : HOLDS.ground;
        if (row[i] < lowest.data[cell]) lowest.data[cell] = row[i];
      }
    }
    write(cells.lowest, lowest);
    write(cells.holds, holds);
    return flats;
  },
};

interface Plan extends Size {
  /** Of each cell's lowest sample, above the sea. */
  metres: Float32Array;
  holds: Uint8Array;
}

/** Cells with voids that touch each other, and the cells with ground among them and around them. */
interface Body {
  cells: number[];
  rim: number[];
}

function* bodiesAtEdge(plan: Plan): Generator<Body> {
  const around = new Int32Array(8);
  const hasVoids = (cell: number): boolean => (plan.holds[cell] & HOLDS.voids) !== 0;
  const seenBy = new Int32Array(tilesIn(plan)).fill(-1);
  for (let seed = 0; seed < seenBy.length; seed++) {
    if (!hasVoids(seed) || seenBy[seed] >= 0 || neighbours(plan, seed, around) === 8) continue;
    const cells = [seed], rim: number[] = [];
    seenBy[seed] = seed;
    for (const cell of cells) {
      if (plan.metres[cell] < Infinity) rim.push(cell);
      for (let k = neighbours(plan, cell, around) - 1; k >= 0; k--) {
        if (seenBy[around[k]] === seed) continue;
        seenBy[around[k]] = seed;
        (hasVoids(around[k]) ? cells : rim).push(around[k]);
      }
    }
    yield { cells, rim };
  }
}

/** 1 for each cell whose voids are sea. `shore` is the metres that a shore may be high. */
function seaCells(plan: Plan, shore: number): Uint8Array {
  const { metres } = plan;
  const isSea = new Uint8Array(tilesIn(plan)), isCoast = isSea.slice(), isCut = isSea.slice();
  for (const { cells, rim } of bodiesAtEdge(plan)) {
    const shareOf = (low: number, high: number): number =>
      rim.filter((cell) => metres[cell] >= low && metres[cell] <= high).length / rim.length;
    if (!(shareOf(-SHALLOW_METRES, shore) >= LEAST_SHORE)) continue;
    const cliff = shareOf(CLIFF * shore, Infinity) > MOST_CLIFFS ? CLIFF * shore : Infinity;
    for (const cell of cells) isSea[cell] = 1;
    for (const cell of rim) (metres[cell] < -SHALLOW_METRES || metres[cell] > cliff ? isCut : isCoast)[cell] = 1;
  }
  if (!isCut.includes(1)) return isSea;
  // One body may be sea on one side of a survey, and unsurveyed ground on another.
  const [toCoast, toCut] = [isCoast, isCut].map((marks) => distanceField(plan, (cell) => marks[cell] === 1));
  return isSea.map((sea, cell) => +(sea === 1 && toCoast[cell] <= toCut[cell]));
}

interface Flooding extends Planned {
  sea: Sea;
  isSea: Layer<"u8">;
  /** From each cell to the nearest ground, in widths of the shelf. */
  offshore: Layer<"f32">;
}

/** Gives how many voids, and how many samples at `flat`, became sea. */
export const seaFloorStage: Stage<Flooding, { voids: number; flats: number }> = {
  module: import.meta.url,
  name: "sea floor",
  start: ({ layer, stride, flat, sea, ...plan }) => (chunk) => {
    const grid = read(layer, chunk);
    const cells = {
      x: Math.floor(chunk.x / stride) - 1,
      y: Math.floor(chunk.y / stride) - 1,
      width: Math.ceil(chunk.width / stride) + 3,
      height: Math.ceil(chunk.height / stride) + 3,
    };
    const isSea = read(plan.isSea, cells), offshore = read(plan.offshore, cells, "nearest");
    let voids = 0, flats = 0;
    for (const [row, y] of rowsOf(grid)) {
      for (let i = 0, x = chunk.x; i < row.length; i++, x++) {
        if (row[i] === flat) flats++;
        else if (!Number.isNaN(row[i])) continue;
        else if (isSea.data[indexIn(cells, Math.floor(x / stride), Math.floor(y / stride))]) voids++;
        else continue;
        const east = (x + 0.5) / stride - 0.5 - cells.x, south = (y + 0.5) / stride - 0.5 - cells.y;
        const way = clamp(bilinear(offshore, east, south), 0, 1);
        const share = SHELF.start + (1 - SHELF.start) * way * (2 - way);
        row[i] = sea.seaLevel - share * sea.depth / sea.metres;
      }
    }
    if (voids + flats > 0) write(layer, grid);
    return { voids, flats };
  },
};

/** Gives the sea's samples a floor, in place, and counts them. `cellMetres` is the way between two samples. */
export async function floodSea(
  engine: Engine,
  layer: Layer<"f32">,
  sea: Sea,
  cellMetres: number,
): Promise<{ voids: number; flats: number }> {
  const stride = Math.ceil(Math.max(layer.width, layer.height) / PLAN_SIDE);
  const size = { width: Math.ceil(layer.width / stride), height: Math.ceil(layer.height / stride) };
  const local = isSmall(layer);
  const side = Math.max(1, Math.floor(engine.chunkSide / stride));
  const cells = { lowest: engine.layer("f32", size), holds: engine.layer("u8", size) };
  const planWith = (flat: number): Promise<number[]> =>
    engine.sweep(seaPlanStage, { layer, stride, flat, ...cells }, size, {
      local,
      chunk: { width: side, height: side },
    });

  const awash = (await planWith(sea.floodsFlat ? sea.seaLevel : NaN)).reduce((sum, count) => sum + count);
  const hasFlat = awash >= FLAT_SHARE * tilesIn(layer);
  const flat = hasFlat ? sea.seaLevel : NaN;
  if (awash > 0 && !hasFlat) await planWith(flat);

  const all = whole(size);
  const metres = read(cells.lowest, all).data.map((sample) => inMetres(sample, sea));
  const holds = read(cells.holds, all).data;
  const isSea = seaCells({ ...size, metres, holds }, SHORE.metres + SHORE.slope * cellMetres);
  const flooded = { voids: 0, flats: 0 };
  if (isSea.includes(1) || hasFlat) {
    const shelf = SHELF.width * Math.max(size.width, size.height);
    const ways = distanceField(size, (cell) => isSea[cell] ? holds[cell] > HOLDS.voids : holds[cell] > 0);
    // The plan's layers have been read, and are free to hold what follows from them.
    write(cells.holds, { ...all, data: isSea });
    write(cells.lowest, { ...all, data: ways.map((way) => way / shelf) });
    const job = { layer, stride, flat, sea, isSea: cells.holds, offshore: cells.lowest };
    for (const { voids, flats } of await engine.sweep(seaFloorStage, job, layer, { local })) {
      flooded.voids += voids;
      flooded.flats += flats;
    }
  }
  engine.release(cells.lowest, cells.holds);
  return flooded;
}
