// Marching squares over a field of any size. Each chunk walks its own pieces of every level, and the pieces are then
// joined end to end.
import { InputError } from "../base/errors.ts";
import { roundNumberFrom } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { rangeOf } from "../grid/range.ts";
import { square, whole } from "../grid/rect.ts";
import { isSmall } from "../heights/field.ts";
import { bandsOf } from "../pictures/contour_pixels.ts";
import { type ContourLine, type ContourMap, isClosed, joined } from "./contour_map.ts";
import { cornersOf, levelNumbers, MOST_POINTS, type Sampling, tidy } from "./levels.ts";
import { contourOf } from "./polygons.ts";
import { Walker } from "./walk.ts";

/** Fixed, because the chunks decide the order of the lines and where each ring starts. */
const CHUNK = square(512);

/** Gives how many points the chunk's lines would have. */
export const crossingCountStage: Stage<Sampling, number> = {
  module: import.meta.url,
  name: "crossing count",
  start: (sampling) => (chunk) => {
    const bands = bandsOf(cornersOf(sampling, chunk).heights, sampling.interval);
    const stride = chunk.width + 1;
    let count = 0;
    for (let y = 0; y < chunk.height; y++) count += crossingsInRow(bands, y * stride, stride);
    return count;
  },
};

function crossingsInRow(bands: Int32Array, start: number, stride: number): number {
  let count = 0;
  for (let i = start; i < start + stride - 1; i++) {
    count += Math.abs(bands[i] - bands[i + 1]) + Math.abs(bands[i] - bands[i + stride]);
  }
  return count;
}

/** Gives the chunk's lines by level number. */
export const marchingStage: Stage<Sampling, Map<number, ContourLine[]>> = {
  module: import.meta.url,
  name: "marching",
  start: (sampling) => (chunk) => {
    const { columns, rows, heights } = cornersOf(sampling, chunk);
    const { interval } = sampling;
    const stride = columns.length;
    const bands = bandsOf(heights, interval);
    const levels = levelNumbers(rangeOf(heights), interval);
    const rises = levels.map((): number[] => []);
    for (let row = 0; row < bands.length; row += stride) findRises(bands, row, stride, levels[0], rises);

    return new Map(levels.map((level, n) => {
      const walker = new Walker({
        columns,
        rows,
        isHigh: (x, y) => bands[y * stride + x] >= level,
        crossing(x, y, dx, dy): number {
          const high = heights[y * stride + x], low = heights[(y + dy) * stride + x + dx];
          return (high - level * interval) / (high - low);
        },
      });
      for (const i of rises[n]) walker.search(i % stride, Math.floor(i / stride), 1, 0);
      return [level, walker.lines];
    }));
  },
};

/** Lists where a row rises through each level. Every closed line has such a place, and one pass serves all levels. */
function findRises(bands: Int32Array, start: number, stride: number, first: number, rises: number[][]): void {
  for (let i = start; i < start + stride - 1; i++) {
    for (let level = bands[i] + 1; level <= bands[i + 1]; level++) rises[level - first].push(i);
  }
}

/** Neighbouring chunks work out the point on their border from the same two heights, so the ends match exactly. */
function joinPieces(pieces: ContourLine[]): ContourLine[] {
  const startOf = (line: ContourLine): string => `${line[0]} ${line[1]}`;
  const endOf = (line: ContourLine): string => `${line.at(-2)} ${line.at(-1)}`;
  const lines = pieces.filter(isClosed), open = pieces.filter((piece) => !isClosed(piece));
  const unused = new Map(open.map((piece) => [startOf(piece), piece]));
  const ends = new Set(open.map(endOf));
  // Those that start on the frame go first. What is left then makes rings, which may be begun anywhere.
  for (const first of [...open.filter((piece) => !ends.has(startOf(piece))), ...open]) {
    const parts: ContourLine[] = [];
    for (let piece = unused.get(startOf(first)); piece; piece = unused.get(endOf(piece))) {
      unused.delete(startOf(piece));
      parts.push(parts.length === 0 ? piece : piece.subarray(2));
    }
    if (parts.length > 0) lines.push(joined(parts));
  }
  return lines;
}

function refuseTooMany(points: number, { cells, interval }: Sampling): void {
  if (points <= MOST_POINTS) return;
  // Points go roughly with the number of levels, and with the side or faster. The fifth to spare is for "roughly".
  const excess = 1.2 * points / MOST_POINTS;
  const size = Math.floor(Math.max(cells.width, cells.height) / excess);
  const smaller = size >= 64 ? ` or --size ${2 ** Math.floor(Math.log2(size))}` : "";
  throw new InputError(
    `these contours would have ${counted(points, "point")}, and the limit is ${counted(MOST_POINTS, "point")}: ` +
      `try --interval ${roundNumberFrom(interval * excess)}${smaller}, or write a .png, which has no limit`,
  );
}

/** The contours at the given level numbers, in the field's own coordinates. */
export async function march(engine: Engine, sampling: Sampling, levels: readonly number[]): Promise<ContourMap> {
  const { field, cells, interval } = sampling;
  const frame = whole(field);
  const options = { chunk: CHUNK, local: isSmall(cells) };
  const counts = await engine.sweep(crossingCountStage, sampling, cells, { ...options, share: 0.3 });
  refuseTooMany(counts.reduce((sum, count) => sum + count), sampling);

  const chunks = await engine.sweep(marchingStage, sampling, cells, { ...options, share: 0.6 });
  const [cornerBand] = bandsOf(cornersOf(sampling, whole(square(0))).heights, interval);
  const contours = levels.map((level) => {
    const lines = joinPieces(chunks.flatMap((chunk) => chunk.get(level) ?? []));
    return contourOf(tidy(level * interval), lines, frame, cornerBand >= level);
  });
  const { georeference } = field;
  return { ...frame, interval, contours, ...georeference && { georeference } };
}
