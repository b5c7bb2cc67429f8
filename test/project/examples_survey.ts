import { assert, join } from "../deps.ts";
import { convertIndexedToRgb, decodePng } from "../packages.ts";
import { makePng } from "../png/make_png.ts";
import { deno, ROOT, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";

/** What comes after the folder, if not the smallest SIZE. */
const SMALLER: Record<string, string[]> = { "tile.ts": ["0", "0", "128"] };

/** These export something too, and so run only as the main module. */
const ALONE = ["stages.ts", "tile.ts"];

function picturesUnder(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? picturesUnder(join(folder, name)) : name.endsWith(".png") ? [join(folder, name)] : []
  );
}

function isOneColour(png: Uint8Array): boolean {
  const picture = decodePng(png);
  const data = picture.palette ? convertIndexedToRgb(picture) : picture.data;
  const channels = data.length / (picture.width * picture.height);
  return data.every((sample, i) => sample === data[i % channels]);
}

Deno.test("a solid colour counts as blank, and one other pixel does not", () => {
  const sea = (odd: number) => makePng(4, { colour: "rgb", depth: 8 }, (x, y) => [10, 60, x + y === 6 ? odd : 200]);
  assert.deepEqual([sea(200), sea(60)].map(isOneColour), [true, false]);
});

Deno.test("the examples", async (t) => {
  using temp = tempFolder();
  const runs = namesIn(join(ROOT, "examples")).filter((name) => name.endsWith(".ts")).map((name) => ({
    name,
    url: import.meta.resolve(`../../examples/${name}`),
    cwd: temp.file(name),
    args: ["made", ...SMALLER[name] ?? ["256"]],
  }));
  for (const { cwd } of runs) Deno.mkdirSync(cwd);
  for (const { url, cwd, args } of runs.filter(({ name }) => ALONE.includes(name))) {
    await deno(["run", "-A", url, ...args], cwd);
  }
  // The rest share one process, which compiles the library once.
  const program = `for (const { url, cwd, args } of JSON.parse(Deno.args[0])) {
    Deno.chdir(cwd);
    Deno.args.splice(0, Infinity, ...args);
    await import(url);
  }`;
  await deno(["eval", program, JSON.stringify(runs.filter(({ name }) => !ALONE.includes(name)))], temp.path);

  for (const { name, cwd } of runs) {
    await t.step(`${name} makes pictures in the folder that it is given, and none is blank`, () => {
      assert.deepEqual(namesIn(cwd), ["made"]);
      const pictures = picturesUnder(join(cwd, "made"));
      assert.ok(pictures.length > 0);
      assert.deepEqual(pictures.filter((path) => isOneColour(Deno.readFileSync(path))), []);
    });
  }
});
