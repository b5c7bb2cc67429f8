// Dunes of sand, whose crests lie across the wind. They follow a lattice whose nodes are four tiles apart.
import { clamp, floatAt, lesser, noiseAt, setWhole, wholeAt } from "./cells";

/** The share of a dune that its gentle, windward side takes. */
const WINDWARD_SHARE = 0.68;

function valueAt(nodes: usize, n: i32, isNoise: bool): f64 {
  return isNoise ? noiseAt(nodes, n) : floatAt(nodes, n);
}

/** The value at a tile, from the four nodes around it. `n` is the north-west one. */
function between(nodes: usize, isNoise: bool, n: i32, columns: i32, x: i32, y: i32): f64 {
  const east = f64(x & 3) / 4, south = f64(y & 3) / 4;
  const nw = valueAt(nodes, n, isNoise), sw = valueAt(nodes, n + columns, isNoise);
  const above = nw + east * (valueAt(nodes, n + 1, isNoise) - nw);
  const below = sw + east * (valueAt(nodes, n + columns + 1, isNoise) - sw);
  return above + south * (below - above);
}

/**
 * Heaps up the surface of a window. The nodes have the dunes' `heights`, noise that `bends` their crests, and noise that
 * `swells` and breaks them; `origin` is the index that the node (0, 0) would have. A tile's step along each axis
 * crosses `paceX` or `paceY` of a dune.
 */
export function raiseDunes(
  surface: usize,
  rock: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  heights: usize,
  bends: usize,
  swells: usize,
  origin: i32,
  columns: i32,
  paceX: f64,
  paceY: f64,
): void {
  for (let y = top, i = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, i++) {
      // Dunes leave the shore alone, and the thin soil of slopes.
      const aboveShore = wholeAt(surface, i) - 15, spareSoil = wholeAt(surface, i) - wholeAt(rock, i) - 12;
      if (aboveShore <= 0 || spareSoil <= 0) continue;
      const n = origin + (y >> 2) * columns + (x >> 2);
      const tallest = between(heights, false, n, columns, x, y);
      if (tallest < 1) continue;
      const footing = lesser(1, lesser(f64(aboveShore) / 50, f64(spareSoil) / 20));
      const way = x * paceX + y * paceY + 1.1 * between(bends, true, n, columns, x, y);
      const along = way - floor(way);
      const rise = along < WINDWARD_SHARE ? along / WINDWARD_SHARE : (1 - along) / (1 - WINDWARD_SHARE);
      const size = clamp(0.65 + 0.5 * between(swells, true, n, columns, x, y), 0, 1);
      setWhole(surface, i, wholeAt(surface, i) + Math.round(tallest * footing * size * rise * (0.4 + 0.6 * rise)));
    }
  }
}
