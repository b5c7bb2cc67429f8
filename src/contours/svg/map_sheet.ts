// Contours as a printed topographic map: brown lines on land and blue in the water, with every fifth heavier and
// numbered, and ticks on the downhill side of hollows.
import { hex } from "../../base/colour.ts";
import { element, group, openTag, short } from "../../base/svg.ts";
import { distance, type Point, type Spot } from "../../grid/rect.ts";
import { type Contour, type ContourLine, type ContourMap, isClosed, isSpeck, signedArea } from "../contour_map.ts";
import { tidy } from "../levels.ts";
import { tint, tintPosition } from "../tints.ts";
import { type Label, labelBox, labelLength, LETTERING, placeLabels } from "./labels.ts";
import { border, grid, heading, key, notes, scaleBar, type TintBand } from "./margins.ts";
import { INK, numeral, PEN_STEPS, Sheet } from "./sheet.ts";

export interface SheetOptions {
  fill: boolean;
  title?: string;
  /** A world's highest tile. Only a world has one, and a known scale. */
  summit?: Spot;
}

const LINE_WIDTH = { plain: 0.6, index: 1.25, shore: 1 };
/** A ring that is no wider would print as a blot. */
const SPECK = 2.5;
const TICKS = { length: 2.4, spacing: 7, least: 3, most: 60 };
const IN_PEN_STEPS = `scale(${1 / PEN_STEPS})`;

/** Every fifth, or every fourth where that gives rounder numbers: 1000 and 2000 for an interval of 250. */
function indexInterval(interval: number): number {
  return tidy(interval * (interval.toExponential().startsWith("2.5e") ? 4 : 5));
}

function indexContours({ interval, contours }: ContourMap): Contour[] {
  if (interval === undefined) return contours;
  return contours.filter(({ height }) => Number.isInteger(tidy(height / indexInterval(interval))));
}

/** The ground below the first contour, and then the ground above each. */
function tintedBands({ interval, contours }: ContourMap): TintBand[] {
  const heights = contours.map(({ height }) => height);
  const [first = 0, second = first + 1] = heights;
  const floors = [first - (interval ?? second - first), ...heights];
  const range = { lowest: floors[0], highest: floors.at(-1)! };
  return floors.map((floor) => ({ floor, colour: `#${hex(tint(tintPosition(floor, range)))}` }));
}

/** One path for each shape, since XML readers refuse an attribute of many megabytes. */
function* paths(sheet: Sheet, shapes: readonly ContourLine[][]): Generator<string> {
  for (const shape of shapes) yield element("path", { d: shape.map((line) => sheet.path(line)).join("") });
}

/** Paints the whole map in one colour, and then the ground above each contour that has a colour in that. */
function* ground(sheet: Sheet, base: string, layers: { contour: Contour; colour: string }[]): Generator<string> {
  yield element("rect", { ...sheet.neatline, fill: base });
  for (const { contour: { height, polygons }, colour } of layers) {
    yield* group({ id: `band${height}`, fill: colour, transform: IN_PEN_STEPS }, paths(sheet, polygons));
  }
}

/** Path data for the ticks round a hollow. A great basin has none, because its rim is the side of other hills too. */
function hollowTicks(sheet: Sheet, line: ContourLine): string {
  if (!isClosed(line) || signedArea(line) > 0) return "";
  const stations = sheet.stations(line, TICKS.spacing / 3);
  const count = Math.floor(stations.length / 3);
  if (count < TICKS.least || count > TICKS.most) return "";
  return Array.from({ length: count }, (_, i) => {
    const [before, { x, y }, after] = stations.slice(3 * i);
    const reach = TICKS.length / (distance(before, after) || 1);
    const steps = [x, y, (after.y - before.y) * reach, (before.x - after.x) * reach];
    const [fromX, fromY, dx, dy] = steps.map((length) => Math.round(PEN_STEPS * length));
    return `M${fromX} ${fromY}l${dx} ${dy}`;
  }).join("");
}

