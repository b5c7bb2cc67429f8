// A texture or a mask as a PNG.
import { extname } from "../base/deps.ts";
import { createAll } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { clamp } from "../base/numbers.ts";
import { check } from "../base/schema.ts";
import { MIB, quote } from "../base/text.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { rangeOf } from "../grid/range.ts";
import { isSmall } from "../heights/field.ts";
import { filled, type HeightmapLike, SIZE } from "../heights/heightmap.ts";
import { greyPicture, rgbaPicture } from "../pictures/flat.ts";
import { writePng } from "../png/writer.ts";
import { bytesIn, type TextureData } from "./land.ts";
import { checkMask } from "./splat.ts";

export interface WriteOptions extends RunOptions {
  /** Replaces an existing file. */
  force?: boolean;
}

/** What copying an image into a layer leaves to be collected. Measured, with some room to spare. */
const FILLING_BYTES = 24 * MIB;

type Image = TextureData | HeightmapLike;

/** The kind of layer that holds an image's pixels, and each of them. */
function pixelsOf(image: Image): { kind: "i32" | "u8"; at(index: number): number } {
  check("the texture or mask", SIZE, image);
  const { width, height, data } = image;
  if (data instanceof Uint8ClampedArray || (data instanceof Uint8Array && data.length === 4 * width * height)) {
    if (data.length !== 4 * width * height) {
      throw new InputError(
        `the texture is ${width} × ${height}, so its data must be ${4 * width * height} long, got ${data.length}`,
      );
    }
    const bytes = new DataView(data.buffer, data.byteOffset, data.length);
    return { kind: "i32", at: (i) => bytes.getInt32(4 * i) };
  }
  checkMask("the mask", image);
  return { kind: "u8", at: (i) => Math.round(255 * clamp(Math.fround(data[i]), 0, 1)) };
}

export async function saveTexture(image: Image, path: string, options: WriteOptions): Promise<void> {
  const { kind, at } = pixelsOf(image);
  const picture = kind === "u8" ? greyPicture : rgbaPicture;
  if (extname(path).toLowerCase() !== ".png") throw new InputError(`path must end in .png, got ${quote(path)}`);
  const size = { width: image.width, height: image.height };
  await createAll([path], async (draftOf) => {
    const room = { plan: bytesIn(image) + FILLING_BYTES, scratch: `${draftOf(path)}.layers` };
    using run = await Run.open(options, { size, costs: { drawing: 1 }, local: isSmall(size), ...room });
    if (kind === "u8" && rangeOf(image.data).lowest < -0.01) {
      run.tell("warning", "What is below 0 in the mask is black. heightmaps.normalize makes noise or heights a mask.");
    }
    const file = { ...size, path: draftOf(path), share: 1 };
    await run.step("drawing", (engine) => writePng(engine, picture, filled(engine, kind, size, at), file));
  }, { replace: options.force ?? false });
}
