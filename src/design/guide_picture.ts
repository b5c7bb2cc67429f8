// A rough picture as a guide: the setting `sketch`. Only hue counts, so any blue, green and brown will do, however softly they were brushed.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import { distanceField } from "../grid/distance.ts";
import { neighbours, spreadFrom } from "../grid/flood.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { type Size, square, whole } from "../grid/rect.ts";
import { resampledGrid } from "../grid/resample.ts";
import { openPng, type Png } from "../png/header.ts";
import { readPng } from "../png/reader.ts";
import { type Guide, GUIDE_SIDE, GUIDED } from "./guide.ts";

export const LARGEST_SIDE = 8192;

/** Pencil lines, stray colours, and the grey where blue meets brown. They go with whatever is nearest. */
const UNCLEAR = 5;
const KINDS = [GUIDED.none, GUIDED.sea, GUIDED.land, GUIDED.mountains];

/** Each kind's hues run up to so many degrees, from those of the one before. */
const HUES = [[52, GUIDED.mountains], [170, GUIDED.land], [275, GUIDED.sea], [345, UNCLEAR], [360, GUIDED.mountains]];
/** As shares of full brightness: less colour than this is grey, and a grey lighter than that is the paper. */
const LEAST_CHROMA = 0.1, PAPER = 0.8;

function kindOf(rgba: Uint16Array, i: number): number {
  const onPaper = (channel: number): number => 1 - (1 - rgba[i + channel] / 65535) * rgba[i + 3] / 65535;
  const red = onPaper(0), green = onPaper(1), blue = onPaper(2);
  const lightest = Math.max(red, green, blue);
  const chroma = lightest - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) return lightest > PAPER ? GUIDED.none : UNCLEAR;
  const sixths = lightest === red
    ? (green - blue) / chroma
    : lightest === green
    ? 2 + (blue - red) / chroma
    : 4 + (red - green) / chroma;
  const hue = (60 * sixths + 360) % 360;
  return HUES.find(([end]) => hue < end)![1];
}

/** For each kind, how many pixels it has in each cell of a grid that is no finer than the picture. */
async function tally(engine: Engine, png: Png): Promise<Grid<"f32">[]> {
  const cells = whole({ width: Math.min(png.width, GUIDE_SIDE), height: Math.min(png.height, GUIDE_SIDE) });
  const counts = Array.from({ length: UNCLEAR + 1 }, () => blank("f32", cells));
  await readPng(png, ({ x, y, step, rgba }) => {
    engine.advance(0);
    const row = Math.floor(y * cells.height / png.height) * cells.width;
    for (let i = 0; i < rgba.length; i += 4, x += step) {
      counts[kindOf(rgba, i)].data[row + Math.floor(x * cells.width / png.width)]++;
    }
  });
  return counts;
}

function checkColours(engine: Engine, { path, width, height }: Png, counts: Grid<"f32">[]): void {
  const pixelsOf = (kind: number): number => counts[kind].data.reduce((sum, count) => sum + count);
  const unclear = pixelsOf(UNCLEAR);
  const coloured = pixelsOf(GUIDED.sea) + pixelsOf(GUIDED.land) + pixelsOf(GUIDED.mountains);
  const colours = "blue (sea), green (land) or brown (mountains)";
  if (coloured === 0) throw new InputError(`${path} has no ${colours}. A picture of heights goes in --heightmap.`);
  if (unclear > coloured / 4) {
    engine.warn(`Much of ${path} is neither white nor ${colours}, and goes with the nearest part that is.`);
  }
  if (width !== height) engine.note(`${path} is ${width} × ${height}, and is stretched to the square map.`);
}

/** The commonest kind in each cell, or the nearest if it has none. */
function kindsFrom(counts: Grid<"f32">[], size: Size): Uint8Array {
  const shares = KINDS.map((kind) => resampledGrid(counts[kind], size, whole(size)));
  const bestOf = (scores: Float32Array[], cell: number): number =>
    scores.reduce((best, score, n) => score[cell] > scores[best][cell] ? n : best, 0);
  const clear = Int8Array.from(shares[0], (_, cell) => {
    const best = bestOf(shares, cell);
    return shares[best][cell] > 0.2 ? best : -1;
  });
  const nearness = KINDS.map((_, n) => distanceField(size, (cell) => clear[cell] === n).map((way) => -way));
  return Uint8Array.from(clear, (_, cell) => KINDS[bestOf(nearness, cell)]);
}

/** White with brown all around it is a snowy peak, and not paper. */
function fillPeaks(kinds: Uint8Array, size: Size): void {
  const around = new Int32Array(8);
  const isBlank = (cell: number): boolean => kinds[cell] === GUIDED.none;
  const isOpen = (cell: number): boolean =>
    neighbours(size, cell, around) < 8 || around.some((other) => !isBlank(other) && kinds[other] !== GUIDED.mountains);
  const paper = spreadFrom(size, [...kinds.keys()].filter((cell) => isBlank(cell) && isOpen(cell)), isBlank);
  for (const cell of kinds.keys()) if (isBlank(cell) && !paper[cell]) kinds[cell] = GUIDED.mountains;
}

export function openSketch(path: string): Png {
  const png = openPng(path);
  if (Math.max(png.width, png.height) <= LARGEST_SIDE) return png;
  throw new InputError(
    `${path} is ${png.width} × ${png.height}, and a sketch may be ${LARGEST_SIDE} a side: ${GUIDE_SIDE} is enough`,
  );
}

/** Lays the picture over what the guide has already. */
export async function addPicture(engine: Engine, guide: Guide, png: Png): Promise<void> {
  const counts = await tally(engine, png);
  checkColours(engine, png, counts);
  const kinds = kindsFrom(counts, square(GUIDE_SIDE));
  fillPeaks(kinds, square(GUIDE_SIDE));
  kinds.forEach((kind, cell) => {
    if (kind === GUIDED.none) return;
    guide.kinds[cell] = kind;
    guide.heights[cell] = +(kind === GUIDED.mountains);
  });
}
