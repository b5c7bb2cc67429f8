// Opening any world folder: ours or not, played or not. Nothing here writes to it.
import { join } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import type { Finding, Openable } from "../wurm/checks.ts";
import { type AllMeshes, MESH_FILES, type MeshName, openMesh } from "../wurm/mesh.ts";
import { holdsWorld, isHalfSwapped } from "./layout.ts";

/** Opens those of a folder's mesh files that can be, and says what is wrong with the others. */
export function openMeshes(folder: string): { meshes: Partial<Openable>; faults: Finding[] } {
  const info = unlessMissing(() => Deno.statSync(folder));
  if (!info?.isDirectory) {
    throw new InputError(info ? `${folder} is a file: name the world's folder` : `${folder}: no such folder`);
  }
  const meshes: Partial<Openable> = {};
  const faults: Finding[] = [];
  const fault = (code: string, message: string): number => faults.push({ severity: "fault", code, message });
  if (isHalfSwapped(folder)) {
    fault(
      "interrupted-save",
      `A run was stopped while moving a new world into ${folder}. The next render or preview there puts it in place.`,
    );
    return { meshes, faults };
  }
  if (!holdsWorld(folder)) {
    throw new InputError(`${folder} is not a world: it has no mesh files, such as ${MESH_FILES.top}`);
  }

  for (const [name, file] of Object.entries(MESH_FILES)) {
    try {
      const mesh = openMesh(join(folder, file));
      const size = meshes.top?.width ?? mesh.width;
      if (mesh.width === size) meshes[name as MeshName] = mesh;
      else fault("size-mismatch", `${file} is ${mesh.width} tiles a side, but ${MESH_FILES.top} is ${size}.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault("bad-file", `${error.message}.`);
    }
  }
  return { meshes, faults };
}

/** Throws an InputError unless all the named files are sound. Any other that is sound comes too. */
export function requireMeshes<Name extends MeshName>(folder: string, names: readonly Name[]): Pick<AllMeshes, Name> {
  const { meshes, faults } = openMeshes(folder);
  if (names.some((name) => !meshes[name])) throw new InputError(faults.map(({ message }) => message));
  return meshes as AllMeshes;
}
