import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { assert, join } from "../deps.ts";
import { ROOT } from "../support.ts";
import { namesIn } from "../worlds.ts";

/** A folder of src/ imports only from those before it. */
const FLOORS = [
  ...["base", "grid", "compute", "wurm", "png", "noise", "design", "settings", "folder", "heights"],
  ...["shape", "terrain", "surface", "pictures", "tools", "pipeline", "api", "studio", "cli"],
];

const SRC = join(ROOT, "src");
const SOURCES = new Map(
  readdirSync(SRC, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"))
    .map((name) => [name.replaceAll("\\", "/"), Deno.readTextFileSync(join(SRC, name))]),
);

function importsAgainstOrder(sources: Map<string, string>) {
  const floorOf = (name: string) => FLOORS.indexOf(name.split("/")[0]);
  return [...sources].flatMap(([name, text]) =>
    [...text.matchAll(/(?:from |import\(?) ?"(\.[^"]+\.ts)/g)].map(([, path]) => posix.join(posix.dirname(name), path))
      .filter((target) => floorOf(target) < 0 || floorOf(target) > floorOf(name))
      .map((target) => `${name} imports ${target}`)
  );
}

Deno.test("src/ holds the floors and no loose file, and the architecture page lists them in order", () => {
  assert.deepEqual(namesIn(SRC), FLOORS.toSorted());
  const page = Deno.readTextFileSync(join(ROOT, "docs", "architecture.md"));
  assert.deepEqual([...page.matchAll(/^\| `(\w+)\/` /gm)].map(([, floor]) => floor), FLOORS);
});

Deno.test("no folder imports from one after it", () => {
  assert.deepEqual(importsAgainstOrder(SOURCES), []);
  const strays = new Map([
    ["grid/a.ts", 'import type { Run } from "../compute/run.ts";'],
    ["tools/hex/b.ts", 'await import("../../../mod.ts");'],
  ]);
  assert.deepEqual(importsAgainstOrder(strays), [
    "grid/a.ts imports compute/run.ts",
    "tools/hex/b.ts imports ../mod.ts",
  ]);
});

Deno.test("no two files export a type of the same name", () => {
  const names = [...SOURCES.values()].flatMap((text) =>
    text.match(/(?<=^export (?:interface|type|class) )\w+/gm) ?? []
  );
  assert.ok(names.length > 100);
  assert.deepEqual(names.filter((name, i) => names.indexOf(name) !== i), []);
});
