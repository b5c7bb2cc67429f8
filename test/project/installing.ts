// What someone does to get Terrane and try it, in folders of their own.
import { cpSync, existsSync } from "node:fs";
import { ASSETS } from "../../src/studio/http/assets.ts";
import { assert, join } from "../deps.ts";
import { servedFiles } from "../studio/served.ts";
import { QUICK_VALUES, studioProcess } from "../studio/support.ts";
import { deno, QUICK, ROOT, run } from "../support.ts";
import { flagsOf, hashes, quickHashes } from "../worlds.ts";

export const RENDER = ["render", ...flagsOf(QUICK), "--pictures=heightmap"];
export const PUBLISH = ["publish", "maps/Quick", "--out=site"];

/** Copies the files that a clone would have if the working tree were committed. */
export async function cloneInto(folder: string): Promise<string> {
  const { stdout } = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
  const paths = stdout.split("\0").filter((path) => path && existsSync(join(ROOT, path)));
  for (const path of paths) cpSync(join(ROOT, path), join(folder, path));
  return folder;
}

/** Renders QUICK from a user's script in `folder`, and returns the stages that ran on a GPU. */
export async function renderByScript(folder: string, library: string, backend: string): Promise<string[]> {
  const script = `
    import { render, type RenderResult } from ${JSON.stringify(library)};
    const { stages }: RenderResult = await render(${JSON.stringify(QUICK)}, { backend: "${backend}" });
    // @ts-expect-error: the types know the settings.
    const _mistake = () => render({ mapSize: "large" });
    console.log(JSON.stringify(stages.filter(({ backend }) => backend === "gpu").map(({ name }) => name)));`;
  Deno.writeTextFileSync(join(folder, "script.ts"), script);
  const onGpu = JSON.parse((await deno(["run", "-A", "script.ts"], folder)).stdout);
  await assertQuickWorld(folder);
  return onGpu;
}

export async function assertQuickWorld(folder: string): Promise<void> {
  assert.deepEqual(hashes(join(folder, "maps", "Quick")), await quickHashes());
}

/** Starts a studio, and has it serve its page and use each kind of worker. */
export async function assertStudioWorks(args: string[], folder: string): Promise<void> {
  await using studio = await studioProcess([...args, "studio"], folder);
  assert.deepEqual(await servedFiles(studio.url), new Map([...ASSETS].map(([path, { text }]) => [path, text])));
  assert.equal((await studio.run("quick", QUICK_VALUES)).state, "done");
  assert.equal((await studio.tile(await studio.shown(), "relief/1/0/0")).width, 256);
}
