// The header of a GeoTIFF of 32-bit floats. The geotiff package writes only from memory, and never BigTIFF.
import { Buffer } from "../../base/deps.ts";
import { type Size, tilesIn } from "../../grid/rect.ts";
import { type Georeference, placeOf } from "../georeference.ts";
import { GEO_TAG, type GeoKeys, packGeoKeys } from "./geo_keys.ts";

/** A TIFF's type, and how many values of it. */
interface Values {
  type: number;
  count: number;
  bytes: Uint8Array;
}

function values(type: number, array: ArrayBufferView & { length: number }): Values {
  return { type, count: array.length, bytes: new Uint8Array(array.buffer) };
}

const ascii = (text: string): Values => values(2, new TextEncoder().encode(`${text}\0`));
const shorts = (numbers: ArrayLike<number>): Values => values(3, Uint16Array.from(numbers));
const longs = (numbers: number[]): Values => values(4, Uint32Array.from(numbers));
const doubles = (numbers: ArrayLike<number>): Values => values(12, Float64Array.from(numbers));
const longLongs = (numbers: number[]): Values => values(16, BigUint64Array.from(numbers, BigInt));

/** What differs between the two kinds of file: `word` is for offsets, and `tally` for the number of fields. */
interface Flavour {
  signature: number[];
  word(numbers: number[]): Values;
  tally(numbers: number[]): Values;
}

const CLASSIC: Flavour = { signature: [0x4949, 42], word: longs, tally: shorts };
const BIG: Flavour = { signature: [0x4949, 43, 8, 0], word: longLongs, tally: longLongs };

const STRIP_BYTES = 2 ** 16;
const IN_METRES = '<GDALMetadata><Item name="UNITTYPE" sample="0" role="unittype">m</Item></GDALMetadata>';

/** The file's start, its one directory, and then the values that are too long to stand in that. */
function laidOut({ signature, word, tally }: Flavour, fields: Record<number, Values>): Uint8Array {
  const wordBytes = word([0]).bytes.length;
  // They come in order of tag, as the format requires.
  const entries = Object.entries(fields);
  const opening = [shorts(signature), word([2 * wordBytes]), tally([entries.length])].map(({ bytes }) => bytes);
  const long: Uint8Array[] = [];
  let end = Buffer.concat(opening).length + entries.length * (4 + 2 * wordBytes) + wordBytes;
  const directory = entries.flatMap(([tag, { type, count, bytes }]) => {
    const padded = Buffer.concat([bytes], Math.ceil(bytes.length / wordBytes) * wordBytes);
    const start = [shorts([Number(tag), type]).bytes, word([count]).bytes];
    if (padded.length === wordBytes) return [...start, padded];
    long.push(padded);
    end += padded.length;
    return [...start, word([end - padded.length]).bytes];
  });
  return Buffer.concat([...opening, ...directory, word([0]).bytes, ...long], Math.ceil(end / 16) * 16);
}

/** The rows, little-endian and from the north, are to follow it end to end. Past 4 GiB it is a BigTIFF. */
export function floatTiffHeader(size: Size, place: Georeference, geoKeys: GeoKeys = {}): Uint8Array {
  const rowBytes = 4 * size.width;
  const stripRows = Math.min(size.height, Math.ceil(STRIP_BYTES / rowBytes));
  const firstRows = Array.from({ length: Math.ceil(size.height / stripRows) }, (_, i) => i * stripRows);
  const corner = placeOf(place, -0.5, -0.5);
  const keys = packGeoKeys(geoKeys);

  const header = (flavour: Flavour, rowsAt: number): Uint8Array =>
    laidOut(flavour, {
      256: longs([size.width]),
      257: longs([size.height]),
      258: shorts([32]), // bits a sample
      259: shorts([1]), // uncompressed
      262: shorts([1]), // black is zero
      273: flavour.word(firstRows.map((y) => rowsAt + y * rowBytes)),
      277: shorts([1]), // samples a pixel
      278: longs([stripRows]),
      279: longs(firstRows.map((y) => Math.min(stripRows, size.height - y) * rowBytes)),
      284: shorts([1]), // one plane
      339: shorts([3]), // floats
      33550: doubles([place.step.x, -place.step.y, 0]),
      33922: doubles([0, 0, 0, corner.x, corner.y, 0]),
      // From keys that name no system, GDAL makes one up, and then reports errors in it.
      ...Object.keys(geoKeys).length > 0 && { [GEO_TAG.directory]: shorts(keys.directory) },
      ...keys.doubles.length > 0 && { [GEO_TAG.doubles]: doubles(keys.doubles) },
      ...keys.text && { [GEO_TAG.text]: ascii(keys.text) },
      42112: ascii(IN_METRES),
    });
  // Its length does not depend on where the rows are.
  const flavour = header(CLASSIC, 0).length + 4 * tilesIn(size) < 2 ** 32 ? CLASSIC : BIG;
  return header(flavour, header(flavour, 0).length);
}
