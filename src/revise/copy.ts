// The old world's meshes, and the copy of them that a revision changes.
import { join } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { serverFilesIn } from "../folder/layout.ts";
import { openMeshes, requireMeshes } from "../folder/open.ts";
import { copyTree, type StagedFolder } from "../folder/staged_folder.ts";
import type { Layer } from "../grid/layer.ts";
import type { Point } from "../grid/rect.ts";
import { type AllMeshes, createMesh, MESH_FILES, type MeshName, openMesh } from "../wurm/mesh.ts";
import type { Built } from "../wurm/zones.ts";
import { growInto, solidStage } from "./grow.ts";
import type { Occupied } from "./occupied.ts";

/** A server makes the other three files if they are missing. */
export type OldMeshes = Partial<AllMeshes> & Pick<AllMeshes, "top" | "rock">;

/** The world that a revision starts from, and what is asked of it. */
export interface Revision {
  /** Its folder. */
  world: string;
  old: OldMeshes;
  /** What its databases say that players built, if it has any. */
  built?: Built;
  /** In the places of the revised map. */
  occupied: Occupied;
  /** Where the revised world is made. */
  folder: StagedFolder;
  /** Where it goes in a larger map. */
  offset?: Point;
  addsLand: boolean;
  reseedsOre: boolean;
}

const NAMES = Object.keys(MESH_FILES) as MeshName[];

/** Throws an InputError if a file that the world needs is missing, or any that it has is damaged. */
export function openOld(world: string): OldMeshes {
  const { meshes } = openMeshes(world);
  const present = NAMES.filter((name) => name === "top" || name === "rock" || exists(join(world, MESH_FILES[name])));
  requireMeshes(world, present);
  return meshes as OldMeshes;
}

function meshesOf(layerOf: (name: MeshName) => Layer<"i32">): AllMeshes {
  return Object.fromEntries(NAMES.map((name) => [name, layerOf(name)])) as AllMeshes;
}

/** With an `offset`, both are the world in a map of `size`. */
export async function copyWorld(
  engine: Engine,
  { world, old, folder, offset }: Pick<Revision, "world" | "old" | "folder" | "offset">,
  size: number,
): Promise<{ before: AllMeshes; after: AllMeshes }> {
  const standIn = (name: MeshName): string => join(folder.spare, MESH_FILES[name]);
  const grown = (name: MeshName): string => join(folder.spare, `grown_${MESH_FILES[name]}`);
  const whole = meshesOf((name) => old[name] ?? createMesh(standIn(name), old.top.width));
  const lacking = Object.fromEntries(NAMES.filter((name) => !old[name]).map((name) => [name, whole[name]]));
  if (lacking.cave || lacking.resources) await engine.sweep(solidStage, lacking, old.top);

  const before = offset ? meshesOf((name) => createMesh(grown(name), size)) : whole;
  if (offset) await growInto(engine, { from: whole, to: before, offset });
  else await folder.copyTheRest(engine);
  if (offset && serverFilesIn(world).length > 0) {
    engine.note(`Only the mesh files of ${world} are carried over, since its server's files belong to the old size.`);
  }
  for (const name of NAMES) {
    const source = offset ? grown(name) : old[name] ? join(world, MESH_FILES[name]) : standIn(name);
    await copyTree(engine, source, join(folder.path, MESH_FILES[name]));
    if (!offset) engine.advance(1 / NAMES.length);
  }
  return { before, after: meshesOf((name) => openMesh(join(folder.path, MESH_FILES[name]))) };
}
