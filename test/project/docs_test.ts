import * as terrane from "../../mod.ts";
import { currentPages } from "../../scripts/docs.ts";
import { assert, dirname, join } from "../deps.ts";
import { ROOT } from "../support.ts";
import { namesIn } from "../worlds.ts";

const PAGES = namesIn(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`);
const textOf = (page: string): string => Deno.readTextFileSync(join(ROOT, page));

Deno.test("the generated parts of the docs are current", () => {
  for (const { url, text } of currentPages()) {
    assert.ok(Deno.readTextFileSync(url) === text, `${url} is out of date: run deno task docs`);
  }
});

Deno.test("the README lists every page", () => {
  assert.deepEqual(PAGES.filter((page) => !textOf("README.md").includes(`(${page})`)), []);
});

Deno.test("every link between pages leads to a file", () => {
  const broken = ["README.md", ...PAGES].flatMap((page) =>
    [...textOf(page).matchAll(/\]\(([^):#]+)(?:#[^)]*)?\)/g)].map(([, target]) => join(dirname(page), target))
      .filter((path) => !namesIn(dirname(join(ROOT, path))).some((name) => join(dirname(path), name) === path))
  );
  assert.deepEqual(broken, []);
});

Deno.test("docs/library.md names everything that mod.ts exports", () => {
  assert.deepEqual(Object.keys(terrane).filter((name) => !textOf("docs/library.md").includes(`\`${name}`)), []);
});
