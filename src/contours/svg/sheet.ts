// Where a map lies on its sheet of paper, and the pen that draws there.
import type { Point, Rect } from "../../grid/rect.ts";
import type { ContourLine } from "../contour_map.ts";

/** The map's longer side, in the sheet's units. Line widths and lettering are therefore the same on every map. */
const MAP_SIDE = 1400;
export const MARGIN = { top: 104, side: 64, bottom: 132 };
/** So that what is in the margins fits under a tall, narrow map. */
const LEAST_WIDTH = 1100;
/** Paths are in whole steps, this many to a unit. They are then short, and relative moves add up exactly. */
export const PEN_STEPS = 100;

export const INK = {
  paper: "#fdfbf4",
  black: "#26231f",
  contour: "#a5682f",
  index: "#834818",
  water: "#d3e9f4",
  depth: "#6fa8cc",
  shore: "#25709f",
};

export class Sheet {
  readonly width: number;
  readonly height: number;
  /** Units of the sheet to one of the map. */
  readonly scale: number;
  /** Where the map is on the sheet. */
  readonly neatline: Rect;

  constructor(readonly frame: Rect) {
    this.scale = MAP_SIDE / Math.max(frame.width, frame.height);
    const width = frame.width * this.scale, height = frame.height * this.scale;
    this.width = Math.ceil(Math.max(width, LEAST_WIDTH)) + 2 * MARGIN.side;
    this.height = Math.ceil(height) + MARGIN.top + MARGIN.bottom;
    this.neatline = { x: (this.width - width) / 2, y: MARGIN.top, width, height };
  }

  x(onMap: number): number {
    return this.neatline.x + (onMap - this.frame.x) * this.scale;
  }

  y(onMap: number): number {
    return this.neatline.y + (onMap - this.frame.y) * this.scale;
  }

  /** Path data for a line, in pen steps. */
  path(line: ContourLine): string {
    let x = Math.round(PEN_STEPS * this.x(line[0])), y = Math.round(PEN_STEPS * this.y(line[1]));
    const start = `M${x} ${y}l`;
    const moves: number[] = [];
    for (let i = 2; i < line.length; i += 2) {
      const dx = Math.round(PEN_STEPS * this.x(line[i])) - x, dy = Math.round(PEN_STEPS * this.y(line[i + 1])) - y;
      moves.push(dx, dy);
      x += dx;
      y += dy;
    }
    return start + moves.join(" ").replaceAll(" -", "-");
  }

  /** Points of the sheet along a line, `spacing` apart. */
  stations(line: ContourLine, spacing: number): Point[] {
    const stations: Point[] = [];
    let ahead = 0;
    for (let i = 2; i < line.length; i += 2) {
      const x = this.x(line[i - 2]);
      const y = this.y(line[i - 1]);
      const dx = this.x(line[i]) - x;
      const dy = this.y(line[i + 1]) - y;
      const length = Math.sqrt(dx * dx + dy * dy);
      for (; ahead < length; ahead += spacing) {
        stations.push({ x: x + dx * ahead / length, y: y + dy * ahead / length });
      }
      ahead -= length;
    }
    return stations;
  }
}

/** With a true minus sign. */
export function numeral(value: number): string {
  return String(value).replace("-", "−");
}
