// The ways that Terrane reaches people who have only Deno, each from a folder that cannot see our deno.json.
import { existsSync, globSync } from "node:fs";
import config from "../../deno.json" with { type: "json" };
import lock from "../../deno.lock" with { type: "text" };
import manifest from "../../package.json" with { type: "json" };
import { assert, join } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { deno, ROOT, run, tempFolder } from "../support.ts";
import { assertQuickWorld, assertStudioWorks, cloneInto, PUBLISH, RENDER, renderByScript } from "./installing.ts";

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

/** The names of the packages that the product imports, and of those that they need. */
function productPackages(): string[] {
  const locked = Object.entries<{ dependencies?: string[] }>(JSON.parse(lock).npm);
  const nameOf = (id: string): string => /^@?[^@]+/.exec(id)![0];
  const names = new Set(Object.keys(manifest.dependencies));
  for (const name of names) {
    const needed = locked.filter(([id]) => nameOf(id) === name).flatMap(([, { dependencies = [] }]) => dependencies);
    for (const id of needed) names.add(nameOf(id));
  }
  return [...names].sort();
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

Deno.test("a new clone renders and publishes with the README's least permissions, and fetches only the product's packages", async () => {
  using temp = tempFolder();
  const clone = await cloneInto(temp.file("clone"));
  const env = { DENO_DIR: temp.file("cache") };
  const permissions = /^deno run (--allow-read.*) cli\.ts/m.exec(Deno.readTextFileSync(join(ROOT, "README.md")))![1];
  const program = ["run", ...permissions.split(" "), "cli.ts"];

  const { stdout } = await deno([...program, ...RENDER, "--json"], clone, env);
  assert.doesNotMatch(stdout, /not checked/);
  await assertQuickWorld(clone);

  const packages = temp.file("cache", "npm");
  await deno([...program.map((word) => word.replace("--allow-read=.", `$&,${packages}`)), ...PUBLISH], clone, env);
  assert.ok(existsSync(join(clone, "site", "poster.png")));

  // A package is kept in REGISTRY/NAME/VERSION.
  const fetched = globSync(["*/[!@]*/*/package.json", "*/@*/*/*/package.json"], { cwd: packages })
    .map((path) => JSON.parse(Deno.readTextFileSync(join(packages, path))).name);
  assert.deepEqual([...new Set(fetched)].sort(), productPackages());
  assert.equal(Deno.readTextFileSync(join(clone, "deno.lock")), lock);
  assert.ok(!existsSync(join(clone, "node_modules")));
});

Deno.test("deno install -g makes a terrane command from a clone", async () => {
  using temp = tempFolder();
  const install = ["install", "-g", "-A", "--config", "deno.json", "--name", "terrane", "--root", temp.file("tools")];
  await deno([...install, "cli.ts"], await cloneInto(temp.file("clone")));
  await run(temp.file("tools", "bin", Deno.build.os === "windows" ? "terrane.cmd" : "terrane"), RENDER, temp.path);
  await assertQuickWorld(temp.path);
});

Deno.test("the compile task embeds the source, the shaders and the product's packages", async () => {
  using temp = tempFolder();
  const [, ...task] = config.tasks.compile.replace("out/terrane", temp.file("terrane")).split(" ");
  // Deno's own program stands in for the runtime that it would download, so the result cannot be run.
  const { stderr } = await deno(task.toSpliced(1, 0, "--no-check"), ROOT, { DENORT_BIN: Deno.execPath() });
  assert.match(stderr, /─ shaders\/\*[^]*─ src\/\*/);
  const embedded = [...stderr.matchAll(/^│ +[├└]── (@[^/]+\/[^/]+|[^/]+)\//gm)].map(([, name]) => name);
  assert.deepEqual(embedded.sort(), productPackages());
});
