import { globSync } from "node:fs";
import { buildPage } from "../../scripts/bundle.ts";
import { ASSETS } from "../../src/studio/http/assets.ts";
import { assert } from "../deps.ts";
import { deno, ROOT, tempFolder } from "../support.ts";
import { servedFiles } from "./served.ts";
import { studioIn } from "./support.ts";

interface Module {
  specifier: string;
  dependencies?: { code?: { specifier: string }; isDynamic?: boolean }[];
}

/** The modules that running `entry` loads before it does anything. */
async function loadedBy(entry: string) {
  const { stdout } = await deno(["info", "--json", entry], ROOT);
  const { roots, modules }: { roots: string[]; modules: Module[] } = JSON.parse(stdout);
  const loaded = new Set(roots);
  for (const url of loaded) {
    const { dependencies = [] } = modules.find(({ specifier }) => specifier === url) ?? {};
    for (const { code, isDynamic } of dependencies) if (code && !isDynamic) loaded.add(code.specifier);
  }
  return [...loaded];
}

Deno.test("neither the library nor another command loads the studio or a bundle", async () => {
  for (const entry of ["mod.ts", "cli.ts", ...globSync("src/cli/*.ts", { cwd: ROOT })]) {
    const loaded = await loadedBy(entry);
    if (/(mod|render)\.ts$/.test(entry)) assert.ok(loaded.some((url) => url.endsWith("/src/api/render.ts")));
    assert.deepEqual(loaded.filter((url) => /\/src\/studio\/|\/bundle\//.test(url)), []);
  }
});

Deno.test("the page's bundle has every script and style of the page, and three.js only in the 3D view's part", async () => {
  const bundles = await buildPage("src/studio");
  const sources = bundles.flatMap(({ sources }) => sources);
  const files = globSync("src/studio/page/**/*.{ts,css}", { cwd: ROOT }).map((path) => path.replaceAll("\\", "/"));
  assert.ok(files.includes("src/studio/page/walk/view.ts") && files.includes("src/studio/page/drawing/style.css"));
  // These only pass on what a package exports.
  const left = files.filter((path) => !sources.includes(path) && !/\/(deps|three)\.ts$/.test(path));
  assert.deepEqual(left, []);
  const withThree = bundles.filter(({ sources }) => sources.some((path) => path.includes("/three/")));
  assert.deepEqual(withThree.map(({ path }) => path), ["src/studio/bundle/view.js"]);
});

Deno.test("a studio serves all that its page refers to, with its libraries' licences and no path of this machine", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const served = await servedFiles(studio.url);
  assert.deepEqual([...served.keys()].sort(), [...ASSETS.keys()].sort());
  const all = [...served.values()].join("\n");
  for (const name of ["leaflet", "three", "@preact/signals-core"]) {
    assert.match(all, new RegExp(`/\\*! ${name}@[^*]+Copyright`));
  }
  assert.doesNotMatch(all, /file:\/\/|node_modules|\/npm\//);
});
