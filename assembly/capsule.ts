// The capsules of src/terrain/capsules.ts.
import { floatAt, greater, lesser, setFloat } from "./cells";

/**
 * Raises each of a rectangle of `depths` to its way inside what a disc sweeps along (`dx`, `dy`). Rows are `across` apart,
 * and the first sample is (`east`, `south`) tiles from the disc.
 */
export function addCapsule(
  depths: usize,
  across: i32,
  width: i32,
  height: i32,
  spacing: f64,
  east: f64,
  south: f64,
  dx: f64,
  dy: f64,
  radius: f64,
  widening: f64,
): void {
  const perLength = 1 / (dx * dx + dy * dy || 1);
  for (let row = 0; row < height; row++) {
    const y = south + row * spacing;
    for (let column = 0, i = row * across; column < width; column++, i++) {
      const x = east + column * spacing;
      const t = lesser(greater((x * dx + y * dy) * perLength, 0), 1);
      const aside = x - t * dx, down = y - t * dy;
      setFloat(depths, i, greater(floatAt(depths, i), radius + t * widening - sqrt(aside * aside + down * down)));
    }
  }
}
