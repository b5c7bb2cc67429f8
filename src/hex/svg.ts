// A hex map as SVG, with a path for each level and a group for each terrain.
import { hex } from "../base/colour.ts";
import { type Attributes, element, group, openTag } from "../base/svg.ts";
import { type Point, whole } from "../grid/rect.ts";
import { type Figure, STROKE_WIDTH } from "./figures.ts";
import {
  digitSize,
  HEX,
  hexCentre,
  hexOrigin,
  INK,
  inPixels,
  labelsIn,
  OUTLINE,
  pageSize,
  PAPER,
  type Sheet,
} from "./sheet.ts";
import type { TileLayer } from "./tiles.ts";

const FONT_SIZE = 5.8;
/** Of the font's size: from the middle of a digit down to its foot. */
const BASELINE = 0.36;

function paint(colour?: number): string {
  return colour === undefined ? "none" : `#${hex(colour)}`;
}

const GRID_LINES = { stroke: paint(OUTLINE), "stroke-opacity": 0.25 };

/** Path data for a hex, from the top left of its box. */
function outlineOf({ orientation }: Sheet): string {
  const { side } = HEX;
  const half = HEX.acrossSides / 2;
  const tip = HEX.acrossCorners - HEX.pitch;
  return orientation === "flat"
    ? `m0 ${half}l${tip} ${half}h${side}l${tip} ${-half}l${-tip} ${-half}h${-side}z`
    : `m${half} 0l${half} ${tip}v${side}l${-half} ${tip}l${-half} ${-tip}v${-side}z`;
}

function* hexesWith({ width }: Sheet, { cells }: TileLayer, tile: number): Generator<Point> {
  for (let i = 0; i < cells.length; i++) if (cells[i] === tile) yield { x: i % width, y: Math.floor(i / width) };
}

/** One path of all the hexes that have a tile, a hex at a time, since it may be megabytes long. */
function* area(sheet: Sheet, layer: TileLayer, tile: number, attributes: Attributes): Generator<string> {
  const outline = outlineOf(sheet);
  const [start, end] = element("path", { ...attributes, fill: paint(layer.tiles[tile].tint), d: "…" }).split("…");
  yield start;
  for (const hex of hexesWith(sheet, layer, tile)) {
    const { x, y } = hexOrigin(sheet, hex.x, hex.y);
    yield `M${x} ${y}${outline}`;
  }
  yield end;
}

function symbolOf(id: string, figures: readonly Figure[]): Iterable<string> {
  const pen = { "stroke-width": STROKE_WIDTH, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const paths = figures.map(({ path, fill, stroke }) =>
    element("path", { d: path, fill: paint(fill), stroke: paint(stroke) })
  );
  return ["<defs>\n", ...group({ id, ...pen }, paths), "</defs>\n"];
}

function* terrain(sheet: Sheet, layer: TileLayer, tile: number): Generator<string> {
  yield* area(sheet, layer, tile, { ...GRID_LINES, "stroke-opacity": 0.45, "stroke-width": 0.6 });
  const { symbol } = layer.tiles[tile];
  if (!symbol) return;
  const id = `${layer.values[tile]}-symbol`;
  yield* symbolOf(id, symbol);
  for (const { x, y } of hexesWith(sheet, layer, tile)) {
    yield element("use", { "xlink:href": `#${id}`, ...hexCentre(sheet, x, y) });
  }
}

function numbers(sheet: Sheet): Iterable<string> {
  const size = FONT_SIZE * digitSize(sheet);
  const type = { "font-family": "Helvetica, Arial, sans-serif", "font-size": size, "text-anchor": "middle" };
  const labels = labelsIn(sheet, whole(pageSize(sheet)));
  const texts = labels.map(({ x, y, text }) => element("text", { x, y: y + BASELINE * size }, text));
  return group({ id: "numbers", fill: paint(INK), ...type }, texts);
}

/** The file, a part at a time. Terrain hides the levels, which are still there for an editor to show. */
export function* svgOf(sheet: Sheet, [levels, terrains]: TileLayer[]): Generator<string> {
  const page = pageSize(sheet);
  yield openTag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    ...terrains && { "xmlns:xlink": "http://www.w3.org/1999/xlink" },
    ...inPixels(page, sheet),
    viewBox: `0 0 ${page.width} ${page.height}`,
  }) + "\n";
  if (sheet.numbers === "margin") yield element("rect", { ...page, fill: paint(PAPER) });
  const paths = levels.tiles.keys().flatMap((n) => area(sheet, levels, n, { id: `level-${n}` }));
  yield* group({ ...terrains && { id: "levels", display: "none" }, ...GRID_LINES }, paths);
  for (const tile of new Set(terrains?.cells.toSorted())) {
    yield* group({ id: terrains.values[tile] }, terrain(sheet, terrains, tile));
  }
  if (sheet.numbers) yield* numbers(sheet);
  yield "</svg>\n";
}
