// Builds the studio's page and the players' site into their committed bundles. With --check, only tests that they match.
import * as esbuild from "npm:esbuild@0.28.2";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SERVER_PACKAGES = join(ROOT, "src", "base", "deps.ts");

/** Each is built from its folder's page/ into its bundle/. */
const PAGES = {
  // What main.ts imports on demand is a file of its own.
  "src/studio": { format: "esm", splitting: true },
  // A browser loads no module from a file address.
  "src/publish": { format: "iife" },
} as const;

/** Finds packages in Deno's cache, where the task has put them, and notes which package each file is from. */
function denoPackages(names: Map<string, string>): esbuild.Plugin {
  return {
    name: "Deno's packages",
    setup(build): void {
      build.onResolve({ filter: /^npm:/ }, ({ path: specifier }) => {
        const path = fileURLToPath(import.meta.resolve(specifier));
        names.set(path, /^npm:(@?[^@]+@[^/]+)/.exec(specifier)![1]);
        return { path };
      });
    },
  };
}

/** A page takes from the server's modules only what it names, and so none of their uses of Deno or Node. */
const SHARED_MODULES: esbuild.Plugin = {
  name: "shared modules",
  setup(build): void {
    build.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false }));
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ path: relative, resolveDir, kind }) => {
      if (kind === "entry-point") return;
      const path = resolve(resolveDir, relative);
      return { path, external: path === SERVER_PACKAGES, sideEffects: false };
    });
  },
};

function licenceAbove(path: string): string {
  const folder = dirname(path);
  if (folder === path) throw new Error("a bundled package has no LICENSE file");
  const licence = join(folder, "LICENSE");
  return existsSync(licence) ? readFileSync(licence, "utf8").replaceAll("\r", "").trim() : licenceAbove(folder);
}

export interface Bundle {
  /** These two are from the project's root. */
  path: string;
  sources: string[];
  text: string;
}

export async function buildPage(folder: keyof typeof PAGES): Promise<Bundle[]> {
  const packages = new Map<string, string>();
  const { outputFiles, metafile } = await esbuild.build({
    ...PAGES[folder],
    absWorkingDir: ROOT,
    entryPoints: [`${folder}/page/main.ts`, `${folder}/page/main.css`],
    outdir: `${folder}/bundle`,
    // The usual hash is also of the sources' paths, which differ between machines.
    chunkNames: "[name]",
    bundle: true,
    minify: true,
    lineLimit: 500,
    // Whole licences are added instead.
    legalComments: "none",
    loader: { ".png": "dataurl" },
    // A stage names its own module, which would count as a side effect and keep the stage in the bundle.
    define: { "import.meta.url": '""' },
    tsconfigRaw: {},
    plugins: [denoPackages(packages), SHARED_MODULES],
    metafile: true,
    write: false,
  });
  return Object.entries(metafile.outputs).map(([path, { inputs, imports }]) => {
    const { text } = outputFiles.find((file) => file.path === join(ROOT, path))!;
    const unmet = imports.find(({ external, kind }) => external && kind !== "url-token");
    const needed = unmet?.path ?? /\bDeno\.\w+/.exec(text)?.[0];
    if (needed) throw new Error(`${path} would need ${needed}, which a browser does not have`);
    const sources = Object.keys(inputs);
    const licences = sources.map((source) => resolve(ROOT, source)).filter((file) => packages.has(file))
      .map((file) => `\n/*! ${packages.get(file)}\n\n${licenceAbove(file)}\n*/\n`);
    return { path, sources, text: text + licences.join("") };
  });
}

function isCommitted(folder: string, bundles: Bundle[]): boolean {
  const found = globSync(`${folder}/bundle/*`, { cwd: ROOT }).map((path) => join(ROOT, path));
  const built = new Map(bundles.map(({ path, text }) => [join(ROOT, path), text]));
  return found.length === built.size && found.every((path) => readFileSync(path, "utf8") === built.get(path));
}

if (import.meta.main) {
  for (const folder of Object.keys(PAGES) as (keyof typeof PAGES)[]) {
    const bundles = await buildPage(folder);
    if (!Deno.args.includes("--check")) {
      rmSync(join(ROOT, folder, "bundle"), { recursive: true, force: true });
      mkdirSync(join(ROOT, folder, "bundle"));
      for (const { path, text } of bundles) writeFileSync(join(ROOT, path), text);
    } else if (!isCommitted(folder, bundles)) {
      console.error(`${folder}/bundle/ does not match its sources: run \`deno task bundle\``);
      Deno.exitCode = 1;
    }
  }
  await esbuild.stop();
}
