// Turns sums of noise into heights: shifted up by `lift` and halved if that is not 0, then faded toward the border.

struct Params {
  lift: i32,
  map_size: i32,
  min_edge: i32,
  fade_width: i32,
}

@group(0) @binding(1) var<storage, read> params: Params;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn fade_to_edge(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i < 0 {
    return;
  }
  let tile = window.origin + vec2i(id.xy);
  let to_edge = min(tile, params.map_size - tile);
  let fade = clamp(min(to_edge.x, to_edge.y) - params.min_edge, 0, params.fade_width);
  let level = (cells[i] + params.lift) >> u32(params.lift != 0);
  // floor(level * fade / fade_width), in two parts because the product would overflow.
  cells[i] = level / params.fade_width * fade + level % params.fade_width * fade / params.fade_width;
}
