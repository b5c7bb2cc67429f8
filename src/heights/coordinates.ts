// What a coordinate system says of a file's numbers: their units, across and up, and where on the globe they are.
// Libraries hold the EPSG registry, parse well-known text and undo projections.
import type { GeoKeys } from "npm:geotiff-geokeys-to-proj4@2026.11.15";
import type { Point } from "../grid/rect.ts";
import { GEOGRAPHIC, USER_DEFINED } from "./formats/geo_keys.ts";
import { type CoordinateSystem, DEGREES } from "./georeference.ts";
import { metresIn } from "./lengths.ts";

/** A GeoTIFF's keys by their names. */
export type NamedKeys = GeoKeys & { GTModelTypeGeoKey?: number; GTRasterTypeGeoKey?: number };

/** A node of well-known text: its keyword, and then its values and the nodes within it. */
type WktNode = [string, ...(string | number | WktNode)[]];

const PROJECTED = /^(PROJCS|PROJCRS|PROJECTEDCRS)$/i;
const ANGULAR = /^(GEOGCS|GEOGCRS|GEOGRAPHICCRS|GEODCRS|GEODETICCRS)$/i;
const LOCAL = /^(LOCAL_CS|ENGCRS|ENGINEERINGCRS)$/i;
const VERTICAL = /^(VERT_?CS|VERTCRS|VERTICALCRS)$/i;

const INDIAN_YARD = 0.9143985307444408;
/** Metres in the unit of the EPSG grids for which the registry's package has another, as PROJ's database shows. */
const CORRECTED_UNITS = new Map([
  [5472, 0.9143917962],
  ...[24370, 24371, 24372, 24373, 24374, 24382].map((code) => [code, INDIAN_YARD] as const),
]);

const CYLINDERS = ["merc", "eqc"];
const POLAR_STEREOGRAPHIC = 15;

/** How to undo a projection, and its globe's radius. Nothing, if the library does not know the definition. */
async function globeOf(definition: string, unit: number): Promise<Pick<CoordinateSystem, "toRadians" | "radius">> {
  // Later versions have geotiff as an optional peer, and Deno then fails to load them for a script with no lock file.
  const { default: proj4 } = await import("npm:proj4@2.20.8");
  try {
    const projection = new proj4.Proj(definition);
    // Both libraries lose the latitude at which a cylinder is true to scale, if it is called a standard parallel.
    if (projection.names.some((name) => CYLINDERS.includes(name)) && "lat1" in projection && projection.lat1) {
      Object.assign(projection, { lat_ts: projection.lat1 }).init();
    }
    // GDAL draws a plate carrée as if on a sphere.
    if (projection.names.includes("eqc")) Object.assign(projection, { es: 0, e: 0, sphere: true }).init();
    const toRadians = ({ x, y }: Point): Point | undefined => {
      try {
        return projection.inverse({ x: x * unit, y: y * unit }) ?? undefined;
      } catch {
        return undefined; // It is off the projection's map.
      }
    };
    return { toRadians, radius: projection.a };
  } catch {
    return {};
  }
}

/** The system that a GeoTIFF's keys name or spell out. `wellKnown` is the text that they cite instead, if any. */
export async function systemOfKeys(keys: NamedKeys, wellKnown?: string): Promise<CoordinateSystem> {
  if (Object.keys(keys).length === 0) return { unit: 1 };
  const { toProj4 } = await import("npm:geotiff-geokeys-to-proj4@2026.11.15");
  /** Metres in the heights of a vertical system or unit. The library has no other way into its table of units. */
  const upOf = (vertical: NamedKeys): number | undefined => {
    const { conversionParameters, errors } = toProj4(vertical);
    const isNamed = Object.values(vertical).every((code) => code && code !== USER_DEFINED);
    return isNamed && Object.keys(errors).length === 0 ? conversionParameters.z : undefined;
  };
  const { VerticalCSTypeGeoKey, VerticalUnitsGeoKey, ProjectedCSTypeGeoKey: code, ProjLinearUnitsGeoKey } = keys;
  const ofSystem = upOf({ VerticalCSTypeGeoKey }), ofUnit = upOf({ VerticalUnitsGeoKey });
  // Surveys often name a vertical system in metres, and then feet as its unit.
  const up = ofUnit ? ofUnit * Math.sign(ofSystem ?? 1) : ofSystem;

  const cited = wellKnown === undefined ? undefined : await systemOfText(wellKnown);
  if (cited) return { ...cited, up: up ?? cited.up };

  if (keys.GTModelTypeGeoKey === GEOGRAPHIC) {
    const { proj4, conversionParameters } = toProj4({ ...keys, ProjectedCSTypeGeoKey: undefined });
    const { radius } = await globeOf(proj4, 1);
    return { isAngular: true, unit: conversionParameters.x * DEGREES.unit, radius, up };
  }
  // Given both, the library would take the geographic system that the projected one is built on.
  const isRegistered = code !== undefined && code !== USER_DEFINED;
  const { proj4, isGCS } = toProj4(isRegistered ? { ProjectedCSTypeGeoKey: code } : keys);
  const given = upOf({ VerticalUnitsGeoKey: ProjLinearUnitsGeoKey }) ?? keys.ProjLinearUnitSizeGeoKey;
  const unit = CORRECTED_UNITS.get(code!) || given || Number(/\+to_meter=(\S+)/.exec(proj4)?.[1] ?? 1);
  const isProjected = code !== undefined || keys.ProjCoordTransGeoKey !== undefined;
  return { unit, up, isProjected, ...!isGCS && await globeOf(proj4 + poleOf(keys), unit) };
}

