// The ways that a clone serves people who have only Deno.
import { existsSync, globSync } from "node:fs";
import config from "../../deno.json" with { type: "json" };
import lock from "../../deno.lock" with { type: "text" };
import manifest from "../../package.json" with { type: "json" };
import { assert, join } from "../deps.ts";
import { deno, ROOT, run, tempFolder } from "../support.ts";
import { assertQuickWorld, cloneInto, PUBLISH, RENDER } from "./installing.ts";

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

Deno.test("a new clone renders and publishes with the manual's least permissions, and fetches only the product's packages", async () => {
  using temp = tempFolder();
  const clone = await cloneInto(temp.file("clone"));
  const env = { DENO_DIR: temp.file("cache") };
  const permissions =
    /^deno run (--allow-read.*) cli\.ts/m.exec(Deno.readTextFileSync(join(ROOT, "docs", "install.md")))![1];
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
  const [packages, ours] = stderr.split("─ cli.ts");
  assert.match(ours, /─ shaders\/\*[^]*┬ src [^]*┬ studio [^]*─ bundle\/\*[^]*─ index\.html/);
  const embedded = [...packages.matchAll(/^│ +[├└]── (@[^/]+\/[^/]+|[^/]+)\//gm)].map(([, name]) => name);
  assert.deepEqual(embedded.sort(), productPackages());
});
