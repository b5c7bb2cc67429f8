import { basename } from "node:path";
import * as terrane from "../../mod.ts";
import { currentPages } from "../../scripts/docs.ts";
import { assert, dirname, join } from "../deps.ts";
import { ROOT } from "../support.ts";
import { namesIn } from "../worlds.ts";
import { FENCED, PAGES, textOf } from "./pages.ts";

const proseOf = (page: string): string => textOf(page).replace(FENCED, "");

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-")
  );
}

function leadsSomewhere(page: string, link: string): boolean {
  const [file, anchor] = link.split("#");
  const path = file ? join(dirname(page), file) : page;
  // Listing the folder tells upper case from lower on any file system.
  const exists = namesIn(join(ROOT, dirname(path))).includes(basename(path));
  return exists && (anchor === undefined || anchorsOf(path).includes(anchor));
}

Deno.test("the generated parts of the docs are current", () => {
  for (const { url, text } of currentPages()) {
    assert.ok(Deno.readTextFileSync(url) === text, `${url} is out of date: run deno task docs`);
  }
});

Deno.test("the README lists every page", () => {
  assert.deepEqual(PAGES.filter((page) => !textOf("README.md").includes(`(${page})`)), ["README.md"]);
});

Deno.test("every link between pages leads to a file, and to a heading if it names one", () => {
  const broken = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\(([^):]+)\)/g)].filter(([, link]) => !leadsSomewhere(page, link))
      .map(([, link]) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("docs/library.md names everything that mod.ts exports", () => {
  assert.deepEqual(Object.keys(terrane).filter((name) => !textOf("docs/library.md").includes(`\`${name}`)), []);
});
