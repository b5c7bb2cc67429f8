// The pictures and numbers that the studio gives of a map.
import { openWorld, saveWorld } from "../../mod.ts";
import { hex } from "../../src/base/colour.ts";
import { write } from "../../src/grid/layer.ts";
import { drawnRow } from "../../src/pictures/relief.ts";
import { BIOME_COLOURS, CAVE_COLOURS } from "../../src/wurm/colours.ts";
import { createMesh, tileWord } from "../../src/wurm/mesh.ts";
import { CAVE, GROUND, SPECIES } from "../../src/wurm/tiles.ts";
import { assert, join } from "../deps.ts";
import { LIGHT, poke, saveSmall, smallWorld, snapshot } from "../folder/worlds.ts";
import { coloursOf } from "../pictures/drawing.ts";
import { QUICK_1024, tempFolder } from "../support.ts";
import { sharedWorld } from "../worlds.ts";
import { studioIn, VALUES_1024 } from "./support.ts";

/** Every fourth pixel of a square, each way. */
function* samples(side: number) {
  for (let y = 0; y < side; y += 4) for (let x = 0; x < side; x += 4) yield [x, y];
}

Deno.test("a world and its sketch", async (t) => {
  const { folder } = await sharedWorld(QUICK_1024);
  const { heights, types } = openWorld(folder).read();
  const heightAt = (x: number, y: number) => heights[y * 1024 + x];
  const isBare = (x: number, y: number) => [GROUND.rock, GROUND.cliff].some((type) => type === types[y * 1024 + x]);
  const picture = (name: string) => coloursOf(Deno.readFileSync(join(folder, `${name}.png`)));
  await using studio = await studioIn(folder);
  const map = await studio.shown();

  await t.step("topography and biomes have the pixels of the world's pictures", async () => {
    for (const view of ["topography", "biomes"]) {
      const tile = await studio.tile(map, `${view}/1/1/0`);
      const whole = picture(view);
      for (const [x, y] of samples(512)) assert.equal(tile.at(x, y), whole.at(512 + x, y), `${view} at ${x}, ${y}`);
    }
  });

  await t.step("cave is cave.png, but for ore under water, which keeps the legend's colour", async () => {
    const tile = await studio.tile(map, "cave/1/1/0");
    const whole = picture("cave");
    const differing = [...samples(512)].filter(([x, y]) => tile.at(x, y) !== whole.at(512 + x, y));
    assert.ok(differing.length > 0);
    for (const [x, y] of differing.slice(0, 20)) {
      const { ore, aboveWater, dirt } = (await studio.call("probe", { map: map.id, x: 512 + x, y }))!;
      assert.ok(aboveWater - dirt! < 0);
      assert.equal(`#${hex(tile.at(x, y))}`, map.legends.cave!.swatches.find(({ label }) => label === ore)!.colour);
    }
  });

  await t.step("relief has map.png's colour for each tile, but at the tile's own place", async () => {
    const tile = await studio.tile(map, "relief/1/1/0");
    const oblique = picture("map");
    let raised = 0;
    for (const [x, y] of samples(512)) {
      const rowOf = (y: number) => drawnRow(y, heightAt(512 + x, y));
      // A cliff that faces north is drawn above its brink, and any cliff has darker beds.
      const topOf = (y: number) =>
        isBare(512 + x, y) ? Math.min(...[0, 1, 2, 3].map((k) => rowOf(y + k) - k)) - 2 : rowOf(y);
      const isHidden = rowOf(y) < 0 ||
        Array.from({ length: 100 }, (_, k) => topOf(y + 1 + k)).some((row) => row <= rowOf(y));
      if (isHidden || isBare(512 + x, y)) continue;
      assert.equal(tile.at(x, y), oblique.at(512 + x, rowOf(y)), `at ${x}, ${y}`);
      if (rowOf(y) < y) raised++;
    }
    assert.ok(raised > 1000, `only ${raised} tiles were on land`);
  });

  await t.step("zoomed out, a pixel is the tile at its corner", async () => {
    const tile = await studio.tile(map, "biomes/2/0/0");
    const whole = picture("biomes");
    for (const [x, y] of samples(512)) assert.equal(tile.at(x, y), whole.at(2 * x, 2 * y));
  });

  await t.step("the sketch has the world's coast and heights", async () => {
    await studio.call("sketch", { values: VALUES_1024 });
    const sketch = await studio.shown();
    const misses = [];
    for (const [x, y] of samples(64)) {
      const probe = await studio.call("probe", { map: sketch.id, x: 16 * x, y: 16 * y });
      misses.push(Math.abs(probe!.aboveWater - heightAt(16 * x, 16 * y)));
    }
    assert.ok(misses.sort((a, b) => a - b)[Math.floor(0.9 * misses.length)] < 100, `${misses}`);
    assert.deepEqual(Object.keys(sketch.legends), ["height", "relief", "topography", "biomes"]);
  });
});

