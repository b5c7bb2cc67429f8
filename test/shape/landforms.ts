// Figures of a map's land, as geographers take them.

/** The 8-connected pieces of the tiles for which `inside` holds, as lists of indices, the largest first. */
export function pieces(side: number, inside: (i: number) => boolean) {
  const seen = new Uint8Array(side * side);
  const found: number[][] = [];
  for (let start = 0; start < seen.length; start++) {
    if (seen[start] || !inside(start)) continue;
    const piece = [start];
    seen[start] = 1;
    for (const i of piece) {
      const x = i % side;
      const y = (i - x) / side;
      for (let ny = Math.max(0, y - 1); ny <= Math.min(side - 1, y + 1); ny++) {
        for (let nx = Math.max(0, x - 1); nx <= Math.min(side - 1, x + 1); nx++) {
          const j = ny * side + nx;
          if (!seen[j] && inside(j)) piece.push(j), seen[j] = 1;
        }
      }
    }
    found.push(piece);
  }
  return found.sort((a, b) => b.length - a.length);
}

/** Land tiles with water on a side. */
export function coastOf(side: number, isLand: (i: number) => boolean) {
  const coast: number[] = [];
  for (let i = side; i < side * (side - 1); i++) {
    if (isLand(i) && !(isLand(i - 1) && isLand(i + 1) && isLand(i - side) && isLand(i + side))) coast.push(i);
  }
  return coast;
}

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function covariance(a: number[], b: number[]) {
  const [meanA, meanB] = [mean(a), mean(b)];
  return mean(a.map((value, i) => (value - meanA) * (b[i] - meanB)));
}

/** The box-counting dimension, with boxes of 2 to 64. */
export function dimension(side: number, tiles: number[]) {
  const levels = [1, 2, 3, 4, 5, 6];
  const counts = levels.map((n) => Math.log2(new Set(tiles.map((i) => (i / side >> n) * side + (i % side >> n))).size));
  return -covariance(levels, counts) / covariance(levels, levels);
}

/** How much longer than wide a piece is, by its principal axes. */
export function axisRatio(side: number, piece: number[]) {
  const xs = piece.map((i) => i % side), ys = piece.map((i) => Math.floor(i / side));
  const xx = covariance(xs, xs), yy = covariance(ys, ys);
  const spread = Math.hypot((xx - yy) / 2, covariance(xs, ys));
  return Math.sqrt(((xx + yy) / 2 + spread) / ((xx + yy) / 2 - spread));
}