function* strokes(sheet: Sheet, { contours }: ContourMap, index: Set<Contour>): Generator<string> {
  for (const contour of contours) {
    const { height } = contour;
    const isIndex = index.has(contour);
    const isShore = height === 0;
    const lines = contour.lines.filter((line) => !isSpeck(line, SPECK / sheet.scale));
    const stroke = isShore ? INK.shore : height < 0 ? INK.depth : isIndex ? INK.index : INK.contour;
    const width = isShore ? LINE_WIDTH.shore : isIndex ? LINE_WIDTH.index : LINE_WIDTH.plain;
    const ticks = height > 0 ? lines.map((line) => hollowTicks(sheet, line)).join("") : "";
    yield* group({ id: `contour${height}`, stroke, "stroke-width": PEN_STEPS * width, transform: IN_PEN_STEPS }, [
      ...paths(sheet, lines.map((line) => [line])),
      ticks && element("path", { d: ticks, "stroke-width": PEN_STEPS * LINE_WIDTH.plain }),
    ]);
  }
}

/** Everything but the labels' boxes, so that lines break for a label and the tints do not. */
function gapsFor(sheet: Sheet, labels: readonly Label[]): string {
  const outline = (corners: Point[]): string => `M${corners.map(({ x, y }) => `${short(x)} ${short(y)}`).join(" ")}z`;
  const d = `M0 0H${sheet.width}V${sheet.height}H0z${labels.map((label) => outline(labelBox(label))).join("")}`;
  return `<clipPath id="gaps">${element("path", { d, "clip-rule": "evenodd" })}</clipPath>\n`;
}

function lettering({ x, y, text, along }: Label, fill: string): string {
  const degrees = Math.round(Math.atan2(along.y, along.x) * 180 / Math.PI);
  const transform = `translate(${short(x)} ${short(y)}) rotate(${degrees})`;
  return element("text", { transform, y: 0.36 * LETTERING.size, fill }, text);
}

/** A triangle on the spot, and its height on the side toward the middle of the map. */
function summitMark(sheet: Sheet, summit: Spot): { mark: string; label: Label } {
  const x = sheet.x(summit.x);
  const y = sheet.y(summit.y);
  const text = numeral(summit.height);
  const offset = (x < sheet.width / 2 ? 1 : -1) * (4 + labelLength(text) / 2);
  return {
    mark: element("path", { id: "summit", d: `M${short(x)} ${short(y - 4)}l3.5 6h-7z` }),
    label: { x: x + offset, y, text, along: { x: 1, y: 0 } },
  };
}

export function* mapSheet(map: ContourMap, { fill, title, summit }: SheetOptions): Generator<string> {
  const sheet = new Sheet(map);
  const { width, height } = sheet;
  const { contours, interval } = map;
  const shore = contours.find(({ height }) => height === 0);
  const index = indexContours(map);
  const bands = tintedBands(map);
  const peak = summit && summitMark(sheet, summit);
  const taken = peak ? [peak.label] : [];
  const numbered = index.filter((contour) => contour !== shore);
  // A map of a few levels may have no index contour, and must still say how high it is.
  const labelled = numbered.length > 0 ? numbered : contours.filter((contour) => contour !== shore);
  const labels = placeLabels(sheet, contours, labelled, taken);

  const type = { "font-family": "Helvetica, Arial, sans-serif", fill: INK.black };
  yield openTag("svg", { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, ...type }) + "\n";
  if (title) yield element("title", {}, title);
  yield element("rect", { width, height, fill: INK.paper });
  if (fill) yield* ground(sheet, bands[0].colour, contours.map((contour, i) => ({ ...bands[i + 1], contour })));
  else if (contours[0]?.height <= 0) {
    yield* ground(sheet, INK.water, shore ? [{ contour: shore, colour: INK.paper }] : []);
  }
  yield* grid(sheet);

  yield gapsFor(sheet, [...taken, ...labels]);
  const pen = { fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round", "clip-path": "url(#gaps)" };
  yield* group({ id: "contours", ...pen }, strokes(sheet, map, new Set(index)));
  yield* group({ id: "labels", "font-size": LETTERING.size, "text-anchor": "middle" }, [
    ...labels.map((label) => lettering(label, label.text.startsWith("−") ? INK.shore : INK.index)),
    ...peak ? [peak.mark, lettering(peak.label, INK.black)] : [],
  ]);

  yield* border(sheet);
  if (title) yield heading(sheet, title);
  if (summit) yield* scaleBar(sheet);
  if (fill) yield* key(sheet, bands);
  yield* notes(sheet, [
    ...interval ? [`Contour interval ${interval}`] : [],
    ...summit ? ["Heights in tenths of a metre above the water. Grid in tiles."] : [],
  ]);
  yield "</svg>\n";
}
