// Simplex and cellular noise on a lattice that repeats. It follows simplex.wgsl, whose `lattice` here has a Torus in
// place of its table. `at` is a place on the torus, in Q32 of a period.

struct Torus {
  // The cells that one period crosses, eastward and southward.
  east: vec2i,
  south: vec2i,
  // How many points one period holds.
  count: i32,
  key: i32,
}

fn load_torus() -> Torus {
  let east = vec2i(params.lattice[0], params.lattice[1]);
  let south = vec2i(params.lattice[2], params.lattice[3]);
  return Torus(east, south, params.lattice[4], params.lattice[5]);
}

// The lattice's coordinates in Q16. The products would overflow, so they are made in halves.
fn on_lattice(torus: Torus, at: vec2i) -> vec2i {
  let high = at >> vec2u(16);
  let low = (at & vec2i(0xffff)) >> vec2u(1);
  return high.x * torus.east + high.y * torus.south + ((low.x * torus.east + low.y * torus.south) >> vec2u(15));
}

// Random bits that are the same for points a whole number of periods apart.
fn point_bits(torus: Torus, point: vec2i) -> u32 {
  // Drivers differ over the remainder of a negative number.
  let number = u32(point.x * torus.south.y - point.y * torus.south.x + 4 * torus.count) % u32(torus.count);
  return mix_bits(number ^ u32(torus.key));
}

// One of eight gradients, as a wave's table would hold it.
fn point_entry(torus: Torus, point: vec2i) -> i32 {
  var x = array(1, 1, 0, -1, -1, -1, 0, 1);
  var y = array(0, 1, 1, 1, 0, -1, -1, -1);
  let direction = point_bits(torus, point) >> 29;
  return ((x[direction] + 1) << 8) | ((y[direction] + 1) << 10);
}

// In Q24.
fn repeating_simplex(at: vec2i) -> i32 {
  let torus = load_torus();
  let place = on_lattice(torus, at);
  let cell = place >> vec2u(16);
  let fu = (place.x >> 1) & 0x7fff;
  let fv = (place.y >> 1) & 0x7fff;
  let east = i32(fu > fv);
  let middle = cell + vec2i(east, 1 - east);
  return within_cell(fu, fv, point_entry(torus, cell), point_entry(torus, middle), point_entry(torus, cell + 1));
}

// Rounded down, for a square of up to 2²⁸.
fn square_root(square: i32) -> i32 {
  var root = 0;
  for (var bit = 1 << 14; bit > 0; bit >>= 1) {
    root += select(0, bit, (root + bit) * (root + bit) <= square);
  }
  return root;
}

// The distance to the nearest site, of which each cell has one, in Q24 from −1 at a site to 1 a cell away. It stops
// there because a site outside the nine cells could be the nearest.
fn cellular(at: vec2i) -> i32 {
  let torus = load_torus();
  let place = on_lattice(torus, at);
  let cell = place >> vec2u(16);
  let within = (place >> vec2u(2)) & vec2i(0x3fff);
  var nearest = 1 << 28;
  for (var j = -1; j <= 1; j++) {
    for (var i = -1; i <= 1; i++) {
      let bits = point_bits(torus, cell + vec2i(i, j));
      let site = vec2i(vec2u(bits, bits >> 16) & vec2u(0x3fff)) + vec2i(i, j) * (1 << 14);
      let offset = site - within;
      nearest = min(nearest, offset.x * offset.x + offset.y * offset.y);
    }
  }
  return (square_root(nearest) << 11) - (1 << 24);
}
