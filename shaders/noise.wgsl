// One octave of noise, added to those before at half the strength of the last. It follows simplex.wgsl.

struct Params {
  octave: i32,
  // The sum is kept between these after each octave.
  floor: i32,
  ceiling: i32,
  lattice: array<i32>,
}

@group(0) @binding(1) var<storage, read> params: Params;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn add_octave(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i < 0 {
    return;
  }
  let at = skewed(id);
  let sum = select(cells[i], 0, params.octave == 0);
  cells[i] = clamp(sum + (simplex(at.x, at.y) >> u32(params.octave)), params.floor, params.ceiling);
}
