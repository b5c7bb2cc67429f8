// How marks look on a canvas.
import type { DesignPoint, Mark } from "../../../design/marks.ts";
import { isPolygon, type Points, widthOf } from "./geometry.ts";
import { KINDS } from "./kinds.ts";

/** A canvas on which the map's north-west corner is at (left, top), and its side is so many pixels. */
export interface Easel {
  pen: CanvasRenderingContext2D;
  left: number;
  top: number;
  side: number;
}

/** In pixels. A label stands clear above its point, which a spawn often shares. */
export const PIN_RADIUS = 7;
export const LABEL = { font: "600 13px system-ui, sans-serif", rise: 18, height: 16 };
const HANDLE_RADIUS = 3.5;
/** A stroke narrower than this is drawn solid. */
const LEAST_HOLLOW = 5;
/** How much of its colour is left inside a mark. */
const TINT = 0.16;
const DARK = "rgb(12 16 20 / 0.8)";

const placeOf = (
  { left, top, side }: Easel,
  [x, y]: DesignPoint,
): [number, number] => [left + x * side, top + y * side];

function trace(sheet: Easel, points: Points): void {
  const { pen, left, top, side } = sheet;
  const [x, y] = placeOf(sheet, points[0]);
  pen.beginPath();
  // A line of no length would get no round caps, and those are the disc.
  pen.moveTo(x - 0.01, y);
  for (const [x, y] of points) pen.lineTo(left + x * side, top + y * side);
}

function stroke(pen: Easel["pen"], colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * An edge around a tint. It is painted solid and then mostly rubbed out, which finds a stroke's edge, and means that
 * no pile of marks can hide the map.
 */
export function paintShape(sheet: Easel, mark: Mark, { bold = false } = {}): void {
  const { pen, side } = sheet;
  const { colour } = KINDS[mark.kind];
  const isClosed = isPolygon(mark);
  const width = widthOf(mark) * side;
  const rim = bold ? 4 : 2.5;
  trace(sheet, mark.points);
  if (isClosed) {
    pen.closePath();
    pen.fillStyle = colour;
    pen.fill();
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

function dot(sheet: Easel, point: DesignPoint, radius: number, colour: string): void {
  const { pen } = sheet;
  pen.beginPath();
  pen.arc(...placeOf(sheet, point), radius, 0, 2 * Math.PI);
  stroke(pen, DARK, 2);
  pen.fillStyle = colour;
  pen.fill();
}

function write({ pen }: Easel, text: string, x: number, y: number, colour: string): void {
  pen.strokeStyle = DARK;
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

export function paintPin(sheet: Easel, mark: Mark, { bold = false } = {}): void {
  const [point] = mark.points;
  const [x, y] = placeOf(sheet, point);
  const colour = bold ? "#ffe98a" : "#fff";
  if (mark.kind !== "spawn") {
    dot(sheet, point, 2, colour);
    return write(sheet, mark.name ?? "", x, y - LABEL.rise, colour);
  }
  dot(sheet, point, PIN_RADIUS + (bold ? 2 : 0), colour);
  sheet.pen.beginPath();
  sheet.pen.arc(x, y, PIN_RADIUS - 2, 0, 2 * Math.PI);
  sheet.pen.fillStyle = KINDS.spawn.colour;
  sheet.pen.fill();
  const caption = mark.name ?? (mark.kingdom !== "all" && mark.kingdom);
  if (caption) write(sheet, caption, x, y + LABEL.rise, colour);
}

export function paintHandles(sheet: Easel, points: Points): void {
  for (const point of points) dot(sheet, point, HANDLE_RADIUS, "#fff");
}

/** `width` is a fraction of the map's side. */
export function paintBrush(sheet: Easel, point: DesignPoint, width: number): void {
  const { pen, side } = sheet;
  pen.beginPath();
  pen.arc(...placeOf(sheet, point), width * side / 2, 0, 2 * Math.PI);
  stroke(pen, DARK, 3);
  stroke(pen, "#fff", 1.25);
}
