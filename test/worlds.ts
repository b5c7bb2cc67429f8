// Comparing rendered worlds.
import { render, type RenderOptions, type RenderResult, type SettingsInput } from "../mod.ts";
import { assert, join } from "./deps.ts";
import { QUICK, sha256, tempFolder } from "./support.ts";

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

let quick: Promise<Hashes> | undefined;

/** What QUICK gives from the library, on the CPU. */
export function quickHashes(): Promise<Hashes> {
  return quick ??= rendered(QUICK, { backend: "cpu", threads: 1 }).then(({ hashes }) => hashes);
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
