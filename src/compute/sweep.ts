// The one loop over a map's chunks.
import { setImmediate } from "../base/deps.ts";
import { cut, even, type Rect, tilesIn } from "../grid/rect.ts";

/**
 * Cuts `area` into chunks of about `side`² tiles. They are square for a stage with a wide margin. With a narrow one
 * they are flatter, because a layer's rows lie end to end and long rows are cheaper to move.
 */
export function chunksOf(area: Rect, side: number, margin: number): Rect[] {
  const rows = Math.min(side, Math.max(side / 8, 32 * margin, side * side / area.width));
  const width = even(equalPart(area.width, Math.floor(side * side / rows)));
  return cut(area, { width, height: equalPart(area.height, Math.floor(rows)) });
}

/** Cuts `area` into equal chunks of at most `side` a side. */
export function squaresOf(area: Rect, side: number): Rect[] {
  return cut(area, { width: equalPart(area.width, side), height: equalPart(area.height, side) });
}

/** The length of the fewest equal parts of `length` that are no longer than `most`. */
function equalPart(length: number, most: number): number {
  return Math.ceil(length / Math.ceil(length / Math.max(1, most)));
}

/** A message to a worker costs as much as a light stage spends on 50,000 tiles, so it may carry several chunks. */
const MOST_IN_BATCH = 16;

/** Neighbouring chunks in batches of at most `tiles` tiles. They dwindle toward the end, so that the lanes end together. */
export function batchesOf(chunks: readonly Rect[], tiles: number, lanes: number): Rect[][] {
  const batches: Rect[][] = [];
  for (let first = 0; first < chunks.length; first += batches.at(-1)!.length) {
    const most = Math.min(MOST_IN_BATCH, tiles / tilesIn(chunks[first]), (chunks.length - first) / lanes / 3);
    batches.push(chunks.slice(first, first + Math.max(1, Math.floor(most))));
  }
  return batches;
}

/**
 * Does the chunks, `lanes` at a time, and hands their results to `consume` in order. After a failure no chunk is
 * started, and it rejects only once none is running, so that nothing writes to a layer that is being cleared away.
 */
export async function eachChunk<Chunk, Result>(
  chunks: readonly Chunk[],
  lanes: number,
  doChunk: (chunk: Chunk) => Promise<Result>,
  consume: (result: Result, chunk: Chunk) => void,
): Promise<void> {
  const early = new Map<number, Result>();
  const failures: unknown[] = [];
  let started = 0, consumed = 0;
  async function follow(): Promise<void> {
    try {
      while (started < chunks.length && failures.length === 0) {
        const index = started++;
        early.set(index, await doChunk(chunks[index]));
        while (early.has(consumed) && failures.length === 0) {
          const result = early.get(consumed) as Result;
          early.delete(consumed);
          consume(result, chunks[consumed++]);
        }
      }
    } catch (error) {
      failures.push(error);
    }
  }
  await Promise.all(Array.from({ length: lanes }, follow));
  if (failures.length > 0) throw failures[0];
}

/** Like `Promise.all`, but it rejects only once all have ended. */
export async function allEnded<Works extends Promise<unknown>[]>(
  ...works: Works
): Promise<{ [N in keyof Works]: Awaited<Works[N]> }> {
  await Promise.allSettled(works);
  return await Promise.all(works);
}

/** A turn of the event loop, in which a signal can arrive during long work on the calling thread. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