/** A polar stereographic has its latitude of true scale in the key for an origin, which the library takes at its word. */
function poleOf({ ProjCoordTransGeoKey: method, ProjNatOriginLatGeoKey: latitude }: NamedKeys): string {
  return method === POLAR_STEREOGRAPHIC && latitude ? ` +lat_0=${90 * Math.sign(latitude)} +lat_ts=${latitude}` : "";
}

/** The system of a .prj, and the `text` of its horizontal part. Undefined if it cannot be understood. */
export async function systemOfText(text: string): Promise<CoordinateSystem & { text?: string } | undefined> {
  if (/^\s*projection\s/i.test(text)) return arcInfoSystem(text);
  const { default: parse } = await import("npm:wkt-parser@1.9.0/parser.js");
  let nodes: WktNode[];
  try {
    // ESRI writes the vertical system after the horizontal one, with nothing around the two.
    nodes = [...nodesIn(parse(`BOTH[${text.replace(/\]\s*(?=VERTCS\[)/, "],")}]`))];
  } catch {
    return undefined;
  }
  const horizontal = nodes.find(([keyword]) => [PROJECTED, ANGULAR, LOCAL].some((kind) => kind.test(keyword)));
  if (!horizontal) return undefined;
  const up = upwardUnit(nodes.find(([keyword]) => VERTICAL.test(keyword)), horizontal);
  const own = textOf(horizontal[0], text);
  if (ANGULAR.test(horizontal[0])) {
    const radius = nodes.find(([keyword]) => /^(SPHEROID|ELLIPSOID)$/i.test(keyword))?.[2];
    return { isAngular: true, unit: unitOf(horizontal) ?? DEGREES.unit, radius: Number(radius), up, text: own };
  }
  const unit = unitOf(horizontal) ?? 1;
  const isProjected = PROJECTED.test(horizontal[0]);
  return { unit, up, isProjected, text: own, ...isProjected && await globeOf(own, unit) };
}

function* nodesIn(node: WktNode): Generator<WktNode> {
  yield node;
  for (const child of node) if (Array.isArray(child)) yield* nodesIn(child);
}

function childrenOf(node: WktNode, keyword: RegExp): WktNode[] {
  return node.filter((child) => Array.isArray(child)).filter((child) => keyword.test(child[0]));
}

/** In metres or radians. A system gives it once, or within each axis. */
function unitOf(node: WktNode): number | undefined {
  const [unit] = [node, ...childrenOf(node, /^AXIS$/i)].flatMap((owner) => childrenOf(owner, /^(LENGTH|ANGLE)?UNIT$/i));
  return typeof unit?.[2] === "number" && unit[2] > 0 ? unit[2] : undefined;
}

/** With no vertical system, the horizontal one may have a third axis. */
function upwardUnit(vertical: WktNode | undefined, horizontal: WktNode): number | undefined {
  const axis = childrenOf(vertical ?? horizontal, /^AXIS$/i).find((axis) => /^(up|down)$/i.test(String(axis[2])));
  const owner = vertical ?? axis;
  const unit = owner && unitOf(owner);
  if (!unit) return undefined;
  const direction = childrenOf(owner, /^PARAMETER$/i).find(([, name]) => name === "Direction")?.[2];
  return direction === -1 || /^down$/i.test(String(axis?.[2])) ? -unit : unit;
}

/** The first node with a keyword, as it is written. */
function textOf(keyword: string, text: string): string {
  const rest = text.slice(text.search(RegExp(`\\b${keyword}\\s*[[(]`)));
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(/"[^"]*"|[[\]()]/g)) {
    if ("[(".includes(token)) depth++;
    else if ("])".includes(token) && --depth === 0) return rest.slice(0, index + 1);
  }
  return rest;
}

/** Radians in ArcInfo's decimal degrees, minutes and seconds. */
const ARC_INFO_ANGLES: Record<string, number> = { DD: DEGREES.unit, DM: DEGREES.unit / 60, DS: DEGREES.unit / 3600 };

/** ArcInfo's .prj has lines such as "Units FEET". Its feet are the US survey's, and a number is units in a metre. */
function arcInfoSystem(text: string): CoordinateSystem {
  const value = (name: string): string => RegExp(`^\\s*${name}\\s+(\\S+)`, "im").exec(text)?.[1].toUpperCase() ?? "";
  const length = (word: string): number | undefined =>
    Number(word) > 0 ? 1 / Number(word) : metresIn(word === "FEET" ? "US survey foot" : word);
  const up = length(value("zunits"));
  if (value("projection") !== "GEOGRAPHIC") return { unit: length(value("units")) ?? 1, up };
  return { isAngular: true, unit: ARC_INFO_ANGLES[value("units")] ?? DEGREES.unit, up };
}
