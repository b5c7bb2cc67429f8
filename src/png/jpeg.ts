// JPEG pictures, decoded whole by a library, and turned upright as a viewer would show them.
import { InputError, messageOf } from "../base/errors.ts";
import { inputFileSize, readStart } from "../base/files.ts";
import { byteSize, MIB } from "../base/text.ts";
import { type Size, tilesIn } from "../grid/rect.ts";

/** The corners of a map of 4096, which is more than a phone's usual photograph has. */
const MOST_PIXELS = 4097 ** 2;
const MOST_FILE_BYTES = 64 * MIB;
/** Measured with no colour subsampling. The library holds every block of every channel as an array of its own. */
const BYTES_PER_PIXEL = 44;

/** The size is that of the upright picture. */
export interface Jpeg extends Size {
  path: string;
  /** How the pixels are stored: EXIF's number, from 1 to 8. */
  orientation: number;
}

/** By EXIF orientation: whether the stored rows are the picture's columns, and then which axes run backwards. */
const STORAGE: Record<number, { transposed?: true; backX?: true; backY?: true } | undefined> = {
  2: { backX: true },
  3: { backX: true, backY: true },
  4: { backY: true },
  5: { transposed: true },
  6: { transposed: true, backX: true },
  7: { transposed: true, backX: true, backY: true },
  8: { transposed: true, backY: true },
};

export function isJpeg(path: string): boolean {
  return inputFileSize(path) > 0 && readStart(path, 3).toHex() === "ffd8ff";
}

function orUnreadable<T>(path: string, read: (bytes: Uint8Array) => T): T {
  const bytes = Deno.readFileSync(path);
  try {
    return read(bytes);
  } catch (error) {
    throw new InputError(`${path} is a JPEG that cannot be read (${messageOf(error)}): export it again, as PNG`);
  }
}

/** Reads the header, and refuses a picture that is too large to decode. */
export async function openJpeg(path: string): Promise<Jpeg> {
  const refusal = (found: string, most: string): InputError =>
    new InputError(`${path} is ${found}, and a JPEG may have ${most}: make it smaller, or export it as PNG`);
  const bytes = inputFileSize(path);
  if (bytes > MOST_FILE_BYTES) throw refusal(byteSize(bytes), byteSize(MOST_FILE_BYTES));
  const { imageSize } = await import("npm:image-size@2.4.0");
  const { width, height, orientation = 1 } = orUnreadable(path, imageSize);
  if (width * height > MOST_PIXELS) throw refusal(`${width} × ${height}`, "as many pixels as 4097 × 4097");
  const upright = STORAGE[orientation]?.transposed ? { width: height, height: width } : { width, height };
  return { path, orientation, ...upright };
}

/** The most memory that decoding takes. */
export function decodingBytes(jpeg: Jpeg): number {
  return BYTES_PER_PIXEL * tilesIn(jpeg);
}

/** Red, green and blue for each pixel of the upright picture, row by row. */
export async function decodeJpeg({ path, width, height, orientation }: Jpeg): Promise<Uint8Array> {
  const { decode } = await import("npm:jpeg-js@0.4.4");
  const limits = { maxResolutionInMP: MOST_PIXELS / 1e6 };
  const stored = orUnreadable(path, (bytes) => decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits }));
  if (!STORAGE[orientation]) return stored.data;

  const { transposed, backX, backY } = STORAGE[orientation];
  const upright = new Uint8Array(stored.data.length);
  for (let y = 0, to = 0; y < height; y++) {
    const row = backY ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = backX ? width - 1 - x : x;
      const from = 3 * (transposed ? column * height + row : row * width + column);
      for (let channel = 0; channel < 3; channel++) upright[to++] = stored.data[from + channel];
    }
  }
  return upright;
}
