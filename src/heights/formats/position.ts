// What a file with a position says of itself, in its header or in the small files that go with it.
import type { Engine } from "../../compute/stage.ts";
import type { Size } from "../../grid/rect.ts";
import { systemOfText } from "../coordinates.ts";
import {
  type CoordinateSystem,
  DEGREES,
  type Georeference,
  groundScale,
  located,
  type Place,
} from "../georeference.ts";
import type { Contents } from "./contents.ts";
import { type GeoKeys, geoKeysOfText } from "./geo_keys.ts";

export interface Position {
  place: Place;
  system: CoordinateSystem;
  /** What had to be assumed. */
  doubt?: string;
}

/** Few surveys have cells of under a tenth of a metre, and few grids have them of over a tenth of a degree. */
const LARGEST_DEGREES = 0.1;

export function positionIn(grid: Georeference, size: Size, system: CoordinateSystem, geoKeys: GeoKeys): Position {
  const place = { ...located(grid, size, system), geoKeys };
  if (groundScale(grid, size, system)) return { place, system };
  if (system.isAngular) {
    return { place, system, doubt: "has latitudes beyond the poles, so its cells' size is unknown" };
  }
  const doubt = "has a projection that cannot be undone, so its cells are assumed to be true to the ground";
  return { place, system, doubt: system.isProjected ? doubt : undefined };
}

/** For a grid whose coordinate system, if it has one, is in a .prj. */
export async function positionByPrj(contents: Contents, grid: Georeference, size: Size): Promise<Position> {
  const prj = (await contents.companion(".prj"))?.trim();
  const system = prj ? await systemOfText(prj) : undefined;
  if (system) {
    return positionIn({ ...grid, crs: system.text }, size, system, geoKeysOfText(system.text, !!system.isAngular));
  }
  const { first, step } = grid;
  const inDegrees = step.x < LARGEST_DEGREES && Math.abs(first.x) <= 360 && Math.abs(first.y) <= 90;
  const position = positionIn(grid, size, inDegrees ? DEGREES : { unit: 1 }, geoKeysOfText(undefined, inDegrees));
  const assumed = `so its cells are assumed to be in ${inDegrees ? "degrees" : "metres"}`;
  return prj ? { ...position, doubt: `has a .prj that cannot be understood, ${assumed}` } : position;
}

export function tellOfDoubt(engine: Engine, path: string, position?: Position): void {
  if (position?.doubt) engine.warn(`${path} ${position.doubt}. If that matters, copy it into UTM with \`gdalwarp\`.`);
}
