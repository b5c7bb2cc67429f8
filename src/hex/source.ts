// What a hex map is made from, for heights that a script holds or names, and for a source that is already open.
import { requireMeshes } from "../folder/open.ts";
import { whole } from "../grid/rect.ts";
import { type HeightField, meshField } from "../heights/field.ts";
import { checkHeightmap, floatsIn, type Heights, heightsIn, isWorld } from "../heights/heightmap.ts";
import { tileWord } from "../wurm/mesh.ts";
import type { HexSource } from "./hex_map.ts";

export function sourceOfField(field: HeightField): HexSource {
  return { field, ...field.origin === "world" && { surface: { top: field.layer, spacing: 1 } } };
}

/** A world's folder is not loaded, but read as it is needed. */
export function fieldOf(source: Heights): HeightField {
  if (typeof source === "string") return meshField(requireMeshes(source, ["top"]).top);
  if (!isWorld(source)) {
    const { data, ...size } = floatsIn("the heightmap", source);
    return { ...size, origin: "script", layer: { kind: "f32", ...size, store: { grid: { ...whole(size), data } } } };
  }
  const { data: heights, ...size } = heightsIn("the heightmap", source);
  const { types } = source;
  checkHeightmap("the world's heights", { ...size, data: heights }, { min: -32768, max: 32767 });
  checkHeightmap("the world's types", { ...size, data: types }, { min: 0, max: 255 });
  const data = new Int32Array(types.length).map((_, i) => tileWord(types[i], 0, heights[i]));
  return meshField({ kind: "i32", ...size, store: { grid: { ...whole(size), data } } });
}
