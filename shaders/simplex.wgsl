// Simplex noise in fixed point, for a shader whose `params` end in a `lattice`: the wave's table, then `u` and `v` of
// each column of the window, then of each row. `Qn` is a number with n fraction bits.

// One corner's share of the noise in Q34, from the offset to it in Q15.
fn corner(entry: i32, x: i32, y: i32) -> i32 {
  let t = (max(0, (1 << 29) - x * x - y * y) + (1 << 13)) >> 14;
  let t2 = (t * t + (1 << 14)) >> 15;
  let t4 = (t2 * t2 + (1 << 14)) >> 15;
  // The gradient's two components are stored plus one, above the entry's own eight bits.
  return t4 * ((((entry >> 8) & 3) - 1) * x + ((entry >> 10) - 1) * y);
}

fn lookup(i: i32, j: i32) -> i32 {
  return params.lattice[(i + params.lattice[j & 255]) & 255];
}

// The noise in Q24 at a place within a cell, in Q15, from the entries of the three corners of its triangle.
fn within_cell(fu: i32, fv: i32, near: i32, middle: i32, far: i32) -> i32 {
  let unskew = ((fu + fv) * UNSKEW_Q17 + (1 << 16)) >> 17;
  let x = fu - unskew;
  let y = fv - unskew;
  let east = i32(fu > fv);
  let south = 1 - east;
  let sum = corner(near, x, y) +
    corner(middle, x - (east << 15) + UNSKEW_Q15, y - (south << 15) + UNSKEW_Q15) +
    corner(far, x + FAR_CORNER_Q15, y + FAR_CORNER_Q15);
  return (sum >> 10) * 70;
}

// The noise in Q24 at skewed coordinates in Q24, whose overflow is the table's wrap at 256.
fn simplex(u: i32, v: i32) -> i32 {
  let i = u >> 24;
  let j = v >> 24;
  let fu = (u >> 9) & 0x7fff;
  let fv = (v >> 9) & 0x7fff;
  let east = i32(fu > fv);
  return within_cell(fu, fv, lookup(i, j), lookup(i + east, j + 1 - east), lookup(i + 1, j + 1));
}

// A tile's skewed coordinates.
fn skewed(id: vec3u) -> vec2i {
  let column = 256 + i32(id.x);
  let row = 256 + 2 * window.size.x + i32(id.y);
  let u = params.lattice[column] + params.lattice[row];
  let v = params.lattice[column + window.size.x] + params.lattice[row + window.size.y];
  return vec2i(u, v);
}
