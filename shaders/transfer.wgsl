// Values on their way in and out, packed as tightly as the bus allows.

struct Params {
  // The rectangle that is carried, from the window's corner.
  corner: vec2i,
  size: vec2i,
  bits: u32,
  // On the way in, the value of the tiles outside the rectangle. On the way out, its first word in `downloads`.
  extra: i32,
  words: array<u32>,
}

@group(0) @binding(1) var<storage, read> params: Params;

fn unpacked(id: vec3u) -> i32 {
  let at = vec2i(id.xy) - params.corner;
  if any(at < vec2i(0)) || any(at >= params.size) {
    return params.extra;
  }
  let n = u32(at.y * params.size.x + at.x);
  let per_word = 32 / params.bits;
  return i32((params.words[n / per_word] >> (n % per_word * params.bits)) & (0xffffffffu >> (32 - params.bits)));
}

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn upload_cells(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i >= 0 {
    cells[i] = unpacked(id);
  }
}

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn upload_bedrock(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i >= 0 {
    bedrock[i] = unpacked(id);
  }
}

// The rectangle's nth value, or past its end its last.
fn carried(wanted: i32) -> u32 {
  let n = min(wanted, params.size.x * params.size.y - 1);
  return u32(cells[(params.corner.y + n / params.size.x) * window.size.x + params.corner.x + n % params.size.x]);
}

// Each invocation makes one word, so that no two write to the same.
@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn download(@builtin(global_invocation_id) id: vec3u) {
  let word = tile_index(id, 0);
  let first = word * i32(32 / params.bits);
  if word < 0 || first >= params.size.x * params.size.y {
    return;
  }
  let pair = min(carried(first), 0xffff) | (min(carried(first + 1), 0xffff) << 16);
  downloads[params.extra + word] = select(pair, carried(first), params.bits == 32);
}
