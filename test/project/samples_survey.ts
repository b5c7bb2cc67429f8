// Every fenced block of the manual is run as pasted: a page's blocks in order, in a reader's folder as it first was.
// A block that cannot be run has `<!-- Not run: REASON -->` above it.
import { cpSync } from "node:fs";
import { delimiter } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { inspect } from "../../mod.ts";
import { checkDesign, readDesign } from "../../src/design/file.ts";
import { readRecord } from "../../src/folder/record.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert, dirname, join } from "../deps.ts";
import { programTest, ROOT, tempFolder } from "../support.ts";
import { open } from "../install/template.ts";
import { PAGES, type Sample, samplesIn, textOf } from "./pages.ts";
import { clear, clone, furnish, SIDE } from "./reader.ts";

const SAMPLES = new Map([...PAGES, "mod.ts"].map((page) => [page, samplesIn(page)]));
const ALL = [...SAMPLES.values()].flat();
const STUDIO_LINE = /^([^#\n]*(?:terrane|cli\.ts) studio\b.*)/m;

const temp = tempFolder();
const [STOCK, BIN] = ["stock", "bin"].map((name) => temp.file(name));
// One path for every page, since Deno keeps compiled modules by their path.
const FOLDER = temp.file("reader");

Deno.test.beforeAll(async () => {
  clone(FOLDER);
  await furnish(STOCK);
  Deno.mkdirSync(BIN);
  const terrane = `#!/bin/sh\nexec deno run -A "$CLONE/cli.ts" "$@"\n`;
  Deno.writeTextFileSync(join(BIN, "terrane"), terrane, { mode: 0o755 });
});
Deno.test.afterAll(temp[Symbol.dispose]);

function startAfresh(): void {
  clear(FOLDER);
  cpSync(STOCK, FOLDER, { recursive: true });
}

function save(name: string, text: string): string {
  Deno.writeTextFileSync(join(FOLDER, name), text);
  return join(FOLDER, name);
}

/** Runs a script that must succeed. A studio that it opens must serve its page, and then gets Ctrl-C. */
async function shell(script: string): Promise<void> {
  const PATH = [BIN, dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter);
  await using child = new Deno.Command("bash", {
    args: ["-e", "-o", "pipefail", "-c", script],
    cwd: FOLDER,
    // What a sample installs "globally" goes with the folder.
    env: { PATH, CLONE: ROOT, DENO_INSTALL_ROOT: FOLDER, npm_config_prefix: FOLDER, NO_COLOR: "1" },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const errors = new Response(child.stderr).text();
  for await (const printed of child.stdout.pipeThrough(new TextDecoderStream())) {
    const studio = /The studio is at (http:\S+)/.exec(printed)?.[1];
    if (!studio) continue;
    assert.match(await (await fetch(studio)).text(), /<title>.*Terrane/);
    child.kill("SIGINT");
  }
  assert.ok((await child.status).success, `${script}\n${await errors}`);
}

async function checkSpawns(code: string): Promise<void> {
  const { findings } = await inspect(dirname(save("maps/Avalon/spawns.json", code)));
  // The points may be another world's. That is the last thing to be checked.
  const refusals = findings.filter(({ code, message }) => code === "unusable-spawns" && !/dry ground/.test(message));
  assert.deepEqual(refusals, []);
}

const RUNNERS: Record<string, (code: string) => unknown> = {
  ts: (code) => shell(`deno run -A '${save("sample.ts", code)}'`),

  async sh(code) {
    // A studio needs a shell to itself, so that Ctrl-C reaches it and nothing else.
    for (const part of code.split(STUDIO_LINE).filter((part) => part.trim())) {
      await shell(STUDIO_LINE.test(part) ? `exec ${part}` : part);
    }
  },

  async json(code) {
    const values = JSON.parse(`[${code}]`);
    const path = save("sample.json", code);
    if ("kind" in values[0]) await checkDesign({ format: 1, marks: values });
    else if ("marks" in values[0]) await readDesign(path);
    else if ("spawns" in values[0]) await checkSpawns(code);
    else if ("files" in values[0]) assert.deepEqual(readRecord(path), values[0]);
    else assert.fail("no reader is known for this JSON");
  },

  properties: (code) => assert.deepEqual(resolveSettings(save("sample.properties", code)).warnings, []),

  sql(code) {
    using database = open(join(FOLDER, "WurmServer", "Adventure"), "login");
    assert.equal(database.prepare(code).run().changes, 1);
  },

  // Diagrams, and what the product prints.
  text() {},
};

for (const [page, samples] of SAMPLES) {
  const runnable = samples.filter(({ whyNotRun }) => !whyNotRun);
  if (runnable.length === 0) continue;
  const mentions = (pattern: RegExp) => runnable.some(({ code }) => pattern.test(code));

  programTest(`the samples of ${page} run`, mentions(/\bparallel /) ? "parallel" : "bash", async () => {
    startAfresh();
    // Commands read this file, so those that name no size make small worlds. A page may write its own instead.
    if (!mentions(/terrane init (?!.*--template)/)) save("mapgen.properties", `mapSize=${SIDE}\n`);
    for (const { place, language, code, fileName } of runnable) {
      assert.ok(Object.hasOwn(RUNNERS, language), `${place} is in the unknown language "${language}"`);
      if (fileName) save(fileName, code);
      try {
        await RUNNERS[language](code);
      } catch (cause) {
        throw new Error(`the sample at ${place} failed`, { cause });
      }
    }
  });
}

programTest("the scripts have no type errors", "bash", async () => {
  startAfresh();
  const scripts = ALL.filter(({ language, whyNotRun }) => language === "ts" && !whyNotRun);
  for (const { place, code } of scripts) save(`sample_${place.replace(/\W/g, "_")}.ts`, code);
  await shell("deno check sample_*.ts");
});

/** An excerpt may add comments to its source, and leave out what it marks with `…` or a blank line. */
function assertExcerpt({ place, code }: Sample, source: string): void {
  const bare = (text: string) => text.replace(/\/\/.*|\s/g, "");
  const pieces = code.split(/\/\* … \*\/|\n\n/);
  assert.deepEqual(pieces.filter((piece) => !bare(textOf(source)).includes(bare(piece))), [], `${place} is stale`);
}

Deno.test("few blocks are not run, and those name real tasks and quote real code", () => {
  const notRun = ALL.filter(({ whyNotRun }) => whyNotRun);
  assert.ok(notRun.length <= ALL.length / 5, `${notRun.length} of ${ALL.length} blocks are not run`);
  for (const sample of notRun) {
    for (const [, task] of sample.code.matchAll(/deno task (\w+)/g)) assert.ok(task in manifest.tasks, sample.place);
    const source = /an excerpt of (\S+\.ts)/.exec(sample.whyNotRun!)?.[1];
    if (source) assertExcerpt(sample, source);
  }
});
