// A TIFF's colours, palette or transparency, as the pixels that the same picture would have in a PNG.
import { InputError } from "../../base/errors.ts";
import { SHAPE_TOP } from "../units.ts";
import { COMPRESSION } from "./tiff_codecs.ts";
import { compressionOf, type Image, SAMPLE_FORMAT } from "./tiff_windows.ts";

export const SHADING = { whiteIsZero: 0, blackIsZero: 1, rgb: 2, palette: 3 };
const PREMULTIPLIED = 1, UNMULTIPLIED = 2;

export interface Bands {
  shading: number;
  /** How many of a pixel's samples are read: its grey or colours, and then any alpha. */
  count: number;
  hasAlpha: boolean;
  /** All the reds, then the greens and then the blues. */
  palette: ArrayLike<number>;
}

export async function bandsOf(path: string, image: Image): Promise<Bands> {
  const shading = image.fileDirectory.getValue("PhotometricInterpretation") ?? SHADING.blackIsZero;
  const colours = shading === SHADING.rgb ? 3 : 1;
  const samples = image.getSamplesPerPixel();
  const extra = image.fileDirectory.getValue("ExtraSamples")?.[0];
  const hasAlpha = samples > colours && (extra === PREMULTIPLIED || extra === UNMULTIPLIED);
  const isLevels = image.getSampleFormat() === SAMPLE_FORMAT.unsigned && image.getBitsPerSample() <= 16;

  if (samples > 1 && compressionOf(image) === COMPRESSION.jpeg) {
    throw new InputError(`${path} is in colour, and JPEG compression has blurred that: use the heights behind it`);
  }
  if (shading > SHADING.palette || (shading !== SHADING.blackIsZero && !isLevels) || samples < colours) {
    throw new InputError(
      `${path} has colours that are not grey or RGB of up to 16 bits: ` +
        "save it as PNG, or pick the band with `gdal_translate -b 1`",
    );
  }
  if (colours === 1 && samples > 1 && !hasAlpha) {
    throw new InputError(
      `${path} has ${samples} bands: pick the one with the heights, as \`gdal_translate -b 1\` does`,
    );
  }
  const palette = await image.fileDirectory.loadValue("ColorMap") ?? [];
  return { shading, count: colours + Number(hasAlpha), hasAlpha, palette };
}

/** Makes four samples from 0 to 65535 of each pixel. One that is all `noData` is transparent. */
export function expander(image: Image, bands: Bands, noData: number): (samples: ArrayLike<number>) => Uint16Array {
  const { shading, count, hasAlpha, palette } = bands;
  const levels = 2 ** image.getBitsPerSample();
  const scale = SHAPE_TOP / (levels - 1);
  const next = shading === SHADING.rgb ? 1 : 0;
  const isPremultiplied = image.fileDirectory.getValue("ExtraSamples")?.[0] === PREMULTIPLIED;
  const levelOf = (sample: number, channel: number): number => {
    // Some programs fill a palette's low bytes with zeros, and others repeat the high ones.
    if (shading === SHADING.palette) return 257 * (palette[channel * levels + sample] >> 8);
    return scale * (shading === SHADING.whiteIsZero ? levels - 1 - sample : sample);
  };
  return (samples) => {
    const rgba = new Uint16Array(4 * samples.length / count);
    for (let i = 0, at = 0; i < samples.length; i += count, at += 4) {
      const alpha = hasAlpha ? scale * samples[i + count - 1] : SHAPE_TOP;
      const gain = isPremultiplied && alpha > 0 ? SHAPE_TOP / alpha : 1;
      for (let c = 0; c < 3; c++) rgba[at + c] = Math.min(SHAPE_TOP, gain * levelOf(samples[i + c * next], c) + 0.5);
      const isVoid = samples[i] === noData && samples[i + next] === noData && samples[i + 2 * next] === noData;
      rgba[at + 3] = isVoid ? 0 : alpha;
    }
    return rgba;
  };
}
