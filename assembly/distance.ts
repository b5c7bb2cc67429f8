// The exact distance transform of Felzenszwalb and Huttenlocher: down and up the columns, and then along each row.

/** A parabola of a row's lower envelope: its column, its least value, and where it takes over from the one before. */
const CELL = 0, FLOOR = 8, START = 16, PARABOLA = 24;

/** Gives the last of the parabolas that are lowest somewhere. It is before `envelope` if no source is within reach. */
function lowerEnvelope(row: usize, width: i32, far: f32, envelope: usize): usize {
  let last = envelope - PARABOLA;
  for (let x = 0; x < width; x++) {
    const at = row + 4 * x;
    const way = load<f32>(at);
    // Sources on both sides hide this one from every other cell.
    if (way >= far || (way == 0 && x > 0 && x < width - 1 && load<f32>(at - 4) == 0 && load<f32>(at + 4) == 0)) {
      continue;
    }
    const cell = f64(x), floor = f64(way) * f64(way);
    let from = -Infinity;
    for (; last >= envelope; last -= PARABOLA) {
      const other = load<f64>(last, CELL);
      from = (floor + cell * cell - load<f64>(last, FLOOR) - other * other) / (2 * (cell - other));
      if (from > load<f64>(last, START)) break;
    }
    last += PARABOLA;
    store<f64>(last, cell, CELL);
    store<f64>(last, floor, FLOOR);
    store<f64>(last, from, START);
  }
  return last;
}

/** `ways` is 0 at each source and `far` elsewhere, and gets the distances. `envelope` is six words for each column. */
export function measureDistances(ways: usize, width: i32, height: i32, far: f32, envelope: usize): void {
  const down = 4 * width, end = ways + down * height;
  for (let at = ways + down; at < end; at += 4) store<f32>(at, lesser(load<f32>(at), load<f32>(at - down) + 1));
  for (let at = end - down - 4; at >= ways; at -= 4) store<f32>(at, lesser(load<f32>(at), load<f32>(at + down) + 1));
  for (let row = ways; row < end; row += down) {
    const last = lowerEnvelope(row, width, far, envelope);
    for (let x = 0, lowest = envelope; x < width && last >= envelope; x++) {
      if (load<f32>(row + 4 * x) == 0) continue;
      while (lowest < last && load<f64>(lowest + PARABOLA, START) < f64(x)) lowest += PARABOLA;
      const across = f64(x) - load<f64>(lowest, CELL);
      store<f32>(row + 4 * x, lesser(far, f32(sqrt(load<f64>(lowest, FLOOR) + across * across))));
    }
  }
}

/** One instruction, where `min` takes several to look after NaN. */
function lesser(a: f32, b: f32): f32 {
  return f32x4.extract_lane(f32x4.pmin(f32x4.splat(a), f32x4.splat(b)), 0);
}
