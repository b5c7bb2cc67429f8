// The file of a guide picture, which is a PNG or a JPEG.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import { nextTurn } from "../compute/sweep.ts";
import type { Size } from "../grid/rect.ts";
import { openPng } from "../png/header.ts";
import { decodeJpeg, decodingBytes, isJpeg, openJpeg } from "../png/jpeg.ts";
import { readPng } from "../png/reader.ts";
import { GUIDE_SIDE } from "./guide.ts";

const LARGEST_SIDE = 8192;

/** Takes a pixel's place, and its colour on white paper as shares of full brightness. */
export type OnPixel = (x: number, y: number, red: number, green: number, blue: number) => void;

export interface SketchFile extends Size {
  path: string;
  extension: "png" | "jpg";
  /** The memory that reading it takes. */
  bytes: number;
  /** Gives a function that goes over the pixels, as often as it is called. */
  load(engine: Engine): Promise<(onPixel: OnPixel) => Promise<void>>;
}

function pngSketch(path: string): SketchFile {
  const png = openPng(path);
  const scan = (engine: Engine, onPixel: OnPixel): Promise<void> =>
    readPng(png, ({ x, y, step, rgba }) => {
      engine.advance(0);
      const onPaper = (i: number, channel: number): number => 1 - (1 - rgba[i + channel] / 65535) * rgba[i + 3] / 65535;
      for (let i = 0; i < rgba.length; i += 4, x += step) onPixel(x, y, onPaper(i, 0), onPaper(i, 1), onPaper(i, 2));
    });
  const load: SketchFile["load"] = (engine) => Promise.resolve((onPixel) => scan(engine, onPixel));
  return { path, extension: "png", width: png.width, height: png.height, bytes: 0, load };
}

async function jpegSketch(path: string): Promise<SketchFile> {
  const jpeg = await openJpeg(path);
  const { width, height } = jpeg;
  const load: SketchFile["load"] = async (engine) => {
    const rgb = await decodeJpeg(jpeg);
    return async (onPixel) => {
      for (let y = 0, i = 0; y < height; y++) {
        if (y % 256 === 0) await nextTurn();
        engine.advance(0);
        for (let x = 0; x < width; x++, i += 3) onPixel(x, y, rgb[i] / 255, rgb[i + 1] / 255, rgb[i + 2] / 255);
      }
    };
  };
  return { path, extension: "jpg", width, height, bytes: decodingBytes(jpeg), load };
}

export async function openSketch(path: string): Promise<SketchFile> {
  const file = isJpeg(path) ? await jpegSketch(path) : pngSketch(path);
  if (Math.max(file.width, file.height) <= LARGEST_SIDE) return file;
  throw new InputError(
    `${path} is ${file.width} × ${file.height}, and a sketch may be ${LARGEST_SIDE} a side: ${GUIDE_SIDE} is enough`,
  );
}
