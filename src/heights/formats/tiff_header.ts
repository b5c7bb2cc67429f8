// The size of a TIFF's first picture. The geotiff package finds room for whatever a header claims, and is loaded only
// once the work has begun, so the claims are checked here first.
import { InputError } from "../../base/errors.ts";
import { counted, MIB } from "../../base/text.ts";
import type { Size } from "../../grid/rect.ts";
import { checkSides } from "../reading.ts";
import { type Contents, sliceOf } from "./contents.ts";
import { checkCompression } from "./tiff_codecs.ts";

const TAG = { width: 256, height: 257, compression: 259 };
/** By a field's type. */
const VALUE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const MOST_FIELDS = 1000;
/** The offsets of the largest picture's smallest tiles take this much. */
const MOST_FIELD_BYTES = 32 * MIB;

export function damagedTiff(path: string, cause: string): InputError {
  return new InputError(`${path} is a damaged TIFF: ${cause}. Export or download it again`);
}

export async function tiffSize(contents: Contents): Promise<Size> {
  const { path } = contents;
  const start = await sliceOf(contents, 0, 16);
  const isLittle = start[0] === "I".charCodeAt(0);
  function numberIn(bytes: Uint8Array, position: number, length: number): number {
    if (position + length > bytes.length) throw damagedTiff(path, "the file is cut short");
    const digits = bytes.slice(position, position + length);
    return (isLittle ? digits.reverse() : digits).reduce((sum, digit) => 256 * sum + digit, 0);
  }

  // BigTIFF has counts and offsets of eight bytes.
  const [word, countBytes] = numberIn(start, 2, 2) === 43 ? [8, 8] : [4, 2];
  const fieldBytes = 4 + 2 * word;
  const directory = await sliceOf(contents, numberIn(start, word, word), countBytes + MOST_FIELDS * fieldBytes);
  const numberAt = (position: number, length: number): number => numberIn(directory, position, length);
  const count = numberAt(0, countBytes);
  if (count > MOST_FIELDS) throw damagedTiff(path, `it claims ${counted(count, "field")}`);
  const size = { width: 0, height: 0 };
  for (let i = 0; i < count; i++) {
    const field = countBytes + i * fieldBytes;
    const tag = numberAt(field, 2);
    const valueBytes = VALUE_BYTES[numberAt(field + 2, 2)] ?? 0;
    const length = valueBytes * numberAt(field + 4, word);
    if (length > Math.min(contents.length, MOST_FIELD_BYTES)) throw damagedTiff(path, `its field ${tag} is too long`);
    if (tag === TAG.width) size.width = numberAt(field + 4 + word, valueBytes);
    if (tag === TAG.height) size.height = numberAt(field + 4 + word, valueBytes);
    if (tag === TAG.compression) checkCompression(path, numberAt(field + 4 + word, valueBytes));
  }
  checkSides(path, size);
  return size;
}
