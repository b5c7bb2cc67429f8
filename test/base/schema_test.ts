import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { check, objectOf, problemsIn, v, wholeNumberFrom } from "../../src/base/schema.ts";
import { assert, join } from "../deps.ts";
import { deno, ROOT, tempFolder } from "../support.ts";

Deno.test("each mistake is told once, with its path, what is allowed and what arrived", () => {
  const count = wholeNumberFrom(1, 4);
  const schema = objectOf({ huge: count, text: count, absent: count, unset: v.nonOptional(count) });
  assert.deepEqual(problemsIn(schema, { huge: 9.5, text: "2", unset: undefined, txet: 1 }, "it"), [
    "it.txet is not known: use huge, text, absent or unset (did you mean text?)",
    "it.huge must be a whole number from 1 to 4, got 9.5",
    'it.text must be a whole number from 1 to 4, got the text "2"',
    "it.absent is missing",
    "it.unset is missing",
  ]);
  assert.equal(check("count", count, 3), 3);
  assert.throws(() => check("it", schema, new Map()), {
    name: "InputError",
    message: "it must be an object, got a Map",
  });
});

interface Loaded {
  specifier: string;
  dependencies?: { code?: { specifier: string }; isDynamic?: boolean }[];
}

Deno.test("neither a worker nor the page loads valibot", async () => {
  const src = join(ROOT, "src");
  const urlOf = (name: string) => pathToFileURL(join(src, name)).href;
  // The tasks of api/ and studio/ are whole calls of the library, which check their arguments.
  const stages = readdirSync(src, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !/^(api|studio)/.test(name))
    .filter((name) => Deno.readTextFileSync(join(src, name)).includes("module: import.meta.url"));
  assert.ok(stages.length > 30);
  const light = [...stages, "compute/thread.ts", "base/text.ts", "design/marks.ts"];
  const heavy = "base/values.ts";

  using temp = tempFolder();
  Deno.writeTextFileSync(temp.file("all.ts"), [...light, heavy].map((name) => `import "${urlOf(name)}";`).join("\n"));
  const modules: Loaded[] = JSON.parse((await deno(["info", "--json", "all.ts"], temp.path)).stdout).modules;
  const imports = new Map(modules.map(({ specifier, dependencies = [] }) => [specifier, dependencies]));
  const loadsValibot = (name: string) => {
    const loaded = new Set([urlOf(name)]);
    for (const url of loaded) {
      for (const { code, isDynamic } of imports.get(url) ?? []) if (code && !isDynamic) loaded.add(code.specifier);
    }
    return [...loaded].some((url) => url.includes("valibot"));
  };
  assert.deepEqual([...light, heavy].filter(loadsValibot), [heavy]);
});

Deno.test("an object that may have no fields refuses one by name", () => {
  assert.deepEqual(problemsIn(objectOf({}), { size: 1 }, "body"), ["body.size is not known: leave it out"]);
});
