// Where on the Earth a source's samples are, and how far apart they are on the ground.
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

export interface CoordinateSystem {
  /** Whether the coordinates are a longitude and a latitude. */
  isAngular?: boolean;
  /** Whether they are those of a map, whose scale need not be 1. */
  isProjected?: boolean;
  /** Radians or metres in one unit of them. */
  unit: number;
  /** Metres in one unit of height, if the system has heights. It is negative if it has depths. */
  up?: number;
  /** The longitude and latitude of a point of the map, if its projection is known. */
  toRadians?(point: Point): Point | undefined;
  /** Of the globe's equator, in metres. Default: the Earth's. */
  radius?: number;
}

export const WGS84 = "urn:ogc:def:crs:OGC:1.3:CRS84";
export const DEGREES: CoordinateSystem = { isAngular: true, unit: Math.PI / 180 };

const EARTH = { radius: 6_378_137, squaredEccentricity: 0.00669438 };

/** A survey's projection, such as UTM, is this true to the ground, and its cells keep their round size. */
const TRUE_ENOUGH = 0.002;
/** The scale is measured over this part of the globe's radius, which is about 100 m. */
const PROBE = 2 ** -16;

export function placeOf({ first, step }: Georeference, x: number, y: number): Point {
  return { x: first.x + x * step.x, y: first.y + y * step.y };
}

/** A longitude and latitude as a point in space. Web Mercator is drawn as if on a sphere, but the ground is not on one. */
function inSpace({ x: longitude, y: latitude }: Point, ownRadius: number): number[] {
  const isEarth = Math.abs(ownRadius / EARTH.radius - 1) < 0.01;
  const { radius, squaredEccentricity } = isEarth ? EARTH : { radius: ownRadius, squaredEccentricity: 0 };
  const normal = radius / Math.sqrt(1 - squaredEccentricity * Math.sin(latitude) ** 2);
  const fromAxis = normal * Math.cos(latitude);
  const fromEquator = normal * (1 - squaredEccentricity) * Math.sin(latitude);
  return [fromAxis * Math.cos(longitude), fromAxis * Math.sin(longitude), fromEquator];
}

/** Metres on the ground in one unit of each coordinate, at the middle of the field. Undefined if that is off the globe. */
export function groundScale(georeference: Georeference, size: Size, system: CoordinateSystem): Point | undefined {
  const { isAngular, unit } = system;
  const radius = system.radius || EARTH.radius;
  const { x, y } = placeOf(georeference, (size.width - 1) / 2, (size.height - 1) / 2);
  const probe = PROBE * (isAngular ? 1 : radius) / unit;
  const [middle, east, north] = [{ x, y }, { x: x + probe, y }, { x, y: y + probe }]
    .map((point) => isAngular ? { x: point.x * unit, y: point.y * unit } : system.toRadians?.(point));
  if (!middle || !east || !north || Math.abs(middle.y) > Math.PI / 2) return undefined;
  const from = inSpace(middle, radius);
  const scaleTo = (end: Point): number => Math.hypot(...inSpace(end, radius).map((at, i) => at - from[i])) / probe;
  const scale = { x: scaleTo(east), y: scaleTo(north) };
  return scale.x > 0 && scale.y > 0 ? scale : undefined;
}

export function located(georeference: Georeference, size: Size, system: CoordinateSystem): Place {
  const { isAngular, unit } = system;
  const { step } = georeference;
  const scale = groundScale(georeference, size, system);
  if (!scale && isAngular) return { georeference };
  const isTrue = !scale || [scale.x, scale.y].every((metres) => Math.abs(metres / unit - 1) < TRUE_ENOUGH);
  if (isTrue) return { georeference, spacing: { x: step.x * unit, y: -step.y * unit } };
  // Rounded, so that the last digits of a library's sines can change no world.
  const [x, y] = [step.x * scale.x, -step.y * scale.y].map((metres) => Number(metres.toPrecision(6)));
  return { georeference, spacing: { x, y } };
}
