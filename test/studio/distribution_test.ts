import { ASSETS } from "../../src/studio/http/assets.ts";
import { assert, join } from "../deps.ts";
import { namesIn } from "../folder/worlds.ts";
import { deno, ROOT } from "../support.ts";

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

Deno.test("neither the library nor another command loads the studio", async () => {
  for (const entry of ["mod.ts", "cli.ts"]) {
    const loaded = await loadedBy(entry);
    assert.ok(loaded.some((url) => url.endsWith("/src/api/render.ts")));
    assert.deepEqual(loaded.filter((url) => /\/src\/studio\/|leaflet/.test(url)), []);
  }
});

Deno.test("every module of the page is served, and imports only what is", () => {
  const modules = namesIn(join(ROOT, "src", "studio", "page")).filter((name) => name.endsWith(".ts"));
  const texts = modules.map((name) => ASSETS.get(`/${name}`)?.text ?? assert.fail(`${name} is not in assets.ts`));
  const imported = texts.flatMap((text) => [...text.matchAll(/ from "(.+)"/g)].map(([, path]) => path));
  assert.ok(imported.includes("/npm/leaflet"));
  assert.deepEqual(imported.filter((path) => !ASSETS.has(new URL(path, "http://studio/").pathname)), []);
});
