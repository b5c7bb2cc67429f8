import type { Path } from "../base/paths.ts";
import { check } from "../base/schema.ts";
import { requireMeshes } from "../folder/open.ts";
import { type Rect, whole } from "../grid/rect.ts";
import { rectWithin } from "../heights/heightmap.ts";
import { readCaves, readSurface, type World } from "../wurm/world.ts";
import { pathOf } from "./arguments.ts";

export interface WorldReader {
  /** Tiles a side. */
  size: number;
  /** Reads a rectangle of tiles from the files, or all of them. */
  read(rect?: Rect): Required<World>;
}

/**
 * Opens a world for reading. Only what is asked for is ever in memory.
 * @example
 * ```ts
 * const { heights } = openWorld("maps/Avalon").read({ x: 100, y: 100, width: 16, height: 16 });
 * ```
 */
export function openWorld(folder: Path): WorldReader {
  const meshes = requireMeshes(pathOf("folder", folder), ["top", "rock", "cave", "resources"]);
  const map = whole(meshes.top);
  return {
    size: map.width,
    read(rect = map): Required<World> {
      const { x, y, width, height } = rect ?? {};
      check("rect", rectWithin(map), { x, y, width, height });
      return { ...readSurface(meshes, rect), ...readCaves(meshes, rect) };
    },
  };
}
