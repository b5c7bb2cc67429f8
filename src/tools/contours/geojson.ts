import type { ContourLine, ContourMap } from "./contour_map.ts";

/** A feature for each line, or with `fill` for each polygon, the lowest first. */
export function* geoJson(map: ContourMap, fill: boolean): Generator<string> {
  // Three decimals keep a heightmap's lines apart. A small frame may have been traced in steps of less than 1.
  const scale = 10 ** Math.max(3, 6 - Math.floor(Math.log10(Math.max(map.width, map.height))));
  const rounded = (value: number): number => Math.round(value * scale) / scale;
  const positions = (line: ContourLine): string =>
    `[${Array.from({ length: line.length / 2 }, (_, i) => `[${rounded(line[2 * i])},${rounded(line[2 * i + 1])}]`)}]`;

  yield `{"type":"FeatureCollection","bbox":[${[map.x, map.y, map.x + map.width, map.y + map.height]}],"features":[`;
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
