// The workers' share of the GPU's work: packing a recording into a staging buffer, which is shared memory, and checking
// and unpacking what comes back in it.
import transfer from "../../shaders/transfer.wgsl" with { type: "text" };
import { MIB } from "../base/text.ts";
import { type Arrays, bytesPerCell, inBands, type Kind, view, withArena } from "../grid/arena.ts";
import { crop, type Grid } from "../grid/grid.ts";
import { type Layer, read, readInto } from "../grid/layer.ts";
import { pick } from "../grid/random.ts";
import { rangeOf } from "../grid/range.ts";
import { grow, overlap, type Rect, square, tilesIn, whole } from "../grid/rect.ts";
import type { PackedRecording } from "./device.ts";
import { type PoolTask, poolTask, type Started } from "./pool.ts";

/** The most that any recording sends or gets back for a window of so many tiles, with room for its parameters. */
export function stagingBytes(tiles: number): number {
  return 16 * tiles + 4 * MIB;
}

/** WebGPU binds a buffer only at multiples of this. */
const ALIGNMENT = 256;
/** The words of Params in transfer.wgsl that come before the values. */
const HEAD_WORDS = 6;
const CHECK = { side: 32, spots: 256 };

/** A staging buffer once the device has filled it. */
interface Downloaded {
  staging: SharedArrayBuffer;
  chunk: Rect;
  /** Where each grid is in it. */
  downloads: { kind: "u16" | "i32"; offset: number }[];
}

/** Copies a rectangle into `out`, unless one of its values would not fit there. */
function copyIfFits(layer: Layer, rect: Rect, out: Arrays[Kind]): boolean {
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

function transferParams(rect: Rect, window: Rect, bits: number, extra: number): number[] {
  return [rect.x - window.x, rect.y - window.y, rect.width, rect.height, bits, extra];
}

function pack(
  { stage, job }: Started,
  { staging, chunk }: Omit<Downloaded, "downloads">,
): { recording: PackedRecording; downloads: Downloaded["downloads"] } {
  const { window, commands } = stage.shader!.record(job, chunk);
  const words = new Int32Array(staging);
  const passes: PackedRecording["passes"] = [];
  const downloads: Downloaded["downloads"] = [];
  let sent = ALIGNMENT;
  let returned = 0;
  /** `more` is the bytes that are already in the staging buffer after the parameters. */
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
      const offset = sent + 4 * HEAD_WORDS;
      const kind = kinds.find((kind) => copyIfFits(layer, inside, view(kind, staging, offset, tilesIn(inside))))!;
      const bytes = bytesPerCell(kind);
      const params = transferParams(inside, window, 8 * bytes, outside);
      addPass(transfer, [`upload_${into}`], params, bytes * tilesIn(inside));
    } else if ("download" in command) {
      addPass(transfer, ["download"], transferParams(chunk, window, command.download, returned / 4));
      downloads.push({ kind: command.download === 16 ? "u16" : "i32", offset: returned });
      returned += 8 * Math.ceil(command.download * tilesIn(chunk) / 64);
    } else {
      addPass(command.source, command.dispatches, command.params);
    }
  }
  return { recording: { size: window, passes, sent, returned }, downloads };
}

/** The device's grids for a part of the chunk, or the CPU kernel's if a narrow one could not hold its values. */
function shadedIn({ stage, job }: Started, { staging, chunk, downloads }: Downloaded, part: Rect): Grid<"i32">[] {
  const grids = downloads.map(({ kind, offset }) =>
    crop({ ...chunk, data: view(kind, staging, offset, tilesIn(chunk)) }, part)
  );
  const overflowed = grids.some(({ data }, n) => downloads[n].kind === "u16" && data.includes(0xffff));
  return overflowed ? stage.shader!.cpu(job, part) : grids;
}

/** A small square round the steepest of some random tiles of the first grid, since most rules leave level ground alone. */
function steepestPart({ staging, chunk, downloads: [{ kind, offset }] }: Downloaded): Rect {
  const values = view(kind, staging, offset, tilesIn(chunk));
  const spots = Array.from({ length: CHECK.spots }, (_, n) => pick(n, chunk.x, chunk.y, values.length));
  const stepAt = (i: number): number => Math.abs(values[i] - values[i % chunk.width === 0 ? i : i - 1]);
  const i = spots.reduce((best, spot) => stepAt(spot) > stepAt(best) ? spot : best);
  const spot = { x: chunk.x + i % chunk.width, y: chunk.y + Math.floor(i / chunk.width), ...square(0) };
  return overlap(chunk, grow(spot, CHECK.side / 2));
}

function check(started: Started, downloaded: Downloaded): void {
  const { stage, job } = started;
  const part = steepestPart(downloaded);
  const expected = stage.shader!.cpu(job, part);
  const agrees = ({ data }: Grid<"i32">, n: number): boolean => data.every((value, i) => value === expected[n].data[i]);
  if (shadedIn(started, downloaded, part).every(agrees)) return;
  throw new Error(`its ${stage.name} near (${part.x}, ${part.y}) is not what the CPU gives`);
}

function finish(started: Started, { part, ...downloaded }: Downloaded & { part: Rect }): unknown {
  return started.doChunk(part, shadedIn(started, downloaded, part));
}

function stagingTask<Input, Result>(
  name: string,
  work: (started: Started, input: Input) => Result,
): PoolTask<Input, Result> {
  return poolTask({ module: import.meta.url, name }, (started, input) => withArena(() => work(started, input)));
}

export const packTask = stagingTask("pack", pack);
export const checkTask = stagingTask("check", check);
export const finishTask = stagingTask("finish", finish);
