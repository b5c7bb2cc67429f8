// A picture of the whole map, cut into square PNGs at full size and at each halving of it. Every level is the mean of
// the one below, so that woods and shores stay smooth from afar.
import type { Engine, Stage } from "../compute/stage.ts";
import { type Address, addressOf, load } from "../compute/thread.ts";
import { type Grid, rowOf, rowsOf, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { cut, type Point, square, whole } from "../grid/rect.ts";
import { type Picture, pngOf } from "../png/writer.ts";
import type { TileView } from "./annotations.ts";

export const TILES_FOLDER = "tiles";

/** The side of the PNGs. */
export function pixelsFor(size: number): number {
  return Math.min(size, 512);
}

/** Tiles to a pixel at each level, up to the one at which the map is one PNG. */
function stridesFor(size: number): number[] {
  return Array.from({ length: Math.log2(size / pixelsFor(size)) + 1 }, (_, level) => 1 << level);
}

/** In reading order. The site's page builds the same names. */
function namesAt(view: TileView, size: number, stride: number): string[] {
  const pixels = pixelsFor(size);
  const nameOf = ({ x, y }: Point): string => `${TILES_FOLDER}/${view}-${stride}-${x / pixels}-${y / pixels}.png`;
  return cut(whole(square(size / stride)), square(pixels)).map(nameOf);
}

export function tileNames(view: TileView, size: number): string[] {
  return stridesFor(size).flatMap((stride) => namesAt(view, size, stride));
}

export function isTileName(name: string): boolean {
  return /^(terrain|ore)-\d+-\d+-\d+\.png$/.test(name);
}

/** A layer of colours, as it is. */
export const levelPicture: Picture<Layer<"i32">> = {
  module: import.meta.url,
  name: "level",
  format: "rgb",
  draw: (colours, rect) => read(colours, rect).data,
};

/** Red and blue are summed in one word, since neither sum can reach the other's bits. */
function halveRow(north: Int32Array, south: Int32Array, out: Int32Array): void {
  for (let x = 0; x < out.length; x++) {
    const nw = north[2 * x], ne = north[2 * x + 1], sw = south[2 * x], se = south[2 * x + 1];
    const redBlue = (nw & 0xff00ff) + (ne & 0xff00ff) + (sw & 0xff00ff) + (se & 0xff00ff) + 0x020002;
    const green = (nw & 0xff00) + (ne & 0xff00) + (sw & 0xff00) + (se & 0xff00) + 0x0200;
    out[x] = ((redBlue >> 2) & 0xff00ff) | ((green >> 2) & 0xff00);
  }
}

function halved(colours: Grid<"i32">): Grid<"i32"> {
  const half = unfilled("i32", { x: colours.x / 2, y: colours.y / 2, ...square(colours.width / 2) });
  for (const [row, y] of rowsOf(half)) halveRow(rowOf(colours, 2 * y), rowOf(colours, 2 * y + 1), row);
  return half;
}

interface LevelJob {
  /** A picture in RGB, and what it is drawn from. */
  picture: Address;
  subject: unknown;
  side: number;
  paths: string[];
  /** These get the colours, as they are and halved. */
  copy?: Layer<"i32">;
  next?: Layer<"i32">;
}

export const levelStage: Stage<LevelJob> = {
  module: import.meta.url,
  name: "level tiles",
  async start({ picture, subject, side, paths, copy, next }) {
    const { draw } = await load<Picture<unknown>>(picture);
    return (chunk) => {
      const grid = { ...chunk, data: draw(subject, chunk) as Int32Array };
      const path = paths[(chunk.y * side / chunk.height + chunk.x) / chunk.width];
      Deno.writeFileSync(path, pngOf(levelPicture, { kind: "i32", ...square(side), store: { grid } }, chunk));
      if (copy) write(copy, grid);
      if (next) write(next, halved(grid));
    };
  },
};

export interface Pyramid<Subject> {
  view: TileView;
  picture: Picture<Subject>;
  subject: Subject;
  size: number;
  /** Levels of at most this side are wanted afterwards. */
  keep?: number;
}

/** Writes each PNG to `pathOf` its name. Gives the colours of the levels that are kept, the largest first. */
export async function writePyramid<Subject>(
  engine: Engine,
  { view, picture, subject, size, keep = 0 }: Pyramid<Subject>,
  pathOf: (name: string) => string,
): Promise<Layer<"i32">[]> {
  const pixels = pixelsFor(size);
  const kept: Layer<"i32">[] = [];
  let colours: Layer<"i32"> | undefined;
  for (const stride of stridesFor(size)) {
    const side = size / stride;
    const source = colours
      ? { picture: addressOf(levelPicture), subject: colours }
      : { picture: addressOf(picture), subject };
    const copy = !colours && side <= keep ? engine.layer("i32", square(side)) : undefined;
    const next = side > pixels ? engine.layer("i32", square(side / 2)) : undefined;
    const job = { ...source, side, paths: namesAt(view, size, stride).map(pathOf), copy, next };
    await engine.sweep(levelStage, job, square(side), { share: 0.75 / stride ** 2, chunk: square(pixels) });
    if (side <= keep) kept.push(colours ?? copy!);
    else if (colours) engine.release(colours);
    colours = next;
  }
  return kept;
}
