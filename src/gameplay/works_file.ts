// works.json. The mesh files cannot tell a design's tunnel from a player's secret one, so the world's folder lists the
// public works.
import { join } from "../base/deps.ts";
import { InputError, messageOf } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import { type JsonLimits, readJson } from "../base/json.ts";
import { MIB } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import type { Work } from "../design/works.ts";
import { WORKS_FILE, worksFilesIn } from "../folder/layout.ts";
import type { WorldFolder } from "../folder/world_folder.ts";

const FORMAT = 1;
const LIMITS: JsonLimits = {
  allowed: "it should list a world's tunnels, mines and crossings",
  bytes: 16 * MIB,
  containers: 500_000,
  keys: 1_000_000,
  texts: 1_200_000,
  numbers: 1_000_000,
};

function writeWorks(path: string, works: readonly Work[]): void {
  const lines = works.map((work) => `\n  ${JSON.stringify(work)}`);
  Deno.writeTextFileSync(path, `{ "format": ${FORMAT}, "works": [${lines.join(",")}\n] }\n`);
}

/** Drafts the file if there are works, under a name that is not a user's. Gives the names that are then stale. */
export async function draftWorks(engine: Engine, folder: WorldFolder, works: readonly Work[]): Promise<string[]> {
  const name = works.length > 0 ? await folder.nameFor(engine, WORKS_FILE) : undefined;
  if (name) writeWorks(folder.draft(name), works);
  return worksFilesIn(folder.path).filter((other) => other !== name);
}

export interface KeptWorks {
  works: Work[];
  /** The file that they were read from. */
  name?: string;
}

/** Those that a folder lists for its map of `side`. A file that cannot be used is told of, and gives none. */
export async function keptWorks(folder: string, side: number, warn: (text: string) => void): Promise<KeptWorks> {
  const name = worksFilesIn(folder).at(-1);
  if (!name) return { works: [] };
  const path = join(folder, name);
  try {
    const { value } = await readJson(path, LIMITS);
    const { works, problems } = (await import("./works_schema.ts")).parseWorks(value, FORMAT, side);
    if (problems.length > 0) throw new InputError(`${path} cannot be used: ${problems[0]}`);
    return { works, name };
  } catch (error) {
    warn(`${messageOf(error)}. No map will show the tunnels, mines and fords that it lists.`);
    return { works: [] };
  }
}

/** Writes them into a new world's folder: over the copy of the file that they came from, or else beside any other. */
export function carryWorks(folder: string, { works, name }: KeptWorks): void {
  if (works.length === 0) return;
  let free = WORKS_FILE;
  for (let n = 2; exists(join(folder, free)); n++) free = WORKS_FILE.replace(".", `-${n}.`);
  writeWorks(join(folder, name ?? free), works);
}
