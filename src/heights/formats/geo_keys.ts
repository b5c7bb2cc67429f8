// A GeoTIFF's keys, which name its coordinate system or spell it out. They are kept as they come, so that an export
// has its source's system even if that has no name.

/** By a key's number: a code, measurements or text. */
export type GeoKeys = Record<number, number | number[] | string>;

/** The three fields of a TIFF that hold them. */
export interface PackedGeoKeys {
  directory: ArrayLike<number>;
  doubles: ArrayLike<number>;
  text: string;
}

export const GEO_TAG = { directory: 34735, doubles: 34736, text: 34737 };
export const GEOGRAPHIC = 2, USER_DEFINED = 32767;

const KEY = {
  modelType: 1024,
  rasterType: 1025,
  geographicType: 2048,
  projectedType: 3072,
  projectedCitation: 3073,
  firstVertical: 4096,
};
const PIXEL_IS_AREA = 1;
const VERSION = [1, 1, 0];

export const WGS84_KEYS: GeoKeys = { [KEY.modelType]: GEOGRAPHIC, [KEY.geographicType]: 4326 };

const CITED = "ESRI PE String = ";

/** For the well-known text of a .prj, if there is one. A citation is where ArcGIS puts it, and GDAL looks. */
export function geoKeysOfText(wellKnown: string | undefined, inDegrees: boolean): GeoKeys {
  if (wellKnown) return { [KEY.modelType]: USER_DEFINED, [KEY.projectedCitation]: CITED + wellKnown };
  return inDegrees ? { [KEY.modelType]: GEOGRAPHIC } : {};
}

/** The other way. */
export function wellKnownTextIn(keys: GeoKeys): string | undefined {
  const citation = String(keys[KEY.projectedCitation]);
  const isUnnamed = keys[KEY.modelType] === USER_DEFINED || keys[KEY.projectedType] === USER_DEFINED;
  return isUnnamed && citation.startsWith(CITED) ? citation.slice(CITED.length) : undefined;
}

/** Leaves out the vertical keys, which are not true of heights that have been made metres above a chosen sea. */
export function unpackGeoKeys({ directory, doubles, text }: PackedGeoKeys): GeoKeys {
  const keys: GeoKeys = {};
  const words = Array.from(directory), measurements = Array.from(doubles);
  for (let i = 4; i + 4 <= words.length && i <= 4 * words[3]; i += 4) {
    const [key, tag, count, value] = words.slice(i, i + 4);
    if (key === 0 || key >= KEY.firstVertical) continue;
    if (tag === 0) keys[key] = value;
    else if (tag === GEO_TAG.doubles) keys[key] = measurements.slice(value, value + count);
    else if (tag === GEO_TAG.text) keys[key] = text.slice(value, value + count - 1);
  }
  return keys;
}

/** For a file whose position is that of its first pixel's corner. */
export function packGeoKeys(keys: GeoKeys): PackedGeoKeys {
  // They come in order of number, as the format requires.
  const entries = Object.entries({ ...keys, [KEY.rasterType]: PIXEL_IS_AREA } as GeoKeys);
  const directory = [...VERSION, entries.length];
  const doubles: number[] = [];
  let text = "";
  for (const [key, value] of entries) {
    if (typeof value === "number") {
      directory.push(Number(key), 0, 1, value);
    } else if (typeof value === "string") {
      directory.push(Number(key), GEO_TAG.text, value.length + 1, text.length);
      text += `${value.replace(/[^ -~]/g, " ")}|`;
    } else {
      directory.push(Number(key), GEO_TAG.doubles, value.length, doubles.length);
      doubles.push(...value);
    }
  }
  return { directory, doubles, text };
}
