// The ways that Terrane reaches people, each from a folder that cannot see our deno.json.
import { cpSync } from "node:fs";
import manifest from "../../deno.json" with { type: "json" };
import { assert, join } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { QUICK_VALUES, studioProcess } from "../studio/support.ts";
import { QUICK, ROOT, tempFolder } from "../support.ts";
import { flagsOf, hashes, quickHashes } from "../worlds.ts";

const RENDER = ["render", ...flagsOf(QUICK), "--pictures=heightmap"];

async function run(program: string, args: string[], cwd: string): Promise<string> {
  const command = new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1" }, stdin: "null" });
  const { success, stdout, stderr } = await command.output();
  const decoder = new TextDecoder();
  assert.ok(success, `${program} ${args.join(" ")}\n${decoder.decode(stderr)}`);
  return decoder.decode(stdout);
}

const deno = (args: string[], cwd: string): Promise<string> => run(Deno.execPath(), args, cwd);

/** Serves the project's files on the loopback address. */
function serveProject(): AsyncDisposable & { url: string } {
  // Deno caches modules by URL, and a port may come round again.
  const prefix = `/${crypto.randomUUID()}/`;
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen(): void {} }, async ({ url }) => {
    const bytes = await Deno.readFile(join(ROOT, new URL(url).pathname.slice(prefix.length))).catch(() => null);
    return new Response(bytes, { status: bytes ? 200 : 404, headers: { "content-type": "application/octet-stream" } });
  });
  return { url: `http://127.0.0.1:${server.addr.port}${prefix}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

/** Copies the files of a clone that the product is made from. */
function cloneInto(folder: string): string {
  for (const name of [...manifest.publish.include, "deno.json", "deno.lock"]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  return folder;
}

/** Renders QUICK from a user's script in `folder`, and returns the stages that ran on a GPU. */
async function renderByScript(folder: string, library: string, backend: string): Promise<string[]> {
  const script = `
    import { render, type RenderResult } from ${JSON.stringify(library)};
    const { stages }: RenderResult = await render(${JSON.stringify(QUICK)}, { backend: "${backend}" });
    // @ts-expect-error: the types know the settings.
    const _mistake = () => render({ mapSize: "large" });
    console.log(JSON.stringify(stages.filter(({ backend }) => backend === "gpu").map(({ name }) => name)));`;
  Deno.writeTextFileSync(join(folder, "script.ts"), script);
  const onGpu = JSON.parse(await deno(["run", "-A", "script.ts"], folder));
  await assertQuickWorld(folder);
  return onGpu;
}

async function assertQuickWorld(folder: string): Promise<void> {
  assert.deepEqual(hashes(join(folder, "maps", "Quick")), await quickHashes());
}

/** Starts a studio, and has it serve its page and use each kind of worker. */
async function assertStudioWorks(args: string[], folder: string): Promise<void> {
  await using studio = await studioProcess([...args, "studio"], folder);
  assert.match(await (await fetch(`${studio.url}main.ts`)).text(), /mountMap\(\)/);
  assert.match(await (await fetch(`${studio.url}npm/leaflet`)).text(), /Leaflet 1\./);
  assert.equal((await studio.run("quick", QUICK_VALUES)).state, "done");
  assert.equal((await studio.tile(await studio.shown(), "relief/1/0/0")).width, 256);
}

gpuTest("a script imports mod.ts by URL and renders, workers and shaders included", async () => {
  using temp = tempFolder();
  await using server = serveProject();
  assert.equal((await renderByScript(temp.path, `${server.url}mod.ts`, "gpu")).length, 4);
});

Deno.test("cli.ts runs by URL, with --allow-import for its workers", async () => {
  using temp = tempFolder();
  await using server = serveProject();
  const permissions = ["--allow-read=.", "--allow-write=.", `--allow-import=${new URL(server.url).host}`];
  await deno(["run", ...permissions, `${server.url}cli.ts`, ...RENDER], temp.path);
  await assertQuickWorld(temp.path);
  await assertStudioWorks([...permissions, "--allow-net=127.0.0.1", `${server.url}cli.ts`], temp.path);
});

Deno.test("the README's least permissions render the same world, and check the disk", async () => {
  using temp = tempFolder();
  const permissions = /^deno run (--allow-read.*) cli\.ts/m.exec(Deno.readTextFileSync(join(ROOT, "README.md")))![1];
  const printed = await deno(["run", ...permissions.split(" "), "cli.ts", ...RENDER, "--json"], cloneInto(temp.path));
  assert.doesNotMatch(printed, /not checked/);
  await assertQuickWorld(temp.path);
});

Deno.test("deno install -g makes a terrane command from a clone", async () => {
  using temp = tempFolder();
  const install = ["install", "-g", "-A", "--config", "deno.json", "--name", "terrane", "--root", temp.file("tools")];
  await deno([...install, "cli.ts"], cloneInto(temp.file("clone")));
  await run(temp.file("tools", "bin", Deno.build.os === "windows" ? "terrane.cmd" : "terrane"), RENDER, temp.path);
  await assertQuickWorld(temp.path);
});

Deno.test("a deno pack tarball has a working library, types and command", async () => {
  using temp = tempFolder();
  await deno(["pack", "--allow-dirty", "--output", temp.file("terrane.tgz")], cloneInto(temp.file("clone")));
  await run("tar", ["-xzf", "terrane.tgz"], temp.path);

  // What `npm install terrane.tgz` does, with no need for npm.
  const { dependencies } = JSON.parse(Deno.readTextFileSync(temp.file("package", "package.json")));
  const dependOn = (dependencies: object): void =>
    Deno.writeTextFileSync(temp.file("package.json"), JSON.stringify({ dependencies }));
  dependOn(dependencies);
  await deno(["install"], temp.path);
  const installed = temp.file("node_modules", manifest.name);
  cpSync(temp.file("package"), installed, { recursive: true });
  dependOn({ [manifest.name]: manifest.version });

  await renderByScript(temp.path, manifest.name, "cpu");
  await deno(["check", "--all", "script.ts"], temp.path);
  const version = await deno(["run", "-A", join(installed, "cli.js"), "--version"], temp.path);
  assert.equal(version, `terrane ${manifest.version}\n`);
  await assertStudioWorks(["-A", join(installed, "cli.js")], temp.path);
});
