import { contours, heightmaps, render, saveContours, traceContours } from "../../mod.ts";
import { assert } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { cli, grid, gridOf, QUICK, sha256, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";
import { area, type Pair, pairs, roughGrid, surrounds } from "./geometry.ts";

const CRATER = gridOf(80, 60, (x, y) => 135 - 6 * Math.abs(Math.hypot(x - 40, y - 30) - 6));

/** Rows of a picture, with # for black. */
function drawing(path: string): string[] {
  const { width, height, data, palette } = decodePng(Deno.readFileSync(path));
  const marks = palette!.map(([red, green, blue]) => red + green + blue === 0 ? "#" : ".");
  return Array.from(
    { length: height },
    (_, y) => Array.from(data.subarray(y * width, (y + 1) * width), (entry) => marks[entry]).join(""),
  );
}

Deno.test("a pixel is black when its four corners are not all in one band", async () => {
  using temp = tempFolder();
  await saveContours(
    grid`
    -9 -1  1  9  9  9
    -9 -1  1  9 10  9
    -9 -1  1  9  9  9`,
    temp.file("a.png"),
    { interval: 10 },
  );
  assert.deepEqual(drawing(temp.file("a.png")), [".#.##.", ".#.##.", ".#...."]);
});

Deno.test("a smaller picture samples farther apart, so its lines are still one pixel wide", async () => {
  using temp = tempFolder();
  await saveContours(gridOf(1200, 200, (x) => x), temp.file("a.png"), { interval: 450, size: 12, fill: true });
  assert.deepEqual(drawing(temp.file("a.png")), ["....#...#...", "....#...#..."]);
  const { data } = decodePng(Deno.readFileSync(temp.file("a.png")));
  assert.equal(new Set([data[0], data[5], data[11]]).size, 3);
});

Deno.test("a world's contours line up with the world", async (t) => {
  using temp = tempFolder();
  const world = temp.file("Isle");
  const { highest } = await render(QUICK, { out: world, pictures: ["topography"] });

  await t.step("the picture has the lines of topography.png", async () => {
    await saveContours(world, temp.file("a.png"), { interval: 250 });
    assert.ok(drawing(temp.file("a.png")).join() === drawing(temp.file("Isle", "topography.png")).join());
  });

  await t.step("the highest closed contour surrounds the highest tile", async () => {
    const { height, lines } = (await contours(world, { interval: 250 })).contours.at(-1)!;
    assert.equal(height, 250 * Math.floor(highest.height / 250));
    assert.ok(lines.some((line) => surrounds(pairs(line), [highest.x, highest.y])));
  });

  await t.step("the command writes the library's bytes, with the world's name and summit", async () => {
    const { code, stdout } = await cli(["contours", "Isle", "--out", "cli.svg", "--fill", "--json"], temp.path);
    const { levels } = await saveContours(world, temp.file("lib.svg"), { fill: true, threads: 1, chunkSize: 100 });
    assert.deepEqual([code, JSON.parse(stdout).levels], [0, levels]);
    assert.equal(sha256(temp.file("cli.svg")), sha256(temp.file("lib.svg")));
    assert.match(Deno.readTextFileSync(temp.file("cli.svg")), new RegExp(`>Isle<.*>${highest.height}<.* k?m<`, "s"));
  });
});

Deno.test("GeoJSON has a feature for each line, or for each polygon with its holes wound the other way", async () => {
  using temp = tempFolder();
  type Feature<T> = { properties: { height: number }; geometry: { type: string; coordinates: T } };
  const features = async <T>(fill: boolean): Promise<Feature<T>[]> => {
    const { file } = await saveContours(CRATER, temp.file(`${fill}.geojson`), { interval: 60, fill });
    return JSON.parse(Deno.readTextFileSync(file)).features.filter((own: Feature<T>) => own.properties.height === 120);
  };
  const radius = (ring: Pair[]) =>
    Math.sign(area(ring)) * Math.round(2 * Math.sqrt(Math.abs(area(ring)) / Math.PI)) / 2;
  const lines = (await features<Pair[]>(false)).map(({ geometry }) => [geometry.type, radius(geometry.coordinates)]);
  assert.deepEqual(lines, [["LineString", 8.5], ["LineString", -3.5]]);
  const [{ geometry }, ...others] = await features<Pair[][]>(true);
  assert.deepEqual([geometry.type, geometry.coordinates.map(radius), others], ["Polygon", [8.5, -3.5], []]);
});

Deno.test("an SVG has heavier, numbered index contours over bands in rising order", async () => {
  using temp = tempFolder();
  const title = `<b> & "c"`;
  const { levels } = await saveContours(CRATER, temp.file("a.svg"), { interval: 20, fill: true, title });
  const svg = Deno.readTextFileSync(temp.file("a.svg"));
  const all = (pattern: RegExp) => [...svg.matchAll(pattern)];
  assert.deepEqual(all(/id="band(-?\d+)"/g).map(([, height]) => Number(height)), levels);
  const widths = new Map(
    all(/id="contour(-?\d+)".*?stroke-width="(\d+)"/g).map(([, height, width]) => [+height, +width]),
  );
  assert.deepEqual(levels.filter((level) => widths.get(level)! > widths.get(20)!), [-100, 0, 100]);
  const labels = all(/<text transform[^>]* fill[^>]*>(.*?)</g).map(([, text]) => text);
  assert.deepEqual(new Set(labels), new Set(["−100", "100"]));
  assert.ok(svg.includes(">&#60;b&#62; &#38; &#34;c&#34;<") && !svg.includes(title));
});

Deno.test("traced contours, flat ground and odd shapes all make a well-formed sheet", async () => {
  using temp = tempFolder();
  const traced = traceContours(Math.hypot, { x: -1, y: -1, width: 2, height: 2, step: 0.05, levels: [0.5] });
  for (const source of [traced, grid`3`, grid`-3 -30`, roughGrid(2, 300, 1)]) {
    const { file } = await saveContours(source, temp.file("a.svg"), { fill: true, force: true });
    assert.doesNotMatch(Deno.readTextFileSync(file), /NaN|undefined|Infinity/);
  }
  await assert.rejects(saveContours(traced, temp.file("a.png")), /saved as .svg or .geojson/);
  await assert.rejects(saveContours(traced, temp.file("b.svg"), { interval: 1 }), /interval does not apply/);
});

Deno.test("nothing is overwritten unasked, the source never, and a stopped run keeps the old file", async () => {
  using temp = tempFolder();
  const source = temp.file("source.png"), out = temp.file("a.png");
  await heightmaps.write(CRATER, source);
  Deno.writeTextFileSync(out, "mine");
  await assert.rejects(saveContours(source, out), /already exists.*--force/);
  await assert.rejects(saveContours(source, source, { force: true }), /is the source/);
  await assert.rejects(saveContours(source, temp.file("a.png", "b.svg")), /part of that path is a file/);
  const stop = new AbortController();
  const onProgress = ({ stage }: { stage: string }) => stage === "contours" && stop.abort();
  await assert.rejects(saveContours(source, out, { force: true, signal: stop.signal, onProgress }), /aborted/);
  assert.deepEqual([namesIn(temp.path), Deno.readTextFileSync(out)], [["a.png", "source.png"], "mine"]);
});

Deno.test("a wrong extension, or an option that the format cannot use, is refused", async () => {
  await assert.rejects(saveContours(CRATER, "a.jpg"), /must end in .png, .svg or .geojson/);
  await assert.rejects(saveContours(CRATER, "a.png", { simplify: 1 }), /simplify does not apply to a .png file/);
});
