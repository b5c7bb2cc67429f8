// Cutting a TIFF into windows that can each be read with little memory.
import { Buffer, type loadGeoTiff } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { byteSize, MIB } from "../../base/text.ts";
import { cut, type Rect, tilesIn, whole } from "../../grid/rect.ts";
import { numbersIn, type Stored } from "./numbers.ts";
import { CODECS } from "./tiff_codecs.ts";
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
const UNCOMPRESSED = 1;
const PREDICTOR = { none: 1, differences: 2 };

/** By a sample's format and bits. */
const STORED_KINDS: Record<string, Stored["kind"] | undefined> = {
  [`${SAMPLE_FORMAT.unsigned} 16`]: "u16",
  [`${SAMPLE_FORMAT.signed} 16`]: "i16",
  [`${SAMPLE_FORMAT.float} 32`]: "i32",
};

export interface Windowed {
  windows: Rect[];
  samplesIn(window: Rect): Promise<ArrayLike<number>>;
}

export async function windowed(library: Library, image: Image, path: string, bytes: number): Promise<Windowed> {
  const stored = await oneStrip(image, path, bytes);
  if (stored) {
    const windows = cut(whole(stored), { width: stored.width, height: Math.ceil(WINDOW_SAMPLES / stored.width) });
    return { windows, samplesIn: (rect) => Promise.resolve(numbersIn(stored, rect)) };
  }
  if (blockBytes(image) > MOST_BLOCK_BYTES) {
    throw new InputError(
      `${path} is stored in blocks of ${byteSize(blockBytes(image))}, and at most ${byteSize(MOST_BLOCK_BYTES)} ` +
        "is read at once: save it in tiles, as `gdal_translate -co TILED=YES` does",
    );
  }
  const pool = await decodersFor(library, image, path);
  return {
    windows: windowsOf(image),
    samplesIn: ({ x, y, width, height }) =>
      image.readRasters({ window: [x, y, x + width, y + height], samples: [0], interleave: true, pool }),
  };
}

/** Image editors save the whole picture as one uncompressed strip, which the package would read whole. It is RAW. */
async function oneStrip(image: Image, path: string, bytes: number): Promise<Stored | undefined> {
  const kind = STORED_KINDS[`${image.getSampleFormat()} ${image.getBitsPerSample()}`];
  const isWhole = !image.isTiled && image.getTileHeight() === image.getHeight();
  if (!kind || !isWhole || compressionOf(image) !== UNCOMPRESSED) return undefined;
  const offset = Number(await image.fileDirectory.loadValueIndexed("StripOffsets", 0));
  if (!(offset + blockBytes(image) <= bytes)) throw damagedTiff(path, "the file is cut short");
  const store = { path, offset, bigEndian: !image.littleEndian };
  return { kind, width: image.getWidth(), height: image.getHeight(), store };
}

function compressionOf({ fileDirectory }: Image): number {
  return fileDirectory.getValue("Compression") ?? UNCOMPRESSED;
}

function blockBytes(image: Image): number {
  return image.getTileWidth() * image.getTileHeight() * image.getBytesPerPixel();
}

/** Our codec for the image in the guise of a pool of decoders, or null to leave it to the package. */
async function decodersFor({ BaseDecoder }: Library, image: Image, path: string): Promise<Decoders | null> {
  const codec = CODECS.get(compressionOf(image));
  const predictor = Number(await image.fileDirectory.loadValue("Predictor") ?? PREDICTOR.none);
  // The package undoes a predictor as if every file were little-endian, so the samples are turned round meanwhile.
  const sampleBytes = image.getBytesPerPixel();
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
