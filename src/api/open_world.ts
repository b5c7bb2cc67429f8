import { InputError } from "../base/errors.ts";
import type { Path } from "../base/paths.ts";
import { requireMeshes } from "../folder/open.ts";
import { overlap, type Rect, whole } from "../grid/rect.ts";
import { readCaves, readSurface, type World } from "../wurm/world.ts";
import { pathOf } from "./arguments.ts";

export interface WorldReader {
  /** Tiles a side. */
  size: number;
  /** Reads a rectangle of tiles from the files, or all of them. */
  read(rect?: Rect): Required<World>;
}

/** Opens a world for reading. Only what is asked for is ever in memory. */
export function openWorld(folder: Path): WorldReader {
  const meshes = requireMeshes(pathOf("folder", folder), ["top", "rock", "cave", "resources"]);
  const map = whole(meshes.top);
  return {
    size: map.width,
    read(rect = map): Required<World> {
      const inside = overlap(rect, map);
      const { x, y, width, height } = rect;
      if (
        ![x, y, width, height].every(Number.isInteger) || Math.min(width, height) < 1 || inside.width < width ||
        inside.height < height
      ) {
        throw new InputError(`${width} × ${height} tiles at (${x}, ${y}) are not all on a map of ${map.width}`);
      }
      return { ...readSurface(meshes, rect), ...readCaves(meshes, rect) };
    },
  };
}
