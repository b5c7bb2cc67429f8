// Random vertical noise. `cells` is rock in 1/256 units, like every height here.

struct Params {
  key: i32,
  // Where the peaks band starts.
  peaks: i32,
  // The whole width of the noise in that band, and below it.
  strong: i32,
  weak: i32,
  floor: i32,
  ceiling: i32,
  // Where the map is, if it is a part of something larger.
  origin: vec2i,
}

@group(0) @binding(1) var<storage, read> params: Params;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn fracture(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i < 0 {
    return;
  }
  let span = select(params.weak, params.strong, cells[i] >= params.peaks);
  let shift = random_bits(params.key, params.origin + window.origin + vec2i(id.xy)) % span - (span >> 1);
  cells[i] = clamp(cells[i] + shift, params.floor, params.ceiling);
}
