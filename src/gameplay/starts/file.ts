// spawns.json. The mesh files cannot say where spawn points were placed, so the world's folder keeps them.
import { join } from "../../base/deps.ts";
import { InputError, messageOf } from "../../base/errors.ts";
import { inputFileSize } from "../../base/files.ts";
import type { Engine } from "../../compute/stage.ts";
import { KINGDOM_NAMES } from "../../design/names.ts";
import { isSpawnsFile, SPAWNS_FILE, spawnsFilesIn } from "../../folder/layout.ts";
import { ourFiles, type WorldFolder } from "../../folder/world_folder.ts";
import { read } from "../../grid/layer.ts";
import { holds, type Point, square, whole } from "../../grid/rect.ts";
import { heightOf, type Meshes } from "../../wurm/mesh.ts";
import type { Spawn } from "../playability/types.ts";

const FORMAT = 1;
const MOST_BYTES = 65536;

export function writeSpawns(path: string, spawns: readonly Spawn[]): void {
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

function isSpawn(given: Partial<Spawn> | null): given is Spawn {
  return KINGDOM_NAMES.some((kingdom) => kingdom === given?.kingdom) && [given?.x, given?.y].every(Number.isInteger);
}

/** Throws an error that says why, unless the file has sound points for this surface. */
function spawnsIn(path: string, top: Meshes["top"]): Spawn[] {
  if (inputFileSize(path) > MOST_BYTES) throw new InputError("it is too large to be a list of spawn points");
  const { format, spawns }: { format?: unknown; spawns?: unknown } =
    JSON.parse(new TextDecoder().decode(Deno.readFileSync(path))) ?? {};
  if (typeof format === "number" && format > FORMAT) throw new InputError(`format ${format} needs a newer Terrane`);
  if (format !== FORMAT || !Array.isArray(spawns) || spawns.length === 0 || !spawns.every(isSpawn)) {
    throw new InputError(`it must have "format": ${FORMAT}, and "spawns" that each have a kingdom and a whole x and y`);
  }
  const latest = KINGDOM_NAMES.flatMap((kingdom) => spawns.findLast((spawn) => spawn.kingdom === kingdom) ?? []);
  return latest.map(({ kingdom, x, y }) => {
    if (isOnDryGround({ x, y }, top)) return { kingdom, x, y };
    throw new InputError(`the point of ${kingdom}, (${x}, ${y}), is not on dry ground`);
  });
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
    return { spawns: spawnsIn(join(folder, name), top) };
  } catch (error) {
    const reason = error instanceof SyntaxError ? "it is not JSON" : messageOf(error);
    return { problem: `${join(folder, name)} cannot be used: ${reason}` };
  }
}
