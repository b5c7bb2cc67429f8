// Heights in a JPEG. It blurs colours together, so only its brightness can be a height.
import { InputError } from "../../base/errors.ts";
import { write } from "../../grid/layer.ts";
import { tilesIn } from "../../grid/rect.ts";
import { decodeJpeg, openJpeg } from "../../png/jpeg.ts";
import { checkSides, type HeightFile, type Hints } from "../reading.ts";

/** Compression tints a grey pixel by fewer levels than this. */
const SLIGHT_TINT = 8;
const STRAY_SHARE = 0.01;

export async function openJpegHeights(path: string, { heightEncoding }: Hints): Promise<HeightFile> {
  if (heightEncoding !== "auto" && heightEncoding !== "packed") {
    throw new InputError(`${path} is a JPEG, which cannot hold heightEncoding ${heightEncoding}: use the PNG or TIFF`);
  }
  const jpeg = await openJpeg(path);
  checkSides(path, jpeg);
  const { width, height } = jpeg;
  const read: HeightFile["read"] = async (engine, share) => {
    const rgb = await decodeJpeg(jpeg);
    const layer = engine.layer("u16", jpeg);
    const data = new Uint16Array(width);
    let tinted = 0;
    for (let y = 0; y < height; y++) {
      tinted += greyRow(rgb.subarray(3 * width * y), data);
      write(layer, { x: 0, y, width, height: 1, data });
    }
    engine.advance(share);
    if (tinted > STRAY_SHARE * tilesIn(jpeg)) {
      engine.warn(`${path} is in colour, and a JPEG's tints are not heights. Use the grey heightmap behind it.`);
    }
    return { width, height, origin: "picture", layer, terraced: true };
  };
  return { path, width, height, read };
}

/** Gives the number of pixels that are not grey. */
function greyRow(rgb: Uint8Array, levels: Uint16Array): number {
  let tinted = 0;
  for (let x = 0; x < levels.length; x++) {
    const red = rgb[3 * x], green = rgb[3 * x + 1], blue = rgb[3 * x + 2];
    levels[x] = 257 * Math.round((red + green + blue) / 3);
    if (Math.max(red, green, blue) - Math.min(red, green, blue) >= SLIGHT_TINT) tinted++;
  }
  return tinted;
}
