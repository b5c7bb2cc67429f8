// Writes the poster, as SVG and as PNG. For the PNG resvg draws only the ink, since with the ground it takes four times
// as long.
import { loadResvg, type ResvgFiles } from "../base/deps.ts";
import { counted, MIB, quote } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { copyRect, unfilled } from "../grid/grid.ts";
import { type Layer, read, subsample, write } from "../grid/layer.ts";
import { overlap, square, tilesIn, whole } from "../grid/rect.ts";
import { type Picture, pngOf, writePng } from "../png/writer.ts";
import type { Annotations, Landmark } from "./annotations.ts";
import { drawGround, drawInk, MAP_SIDE, PAPER, PAPER_COLOUR, posterSvg } from "./poster.ts";
import { levelPicture } from "./pyramid.ts";

/** Measured, with some room to spare. */
export const POSTER_BYTES = 120 * MIB;

/** What the poster's typeface lacks. */
const FOREIGN = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N}\p{P}\p{M}\p{Z}\p{Sc}\0-\xff]/u;

interface PosterJob extends ResvgFiles {
  annotations: Annotations;
  /** The whole map's colours, at the poster's size or a power of two smaller. */
  ground: Layer<"i32">;
  paths: { svg: string; png: string };
}

/** A thread can start resvg only once. */
let started: Promise<void> | undefined;

/** Writes the SVG, fills `inks` with premultiplied 0xAABBGGRR, and gives the landmarks whose names had no room. */
export const inkStage: Stage<PosterJob & { inks: Layer<"i32"> }, Landmark[]> = {
  module: import.meta.url,
  name: "ink",
  async start({ annotations, ground, wasm, fonts, paths, inks }) {
    const { initWasm, Resvg } = await loadResvg();
    await (started ??= initWasm(wasm));
    return () => {
      const { ink, unnamed } = drawInk(annotations);
      Deno.writeTextFileSync(paths.svg, posterSvg(drawGround(pngOf(levelPicture, ground, whole(ground))) + ink));
      const drawing = new Resvg(posterSvg(ink), { font: { fontBuffers: fonts } });
      const image = drawing.render();
      write(inks, { ...whole(inks), data: new Int32Array(image.pixels.buffer) });
      image.free();
      drawing.free();
      return unnamed;
    };
  },
};

function inked(colour: number, ink: number): number {
  const clear = 1 - (ink >>> 24) / 255;
  const channel = (shift: number): number =>
    ((ink >> (16 - shift)) & 255) + Math.round(((colour >> shift) & 255) * clear);
  return (channel(16) << 16) | (channel(8) << 8) | channel(0);
}

export const posterPicture: Picture<{ ground: Layer<"i32">; inks: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "poster",
  format: "rgb",
  draw({ ground, inks }, rect) {
    const pixels = unfilled("i32", { ...rect, x: rect.x + PAPER.x, y: rect.y + PAPER.y });
    pixels.data.fill(PAPER_COLOUR);
    const onMap = overlap(pixels, whole(square(MAP_SIDE)));
    if (tilesIn(onMap) > 0) {
      const cells = (first: number, count: number): Int32Array =>
        new Int32Array(count).map((_, i) => (first + i) * ground.width / MAP_SIDE);
      const data = subsample(ground, cells(onMap.x, onMap.width), cells(onMap.y, onMap.height));
      copyRect({ ...onMap, data }, pixels, onMap);
    }
    const { data } = read(inks, rect);
    for (let i = 0; i < data.length; i++) data[i] = data[i] === 0 ? pixels.data[i] : inked(pixels.data[i], data[i]);
    return data;
  },
};

export async function writePoster(engine: Engine, job: PosterJob): Promise<void> {
  const { annotations: { title, landmarks }, ground, paths } = job;
  const { width, height } = PAPER;
  const inks = engine.layer("i32", { width, height });
  // One piece of work, but on a worker it leaves this thread free to hear a signal.
  const [unnamed] = await engine.sweep(inkStage, { ...job, inks }, square(1), { share: 0.7 });
  await writePng(engine, posterPicture, { ground, inks }, { path: paths.png, width, height, share: 0.3 });
  if (unnamed.length > 0) {
    const names = `${counted(unnamed.length, "name")}, such as ${quote(unnamed[0].name)}`;
    engine.note(`The poster has no room for ${names}. The site lists them all.`);
  }
  const foreign = [title, ...landmarks.map(({ name }) => name)].find((name) => FOREIGN.test(name));
  if (foreign) {
    engine.warn(`The typeface of poster.png lacks letters of ${quote(foreign)}. poster.svg shows them, in a browser.`);
  }
}
