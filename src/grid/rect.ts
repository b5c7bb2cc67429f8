export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A rectangle of tiles. (0, 0) is the north-west corner of the map, and y grows southward. */
export interface Rect extends Point, Size {}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function whole({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function grow({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The tiles in both rectangles: of no width or no height if there are none. */
export function overlap(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x), y = Math.max(a.y, b.y);
  const right = Math.min(a.x + a.width, b.x + b.width), bottom = Math.min(a.y + a.height, b.y + b.height);
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

/** Whether they have a tile in common, if neither is empty. */
export function meet(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** The least rectangle that holds some others. */
export function enclosing(rects: readonly Rect[]): Rect {
  return rects.reduce((a, b) => {
    const x = Math.min(a.x, b.x), y = Math.min(a.y, b.y);
    const right = Math.max(a.x + a.width, b.x + b.width), bottom = Math.max(a.y + a.height, b.y + b.height);
    return { x, y, width: right - x, height: bottom - y };
  });
}

/** Cuts `area` into pieces no larger than `piece`, in reading order. */
export function cut(area: Rect, piece: Size): Rect[] {
  const pieces: Rect[] = [];
  for (let y = area.y; y < area.y + area.height; y += piece.height) {
    for (let x = area.x; x < area.x + area.width; x += piece.width) {
      pieces.push(overlap(area, { x, y, width: piece.width, height: piece.height }));
    }
  }
  return pieces;
}

/**
 * Rounds a chunk's width or margin up to an even number. V8 copies shared memory a word at a time only between
 * addresses that agree in their last three bits, and otherwise byte by byte.
 */
export function even(length: number): number {
  return length + (length & 1);
}

/** Not `Math.hypot`, whose last digits differ between engines. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x, dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** A tile as the server counts it, y from the top, with its height above the water. */
export interface Spot extends Point {
  height: number;
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

export function tilesIn({ width, height }: Size): number {
  return width * height;
}
