// spawns.json. The mesh files cannot say where spawn points were placed, so the world's folder keeps them.
import { join } from "../../base/deps.ts";
import { InputError, messageOf } from "../../base/errors.ts";
import { type JsonLimits, readJson } from "../../base/json.ts";
import { MIB } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { KINGDOM_NAMES } from "../../design/names.ts";
import { isSpawnsFile, SPAWNS_FILE, spawnsFilesIn } from "../../folder/layout.ts";
import { ourFiles, type WorldFolder } from "../../folder/world_folder.ts";
import { read } from "../../grid/layer.ts";
import { holds, type Point, square, whole } from "../../grid/rect.ts";
import { heightOf, type Meshes } from "../../wurm/mesh.ts";
import type { Spawn } from "../playability/types.ts";

const FORMAT = 1;
const LIMITS: JsonLimits = {
  allowed: "it should list one point for each kingdom",
  bytes: MIB,
  containers: 100,
  keys: 1000,
  texts: 2000,
  numbers: 1000,
};

/** Writes the first of each kingdom's points. */
export function writeSpawns(path: string, points: readonly Spawn[]): void {
  const spawns = KINGDOM_NAMES.flatMap((name) => points.find(({ kingdom }) => kingdom === name) ?? []);
  Deno.writeTextFileSync(path, JSON.stringify({ format: FORMAT, spawns }, null, 2) + "\n");
}

export function isOnDryGround({ x, y }: Point, top: Meshes["top"]): boolean {
  return holds(whole(top), { x, y }) && heightOf(read(top, { x, y, ...square(1) }).data[0]) >= 0;
}

/** Drafts the file if there are points, under a name that is not a user's. Gives the names that are then stale. */
export async function draftSpawns(
  engine: Engine,
  folder: WorldFolder,
  spawns: readonly Spawn[] = [],
): Promise<string[]> {
  const name = spawns.length > 0 ? await folder.nameFor(engine, SPAWNS_FILE) : undefined;
  if (name) writeSpawns(folder.draft(name), spawns);
  return spawnsFilesIn(folder.path).filter((other) => other !== name);
}

/** In the kingdoms' order. Throws an error that names the file, unless it has sound points for this surface. */
async function spawnsIn(path: string, top: Meshes["top"]): Promise<Spawn[]> {
  const { value } = await readJson(path, LIMITS);
  const { parseSpawns } = await import("./schema.ts");
  const { spawns, problems } = parseSpawns(value, FORMAT);
  for (const { kingdom, x, y } of spawns.filter((spawn) => !isOnDryGround(spawn, top))) {
    problems.push(`the point of ${kingdom}, (${x}, ${y}), is not on dry ground`);
  }
  if (problems.length > 0) throw new InputError(`${path} cannot be used: ${problems.join("; ")}`);
  return KINGDOM_NAMES.flatMap((kingdom) => spawns.filter((spawn) => spawn.kingdom === kingdom));
}

/** The points that a folder keeps, if any, or why they cannot be used. */
export async function keptSpawns(
  engine: Engine,
  folder: string,
  top: Meshes["top"],
): Promise<{ spawns?: Spawn[]; problem?: string }> {
  const names = spawnsFilesIn(folder);
  if (names.length === 0) return {};
  const [ours] = names.length > 1 ? await ourFiles(engine, folder, isSpawnsFile) : [];
  const name = ours ?? names.at(-1);
  try {
    return { spawns: await spawnsIn(join(folder, name), top) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
