// A design with a `size` is in tiles, and everything that applies marks works in fractions of the map's side. A side is
// a power of two, so the one becomes the other, and back, without rounding.
import { type Design, DESIGN_FORMAT, fieldsOf, type Mark, type MarkKind } from "./marks.ts";

/** The keys of the fields that are in the design's unit. */
export function lengthsOf(kind: MarkKind): string[] {
  const fields = fieldsOf(kind);
  return Object.keys(fields).filter((key) => ["width", "share"].includes(fields[key].type));
}

function scaled(mark: Mark, factor: number): Mark {
  const points = mark.points.map(([x, y]) => [factor * x, factor * y]);
  const lengths = lengthsOf(mark.kind)
    .filter((key) => Reflect.get(mark, key) !== undefined)
    .map((key) => [key, factor * Reflect.get(mark, key)]);
  return { ...mark, points, ...Object.fromEntries(lengths) };
}

/** The marks of a checked design. */
export function inFractions({ size, marks }: Design): readonly Mark[] {
  return size === undefined ? marks : marks.map((mark) => scaled(mark, 1 / size));
}

/** `marks` are in fractions. The design is too, unless it is to have a `size`. */
export function designOf(marks: readonly Mark[], size?: number): Design {
  if (size === undefined) return { format: DESIGN_FORMAT, marks };
  return { format: DESIGN_FORMAT, size, marks: marks.map((mark) => scaled(mark, size)) };
}
