// Writes the parts of package.json that follow from deno.json and the source. They are committed, because npm reads a
// repository's package.json before it runs anything.
import { readdirSync } from "node:fs";
import config from "../deno.json" with { type: "json" };

const MANIFEST = new URL("../package.json", import.meta.url);
const SRC = new URL("../src/", import.meta.url);

/** The name and version in "npm:name@1.2.3/file". Packages of types are for our own checks. */
const PACKAGE = /"npm:(?!@types\/)(@?[^@"]+)@(\d[^/"]*)/g;
/** What a page imports is in its bundle. */
const IN_PAGE = /\bpage[/\\]/;

function dependencies(): Record<string, string> {
  const named = readdirSync(SRC, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !IN_PAGE.test(path))
    .flatMap((path) => [...Deno.readTextFileSync(new URL(path, SRC)).matchAll(PACKAGE)]);
  const versions = new Map<string, string>();
  for (const [, name, version] of named) {
    const first = versions.getOrInsert(name, version);
    if (version !== first) throw new Error(`src/ must name one version of ${name}, got ${first} and ${version}`);
  }
  return Object.fromEntries([...versions].sort(([a], [b]) => a < b ? -1 : 1));
}

/** Where prepare.ts puts a module. */
function built(source: string): { types: string; default: string } {
  const stem = source.replace(/^\.\/(.+)\.ts$/, "./dist/$1");
  return { types: `${stem}.d.ts`, default: `${stem}.js` };
}

export function currentManifest(): object {
  return {
    ...JSON.parse(Deno.readTextFileSync(MANIFEST)),
    name: config.name,
    version: config.version,
    exports: Object.fromEntries(Object.entries(config.exports).map(([name, source]) => [name, built(source)])),
    dependencies: dependencies(),
  };
}

if (import.meta.main) Deno.writeTextFileSync(MANIFEST, `${JSON.stringify(currentManifest(), null, 2)}\n`);
