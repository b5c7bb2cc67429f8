import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A folder that is removed at the end of the block that is `using` it. */
export function tempFolder() {
  const path = Deno.makeTempDirSync({ prefix: "terrane-test-" });
  return {
    path,
    file: (...names: string[]) => join(path, ...names),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

export function sha256(path: string) {
  return createHash("sha256").update(Deno.readFileSync(path)).digest("hex");
}

/** A heightmap from rows of numbers, one row a line. */
export function grid([text]: TemplateStringsArray) {
  const rows = text.trim().split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  return { width: rows[0].length, height: rows.length, data: Float32Array.from(rows.flat()) };
}

/** A heightmap from a function of position. */
export function gridOf(width: number, height: number, at: (x: number, y: number) => number) {
  const data = Float32Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));
  return { width, height, data };
}

type Env = Record<string, string>;

/** Runs a program that must succeed, and gives what it printed. */
export async function run(program: string, args: string[], cwd?: string, env: Env = {}) {
  const output = await new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1", ...env }, stdin: "null" }).output();
  const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.ok(output.success, `${program} ${args.join(" ")}\nended with ${output.code}\n${stderr}`);
  return { stdout, stderr };
}

export const deno = (args: string[], cwd?: string, env?: Env) => run(Deno.execPath(), args, cwd, env);

/** The command line in a process of its own, not yet started. */
export function cliCommand(args: string[], cwd: string) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", join(ROOT, "cli.ts"), ...args],
    cwd,
    env: { NO_COLOR: "1" },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

export async function cli(args: string[], cwd: string) {
  const { code, stdout, stderr } = await cliCommand(args, cwd).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Settings that render the smallest map with little work, for tests that are not about the terrain. */
export const QUICK = {
  mapName: "Quick",
  mapSize: 256,
  heightMapIterations: 3,
  erosionIterations: 1,
  // Classic does not scale with the map. These keep the island broad, and its slopes gentle enough for dirt.
  mapResolution: 64,
  heightMapMinEdge: 16,
  mapHeight: 1024,
  waterHeight: 200,
};

/** For tests that need room: several of the studio's pictures, kingdoms far apart, layers that outgrow the memory. */
export const QUICK_1024 = { mapName: "Quick", mapSize: 1024, heightMapIterations: 3, erosionIterations: 1 };

/** A test of public files that are not ours to ship. It shows as ignored unless they are beside the project. */
export function publicDataTest(name: string, fn: (folder: string) => void | Promise<void>) {
  const folder = join(ROOT, "..", "shared");
  let ignore = false;
  try {
    Deno.statSync(join(folder, "data"));
  } catch {
    ignore = true;
  }
  Deno.test({ name, fn: () => fn(folder), ignore });
}

/**
 * A test that runs a program from PATH, or the first that is there of several. Without one the test shows as ignored,
 * unless REQUIRE_PROGRAMS is set.
 */
export function programTest(name: string, program: string | string[], fn: (path: string) => Promise<void>) {
  const [programs, folders] = [[program].flat(), (Deno.env.get("PATH") ?? "").split(delimiter)];
  const path = programs.flatMap((each) => folders.map((folder) => join(folder, each))).find(existsSync);
  Deno.test({ name, fn: () => fn(path ?? programs[0]), ignore: !path && !Deno.env.get("REQUIRE_PROGRAMS") });
}
