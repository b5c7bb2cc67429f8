// Sharing and comparing rendered worlds.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { inspect } from "node:util";
import { render, type RenderOptions, type RenderResult, type SettingsInput, type SettingValues } from "../mod.ts";
import { assert, join } from "./deps.ts";
import { QUICK, ROOT, sha256, tempFolder } from "./support.ts";

export const MESH_FILES = ["top_layer.map", "rock_layer.map", "map_cave.map", "resources.map", "flags.map"];

export type Hashes = Record<string, string>;

/** The hashes of the files that are promised byte for byte. */
export function hashes(folder: string, names = [...MESH_FILES, "heightmap.png"]): Hashes {
  return Object.fromEntries(names.map((name) => [name, sha256(join(folder, name))]));
}

/** Renders into a folder that is then removed, without the pictures that `hashes` leaves out. */
export async function rendered(
  settings: SettingsInput,
  options: RenderOptions = {},
): Promise<{ result: RenderResult; hashes: Hashes }> {
  using temp = tempFolder();
  const result = await render(settings, { out: temp.path, pictures: ["heightmap"], ...options });
  return { result, hashes: hashes(temp.path) };
}

/** `deno task test` names a folder that all test files share. A file that is run alone has one of its own. */
let worlds = Deno.env.get("SHARED_WORLDS");

function worldsFolder() {
  if (worlds) return resolve(ROOT, worlds);
  const temp = tempFolder();
  addEventListener("unload", () => temp[Symbol.dispose]());
  return worlds = temp.path;
}

/** The world of some settings, with all its pictures, rendered once on the CPU for every test. Copy it to change it. */
export async function sharedWorld(settings: SettingValues): Promise<RenderResult> {
  const key = createHash("sha256").update(inspect(settings, { sorted: true, depth: null })).digest("hex").slice(0, 16);
  const path = join(worldsFolder(), key);
  Deno.mkdirSync(path, { recursive: true });
  using lock = Deno.openSync(join(path, "lock"), { create: true, write: true });
  await lock.lock(true);
  const resultFile = join(path, "result.json");
  if (!existsSync(resultFile)) {
    const result = await render(settings, { out: join(path, "world"), backend: "cpu" });
    Deno.writeTextFileSync(resultFile, JSON.stringify(result));
  }
  return JSON.parse(Deno.readTextFileSync(resultFile));
}

/** What QUICK gives from the library, on the CPU. */
export async function quickHashes(): Promise<Hashes> {
  return hashes((await sharedWorld(QUICK)).folder);
}

/** Settings as command-line flags. */
export function flagsOf(settings: object): string[] {
  return Object.entries(settings).map(([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}=${value}`);
}

/** The sorted names in a folder, or none if it is not there. */
export function namesIn(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return [];
    throw error;
  }
}

/** Like deepEqual on objects of large typed arrays, without printing millions of numbers when they differ. */
export function assertSameArrays(actual: object, expected: object): void {
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  for (const [name, wanted] of Object.entries(expected)) {
    const got = Reflect.get(actual, name);
    if (typeof wanted === "number") assert.equal(got, wanted, name);
    else {
      assert.equal(got.length, wanted.length, `the length of ${name}`);
      const at = (wanted as Int32Array).findIndex((value, i) => value !== got[i]);
      assert.equal(at, -1, `${name}[${at}] is ${got[at]}, not ${wanted[at]}`);
    }
  }
}
