// GeoTIFF, and plain TIFF, read a block at a time through the geotiff package.
import { loadGeoTiff } from "../../base/deps.ts";
import { InputError, messageOf } from "../../base/errors.ts";
import { printable } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { type Arrays, bytesPerCell, view } from "../../grid/arena.ts";
import { type Layer, write } from "../../grid/layer.ts";
import { type Rect, type Size, tilesIn } from "../../grid/rect.ts";
import { hasMend } from "../../settings/generators.ts";
import type { HeightField } from "../field.ts";
import { heightUnit, metresIn } from "../lengths.ts";
import type { HeightFile, Hints } from "../reading.ts";
import { SHAPE_TOP } from "../units.ts";
import { type Contents, randomAccess, sliceOf, type Slicer } from "./contents.ts";
import { elevations } from "./numbers.ts";
import { checkEncoding, type Picture, readPicture } from "./picture.ts";
import { type Position, tellOfDoubt } from "./position.ts";
import { COMPRESSION, unreadCompression } from "./tiff_codecs.ts";
import { damagedTiff, tiffSize } from "./tiff_header.ts";
import { type Bands, bandsOf, expander, SHADING } from "./tiff_pixels.ts";
import { positionOf, verticalScaleOf } from "./tiff_position.ts";
import {
  compressionOf,
  type Image,
  type Library,
  MOST_PACKED_BYTES,
  SAMPLE_FORMAT,
  type Windowed,
  windowed,
} from "./tiff_windows.ts";

/** What a TIFF's header says of it. */
interface Tiff extends Size {
  path: string;
  image: Image;
  bands: Bands;
  position?: Position;
  noData: number;
  /** A sample times `scale`, plus `offset`, is a height in the unit that `unitName` may name. */
  scale: number;
  offset: number;
  unitName: string;
}

export async function openGeoTiff(contents: Contents, hints: Hints): Promise<HeightFile> {
  const { path } = contents;
  const size = await tiffSize(contents);
  const describe = (library: Library, slice: Slicer): Promise<Tiff> =>
    decoding(path, async () => await tiffOf(contents, await firstImage(library, contents, slice), size, hints));

  async function read(engine: Engine, share: number): Promise<HeightField> {
    const library = await loadGeoTiff();
    using bytes = await randomAccess(engine, contents);
    const tiff = await describe(library, bytes.slice);
    const source = { path, length: contents.length, slice: bytes.slice };
    const blocks = await decoding(path, () => windowed(library, tiff.image, source, tiff.bands.count));
    tellOfDoubt(engine, path, tiff.position);
    return { ...await heightsOf(engine, tiff, blocks, hints, share), ...tiff.position?.place };
  }
  const locate: HeightFile["locate"] = async () =>
    (await describe(await loadGeoTiff(), (offset, length) => sliceOf(contents, offset, length))).position?.place;
  return { path, ...size, read, locate };
}

/** Whatever the package throws while it reads is a fault of the file. */
async function decoding<T>(path: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof InputError ? error : damagedTiff(path, printable(messageOf(error)));
  }
}

async function firstImage({ GeoTIFF }: Library, contents: Contents, slice: Slicer): Promise<Image> {
  // The package's own source makes up zeros for whatever is beyond the end of the file.
  const fetchOne = async ({ offset, length }: { offset: number; length: number }): Promise<ArrayBufferLike> => {
    if (!(offset < contents.length)) throw new Error("the file is cut short");
    return (await slice(offset, Math.min(length, MOST_PACKED_BYTES))).buffer;
  };
  const fetch = (slices: { offset: number; length: number }[]): Promise<ArrayBufferLike[]> =>
    Promise.all(slices.map(fetchOne));
  const tiff = await GeoTIFF.fromSource({ fetch } as Parameters<Library["GeoTIFF"]["fromSource"]>[0]);
  // A field that the package leaves for later is read as little-endian, whatever the file is.
  tiff.parser.eager = true;
  return tiff.getImage();
}

async function tiffOf(contents: Contents, image: Image, size: Size, hints: Hints): Promise<Tiff> {
  const { path } = contents;
  const sides = [image.getTileWidth(), image.getTileHeight()];
  const isSound = image.getWidth() === size.width && image.getHeight() === size.height &&
    sides.every((side) => Number.isInteger(side) && side >= (image.isTiled ? 16 : 1)) && image.getBytesPerPixel() > 0;
  if (!isSound) throw damagedTiff(path, "its header describes no valid picture");

  // LERC keeps NaN in a mask, which the package drops, so that each void would be a height of 0.
  if (
    compressionOf(image) === COMPRESSION.lerc && Number.isNaN(image.getGDALNoData()) && hasMend(hints, "true units")
  ) {
    throw unreadCompression(path, "LERC and has NaN for no data");
  }

  const bands = await bandsOf(path, image);
  const position = await positionOf(contents, image, hints);
  const vertical = position?.system.up && hasMend(hints, "true units") ? verticalScaleOf(image) : undefined;
  const band = await image.getGDALMetadata(0) ?? {};
  const scale = Number(band.SCALE ?? vertical?.scale ?? 1), offset = Number(band.OFFSET ?? vertical?.offset ?? 0);
  const noData = Math.fround(image.getGDALNoData() ?? NaN);
  return { path, ...size, image, bands, position, noData, scale, offset, unitName: String(band.UNITTYPE ?? "") };
}

