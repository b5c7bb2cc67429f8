// One octave of gullies: stripes that run down the slope. A pass is `gully`, then `settle`, so each octave follows the
// slopes that the one before has made. `cells` is rock in 1/256 units.

struct Params {
  key: i32,
  // The lattice has 2^bits tiles a side.
  bits: i32,
  water: i32,
  // In 1/256.
  depth: i32,
  // Of the drop across half a cell: below the first nothing is cut, and no more than the second counts.
  least: i32,
  most: i32,
}

@group(0) @binding(1) var<storage, read> params: Params;

fn rock_at(at: vec2i) -> i32 {
  let inside = clamp(at, vec2i(0), window.size - 1);
  return cells[inside.y * window.size.x + inside.x];
}

// From -256 to 256, with a period of 1024.
fn zigzag(phase: i32) -> i32 {
  return abs((phase & 1023) - 512) - 256;
}

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn gully(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i < 0 || cells[i] <= params.water {
    return;
  }
  let at = vec2i(id.xy);
  let bits = u32(params.bits);
  let side = 1 << bits;
  let reach = side >> 2;
  let north = rock_at(at - vec2i(0, reach));
  let west = rock_at(at - vec2i(reach, 0));
  let east = rock_at(at + vec2i(reach, 0));
  let south = rock_at(at + vec2i(0, reach));
  let fall = vec2i(east - west, south - north);
  let longer = max(abs(fall.x), abs(fall.y));
  let shorter = min(abs(fall.x), abs(fall.y));
  let drop = max(longer, longer - (longer >> 3) + (shorter >> 1));
  if drop <= params.least {
    return;
  }

  let unit = (drop >> 4) + 1;
  let across = vec2i(-fall.y, fall.x) * 16 / unit * STRIPES;
  let tile = window.origin + at;
  let offset = tile & vec2i(side - 1);
  let toward = (offset << vec2u(8)) >> vec2u(bits);
  var sums = vec2i(0);
  for (var corner = 0; corner < 4; corner++) {
    let step = vec2i(corner & 1, corner >> 1);
    let weights = select(256 - toward, toward, step == vec2i(1));
    let random = random_bits(params.key, (tile >> vec2u(bits)) + step);
    let weight = (weights.x * weights.y * (random >> 23)) >> 8;
    let phase = (dot(offset - step * side, across) >> bits) + random;
    sums += weight * vec2i(zigzag(phase), zigzag(phase + 256));
  }
  let wave = sums.x / (((abs(sums.x) + abs(sums.y)) >> 8) + SOFTNESS);

  let bend = clamp((4 * cells[i] - north - west - east - south) * 8 / unit, -128, 128);
  let share = ((wave * (256 - abs(bend))) >> 8) - bend;
  let height = (((min(drop - params.least, params.most) * params.depth) >> 8) * share) >> 8;
  let room = (cells[i] - params.water) >> 1;
  atomicStore(&gains[i], clamp(height, -room, room));
}
