// Cutting a TIFF into windows that can each be read with little memory.
import { Buffer, type loadGeoTiff } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { byteSize, MIB } from "../../base/text.ts";
import { cut, type Rect, tilesIn, whole } from "../../grid/rect.ts";
import type { Slicer } from "./contents.ts";
import { CODECS, COMPRESSION } from "./tiff_codecs.ts";
import { damagedTiff } from "./tiff_header.ts";

export type Library = Awaited<ReturnType<typeof loadGeoTiff>>;
export type Image = InstanceType<Library["GeoTIFFImage"]>;
type Decoders = InstanceType<Library["Pool"]>;

/** A block is held a few times over while it is decoded, and that must fit in the least memory budget. */
const MOST_BLOCK_BYTES = 16 * MIB;
/** Compression can make noise larger. */
export const MOST_PACKED_BYTES = 2 * MOST_BLOCK_BYTES;
/** Thin strips are read together, up to this many samples. */
const WINDOW_SAMPLES = 2 ** 18;

export const SAMPLE_FORMAT = { unsigned: 1, signed: 2, float: 3 };
const PREDICTOR = { none: 1, differences: 2 };
const INTERLEAVED = 1;

interface Source {
  path: string;
  length: number;
  slice: Slicer;
}

export interface Windowed {
  windows: Rect[];
  samplesIn(window: Rect): Promise<ArrayLike<number>>;
}

/** A window has the first `count` samples of each pixel, side by side. */
export async function windowed(library: Library, image: Image, source: Source, count: number): Promise<Windowed> {
  const { path } = source;
  if (isOneStrip(image, count)) return await oneStrip(image, source);
  if (blockBytes(image) > MOST_BLOCK_BYTES) {
    throw new InputError(
      `${path} is stored in blocks of ${byteSize(blockBytes(image))}, and at most ${byteSize(MOST_BLOCK_BYTES)} ` +
        "is read at once: save it in tiles, as `gdal_translate -co TILED=YES` does",
    );
  }
  const pool = await decodersFor(library, image, path);
  const samples = Array.from({ length: count }, (_, i) => i);
  return {
    windows: windowsOf(image),
    samplesIn: ({ x, y, width, height }) =>
      image.readRasters({ window: [x, y, x + width, y + height], samples, interleave: true, pool }),
  };
}

/** Image editors save the whole picture as one uncompressed strip, which the package would read whole. It is RAW. */
function isOneStrip(image: Image, count: number): boolean {
  const bits = image.getBitsPerSample();
  const isPlain = image.getSampleFormat() === SAMPLE_FORMAT.float ? bits === 32 : bits === 8 || bits === 16;
  const isWhole = !image.isTiled && image.getTileHeight() === image.getHeight();
  const isInOrder = image.getSamplesPerPixel() === count && (count === 1 || image.planarConfiguration === INTERLEAVED);
  return isPlain && isWhole && isInOrder && compressionOf(image) === COMPRESSION.none;
}

async function oneStrip(image: Image, { path, length, slice }: Source): Promise<Windowed> {
  const offset = Number(await image.fileDirectory.loadValueIndexed("StripOffsets", 0));
  if (!(offset + blockBytes(image) <= length)) throw damagedTiff(path, "the file is cut short");
  const width = image.getWidth();
  const rowBytes = width * image.getBytesPerPixel();
  const sampleBytes = image.getSampleByteSize(0);
  const isTurned = !image.littleEndian && sampleBytes > 1;
  return {
    windows: cut(whole({ width, height: image.getHeight() }), { width, height: Math.ceil(WINDOW_SAMPLES / width) }),
    async samplesIn({ y, height }) {
      const { buffer } = await slice(offset + y * rowBytes, height * rowBytes);
      return image.getArrayForSample(0, isTurned ? reverseEach(buffer, sampleBytes) : buffer);
    },
  };
}

export function compressionOf({ fileDirectory }: Image): number {
  return fileDirectory.getValue("Compression") ?? COMPRESSION.none;
}

function blockBytes(image: Image): number {
  return image.getTileWidth() * image.getTileHeight() * image.getBytesPerPixel();
}

/** Our codec for the image in the guise of a pool of decoders, or null to leave it to the package. */
async function decodersFor({ BaseDecoder }: Library, image: Image, path: string): Promise<Decoders | null> {
  const codec = CODECS.get(compressionOf(image));
  const predictor = Number(await image.fileDirectory.loadValue("Predictor") ?? PREDICTOR.none);
  // The package undoes a predictor as if every file were little-endian, so the samples are turned round meanwhile.
  const sampleBytes = image.getSampleByteSize(0);
  const isTurned = !image.littleEndian && predictor !== PREDICTOR.none && sampleBytes > 1;
  if (isTurned && (!codec || predictor !== PREDICTOR.differences)) {
    throw new InputError(`${path} is big-endian with a predictor that cannot be read: copy it with \`gdal_translate\``);
  }
  if (!codec) return null;
  const turned = (block: ArrayBufferLike): ArrayBufferLike => isTurned ? reverseEach(block, sampleBytes) : block;
  class Decoder extends BaseDecoder {
    override decodeBlock(packed: ArrayBufferLike): ArrayBufferLike {
      return turned(new Uint8Array(codec!(new Uint8Array(packed), blockBytes(image))).buffer);
    }

    override async decode(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
      return turned(await super.decode(packed));
    }
  }
  const bindParameters: Decoders["bindParameters"] = (_, parameters) => new Decoder(parameters);
  return { bindParameters } as Decoders;
}

function reverseEach(block: ArrayBufferLike, sampleBytes: number): ArrayBufferLike {
  const bytes = Buffer.from(block);
  return (sampleBytes === 2 ? bytes.swap16() : bytes.swap32()).buffer;
}

/** Whole blocks, so that none is decoded twice. */
function windowsOf(image: Image): Rect[] {
  const area = whole({ width: image.getWidth(), height: image.getHeight() });
  const block = { width: image.getTileWidth(), height: image.getTileHeight() };
  const count = Math.max(1, Math.floor(WINDOW_SAMPLES / tilesIn(block)));
  const across = Math.min(count, Math.ceil(area.width / block.width));
  return cut(area, { width: across * block.width, height: Math.floor(count / across) * block.height });
}
