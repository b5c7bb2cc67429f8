// A rough picture as a guide: the setting `sketch`. Only hue counts, so any blue, green and brown will do, however softly they were brushed.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import { distanceField } from "../grid/distance.ts";
import { neighbours, spreadFrom } from "../grid/flood.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { type Size, square, tilesIn, whole } from "../grid/rect.ts";
import { resampledGrid } from "../grid/resample.ts";
import { type Guide, GUIDE_SIDE, GUIDED } from "./guide.ts";
import {
  type Colour,
  faintnessOf,
  kindOf,
  paperOf,
  refuseOtherColours,
  type Swatches,
  UNCLEAR,
  WANTED,
} from "./sketch_colours.ts";
import type { OnPixel, SketchFile } from "./sketch_file.ts";
import { CELL, withoutGrain } from "./sketch_grain.ts";

/** Paper comes first, as `CELL` has it. */
const KINDS = [GUIDED.none, GUIDED.sea, GUIDED.land, GUIDED.mountains];

/** A picture's pixels, and a grid over them that is no finer than they are. */
interface Scan {
  cells: Size;
  cellOf(x: number, y: number): number;
  eachPixel(onPixel: OnPixel): Promise<void>;
}

async function scanOf(engine: Engine, file: SketchFile): Promise<Scan> {
  const width = Math.min(file.width, GUIDE_SIDE), height = Math.min(file.height, GUIDE_SIDE);
  return {
    cells: { width, height },
    cellOf: (x, y) => Math.floor(y * height / file.height) * width + Math.floor(x * width / file.width),
    eachPixel: await file.load(engine),
  };
}

async function swatchesOf({ cells, cellOf, eachPixel }: Scan): Promise<Swatches> {
  const sums = new Float64Array(4 * tilesIn(cells));
  await eachPixel((x, y, red, green, blue) => {
    const at = 4 * cellOf(x, y);
    sums[at] += red;
    sums[at + 1] += green;
    sums[at + 2] += blue;
    sums[at + 3]++;
  });
  const meanAt = (
    at: number,
  ): Colour => [sums[at] / sums[at + 3], sums[at + 1] / sums[at + 3], sums[at + 2] / sums[at + 3]];
  return { ...cells, colours: Array.from({ length: tilesIn(cells) }, (_, cell) => meanAt(4 * cell)) };
}

/** For each kind, how many pixels it has in each cell, once the colour of the paper is taken out. */
async function tally({ cells, cellOf, eachPixel }: Scan, paper: Colour): Promise<Grid<"f32">[]> {
  const counts = Array.from({ length: UNCLEAR + 1 }, () => blank("f32", whole(cells)));
  await eachPixel((x, y, red, green, blue) => {
    counts[kindOf(red / paper[0], green / paper[1], blue / paper[2])].data[cellOf(x, y)]++;
  });
  return counts;
}

interface Colours {
  counts: Grid<"f32">[];
  /** Only of a strict reading. */
  swatches?: Swatches;
}

async function readColours(engine: Engine, file: SketchFile, isStrict: boolean): Promise<Colours> {
  const { path, width, height } = file;
  const scan = await scanOf(engine, file);
  const swatches = isStrict ? await swatchesOf(scan) : undefined;
  const paper: Colour = swatches ? paperOf(swatches) : [1, 1, 1];
  const counts = await tally(scan, paper);

  const pixelsOf = (kind: number): number => counts[kind].data.reduce((sum, count) => sum + count);
  const coloured = pixelsOf(GUIDED.sea) + pixelsOf(GUIDED.land) + pixelsOf(GUIDED.mountains);
  if (coloured === 0) throw new InputError(`${path} has no ${WANTED}. A picture of heights goes in --heightmap.`);
  if (swatches) {
    for (const colour of swatches.colours) colour.forEach((value, channel) => colour[channel] = value / paper[channel]);
    refuseOtherColours(path, swatches);
  }
  if (pixelsOf(UNCLEAR) > coloured / 4) {
    engine.warn(`Much of ${path} is neither white nor ${WANTED}, and goes with the nearest part that is.`);
  }
  if (width !== height) engine.note(`${path} is ${width} × ${height}, and is stretched to the square map.`);
  return { counts, swatches };
}

/** The commonest kind in each cell, or the nearest if it has none. */
function kindsFrom({ counts, swatches }: Colours, size: Size): Uint8Array {
  const shares = KINDS.map((kind) => resampledGrid(counts[kind], size, whole(size)));
  const bestOf = (scores: Float32Array[], cell: number): number =>
    scores.reduce((best, score, n) => score[cell] > scores[best][cell] ? n : best, 0);
  const found = Int8Array.from(shares[0], (_, cell) => {
    const best = bestOf(shares, cell);
    return shares[best][cell] > 0.2 ? best : CELL.unclear;
  });
  const clear = swatches ? withoutGrain(found, size, faintnessOf(swatches, size)) : found;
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

/** Lays the picture over what the guide has already. If `isStrict`, one that is not in our colours is refused. */
export async function addPicture(engine: Engine, guide: Guide, file: SketchFile, isStrict: boolean): Promise<void> {
  const colours = await readColours(engine, file, isStrict);
  const kinds = kindsFrom(colours, square(GUIDE_SIDE));
  fillPeaks(kinds, square(GUIDE_SIDE));
  kinds.forEach((kind, cell) => {
    if (kind === GUIDED.none) return;
    guide.kinds[cell] = kind;
    guide.heights[cell] = +(kind === GUIDED.mountains);
  });
}
