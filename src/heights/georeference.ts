// Where on the Earth a source's samples are.
import type { Point, Size } from "../grid/rect.ts";
import type { GeoKeys } from "./formats/geo_keys.ts";

/** Sample (x, y) lies at `first` + (x, y) × `step`. Rows run southward, so `step.y` is negative. */
export interface Georeference {
  first: Point;
  step: Point;
  /** The coordinate system, as a URN or as well-known text, if the file names it. */
  crs?: string;
}

/** Where a field is, as far as its source says. */
export interface Place {
  georeference?: Georeference;
  /** Metres on the ground between samples, along a row and down a column, at the middle of the field. */
  spacing?: Point;
  /** The coordinate system of `georeference`, to pass on in a GeoTIFF. */
  geoKeys?: GeoKeys;
}

export const WGS84 = "urn:ogc:def:crs:OGC:1.3:CRS84";

const METRES_A_DEGREE = 111_195;

export function placeOf({ first, step }: Georeference, x: number, y: number): Point {
  return { x: first.x + x * step.x, y: first.y + y * step.y };
}

/** `unit` is that of the coordinates: degrees, or so many metres. */
export function located(georeference: Georeference, { height }: Size, unit: "degrees" | number): Place {
  const { step } = georeference;
  if (unit !== "degrees") return { georeference, spacing: { x: step.x * unit, y: -step.y * unit } };
  const latitude = placeOf(georeference, 0, (height - 1) / 2).y;
  const narrowing = Math.cos(latitude * Math.PI / 180);
  return { georeference, spacing: { x: step.x * METRES_A_DEGREE * narrowing, y: -step.y * METRES_A_DEGREE } };
}
