// One octave of any kind of noise, added to those before. It follows simplex.wgsl and torus.wgsl.
// `cells` are the sums in Q24. `bedrock` is each tile's push, eastward in its high half and southward in its low, in Q15.

struct Params {
  is_first: i32,
  is_torus: i32,
  // Only on a torus.
  is_cellular: i32,
  is_billow: i32,
  is_ridged: i32,
  // In Q15.
  weight: i32,
  // How far a push moves the skewed coordinate of its own axis, and both of them.
  along: i32,
  across: i32,
  lattice: array<i32>,
}

@group(0) @binding(1) var<storage, read> params: Params;

// In Q24.
fn basis(at: vec2i) -> i32 {
  if params.is_cellular == 1 {
    return cellular(at);
  }
  if params.is_torus == 1 {
    return repeating_simplex(at);
  }
  return simplex(at.x, at.y);
}

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn add_fractal_octave(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i < 0 {
    return;
  }
  let push = vec2i(bedrock[i], bedrock[i] << 16) >> vec2u(16);
  let at = skewed(id) + push * params.along + (push.x + push.y) * params.across;
  let sum = select(cells[i], 0, params.is_first == 1);
  var signal = basis(at) >> 9;
  if params.is_billow == 1 {
    signal = 2 * abs(signal) - (1 << 15);
  }
  if params.is_ridged == 1 {
    let crest = (1 << 15) - abs(signal);
    // Detail grows with the height so far, so that valleys are smooth and ridges rough.
    let height = select(sum >> 9, 1 << 15, params.is_first == 1);
    signal = (((crest * crest) >> 15) * height) >> 15;
  }
  cells[i] = sum + ((signal * params.weight) >> 6);
}

// Takes the sums as the next half of the push.
@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn keep_push(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i >= 0 {
    bedrock[i] = (bedrock[i] << 16) | ((cells[i] >> 9) & 0xffff);
  }
}