async function heightsOf(
  engine: Engine,
  tiff: Tiff,
  blocks: Windowed,
  hints: Hints,
  share: number,
): Promise<HeightField> {
  const { path, width, height, image, bands, position, scale, offset, unitName } = tiff;
  const isMended = hasMend(hints, "true units");
  const bits = image.getBitsPerSample();
  const hasUnit = isMended && (metresIn(unitName) ?? position?.system.up) !== undefined;
  const isLevels = image.getSampleFormat() === SAMPLE_FORMAT.unsigned && bits <= (position ? 8 : 16) &&
    scale === 1 && offset === 0 && !hasUnit;

  if (bands.shading === SHADING.rgb || (isLevels && (bands.hasAlpha || bands.shading !== SHADING.blackIsZero))) {
    const picture = pictureOf(tiff, blocks);
    checkEncoding(picture, hints);
    return await readPicture(engine, picture, hints, share);
  }
  const layer = await readBand(engine, tiff, blocks, isLevels ? SHAPE_TOP / (2 ** bits - 1) : 1, share);
  if (isLevels) return { width, height, origin: "picture", layer, terraced: bits <= 8 };

  const unit = isMended ? heightUnit(engine, path, { unitName, system: position?.system }, hints) : feetAlone(tiff);
  const isFloat = image.getSampleFormat() === SAMPLE_FORMAT.float;
  return await elevations(engine, path, layer, hints, { unit, scale, offset, isFloat, isPlaced: !!position });
}

/** Without "true units", the only unit that is known is the foot, and only where it is named outright. */
function feetAlone({ image, unitName }: Tiff): number | undefined {
  const byCode: Record<number, number> = { 9002: 0.3048, 9003: 1200 / 3937 };
  const byName = /^(ft|f(oo|ee)t|US survey foot)$/i.test(unitName) ? 0.3048 : undefined;
  return byCode[image.getGeoKeys()?.VerticalUnitsGeoKey] ?? byName;
}

async function eachWindow(
  engine: Engine,
  tiff: Tiff,
  { windows, samplesIn }: Windowed,
  share: number,
  take: (rect: Rect, samples: ArrayLike<number>) => void,
): Promise<void> {
  for (const rect of windows) {
    take(rect, await decoding(tiff.path, () => samplesIn(rect)));
    await nextTurn();
    engine.advance(share * tilesIn(rect) / tilesIn(tiff));
  }
}

/** The first band times `gain`, with NaN where it has no data or is wholly transparent. */
async function readBand(
  engine: Engine,
  tiff: Tiff,
  blocks: Windowed,
  gain: number,
  share: number,
): Promise<Layer<"f32">> {
  const { noData, bands: { count, hasAlpha } } = tiff;
  const layer = engine.layer("f32", tiff);
  await eachWindow(engine, tiff, blocks, share, (rect, samples) => {
    const data = new Float32Array(tilesIn(rect));
    for (let i = 0; i < data.length; i++) {
      const sample = Math.fround(samples[count * i]);
      data[i] = sample === noData || (hasAlpha && samples[count * i + 1] === 0) ? NaN : sample * gain;
    }
    write(layer, { ...rect, data });
  });
  return layer;
}

function pictureOf(tiff: Tiff, blocks: Windowed): Picture {
  const { path, width, height, image, bands, noData } = tiff;
  const expand = expander(image, bands, noData);
  const readInto: Picture["readInto"] = (engine, layer, share, convert) =>
    eachWindow(engine, tiff, blocks, share, (rect, samples) => {
      const rgba = expand(samples);
      const data = view(layer.kind, new ArrayBuffer(tilesIn(rect) * bytesPerCell(layer.kind)));
      for (let i = 0; i < data.length; i += rect.width) {
        convert(rgba.subarray(4 * i), data.subarray(i, i + rect.width) as Arrays[typeof layer.kind]);
      }
      write(layer, { ...rect, data });
    });
  const depth = image.getBitsPerSample() > 8 && bands.shading !== SHADING.palette ? 16 : 8;
  return { path, format: "TIFF", width, height, depth, isGrey: bands.shading < SHADING.rgb, readInto };
}
