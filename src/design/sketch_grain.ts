// The grain of crayons and of photographs, which would otherwise become islets and ponds.
import { distanceField } from "../grid/distance.ts";
import { grow, overlap, type Size, whole } from "../grid/rect.ts";

/** Grain is narrower than twice this many cells. */
const GRAIN = 3;
/** A faint cell is a speck if less than this share of those around it are of its kind. */
const SPECK_SHARE = 0.35;

/** A cell holds one of these, or a number above them for each colour. */
export const CELL = { unclear: -1, paper: 0 };

function isSpeck(cells: Int8Array, size: Size, cell: number): boolean {
  const here = { x: cell % size.width, y: Math.floor(cell / size.width), width: 1, height: 1 };
  const around = overlap(grow(here, GRAIN), whole(size));
  let alike = 0;
  for (let y = around.y; y < around.y + around.height; y++) {
    for (let x = around.x; x < around.x + around.width; x++) alike += +(cells[y * size.width + x] === cells[cell]);
  }
  return alike < SPECK_SHARE * around.width * around.height;
}

/** Makes faint specks unclear, and the paper that only shows between strokes. A dot in a strong colour is meant. */
export function withoutGrain(cells: Int8Array, size: Size, isFaint: (cell: number) => boolean): Int8Array {
  const clean = cells.map((kind, cell) =>
    kind > CELL.paper && isFaint(cell) && isSpeck(cells, size, cell) ? CELL.unclear : kind
  );
  const toColour = distanceField(size, (cell) => clean[cell] > CELL.paper);
  const toOpen = distanceField(size, (cell) => toColour[cell] > GRAIN);
  return clean.map((kind, cell) => kind === CELL.paper && toOpen[cell] > GRAIN + 1 ? CELL.unclear : kind);
}
