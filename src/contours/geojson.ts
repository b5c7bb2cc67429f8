import { type Georeference, placeOf } from "../heights/georeference.ts";
import type { ContourLine, ContourMap } from "./contour_map.ts";

/** Tiles as they are. A reader takes GeoJSON for degrees unless it names another system, so this is one. */
const TILES: Georeference = { first: { x: 0, y: 0 }, step: { x: 1, y: 1 }, crs: 'LOCAL_CS["Tiles",UNIT["tile",1]]' };
const UNNAMED_CRS = 'LOCAL_CS["That of the source",UNIT["unknown",1]]';

/** A feature for each line, or with `fill` for each polygon, the lowest first. */
export function* geoJson(map: ContourMap, fill: boolean): Generator<string> {
  const { georeference = TILES } = map;
  const { step, crs = UNNAMED_CRS } = georeference;
  // Three decimals of a tile keep a heightmap's lines apart. A small frame may have been traced in steps of less than 1.
  const tileDecimals = Math.max(3, 6 - Math.floor(Math.log10(Math.max(map.width, map.height))));
  const scale = 10 ** (tileDecimals - Math.floor(Math.log10(Math.min(step.x, Math.abs(step.y)))));
  const position = (column: number, row: number): number[] => {
    const { x, y } = placeOf(georeference, column, row);
    return [Math.round(x * scale) / scale, Math.round(y * scale) / scale];
  };
  const positions = (line: ContourLine): string => {
    const points = Array.from({ length: line.length / 2 }, (_, i) => `[${position(line[2 * i], line[2 * i + 1])}]`);
    // Turning y over would make outlines clockwise.
    return `[${step.y < 0 ? points.reverse() : points}]`;
  };

  const [left, top] = position(map.x, map.y), [right, bottom] = position(map.x + map.width, map.y + map.height);
  const bbox = [left, Math.min(top, bottom), right, Math.max(top, bottom)];
  const system = JSON.stringify({ type: "name", properties: { name: crs } });
  yield `{"type":"FeatureCollection","crs":${system},"bbox":[${bbox}],"features":[`;
  let separator = "\n";
  for (const { height, lines, polygons } of map.contours) {
    for (const shape of fill ? polygons : lines) {
      const geometry = Array.isArray(shape)
        ? `{"type":"Polygon","coordinates":[${shape.map(positions)}]}`
        : `{"type":"LineString","coordinates":${positions(shape)}}`;
      yield `${separator}{"type":"Feature","properties":{"height":${height}},"geometry":${geometry}}`;
      separator = ",\n";
    }
  }
  yield "\n]}\n";
}
