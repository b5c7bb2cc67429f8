// Which hexes lie beside which, and where a map's hexes lie on the ground. (x, y) is a column and a row:
//
//    pointy: odd rows are shifted right       flat: odd columns are shifted down
//
//    (0,0) (1,0) (2,0)                        (0,0)       (2,0)
//       (0,1) (1,1) (2,1)                           (1,0)
//    (0,2) (1,2) (2,2)                        (0,1)       (2,1)
//
// Each is the other with its axes swapped.
import { InputError } from "../base/errors.ts";
import { type Point, type Rect, type Size, square, whole } from "../grid/rect.ts";

export const ORIENTATIONS = ["pointy", "flat"] as const;
export type Orientation = typeof ORIENTATIONS[number];

export interface Lattice extends Size {
  /** Whether a hex has a corner or a side at the top. Default `pointy`. */
  orientation?: Orientation;
}

export const SIDES = { min: 2, max: 512 };
const USUAL_SIDE = 64;

/** From one line of hexes to the next, where neighbours are 1 apart. */
const LINE_PITCH = Math.sqrt(3) / 2;

/**
 * The hexes beside one, clockwise from the north-east, or from the north if they are flat-topped. At the map's edge
 * there are fewer than six.
 * @example
 * ```ts
 * for (const { x, y } of hexNeighbours({ width: 32, height: 32 }, 5, 3)) console.log(x, y);
 * ```
 */
export function hexNeighbours({ width, height, orientation }: Lattice, x: number, y: number): Point[] {
  const right = x + (y & 1), below = y + (x & 1);
  const left = right - 1, above = below - 1;
  const around = orientation === "flat"
    ? [[x, y - 1], [x + 1, above], [x + 1, below], [x, y + 1], [x - 1, below], [x - 1, above]]
    : [[right, y - 1], [x + 1, y], [right, y + 1], [left, y + 1], [x - 1, y], [left, y - 1]];
  return around.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height).map(([x, y]) => ({ x, y }));
}

/** The grid that has a sample at each hex's centre: the hexes of two lines take turns along twice as many samples. */
export function sampleGrid({ width, height, orientation }: Lattice): Size {
  return orientation === "flat" ? { width, height: 2 * height } : { width: 2 * width, height };
}

/** Where a hex's centre is in that grid. */
export function sampleAt({ orientation }: Lattice, x: number, y: number): Point {
  return orientation === "flat" ? { x, y: 2 * y + (x & 1) } : { x: 2 * x + (y & 1), y };
}

/** How far apart that grid's samples are, where neighbouring hexes are 1 apart. */
export function samplePitch({ orientation }: Lattice): Point {
  return orientation === "flat" ? { x: LINE_PITCH, y: 0.5 } : { x: 0.5, y: LINE_PITCH };
}

export interface Dimensions {
  /** Hexes a side, with the ground stretched to fit. Default 64, unless there is a `width` or a `height`. */
  size?: number;
  /** Columns. The ground keeps its proportions, and so decides `height` if that is not given. */
  width?: number;
  /** Rows, in the same way. */
  height?: number;
  /** Whether a hex has a corner or a side at the top. Default `pointy`. */
  orientation?: Orientation;
}

export function keepsProportions({ size, width, height }: Dimensions): boolean {
  const hasSide = (width ?? height) !== undefined;
  if (hasSide && size !== undefined) throw new InputError("size sets both sides: give either it, or width and height");
  return hasSide;
}

/** The hexes for ground that is `aspect` times as wide as it is high. */
export function latticeFor(dimensions: Dimensions, aspect: number): Required<Lattice> {
  const { size = USUAL_SIDE, orientation = "pointy" } = dimensions;
  if (!keepsProportions(dimensions)) return { ...square(size), orientation };
  // A map reaches from the centre of its first hex to that of its last, which is half a hex further along a line.
  const [across, down] = orientation === "flat" ? [LINE_PITCH, 1] : [1, LINE_PITCH];
  const [shortOfWidth, shortOfHeight] = orientation === "flat" ? [1, 0.5] : [0.5, 1];
  const {
    width = sideFrom("height", (dimensions.height! - shortOfHeight) * down * aspect / across + shortOfWidth),
    height = sideFrom("width", (width - shortOfWidth) * across / aspect / down + shortOfHeight),
  } = dimensions;
  return { width, height, orientation };
}

function sideFrom(given: string, exact: number): number {
  const side = Math.max(SIDES.min, Math.round(exact));
  if (side <= SIDES.max) return side;
  throw new InputError(
    `this ${given} would make the other side ${side} hexes, and the most is ${SIDES.max}: lower it, or give both sides`,
  );
}

/** Ground is stretched to the map, or keeps its proportions and either lies all within the map or covers it. */
export type Framing = "stretch" | "contain" | "cover";

/** The part of the sample grid that the whole of the ground takes, which may reach beyond the grid. */
export function groundRect(lattice: Lattice, aspect: number, framing: Framing): Rect {
  const grid = sampleGrid(lattice);
  if (framing === "stretch") return whole(grid);
  const pitch = samplePitch(lattice);
  const pick = framing === "contain" ? Math.min : Math.max;
  const span = pick((grid.width - 1) * pitch.x, (grid.height - 1) * pitch.y * aspect);
  const width = Math.max(2, Math.round(span / pitch.x) + 1);
  const height = Math.max(2, Math.round(span / aspect / pitch.y) + 1);
  return { x: Math.trunc((grid.width - width) / 2), y: Math.trunc((grid.height - height) / 2), width, height };
}
