// The tests, and the surveys, run in a few suites. Deno gives each file that it is handed an isolate of its own, where
// the library is loaded and optimised afresh, and on small maps that takes longer than the tests.
import { readdirSync } from "node:fs";
import { assert } from "./deps.ts";

/**
 * For each file of test/suites/, how its tests' paths begin. A path is in the first suite that names it, and one more
 * suite has all the others. The longest suites come first, so that none is left running alone.
 */
const SUITES = {
  test: [
    ["browser/"],
    ["pipeline/", "design/", "revise/"],
    ["promises/", "compute/", "api/", "noise/"],
    ["shape/", "terrain/", "cover/", "caves/", "gameplay/"],
    ["heights/", "export/", "contours/", "hex/", "textures/"],
    ["studio/", "publish/", "cli/"],
  ],
  // Those that mostly run other programs are apart from those that render.
  survey: [
    ["project/package", "compute/"],
    ["project/", "api/", "folder/", "heights/", "textures/", "design/memory"],
  ],
};

/** `suite` counts from 1. */
export async function loadSuite(kind: keyof typeof SUITES, suite: number) {
  const last = SUITES[kind].length + 1;
  const loaders = readdirSync(new URL("suites", import.meta.url)).filter((name) => name.startsWith(kind));
  assert.equal(loaders.length, last, "a suite has no file");
  const files = readdirSync(import.meta.dirname!, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(`_${kind}.ts`)).map((name) => name.replaceAll("\\", "/")).sort();
  const suiteOf = (file: string) =>
    SUITES[kind].findIndex((starts) => starts.some((start) => file.startsWith(start))) + 1 || last;
  for (const file of files.filter((file) => suiteOf(file) === suite)) await import(`./${file}`);
}
