// The workers' share of a visit to the GPU: packing it into a tray of shared memory, and checking and unpacking what
// comes back.
import transfer from "../../shaders/transfer.wgsl" with { type: "text" };
import { MIB } from "../base/text.ts";
import { type Arrays, bytesPerCell, inBands, type Kind, view } from "../grid/arena.ts";
import { pick } from "../grid/random.ts";
import { crop, type Grid } from "../grid/grid.ts";
import { type Layer, read, readInto } from "../grid/layer.ts";
import { rangeOf } from "../grid/range.ts";
import { grow, overlap, type Rect, square, tilesIn, whole } from "../grid/rect.ts";
import type { Recording } from "./device.ts";
import { poolTask, type Started } from "./pool.ts";

/** The most that any visit sends or gets back for a tile of its window, with room for its parameters besides. */
export const TRAY_BYTES_PER_TILE = 16;
export const TRAY_SPARE_BYTES = 4 * MIB;

/** WebGPU binds a buffer only at multiples of this. */
const ALIGNMENT = 256;
/** The words of Params in transfer.wgsl that come before the values. */
const HEAD_WORDS = 6;
const CHECK = { side: 32, spots: 256 };

/** One of the grids that come back. */
interface Download {
  kind: "u16" | "i32";
  offset: number;
}

export interface LoadedTray {
  tray: SharedArrayBuffer;
  chunk: Rect;
  downloads: Download[];
}

/** Copies a rectangle into `out`, unless one of its values would not fit there. */
function packed(layer: Layer, rect: Rect, out: Arrays[Kind]): boolean {
  const narrows = out.BYTES_PER_ELEMENT < bytesPerCell(layer.kind);
  let fits = true;
  inBands(rect, (band, first) => {
    if (!fits) return;
    if (!narrows) return readInto(layer, { ...band, data: out.subarray(first, first + tilesIn(band)) });
    const { data } = read(layer as Layer<"i32">, band);
    const { lowest, highest } = rangeOf(data);
    fits = lowest >= 0 && highest < 256 ** out.BYTES_PER_ELEMENT;
    out.set(data, first);
  });
  return fits;
}

function record(
  { stage, job }: Started,
  { tray, chunk }: Omit<LoadedTray, "downloads">,
): Recording & Pick<LoadedTray, "downloads"> {
  const { window, commands } = stage.shader!.visit(job, chunk);
  const words = new Int32Array(tray);
  const head = (
    { x, y, width, height }: Rect,
    bits: number,
    extra: number,
  ): number[] => [x - window.x, y - window.y, width, height, bits, extra];
  const passes: Recording["passes"] = [];
  const downloads: Download[] = [];
  let sent = ALIGNMENT;
  let returned = 0;
  /** `more` is the bytes that are already in the tray after the parameters. */
  function addPass(source: string, dispatches: readonly string[], params: ArrayLike<number>, more = 0): void {
    const length = ALIGNMENT * Math.ceil((4 * params.length + more) / ALIGNMENT);
    words.set(params, sent / 4);
    passes.push({ source, dispatches, offset: sent, length });
    sent += length;
  }

  words.set([window.x, window.y, window.width, window.height]);
  for (const command of commands) {
    if ("upload" in command) {
      const { upload: layer, into, outside, narrow } = command;
      const inside = overlap(window, whole(layer));
      const kinds: Kind[] = narrow ? ["u8", "u16", layer.kind] : [layer.kind];
      const size = bytesPerCell(
        kinds.find((kind) => packed(layer, inside, view(kind, tray, sent + 4 * HEAD_WORDS, tilesIn(inside))))!,
      );
      addPass(transfer, [`upload_${into}`], head(inside, 8 * size, outside), size * tilesIn(inside));
    } else if ("download" in command) {
      addPass(transfer, ["download"], head(chunk, command.download, returned / 4));
      downloads.push({ kind: command.download === 16 ? "u16" : "i32", offset: returned });
      returned += 8 * Math.ceil(command.download * tilesIn(chunk) / 64);
    } else {
      addPass(command.source, command.dispatches, command.params);
    }
  }
  return { size: window, passes, sent, returned, downloads };
}

/** The device's grids for a part of the chunk, or the twin's if a narrow one could not hold its values. */
function shadedIn({ stage, job }: Started, { tray, chunk, downloads }: LoadedTray, part: Rect): Grid<"i32">[] {
  const grids = downloads.map(({ kind, offset }) =>
    crop({ ...chunk, data: view(kind, tray, offset, tilesIn(chunk)) }, part)
  );
  const overflowed = grids.some(({ data }, n) => downloads[n].kind === "u16" && data.includes(0xffff));
  return overflowed ? stage.shader!.twin(job, part) : grids;
}

/** A small square where the first grid is steepest, of some spots all over it. On level ground most rules do nothing. */
function busiestPart({ tray, chunk, downloads: [{ kind, offset }] }: LoadedTray): Rect {
  const values = view(kind, tray, offset, tilesIn(chunk));
  const spots = Array.from({ length: CHECK.spots }, (_, n) => pick(n, chunk.x, chunk.y, values.length));
  const stepAt = (i: number): number => Math.abs(values[i] - values[i % chunk.width === 0 ? i : i - 1]);
  const i = spots.reduce((best, spot) => stepAt(spot) > stepAt(best) ? spot : best);
  const spot = { x: chunk.x + i % chunk.width, y: chunk.y + Math.floor(i / chunk.width), ...square(0) };
  return overlap(chunk, grow(spot, CHECK.side / 2));
}

function check(started: Started, loaded: LoadedTray): void {
  const { stage, job } = started;
  const part = busiestPart(loaded);
  const expected = stage.shader!.twin(job, part);
  const agrees = ({ data }: Grid<"i32">, n: number): boolean => data.every((value, i) => value === expected[n].data[i]);
  if (shadedIn(started, loaded, part).every(agrees)) return;
  throw new Error(`its ${stage.name} near (${part.x}, ${part.y}) is not what the CPU gives`);
}

function finish(started: Started, { part, ...loaded }: LoadedTray & { part: Rect }): unknown {
  return started.doChunk(part, shadedIn(started, loaded, part));
}

export const recordTask = poolTask({ module: import.meta.url, name: "record" }, record);
export const checkTask = poolTask({ module: import.meta.url, name: "check" }, check);
export const finishTask = poolTask({ module: import.meta.url, name: "finish" }, finish);
