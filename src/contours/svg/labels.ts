// Where to write heights on their lines: on straight stretches of open ground, and well apart.
import { distance, grow, type Point, type Rect } from "../../grid/rect.ts";
import type { Contour } from "../contour_map.ts";
import { numeral, type Sheet } from "./sheet.ts";

/** Lengths are in the sheet's units. */
export const LETTERING = { size: 10, width: 5.6, height: 9, padding: 2 };
const STATION_SPACING = 3;
/** The least distance between the middles of two labels: of any heights, and of the same height. */
const APART = { any: 48, same: 190 };
/** A line may stray this far from the middle of its label, and must be this many labels long. */
const MOST_BEND = 3.5;
const LEAST_LENGTH = 3;
/** How much bend is as bad as rubbing out a label's length of other lines. */
const CROWDING_COST = 1.2;

export interface Label extends Point {
  text: string;
  /** The direction of the text, of length 1. */
  along: Point;
}

export function labelLength(text: string): number {
  return text.length * LETTERING.width + 2 * LETTERING.padding;
}

/** The corners of the space that a label takes. */
export function labelBox({ x, y, text, along }: Label): Point[] {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([ahead, below]) => {
    const u = ahead * labelLength(text) / 2;
    const v = below * LETTERING.height / 2;
    return { x: x + u * along.x - v * along.y, y: y + u * along.y + v * along.x };
  });
}

/** Gives how many lines pass through the square of a label's height that a point is in. */
type Crowding = (point: Point) => number;

function crowding(sheet: Sheet, contours: readonly Contour[]): Crowding {
  const side = LETTERING.height;
  const columns = Math.ceil(sheet.width / side);
  const ink = new Float32Array(columns * Math.ceil(sheet.height / side));
  const cell = ({ x, y }: Point): number => Math.floor(y / side) * columns + Math.floor(x / side);
  for (const line of contours.flatMap(({ lines }) => lines)) {
    for (const station of sheet.stations(line, STATION_SPACING)) ink[cell(station)] += STATION_SPACING / side;
  }
  return (point) => ink[cell(point)];
}

function isWithin({ x, y }: Point, rect: Rect): boolean {
  return x >= rect.x && y >= rect.y && x <= rect.x + rect.width && y <= rect.y + rect.height;
}

/** Each place on one line where its label would fit, with a cost. */
function* candidates(stations: readonly Point[], text: string, crowdingAt: Crowding): Generator<[Label, cost: number]> {
  const count = Math.ceil(labelLength(text) / STATION_SPACING) + 1;
  if (stations.length < LEAST_LENGTH * count) return;
  for (let i = 0; i + count <= stations.length; i += 2) {
    const stretch = stations.slice(i, i + count);
    const [from, to] = [stretch[0], stretch[count - 1]];
    const length = distance(from, to);
    const upright = to.x < from.x ? -1 : 1;
    if (length < 0.75 * labelLength(text)) continue;
    const x = (from.x + to.x) / 2, y = (from.y + to.y) / 2;
    const along = { x: upright * (to.x - from.x) / length, y: upright * (to.y - from.y) / length };
    const bend = Math.max(...stretch.map((point) => Math.abs((point.x - x) * along.y - (point.y - y) * along.x)));
    const crowd = stretch.reduce((sum, point) => sum + crowdingAt(point), 0) / count;
    if (bend <= MOST_BEND) yield [{ x, y, text, along }, bend + CROWDING_COST * crowd];
  }
}

/** Labels for the `labelled` among `all` contours, clear of those that are already `taken`. */
export function placeLabels(sheet: Sheet, all: Contour[], labelled: Contour[], taken: readonly Label[]): Label[] {
  const crowdingAt = crowding(sheet, all);
  const inside = grow(sheet.neatline, -LETTERING.padding);
  const placed = [...taken];
  const choices = labelled.flatMap(({ height, lines }) =>
    lines.flatMap((line) => [...candidates(sheet.stations(line, STATION_SPACING), numeral(height), crowdingAt)])
  );
  for (const [label] of choices.sort(([, a], [, b]) => a - b)) {
    const isNear = (other: Label): boolean => {
      const touching = (labelLength(label.text) + labelLength(other.text)) / 2 + LETTERING.height;
      return distance(label, other) < Math.max(touching, other.text === label.text ? APART.same : APART.any);
    };
    if (!placed.some(isNear) && labelBox(label).every((corner) => isWithin(corner, inside))) placed.push(label);
  }
  return placed.slice(taken.length);
}
