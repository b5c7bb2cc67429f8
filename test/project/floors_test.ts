import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { assert, join } from "../deps.ts";
import { ROOT } from "../support.ts";
import { namesIn } from "../worlds.ts";

/** A folder of src/ imports only from those before it. */
const FLOORS = [
  ...["base", "grid", "compute", "wurm", "png", "noise", "design", "settings", "folder", "heights"],
  ...["hydrology", "shape", "terrain", "cover", "caves", "gameplay", "revise", "pictures", "pipeline"],
  ...["contours", "hex", "export", "textures", "publish", "install", "api", "studio", "cli"],
];

const SRC = join(ROOT, "src");

/** For each file, those that it imports: as code, as types or on demand. */
function importsOf(sources: Record<string, string>) {
  return new Map(
    Object.entries(sources).map(([name, text]) => [
      name,
      [...text.matchAll(/(?:from |import\(?) ?"(\.[^"]+\.ts)"/g)].map(([, path]) =>
        posix.join(posix.dirname(name), path)
      ),
    ]),
  );
}

type Imports = ReturnType<typeof importsOf>;

const IMPORTS = importsOf(Object.fromEntries(
  readdirSync(SRC, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"))
    .map((name) => [name.replaceAll("\\", "/"), Deno.readTextFileSync(join(SRC, name))]),
));

const folderOf = (name: string) => name.split("/")[0];

function importsWhere(imports: Imports, isWrong: (from: string, to: string) => boolean) {
  return [...imports].flatMap(([name, targets]) =>
    targets.filter((target) => isWrong(folderOf(name), folderOf(target))).map((target) => `${name} imports ${target}`)
  );
}

const isUpward = (from: string, to: string) => !FLOORS.includes(to) || FLOORS.indexOf(to) > FLOORS.indexOf(from);

function circlesIn(imports: Imports) {
  const circles: string[] = [];
  const seen = new Set<string>();
  const walk = (name: string, path: string[]) => {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name].join(" > "));
    if (seen.has(name)) return;
    seen.add(name);
    for (const target of imports.get(name) ?? []) walk(target, [...path, name]);
  };
  for (const name of imports.keys()) walk(name, []);
  return circles;
}

Deno.test("src/ holds the floors and no loose file, and the architecture page lists them in order", () => {
  assert.deepEqual(namesIn(SRC), FLOORS.toSorted());
  const page = Deno.readTextFileSync(join(ROOT, "docs", "architecture.md"));
  assert.deepEqual([...page.matchAll(/^\| `(\w+)\/` /gm)].map(([, floor]) => floor), FLOORS);
});

Deno.test("no folder imports from one after it", () => {
  assert.deepEqual(importsWhere(IMPORTS, isUpward), []);
  const strays = importsOf({
    "grid/a.ts": 'import type { Run } from "../compute/run.ts";',
    "export/mesh/b.ts": 'await import("../../../mod.ts");',
  });
  assert.deepEqual(importsWhere(strays, isUpward), [
    "grid/a.ts imports compute/run.ts",
    "export/mesh/b.ts imports ../mod.ts",
  ]);
});

Deno.test("the command line and the studio's server reach the library only through api/", () => {
  const doors = ["base", "design", "settings", "api", "studio", "cli"];
  const servers = new Map([...IMPORTS].filter(([name]) => /^(cli|studio)\/(?!page\/)/.test(name)));
  assert.ok(servers.has("cli/main.ts") && servers.has("studio/http/server.ts"));
  assert.deepEqual(importsWhere(servers, (_, to) => !doors.includes(to)), []);
});

Deno.test("no file is in a circle of imports, types included", () => {
  assert.ok(IMPORTS.get("pipeline/choice.ts")!.includes("pipeline/step.ts"));
  assert.deepEqual(circlesIn(IMPORTS), []);
  const circle = importsOf({
    "grid/a.ts": 'import { b } from "./b.ts";',
    "grid/b.ts": 'const { c } = await import("./c.ts");',
    "grid/c.ts": 'import type { A } from "./a.ts";',
  });
  assert.deepEqual(circlesIn(circle), ["grid/a.ts > grid/b.ts > grid/c.ts > grid/a.ts"]);
});
