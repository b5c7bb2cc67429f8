// Where a TIFF lies: by its own fields, or else by a world file beside it.
import { InputError } from "../../base/errors.ts";
import type { Size } from "../../grid/rect.ts";
import { hasMend } from "../../settings/generators.ts";
import { type NamedKeys, systemOfKeys } from "../coordinates.ts";
import { type Georeference, WGS84 } from "../georeference.ts";
import type { Hints } from "../reading.ts";
import type { Contents } from "./contents.ts";
import { unpackGeoKeys, USER_DEFINED, wellKnownTextIn } from "./geo_keys.ts";
import { type Position, positionByPrj, positionIn } from "./position.ts";
import { damagedTiff } from "./tiff_header.ts";
import type { Image } from "./tiff_windows.ts";

const PIXEL_IS_POINT = 2;
const WORLD_FILES = [".tfw", ".tifw", ".tiffw", ".wld"];

export async function positionOf(contents: Contents, image: Image, hints: Hints): Promise<Position | undefined> {
  const size: Size = { width: image.getWidth(), height: image.getHeight() };
  const keys: NamedKeys = image.getGeoKeys() ?? {};
  const own = affineOf(image);
  const matrix = own ?? (hasMend(hints, "true units") ? await worldFileOf(contents) : undefined);
  if (!matrix) return undefined;
  // The file's own matrix gives a cell's corner, and its height is that of its middle.
  const grid = gridOf(contents.path, matrix, !own || keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5);
  if (!own && !keys.GTModelTypeGeoKey) return await positionByPrj(contents, grid, size);

  const geoKeys = unpackGeoKeys({
    directory: image.fileDirectory.getValue("GeoKeyDirectory") ?? [],
    doubles: image.fileDirectory.getValue("GeoDoubleParams") ?? [],
    text: image.fileDirectory.getValue("GeoAsciiParams") ?? "",
  });
  const wellKnown = wellKnownTextIn(geoKeys);
  const system = await systemOfKeys(keys, wellKnown);
  const code = system.isAngular ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const crs = !code || code === USER_DEFINED ? wellKnown : code === 4326 ? WGS84 : `urn:ogc:def:crs:EPSG::${code}`;
  return positionIn({ ...grid, crs }, size, system, geoKeys);
}

function gridOf(path: string, matrix: number[], inset: number): Georeference {
  const [dx, skewX, west, skewY, dy, north] = matrix;
  if (!matrix.every(Number.isFinite)) throw damagedTiff(path, "its position is not a number");
  if (skewX !== 0 || skewY !== 0 || dx <= 0 || dy >= 0) {
    throw new InputError(`${path} does not have north at the top: turn it with \`gdalwarp\``);
  }
  return { first: { x: west + inset * dx, y: north + inset * dy }, step: { x: dx, y: dy } };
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

/** The same from a world file, which lists the matrix by columns. */
async function worldFileOf(contents: Contents): Promise<number[] | undefined> {
  for (const extension of WORLD_FILES) {
    const words = (await contents.companion(extension))?.trim().split(/\s+/);
    if (!words) continue;
    const matrix = [0, 2, 4, 1, 3, 5].map((i) => Number(words[i]?.replace(",", ".")));
    if (matrix.every(Number.isFinite)) return matrix;
    throw new InputError(
      `${contents.path} has a ${extension} that is not six numbers: export it again, or remove that`,
    );
  }
  return undefined;
}

/** With a vertical system, GDAL keeps a band's scale and offset in the third column of the position. */
export function verticalScaleOf({ fileDirectory }: Image): { scale: number; offset: number } | undefined {
  const scale = fileDirectory.getValue("ModelPixelScale")?.[2], tie = fileDirectory.getValue("ModelTiepoint");
  return scale && tie ? { scale, offset: tie[5] - tie[2] * scale } : undefined;
}
