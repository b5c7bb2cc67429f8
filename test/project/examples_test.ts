import { assert, convertIndexedToRgb, decodePng, join } from "../deps.ts";
import { makePng } from "../png/make_png.ts";
import { deno, ROOT, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";

/** Further arguments for an example that is slow at its own size. */
const SMALLER: Record<string, string[]> = { "gallery.ts": ["256"], "tile.ts": ["0", "0", "256"] };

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

for (const name of namesIn(join(ROOT, "examples")).filter((name) => name.endsWith(".ts"))) {
  Deno.test(`examples/${name} makes pictures in the folder that it is given, and none is blank`, async () => {
    using temp = tempFolder();
    const args = ["run", "-A", join(ROOT, "examples", name), "made", ...SMALLER[name] ?? []];
    await deno(args, temp.path);
    assert.deepEqual(namesIn(temp.path), ["made"]);
    const pictures = picturesUnder(temp.file("made"));
    assert.ok(pictures.length > 0);
    assert.deepEqual(pictures.filter((path) => isOneColour(Deno.readFileSync(path))), []);
  });
}
