// From a shape, which runs to SHAPE_TOP, to rock in 1/256 units.

struct Params {
  map_height: i32,
  // The rock beyond the map, which stays as it is.
  wall: i32,
}

@group(0) @binding(1) var<storage, read> params: Params;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn scale(@builtin(global_invocation_id) id: vec3u) {
  let i = tile_index(id, 0);
  if i < 0 || cells[i] == params.wall {
    return;
  }
  // round(cell * map_height * 256 / SHAPE_TOP), in two parts because the product would overflow.
  let product = cells[i] * params.map_height;
  cells[i] = product / SHAPE_TOP * 256 + (product % SHAPE_TOP * 512 + SHAPE_TOP) / (2 * SHAPE_TOP);
}
