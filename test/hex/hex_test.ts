import { heightmaps, hexMap, hexNeighbours, type Progress, saveHexMap } from "../../mod.ts";
import { assert } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { cli, programTest, run, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";

const SIZE = { width: 64, height: 64 };
const ground = (seed = 1) => heightmaps.landslide(SIZE, { seed, form: "circles" });
const shareAt = (levels: Uint8Array, level: number) => levels.filter((own) => own === level).length / levels.length;

Deno.test("a hex's neighbours are the six one hex away, clockwise, and fewer at the edge", () => {
  const pitch = Math.sqrt(3) / 2;
  const lattices = [
    { orientation: "pointy", first: 30, centre: (x: number, y: number) => [x + (y % 2) / 2, y * pitch] },
    { orientation: "flat", first: 0, centre: (x: number, y: number) => [x * pitch, y + (x % 2) / 2] },
  ] as const;
  for (const { orientation, first, centre } of lattices) {
    for (const own of [4, 5]) {
      const [cx, cy] = centre(own, own);
      const ways = hexNeighbours({ ...SIZE, orientation }, own, own).map(({ x, y }) => centre(x, y))
        .map(([x, y]) => [Math.hypot(x - cx, y - cy), (360 + Math.atan2(x - cx, cy - y) * 180 / Math.PI) % 360])
        .map((way) => way.map((value) => Number(value.toFixed(6))));
      assert.deepEqual(ways, [0, 1, 2, 3, 4, 5].map((n) => [1, first + 60 * n]));
    }
  }
  assert.deepEqual(hexNeighbours(SIZE, 0, 0), [{ x: 1, y: 0 }, { x: 0, y: 1 }]);
});

Deno.test("a flat-topped map is the pointy one of the same ground, with its axes swapped", () => {
  const { data } = ground();
  const turned = heightmaps.create(SIZE, (x, y) => data[64 * x + y]);
  const pointy = hexMap(ground(), { width: 20, height: 9 });
  const flat = hexMap(turned, { width: 9, height: 20, orientation: "flat" });
  pointy.data.forEach((height, i) => assert.ok(Math.abs(height - flat.data[9 * (i % 20) + Math.floor(i / 20)]) < 1e-5));
});

Deno.test("a round hill stays round and in the middle, whichever sides are given", () => {
  const cone = (x: number, y: number) => Math.max(0, 30 - Math.hypot(x - 99.5, y - 49.5));
  const hill = heightmaps.create({ width: 200, height: 100 }, cone);
  for (const sides of [{ width: 80 }, { height: 50 }, { width: 40, height: 70 }, { width: 110, height: 45 }]) {
    const { width, height, data: heights } = hexMap(hill, sides);
    const data = heights.map((own) => own - heights[0]);
    const mean = (values: number[]) =>
      values.reduce((sum, value, i) => sum + value * data[i], 0) / data.reduce((sum, weight) => sum + weight);
    const ys = Array.from(data, (_, i) => Math.floor(i / width));
    const xs = ys.map((y, i) => i % width + y % 2 / 2);
    const [x, y] = [mean(xs), mean(ys)];
    const roundness = Math.sqrt(mean(xs.map((own) => (own - x) ** 2)) / mean(ys.map((own) => 0.75 * (own - y) ** 2)));
    assert.ok(Math.abs(roundness - 1) < 0.02, `${JSON.stringify(sides)} gives ${roundness}`);
    assert.ok(Math.abs(x - (width - 0.5) / 2) < 0.6 && Math.abs(y - (height - 1) / 2) < 0.6);
  }
  assert.equal(hexMap(hill, { width: 80 }).height, 47);
});

Deno.test("sides, scales and names that are not allowed are refused, with what is", async () => {
  const refused = (message: RegExp) => ({ name: "InputError", message });
  assert.throws(() => hexMap(ground(), { size: 8, width: 8 }), refused(/either it, or width and height/));
  assert.throws(() => hexMap(ground(), { width: 513 }), refused(/from 2 to 512/));
  assert.throws(() => hexMap(ground(), { width: 512 }), refused(/other side 592 hexes, and the most is 512/));
  assert.throws(() => hexMap(ground(), { orientation: "round" as "flat" }), refused(/pointy or flat/));
  using temp = tempFolder();
  const map = hexMap(ground(), { width: 400, height: 2 });
  const save = (changes: object, options = {}) => saveHexMap({ ...map, ...changes }, temp.file("a.svg"), options);
  await assert.rejects(save({}, { numbers: true }), refused(/margin or hex/));
  await assert.rejects(save({}, { scale: 3 }), refused(/scale must be at most 2 for 400 × 2 hexes/));
  await assert.rejects(save({ terrain: ["sea"] }), refused(/an array of 800 names/));
  await assert.rejects(save({ terrain: Array(800).fill("<script>") }), refused(/must be sea, lake, .* or town/));
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("a slope becomes five levels in order, with odd rows sampled half a hex to the right", () => {
  const map = hexMap(heightmaps.create({ width: 20, height: 10 }, (x) => x), { size: 10, smoothing: 0 });
  assert.deepEqual([...map.levels.subarray(0, 10)], [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
  assert.ok(Math.abs(map.data[13] - (map.data[3] + map.data[4]) / 2) < 1e-6);
});

Deno.test("smoothing spreads a spike to exactly its six neighbours", () => {
  const spike = heightmaps.create({ width: 18, height: 9 }, (x, y) => x === 9 && y === 3 ? 7 : 0);
  const { data } = hexMap(spike, { size: 9 });
  const expected = [{ x: 4, y: 3 }, ...hexNeighbours(SIZE, 4, 3)];
  assert.deepEqual(
    new Set([...data.keys()].filter((i) => data[i] > 0.5)),
    new Set(expected.map(({ x, y }) => 9 * y + x)),
  );
});

Deno.test("the presets give hills on every level, a plateau with canyons, and a mostly flat town site", () => {
  for (let seed = 1; seed <= 5; seed++) {
    const [hills, canyons, town] = (["hills", "canyons", "town"] as const).map((preset) =>
      hexMap(ground(seed), { preset }).levels
    );
    assert.ok([0, 1, 2, 3, 4].every((level) => shareAt(hills, level) > 0 && shareAt(hills, level) < 0.6));
    assert.ok(shareAt(canyons, 4) > 0.4 && shareAt(canyons, 0) > 0.1);
    assert.ok(shareAt(town, 1) > 0.6 && shareAt(town, 1) < 0.95);
  }
});

programTest(
  "Tiled draws the .tmx as our own picture, whatever the file is called",
  "tmxrasterizer",
  async (program) => {
    using temp = tempFolder();
    const map = hexMap(ground(), { size: 12, levels: 7 });
    const path = temp.file(`a & <b> "c's".tmx`);
    await saveHexMap(map, path);
    await saveHexMap(map, temp.file("ours.png"));
    await run(program, [path, temp.file("tiled.png")], temp.path, { QT_QPA_PLATFORM: "offscreen" });
    const [ours, tiled] = ["ours.png", "tiled.png"].map((name) => decodePng(Deno.readFileSync(temp.file(name))));
    assert.deepEqual([tiled.width, tiled.height], [ours.width, ours.height]);
    assert.equal(ours.data.findIndex((value, i) => value !== tiled.data[i]), -1);
  },
);

Deno.test("the JSON and the SVG hold every hex at its level", async () => {
  using temp = tempFolder();
  const map = hexMap(ground(), { size: 8 });
  for (const name of ["a.json", "a.svg"]) await saveHexMap(map, temp.file(name));
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(temp.file("a.json"))).levels.flat(), [...map.levels]);
  const paths = [...Deno.readTextFileSync(temp.file("a.svg")).matchAll(/ d="([^"]*)"/g)];
  assert.deepEqual(
    paths.map(([, d]) => d.split("M").length - 1),
    [0, 1, 2, 3, 4].map((level) => 64 * shareAt(map.levels, level)),
  );
});

Deno.test("`hex` takes landslides, a shape or a heightmap, and replaces nothing without --force", async () => {
  using temp = tempFolder();
  const levelsBy = async (...args: string[]) => {
    const { code, stderr } = await cli(["hex", "--size", "16", "--out", "a.json", "--force", ...args], temp.path);
    assert.equal(code, 0, stderr);
    return JSON.parse(Deno.readTextFileSync(temp.file("a.json"))).levels as number[][];
  };
  const slides = heightmaps.landslide({ width: 32, height: 16 }, { seed: -5, form: "circles" });
  assert.deepEqual((await levelsBy("--seed", "-5", "--levels", "3")).flat(), [
    ...hexMap(slides, { size: 16, levels: 3 }).levels,
  ]);
  const island = await levelsBy("--seed", "2", "--shape", "continents", "--map-size", "256", "--backend", "cpu");
  assert.equal(JSON.parse(Deno.readTextFileSync(temp.file("a.json"))).terrain[0][0], "sea");
  assert.ok(island[0].every((level) => level === 0) && island.flat().includes(4));
  await heightmaps.write(heightmaps.create(SIZE, (_, y) => y), temp.file("slope.png"));
  assert.deepEqual((await levelsBy("slope.png")).map(([level]) => level).filter((_, y) => y % 5 === 0), [0, 1, 3, 4]);

  for (
    const [out, cause] of [["a.json", /already exists.*--force/], [
      "a.gif",
      /must end in .png, .svg, .json or .tmx/,
    ]] as const
  ) {
    const { code, stderr } = await cli(["hex", "--out", out], temp.path);
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
  assert.deepEqual(namesIn(temp.path), ["a.json", "slope.png"]);
});

Deno.test("a large picture is drawn in bands, and leaves no file if it is stopped after the first", async () => {
  using temp = tempFolder();
  const stop = new AbortController();
  const onProgress = ({ fraction }: Progress) => fraction > 0 && stop.abort();
  const saving = saveHexMap(hexMap(ground(), { size: 256 }), temp.file("a.png"), { signal: stop.signal, onProgress });
  await assert.rejects(saving, { name: "AbortError" });
  assert.deepEqual(namesIn(temp.path), []);
});
