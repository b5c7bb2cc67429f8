// `deno task test` runs the test files in a few suites. Deno gives each file that it is handed an isolate of its own,
// where the library is loaded and optimised afresh, and on small maps that takes longer than the tests.
import { readdirSync } from "node:fs";
import { assert } from "./deps.ts";

/** The folders of test/ in each of test/suites/, which are in order of length. The last has all the others. */
const SUITES = [
  ["browser"],
  ["pipeline", "design", "revise"],
  ["promises", "compute", "api", "noise"],
  ["shape", "terrain", "cover", "caves", "gameplay"],
  ["heights", "export", "contours", "hex", "textures"],
  ["studio", "publish", "cli"],
];

/** `suite` counts from 1. */
export async function loadSuite(suite: number) {
  assert.equal(readdirSync(new URL("suites", import.meta.url)).length, SUITES.length + 1, "a suite has no file");
  const files = readdirSync(import.meta.dirname!, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith("_test.ts")).map((name) => name.replaceAll("\\", "/")).sort();
  const suiteOf = (file: string) =>
    SUITES.findIndex((folders) => folders.includes(file.split("/")[0])) + 1 || SUITES.length + 1;
  for (const file of files.filter((file) => suiteOf(file) === suite)) await import(`./${file}`);
}
