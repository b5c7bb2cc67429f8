// GeoTIFF, and plain grey TIFF, read a block at a time through the geotiff package.
import { loadGeoTiff } from "../../base/deps.ts";
import { InputError, messageOf } from "../../base/errors.ts";
import { readAt } from "../../base/files.ts";
import { printable } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { write } from "../../grid/layer.ts";
import { type Size, tilesIn } from "../../grid/rect.ts";
import type { HeightField } from "../field.ts";
import { located, type Place, WGS84 } from "../georeference.ts";
import type { HeightFile } from "../reading.ts";
import { SHAPE_TOP } from "../units.ts";
import { GEOGRAPHIC, unpackGeoKeys, USER_DEFINED, wellKnownTextIn } from "./geo_keys.ts";
import { elevations } from "./numbers.ts";
import { damagedTiff, tiffSize } from "./tiff_header.ts";
import { type Image, type Library, MOST_PACKED_BYTES, SAMPLE_FORMAT, windowed } from "./tiff_windows.ts";

const BLACK_IS_ZERO = 1, PIXEL_IS_POINT = 2;
/** Metres in a foot and in a US survey foot, by their EPSG codes. */
const UNITS = new Map<unknown, number>([[9002, 0.3048], [9003, 1200 / 3937]]);

export function openGeoTiff(path: string, bytes: number): HeightFile {
  const size = tiffSize(path, bytes);
  async function read(engine: Engine, share: number): Promise<HeightField> {
    const library = await loadGeoTiff();
    using file = Deno.openSync(path);
    const image = await decoding(path, () => firstImage(library, file, bytes));
    const { place, noData, factor, offset, isPicture } = await decoding(path, () => meaningOf(path, image, size));

    const layer = engine.layer("f32", size);
    const { windows, samplesIn } = await decoding(path, () => windowed(library, image, path, bytes));
    for (const rect of windows) {
      const data = new Float32Array(await decoding(path, () => samplesIn(rect)));
      for (let i = 0; i < data.length; i++) data[i] = data[i] === noData ? NaN : data[i] * factor + offset;
      write(layer, { ...rect, data });
      await nextTurn();
      engine.advance(share * tilesIn(rect) / tilesIn(size));
    }

    if (!isPicture) {
      const mayBeFractions = !place && image.getSampleFormat() === SAMPLE_FORMAT.float;
      return { ...await elevations(engine, path, layer, { mayBeFractions }), ...place };
    }
    return { ...size, origin: "picture", layer, terraced: image.getBitsPerSample() <= 8, ...place };
  }
  async function locate(): Promise<Place | undefined> {
    const library = await loadGeoTiff();
    using file = Deno.openSync(path);
    return await decoding(
      path,
      async () => (await meaningOf(path, await firstImage(library, file, bytes), size)).place,
    );
  }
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

async function firstImage({ GeoTIFF }: Library, file: Deno.FsFile, bytes: number): Promise<Image> {
  const tiff = await GeoTIFF.fromSource(sourceOf(file, bytes));
  // A field that the package leaves for later is read as little-endian, whatever the file is.
  tiff.parser.eager = true;
  return tiff.getImage();
}

/** The package's own source makes up zeros for whatever is beyond the end of the file. */
function sourceOf(file: Deno.FsFile, bytes: number): Parameters<Library["GeoTIFF"]["fromSource"]>[0] {
  const slice = ({ offset, length }: { offset: number; length: number }): ArrayBufferLike => {
    if (!(offset < bytes)) throw new Error("the file is cut short");
    const wanted = new Uint8Array(Math.min(length, bytes - offset, MOST_PACKED_BYTES));
    return readAt(file, offset, wanted).buffer;
  };
  const fetch = (slices: { offset: number; length: number }[]): Promise<ArrayBufferLike[]> =>
    Promise.resolve(slices.map(slice));
  return { fetch } as Parameters<Library["GeoTIFF"]["fromSource"]>[0];
}

interface Meaning {
  place?: Place;
  /** Whether its samples are grey levels, and not elevations. */
  isPicture: boolean;
  noData: number;
  /** A sample times `factor`, plus `offset`, is metres or a level from 0 to 65535. */
  factor: number;
  offset: number;
}

async function meaningOf(path: string, image: Image, size: Size): Promise<Meaning> {
  checkLayout(path, image, size);
  const place = placeIn(path, image, size);
  const { SCALE = 1, OFFSET = 0, UNITTYPE = "" } = await image.getGDALMetadata(0) ?? {};
  const noData = Math.fround(image.getGDALNoData() ?? NaN);
  const bits = image.getBitsPerSample();
  const isScaled = Number(SCALE) !== 1 || Number(OFFSET) !== 0;
  const isPicture = image.getSampleFormat() === SAMPLE_FORMAT.unsigned && !isScaled && bits <= (place ? 8 : 16);
  if (isPicture) return { place, isPicture, noData, factor: SHAPE_TOP / (2 ** bits - 1), offset: 0 };
  const named = /^(ft|f(oo|ee)t|US survey foot)$/i.test(String(UNITTYPE)) ? 0.3048 : 1;
  const unit = UNITS.get(image.getGeoKeys()?.VerticalUnitsGeoKey) ?? named;
  return { place, isPicture, noData, factor: Number(SCALE) * unit, offset: Number(OFFSET) * unit };
}

function checkLayout(path: string, image: Image, size: Size): void {
  const sides = [image.getTileWidth(), image.getTileHeight()];
  const isSound = image.getWidth() === size.width && image.getHeight() === size.height &&
    sides.every((side) => Number.isInteger(side) && side >= (image.isTiled ? 16 : 1)) && image.getBytesPerPixel() > 0;
  if (!isSound) throw damagedTiff(path, "its header describes no valid picture");
  const shading = image.fileDirectory.getValue("PhotometricInterpretation") ?? BLACK_IS_ZERO;
  if (image.getSamplesPerPixel() > 1 || shading !== BLACK_IS_ZERO) {
    throw new InputError(
      `${path} has colours or several bands, and heights are one grey band: ` +
        "save it as PNG, or pick the band with `gdal_translate -b 1`",
    );
  }
}

function placeIn(path: string, image: Image, size: Size): Place | undefined {
  const matrix = affineOf(image);
  if (!matrix) return undefined;
  const [dx, skewX, west, skewY, dy, north] = matrix;
  if (!matrix.every(Number.isFinite)) throw damagedTiff(path, "its position is not a number");
  if (skewX !== 0 || skewY !== 0 || dx <= 0 || dy >= 0) {
    throw new InputError(`${path} does not have north at the top: turn it with \`gdalwarp\``);
  }
  const keys = image.getGeoKeys() ?? {};
  const geoKeys = unpackGeoKeys({
    directory: image.fileDirectory.getValue("GeoKeyDirectory") ?? [],
    doubles: image.fileDirectory.getValue("GeoDoubleParams") ?? [],
    text: image.fileDirectory.getValue("GeoAsciiParams") ?? "",
  });
  const wellKnown = wellKnownTextIn(geoKeys);
  const inDegrees = keys.GTModelTypeGeoKey === GEOGRAPHIC || wellKnown?.startsWith("GEOG");
  const code = inDegrees ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const crs = !code || code === USER_DEFINED ? wellKnown : code === 4326 ? WGS84 : `urn:ogc:def:crs:EPSG::${code}`;
  // The matrix gives a cell's corner, and its height is that of its middle.
  const inset = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
  const georeference = { first: { x: west + inset * dx, y: north + inset * dy }, step: { x: dx, y: dy }, crs };
  const unit = inDegrees ? "degrees" : UNITS.get(keys.ProjLinearUnitsGeoKey) ?? 1;
  return { ...located(georeference, size, unit), geoKeys };
}

/** The two rows of the matrix that takes a column and a row to the map's coordinates. */
function affineOf({ fileDirectory }: Image): number[] | undefined {
  const matrix = fileDirectory.getValue("ModelTransformation");
  if (matrix) return [0, 1, 3, 4, 5, 7].map((i) => matrix[i]);
  const tie = fileDirectory.getValue("ModelTiepoint"), scale = fileDirectory.getValue("ModelPixelScale");
  if (!tie || !scale) return undefined;
  const [column, row, , x, y] = tie;
  return [scale[0], 0, x - column * scale[0], 0, -scale[1], y + row * scale[1]];
}
