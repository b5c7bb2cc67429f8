// How marks look on a canvas.
import { DESCRIPTORS } from "../../../design/kinds.ts";
import { type DesignPoint, isPolygon, type Mark } from "../../../design/marks.ts";
import { captionOf } from "./fields.ts";
import { type Points, widthOf } from "./geometry.ts";

/** A canvas on which the map's north-west corner is at (left, top), and its side is so many pixels. */
export interface Surface {
  pen: CanvasRenderingContext2D;
  left: number;
  top: number;
  side: number;
}

/** In pixels. A label stands clear above its point, which a spawn often shares. */
export const PIN_RADIUS = 9;
export const LABEL = { font: "600 13px system-ui, sans-serif", rise: 18, height: 16 };
export const PEN = { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" };
const ICON_SCALE = 0.7;
const HANDLE_RADIUS = 3.5;
/** A stroke narrower than this is drawn solid. */
const LEAST_HOLLOW = 5;
/** How much of its colour is left inside a mark. */
const TINT = 0.16;
const DARK = "rgb(12 16 20 / 0.8)";

function placeOf({ left, top, side }: Surface, [x, y]: DesignPoint): [number, number] {
  return [left + x * side, top + y * side];
}

function trace(surface: Surface, points: Points): void {
  const { pen, left, top, side } = surface;
  const [x, y] = placeOf(surface, points[0]);
  pen.beginPath();
  // A line of no length would get no round caps, and those are the disc.
  pen.moveTo(x - 0.01, y);
  for (const [x, y] of points) pen.lineTo(left + x * side, top + y * side);
}

function stroke(pen: Surface["pen"], colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * An edge around a tint. It is painted solid and then mostly rubbed out, which finds a stroke's edge, and means that
 * no pile of marks can hide the map.
 */
export function paintShape(surface: Surface, mark: Mark, { bold = false } = {}): void {
  const { pen, side } = surface;
  const { colour } = DESCRIPTORS[mark.kind];
  const isClosed = isPolygon(mark);
  const width = widthOf(mark) * side;
  const rim = bold ? 4 : 2.5;
  trace(surface, mark.points);
  if (isClosed) {
    pen.closePath();
    fill(pen, colour);
  }
  if (bold) stroke(pen, DARK, width + rim + 2);
  stroke(pen, colour, width + rim);
  if (!isClosed && width < LEAST_HOLLOW) return;
  pen.globalCompositeOperation = "destination-out";
  pen.globalAlpha = 1 - TINT;
  if (isClosed) pen.fill();
  else stroke(pen, colour, width);
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1;
}

function traceCircle(surface: Surface, point: DesignPoint, radius: number): void {
  surface.pen.beginPath();
  surface.pen.arc(...placeOf(surface, point), radius, 0, 2 * Math.PI);
}

function fill(pen: Surface["pen"], colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

function dot(surface: Surface, point: DesignPoint, radius: number, colour: string): void {
  traceCircle(surface, point, radius);
  stroke(surface.pen, DARK, 2);
  fill(surface.pen, colour);
}

function write({ pen }: Surface, text: string, x: number, y: number, colour: string): void {
  pen.strokeStyle = DARK;
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

function paintIcon({ pen }: Surface, path: string, x: number, y: number): void {
  pen.save();
  pen.transform(ICON_SCALE, 0, 0, ICON_SCALE, x - 8 * ICON_SCALE, y - 8 * ICON_SCALE);
  Object.assign(pen, { strokeStyle: DARK, lineWidth: 1.8 });
  pen.stroke(new Path2D(path));
  pen.restore();
}

export function paintPin(surface: Surface, mark: Mark, { bold = false } = {}): void {
  const [point] = mark.points;
  const [x, y] = placeOf(surface, point);
  const colour = bold ? "#ffe98a" : "#fff";
  if (mark.kind === "label") {
    dot(surface, point, 2, colour);
    return write(surface, mark.name ?? "", x, y - LABEL.rise, colour);
  }
  dot(surface, point, PIN_RADIUS + (bold ? 2 : 0), colour);
  traceCircle(surface, point, PIN_RADIUS - 1);
  fill(surface.pen, DESCRIPTORS[mark.kind].colour);
  paintIcon(surface, DESCRIPTORS[mark.kind].icon, x, y);
  const caption = mark.name ?? captionOf(mark);
  if (caption) write(surface, caption, x, y + LABEL.rise, colour);
}

export function paintHandles(surface: Surface, points: Points): void {
  for (const point of points) dot(surface, point, HANDLE_RADIUS, "#fff");
}

/** `width` is a fraction of the map's side. */
export function paintBrush(surface: Surface, point: DesignPoint, width: number): void {
  const { pen, side } = surface;
  traceCircle(surface, point, width * side / 2);
  stroke(pen, DARK, 3);
  stroke(pen, "#fff", 1.25);
}