Deno.test("a probe gives a tile's numbers, up to the map's last corner", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  poke(temp.file("top_layer.map"), 100, 70, tileWord(SPECIES.oak, 0, 130));
  poke(temp.file("top_layer.map"), 101, 70, tileWord(GROUND.grass, 0, 85));
  poke(temp.file("map_cave.map"), 100, 70, tileWord(CAVE.gold, 0, -100));
  const before = snapshot(temp.path);
  await using studio = await studioIn(temp.path);
  const { id: map, legends, caveat } = await studio.shown();

  assert.deepEqual(await studio.call("probe", { map, x: 100, y: 70 }), {
    x: 100,
    y: 70,
    yFromBottom: 185,
    metres: { x: 400, y: 280 },
    height: 630,
    aboveWater: 130,
    ground: "oak tree",
    slope: 45,
    dirt: 40,
    ore: "gold",
  });
  const corner = await studio.call("probe", { map, x: 255, y: 255 });
  assert.deepEqual([corner!.yFromBottom, corner!.aboveWater, corner!.slope, corner!.ore], [0, -50, 0, "none"]);
  assert.match(caveat!, /water line to be 500/);
  assert.deepEqual(legends.biomes!.swatches.map(({ label }) => label), ["sand", "grass", "oak"]);
  assert.deepEqual(legends.cave!.swatches[2], { label: "gold", colour: `#${hex(CAVE_COLOURS[CAVE.gold])}` });
  assert.equal((await studio.call("report", { map }))!.landPercent, 25);
  assert.deepEqual(snapshot(temp.path), before, "looking changes nothing");
});

Deno.test("a world of 32768 with only its surface can be looked at, from whole to its last tile", async () => {
  using temp = tempFolder();
  const data = new Int32Array(64 * 64).fill(tileWord(GROUND.snow, 0, 900));
  write(createMesh(temp.file("top_layer.map"), 32768), { x: 32704, y: 32704, width: 64, height: 64, data });
  await using studio = await studioIn(temp.path);
  const map = await studio.shown();
  const [snow, hole] = [BIOME_COLOURS[GROUND.snow], BIOME_COLOURS[GROUND.hole]];
  assert.match(map.caveat!, /rock_layer.map: no such file/);
  assert.equal(map.legends.cave, undefined);

  const whole = await studio.tile(map, "biomes/64/0/0");
  const last = await studio.tile(map, "biomes/1/63/63");
  assert.deepEqual([whole.at(510, 511), whole.at(511, 511)], [hole, snow]);
  assert.deepEqual([last.at(447, 511), last.at(448, 511)], [hole, snow]);
  assert.equal((await studio.call("probe", { map: map.id, x: 32767, y: 32767 }))!.ground, "snow");
});

Deno.test("a damaged world is reported, and the studio opens without it", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  Deno.truncateSync(temp.file("top_layer.map"), 5000);
  await using studio = await studioIn(temp.path);
  const { maps, log } = await studio.status();
  assert.deepEqual(maps, {});
  assert.match(log.find(({ kind }) => kind === "error")!.text, /top_layer.map is 5,000 bytes long/);
});

Deno.test("a world that is replaced from outside is shown afresh, and the old one's pictures are no more", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path, 100);
  await using studio = await studioIn(temp.path);
  const old = await studio.shown();
  await saveWorld(smallWorld(200), temp.path, LIGHT);
  const { maps } = await studio.status(({ maps }) => maps.world!.id !== old.id);
  assert.equal((await studio.call("probe", { map: maps.world!.id, x: 100, y: 100 }))!.aboveWater, 200);
  assert.equal(await studio.call("probe", { map: old.id, x: 100, y: 100 }), null);
  assert.equal((await fetch(`${studio.url}tiles/${old.id}/relief/1/0/0`)).status, 204);
});

Deno.test("the gallery draws nine seeds, each its own map", async () => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const entries = await studio.call("gallery", { values: { ...VALUES_1024, mapSize: "32768" } });
  assert.equal(new Set(entries.map(({ seed }) => seed)).size, 9);
  assert.equal(new Set(entries.map(({ picture }) => picture)).size, 9);
  assert.equal(coloursOf(await (await fetch(entries[0].picture)).bytes()).width, 256);
});
