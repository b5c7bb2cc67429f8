// Prints the poster, as SVG and as PNG. It is one piece of work, but on a worker it can be stopped.
import { loadResvg, type ResvgFiles } from "../../base/deps.ts";
import { counted, MIB, quote } from "../../base/text.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import type { Layer } from "../../grid/layer.ts";
import { square, whole } from "../../grid/rect.ts";
import { pngOf } from "../../png/writer.ts";
import type { Chart, Landmark } from "./chart.ts";
import { drawPoster } from "./poster.ts";
import { levelPicture } from "./pyramid.ts";

/** Measured, with some room to spare. */
export const PRESS_BYTES = 200 * MIB;

/** What the poster's typeface lacks. */
const FOREIGN = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N}\p{P}\p{M}\p{Z}\p{Sc}\0-\xff]/u;

interface PressJob extends ResvgFiles {
  chart: Chart;
  ground: Layer<"i32">;
  paths: { svg: string; png: string };
}

/** A thread can start resvg only once. */
let started: Promise<void> | undefined;

/** Gives the landmarks whose names had no room. */
export const pressStage: Stage<PressJob, Landmark[]> = {
  module: import.meta.url,
  name: "press",
  async start({ chart, ground, wasm, fonts, paths }) {
    const { initWasm, Resvg } = await loadResvg();
    await (started ??= initWasm(wasm));
    return () => {
      const { svg, unnamed } = drawPoster(chart, pngOf(levelPicture, ground, whole(ground)));
      Deno.writeTextFileSync(paths.svg, svg);
      const drawing = new Resvg(svg, { font: { fontBuffers: fonts } });
      const image = drawing.render();
      Deno.writeFileSync(paths.png, image.asPng());
      image.free();
      drawing.free();
      return unnamed;
    };
  },
};

export async function printPoster(engine: Engine, job: PressJob): Promise<void> {
  const { title, landmarks } = job.chart;
  const [unnamed] = await engine.sweep(pressStage, job, square(1), { share: 1 });
  if (unnamed.length > 0) {
    const names = `${counted(unnamed.length, "name")}, such as ${quote(unnamed[0].name)}`;
    engine.note(`The poster has no room for ${names}. The site lists them all.`);
  }
  const foreign = [title, ...landmarks.map(({ name }) => name)].find((name) => FOREIGN.test(name));
  if (foreign) {
    engine.warn(`The typeface of poster.png lacks letters of ${quote(foreign)}. poster.svg shows them, in a browser.`);
  }
}
