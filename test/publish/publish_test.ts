import { publish, revise } from "../../mod.ts";
import { overlap, tilesIn } from "../../src/grid/rect.ts";
import { arrangeNames, boxOf } from "../../src/publish/lettering.ts";
import { drawInk } from "../../src/publish/poster.ts";
import { search } from "../../src/publish/search.ts";
import { CAVE } from "../../src/wurm/tiles.ts";
import { assert, join } from "../deps.ts";
import { refusal } from "../folder/worlds.ts";
import { cli, deno, tempFolder } from "../support.ts";
import { hashes, MESH_FILES, namesIn } from "../worlds.ts";
import { addDatabases, MARKUP, pixelsOf, savePlateau, siteDataIn, SNOW, writeLabels } from "./worlds.ts";

const isWhite = (colour: number[]) => Math.min(...colour) > 220;
const isBlue = ([red, , blue]: number[]) => blue > red + 50;

Deno.test("every picture has a tile at its own coordinates, however high it is, and each level is the mean of the last", async () => {
  using temp = tempFolder();
  const world = await savePlateau(temp.file("Tall"), 1024);
  const before = hashes(world, MESH_FILES);
  const { files, title } = await publish(world, { out: temp.file("site"), memory: 400 });
  assert.equal(title, "Tall");
  assert.deepEqual(hashes(world, MESH_FILES), before);
  const found = [...namesIn(temp.file("site")), ...namesIn(temp.file("site", "tiles")).map((name) => `tiles/${name}`)];
  assert.deepEqual(found.sort(), [...files, "tiles"].sort());

  const [full, half, east, render, poster] = [
    "tiles/terrain-1-0-0",
    "tiles/terrain-2-0-0",
    "tiles/terrain-1-1-0",
    "render",
    "poster",
  ]
    .map((name) => pixelsOf(temp.file("site", `${name}.png`)));
  const { x, y } = SNOW;
  for (const { at } of [full, render]) {
    assert.deepEqual([at(x, y), at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].map(isWhite), [
      true,
      false,
      false,
      false,
      false,
    ]);
  }
  assert.ok(isBlue(east.at(300, 0)) && !isBlue(full.at(511, 0)));
  assert.deepEqual([render.width, render.height], [1024, 1024]);
  assert.deepEqual(
    half.at(x >> 1, y >> 1),
    full.at(x, y).map((snow, i) => Math.round((snow + 3 * full.at(x - 1, y)[i]) / 4)),
  );
  // The map starts at (120, 270) on the poster, with two pixels to a tile.
  const [snow, beside] = [0, 3].map((tiles) => poster.at(120 + 2 * (x + tiles), 270 + 2 * y)[2]);
  assert.ok(snow > beside + 80, `${snow} against ${beside}`);
});

Deno.test("swapping gold and silver changes no file, unless the ore is asked for, and it goes again", async () => {
  using temp = tempFolder();
  const [a, b] = [await savePlateau(temp.file("a")), await savePlateau(temp.file("b"), 256, [CAVE.silver, CAVE.gold])];
  const [one, other] = [temp.file("one"), temp.file("other")];
  const { files } = await publish(a, { out: one, title: "Same" });
  const withOre = await publish(b, { out: other, title: "Same", ore: true });
  assert.deepEqual(withOre.files.filter((name) => !files.includes(name)), ["tiles/ore-1-0-0.png"]);
  assert.deepEqual(pixelsOf(join(other, "tiles/ore-1-0-0.png")).at(5, 8), [0xff, 0xd2, 0x1e]);

  Deno.writeTextFileSync(join(other, "CNAME"), "mine");
  await assert.rejects(publish(b, { out: other }), refusal(/index.html already exists.*--force/));
  await publish(b, { out: other, title: "Same", force: true, threads: 1 });
  assert.deepEqual(hashes(other, files), hashes(one, files));
  assert.deepEqual(namesIn(join(other, "tiles")), ["terrain-1-0-0.png"]);
  assert.equal(Deno.readTextFileSync(join(other, "CNAME")), "mine");
});

