// Put before every shader. Only whole numbers are used: a driver may round floats as it likes, but i32 and u32 give
// the same bits on every device.

// The rectangle of the map that the buffers hold. It may reach beyond the map.
struct Window {
  origin: vec2i,
  size: vec2i,
}

@group(0) @binding(0) var<uniform> window: Window;
// Binding 1 is `params`, which each shader declares in its own shape.
@group(0) @binding(2) var<storage, read_write> cells: array<i32>;
@group(0) @binding(3) var<storage, read_write> bedrock: array<i32>;
// What each tile is about to gain. Whole-number sums are the same in any order. Between passes it is all 0.
@group(0) @binding(4) var<storage, read_write> gains: array<atomic<i32>>;
@group(0) @binding(5) var<storage, read_write> downloads: array<u32>;

// The invocation's index in the buffers, or -1 if it is not at least `inset` tiles inside the window.
fn tile_index(id: vec3u, inset: i32) -> i32 {
  let at = vec2i(id.xy);
  if any(at < vec2i(inset)) || any(at >= window.size - inset) {
    return -1;
  }
  return at.y * window.size.x + at.x;
}

// A neighbour's height with its side in the low two bits, so that one `min` finds the lowest of four, and breaks
// ties in the order north, west, east, south.
fn lowest_side(north: i32, west: i32, east: i32, south: i32) -> i32 {
  return min(min(north * 4, west * 4 + 1), min(east * 4 + 2, south * 4 + 3));
}

fn side_offset(lowest: i32) -> i32 {
  return vec4i(-window.size.x, -1, 1, window.size.x)[lowest & 3];
}

fn move_to(giver: i32, taker: i32, amount: i32) {
  atomicSub(&gains[giver], amount);
  atomicAdd(&gains[taker], amount);
}

// The second half of an erosion pass: every tile has decided, so the moves can be made.
@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn settle(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i >= 0 {
    cells[i] += atomicExchange(&gains[i], 0);
  }
}

fn mix_bits(bits: u32) -> u32 {
  var value = (bits ^ (bits >> 16)) * 0x7feb352du;
  value = (value ^ (value >> 15)) * 0x846ca68bu;
  return value ^ (value >> 16);
}

// 31 random bits for a tile of the map.
fn random_bits(key: i32, tile: vec2i) -> i32 {
  return i32(mix_bits(mix_bits(u32((tile.y << 16) + tile.x)) ^ u32(key)) >> 1);
}
