// Terrane by URL, from a folder that cannot see our deno.json; and what npm is told of it.
import lock from "../../deno.lock" with { type: "text" };
import manifest from "../../package.json" with { type: "json" };
import { currentManifest } from "../../scripts/manifest.ts";
import { assert, join } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { deno, ROOT, tempFolder } from "../support.ts";
import { assertQuickWorld, assertStudioWorks, RENDER, renderByScript } from "./installing.ts";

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

gpuTest("a script imports mod.ts by URL and renders, workers and shaders included", async () => {
  using temp = tempFolder();
  await using server = serveProject();
  const onGpu = await renderByScript(temp.path, `${server.url}mod.ts`, "gpu");
  assert.deepEqual(onGpu, ["shape", "rock erosion", "dirt erosion"]);
});

Deno.test("cli.ts runs by URL, with --allow-import for its workers", async () => {
  using temp = tempFolder();
  await using server = serveProject();
  const permissions = ["--allow-read=.", "--allow-write=.", `--allow-import=${new URL(server.url).host}`];
  await deno(["run", ...permissions, `${server.url}cli.ts`, ...RENDER], temp.path);
  await assertQuickWorld(temp.path);
  await assertStudioWorks([...permissions, "--allow-net=127.0.0.1", `${server.url}cli.ts`], temp.path);
});

Deno.test("package.json follows deno.json and the source", () => {
  assert.deepEqual(manifest, currentManifest(), "package.json is out of date: run deno task manifest");
});

Deno.test("no dependency has optional peers, with which Deno may not find it for a script that lacks our lock file", () => {
  const packages = Object.entries<object>(JSON.parse(lock).npm);
  assert.deepEqual(packages.filter(([, entry]) => "optionalPeers" in entry).map(([name]) => name), []);
});