Deno.test("a server's folder gives its name, starts and standing deeds, and users' text stays text", async () => {
  using temp = tempFolder();
  const world = addDatabases(await savePlateau(temp.file("world")));
  writeLabels(temp.file("names.json"), { [MARKUP]: [0.5, 0.5], "東京\uFFFF": [1, 1] });
  const { code, stdout, stderr } = await cli([
    "publish",
    "world",
    "--out",
    "site",
    "--design",
    "names.json",
    "--grid",
    "3",
  ], temp.path);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /Published O'Hara.*2 starts, 2 labels, 1 deed, and no ore/s);
  assert.match(stderr, /warning: The typeface of poster.png lacks letters of "東京/);
  const { columns, landmarks } = siteDataIn(temp.file("site"));
  assert.deepEqual(columns, ["A", "B", "C"]);
  assert.deepEqual(landmarks, [
    { kind: "spawn", name: "Jenn-Kellon and Horde of the Summoned start", x: 50, y: 60 },
    { kind: "spawn", name: "Mol Rehan start", x: 70, y: 200 },
    { kind: "label", name: MARKUP, x: 128, y: 128 },
    { kind: "label", name: "東京\uFFFF", x: 255, y: 255 },
    { kind: "deed", name: "<b>Mill</b>", x: 15, y: 115, area: { x: 10, y: 100, width: 11, height: 31 } },
  ]);
  const svg = Deno.readTextFileSync(temp.file("site", "poster.svg"));
  assert.match(svg, /&#60;b&#62;Mill.*>200 m<.*>50 tiles<.*>N</s);
  assert.doesNotMatch(svg, /<img|<b>|<\/script/);
  assert.deepEqual(namesIn(join(world, "sqlite")), ["wurmlogin.db", "wurmzones.db"]);
});

Deno.test("a server of one kingdom has one start, deeds can be kept secret, and a revision keeps its labels", async () => {
  using temp = tempFolder();
  const world = await savePlateau(temp.file("world"));
  writeLabels(join(world, "design.json"), { Old: [0.25, 0.5], Moved: [0, 0] });
  const design = writeLabels(temp.file("more.json"), { Moved: [0.75, 0.75] });
  await revise(world, temp.file("grown"), { design }, { grow: 512, offset: { x: 256, y: 0 }, pictures: [] });
  const server = addDatabases(temp.file("server"), { login: "UPDATE SERVERS SET KINGDOM = 4" });
  await publish(temp.file("grown"), { out: temp.file("site"), server, deeds: false });
  assert.deepEqual(siteDataIn(temp.file("site")).landmarks, [
    { kind: "spawn", name: "Start", x: 50, y: 60 },
    { kind: "label", name: "Old", x: 320, y: 128 },
    { kind: "label", name: "Moved", x: 384, y: 384 },
  ]);
});

Deno.test("a mistake or a stop leaves no folder", async () => {
  using temp = tempFolder();
  const world = await savePlateau(temp.file("world"));
  const out = temp.file("site");
  const serverWith = (change: object) => addDatabases(Deno.makeTempDirSync({ dir: temp.path }), change);
  for (
    const [options, cause] of [
      [{ out: undefined }, /out is missing/],
      [{ out: world }, /holds a world/],
      [{ grid: 27 }, /grid must be/],
      [{ title: " " }, /title must be text of 1 to 100/],
      [{ design: temp.file("none.json") }, /none.json: no such file/],
      [{ server: temp.path }, /wurmlogin.db is not as expected.*it is missing/],
      [{ server: serverWith({ login: "UPDATE SERVERS SET LOCAL = 1" }) }, /2 rows with LOCAL = 1/],
      [{ server: serverWith({ zones: "UPDATE VILLAGES SET ENDX = 300" }) }, /300, which is not a tile of a map of 256/],
      [
        { server: serverWith({ zones: "ALTER TABLE VILLAGES DROP NAME" }) },
        /where the deeds are: no such column: NAME/,
      ],
    ] as const
  ) await assert.rejects(publish(world, { out, ...options } as never), refusal(cause));

  const stop = new AbortController();
  const onProgress = ({ stage }: { stage: string }) => stage === "poster" && stop.abort();
  await assert.rejects(publish(world, { out, signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.ok(!namesIn(temp.path).includes("site"));
});

Deno.test("no name is written over another, and the first come first", () => {
  const crowd = Array.from(
    { length: 300 },
    (_, i) => ({ kind: "deed", name: `Deed ${i}`, x: i * 37 % 400, y: i * 91 % 397 }) as const,
  );
  const scale = { tile: 1, letter: 12 };
  const sides = arrangeNames(crowd, scale, { x: -50, y: -50, width: 500, height: 500 });
  const boxes = crowd.flatMap((deed, i) => sides[i] ? [boxOf(deed, sides[i], scale)] : []);
  assert.ok(sides[0] && boxes.length > 50 && boxes.length < crowd.length);
  assert.ok(boxes.every((a) => boxes.every((b) => a === b || tilesIn(overlap(a, b)) === 0)));
});

Deno.test("on the poster, a label that is moved aside has a line from its place to its name", () => {
  const labels = [["First", 500, 500], ["Second", 500, 500], ["By the edge", 0, 900]] as const;
  const landmarks = labels.map(([name, x, y]) => ({ kind: "label", name, x, y }) as const);
  const { ink, unnamed } = drawInk({ title: "Map", size: 1024, columns: ["A"], landmarks });
  const lines = ink.matchAll(/<line x1="(.*?)" y1="(.*?)" x2="(.*?)" y2="(.*?)"/g);
  const ends = new Set(lines.map((line) => line.slice(1).map((at) => Math.round(+at)).join(" ")));
  // A tile is two pixels. The second goes above the first, and the third to the right.
  assert.deepEqual([[...ends], unnamed], [["1001 1001 1001 951", "1 1801 51 1801"], []]);
  assert.match(ink, /<text x="51.4" [^>]*>By the edge/);
});

Deno.test("the site's search minds neither case nor accents, and finds a tile or a square", () => {
  const names = ["Łódź", "Große Straße", "Cafe  d’Or", "Ærø", "Mine B2"];
  const landmarks = names.map((name, i) => ({ kind: "label", name, x: 50 * i, y: 100 }) as const);
  const map = { title: "Map", size: 256, columns: [..."ABC"], landmarks };
  const found = (query: string) => search(query, map).map(({ name, x, y }) => name ?? `${x}, ${y}`);
  assert.deepEqual(["LODZ", " strasse", "CAFÉ d'or", "aero"].flatMap(found), names.slice(0, 4));
  assert.deepEqual(found(""), names);
  assert.deepEqual(found("b2"), ["Square B2", "Cafe  d’Or", "Ærø", "Mine B2"]);
  assert.deepEqual(["C 3", "a-1", "255,0"].flatMap(found), ["Square C3", "Square A1", "255, 0"]);
  assert.deepEqual(["D1", "A4", "A0", "256, 0", "nowhere"].flatMap(found), []);
});

Deno.test("a site or an export that the disk has no room for is refused, with what it needs", async () => {
  using temp = tempFolder();
  const world = await savePlateau(temp.file("world"));
  const smallDisk =
    `export * from "node:fs"; export const statfsSync = () => ({ bsize: 1024, blocks: 1e6, bavail: 100 });`;
  const scopes = { [new URL("../../src/", import.meta.url).href]: { "node:fs": "./small_disk.js" } };
  Deno.writeTextFileSync(temp.file("small_disk.js"), smallDisk);
  Deno.writeTextFileSync(temp.file("imports.json"), JSON.stringify({ scopes }));
  const script = `import { exportTerrain, publish } from "${new URL("../../mod.ts", import.meta.url)}";
    await publish(${JSON.stringify(world)}, { out: "site" }).catch((error) => console.log(String(error)));
    await exportTerrain(${JSON.stringify(world)}, "tiles").catch((error) => console.log(String(error)));`;
  const { stdout } = await deno(["eval", "--no-config", "--import-map=imports.json", script], temp.path);
  assert.match(stdout, /InputError: This needs up to [\d.]+ MiB of disk, but site has .* free/);
  assert.match(stdout, /InputError: This needs up to .* of disk, but tiles has .* free/);
  assert.deepEqual(namesIn(temp.path), ["imports.json", "small_disk.js", "world"]);
});
