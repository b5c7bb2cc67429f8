import { carveValleys, cutRivers, generate, makeShape, type Message, placeOre } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { makePng } from "../../png/make_png.ts";
import { gridOf, tempFolder } from "../../support.ts";
import { assertSameArrays, rendered } from "../../worlds.ts";
import * as local from "../local.ts";
import { CPU } from "../support.ts";
import { assertSailable, draughts, riverWorld, stretches } from "./support.ts";

const RIVERLANDS = { style: "riverlands", mapSize: 512 } as const;

Deno.test("the river stages by hand equal generate()", async () => {
  const settings = { ...RIVERLANDS, mapSize: 256, heightSeed: 11, cliffShare: 0, biomeBeaches: 0 };
  const { surface } = await riverWorld(await makeShape(settings, CPU), settings);
  assertSameArrays({ ...surface, ...await placeOre(settings, CPU) }, await generate(settings, CPU));
});

Deno.test("a higher riverDensity gives more river, and 0 gives valleys alone", async () => {
  const settings = { ...RIVERLANDS, heightSeed: 2, waterErosion: 0, scaledLayout: false };
  const shape = await local.makeShape(settings);
  const lengths = [];
  for (const riverDensity of [0, 20, 90]) {
    const { rock, rivers } = await local.carveValleys(shape, { ...settings, riverDensity });
    assert.ok(rock.data.every((height, i) => height <= shape.data[i]));
    assert.ok(rock.data.some((height, i) => height < shape.data[i] - 40));
    lengths.push(rivers.flatMap(stretches).length);
  }
  assert.ok(lengths[0] === 0 && lengths[1] > 0 && lengths[2] > 2 * lengths[1], `${lengths}`);
});

Deno.test("ground with no sea gets no river, and a warning", async () => {
  for (const [width, height] of [[1, 1], [200, 90]]) {
    const said: Message[] = [];
    const ground = gridOf(width, height, (x) => 600 + x);
    const { rivers } = await carveValleys(ground, {}, { ...CPU, onMessage: (message) => said.push(message) });
    assert.deepEqual(rivers, []);
    assert.match(said[0].text, /No river formed/);
  }
});

Deno.test("a script's own river is cut as given, and a broken one is named", async () => {
  const rock = gridOf(60, 60, () => 520), dirt = gridOf(60, 60, () => 20);
  const river = {
    x: Float32Array.of(0, 59),
    y: Float32Array.of(30, 30),
    width: Float32Array.of(8, 8),
    depth: Float32Array.of(25, 25),
    mouth: 1,
  };
  const cut = await cutRivers(rock, dirt, [river], {}, CPU);
  const across = [30, 34, 36, 38, 55].map((y) => cut.rock.data[60 * y + 9] + cut.dirt.data[60 * y + 9] - 500);
  assert.deepEqual(across, [-25, 0, 10, 24, 40]);
  await assert.rejects(
    cutRivers(rock, dirt, [{ ...river, depth: Float32Array.of(5) }]),
    /rivers\[0\]\.depth must be a number for each/,
  );
  await assert.rejects(
    cutRivers(rock, dirt, [{ ...river, mouth: 2 }]),
    /rivers\[0\] must have the index .* as its mouth/,
  );
});

Deno.test("a river drawn one pixel wide can be sailed from the sea, if rivers are on", async () => {
  using temp = tempFolder();
  const biomemap = temp.file("biomemap.png");
  const onLine = (x: number, y: number) => x === y && x <= 125;
  Deno.writeFileSync(
    biomemap,
    makePng(256, { colour: "rgba", depth: 8 }, (x, y) => [0, 0, 255, onLine(x, y) ? 255 : 0]),
  );
  const settings = { ...RIVERLANDS, mapSize: 256, heightSeed: 2, riverDensity: 0, biomemap };
  const world = await generate(settings, CPU);
  assert.ok(draughts(world)(125, 125) >= 5 && world.heights[125 * 256 + 100] > 0);

  const { result } = await rendered({ ...settings, rivers: false }, CPU);
  assert.ok(result.messages.some(({ text }) => /river drawn in it, which needs rivers=true/.test(text)));
  assert.deepEqual([result.paint?.painted, result.paint?.unpaintable], [0, 126]);
});

Deno.test("a sea shallower than riverDepth limits the rivers, which still keep their promise", async () => {
  const settings = { ...RIVERLANDS, heightSeed: 1, waterHeight: 130, riverDepth: 150 };
  const said: string[] = [];
  const { rivers, surface } = await local.surfaceAndRivers(settings, { onMessage: ({ text }) => said.push(text) });
  assert.ok(rivers.length > 5);
  assertSailable(rivers, surface, "the shallow sea");
  assert.match(said.join(), /too shallow for a riverDepth of 150/);
});

Deno.test("land between a deep sea and a shallow one drains to both", async () => {
  const land = (x: number) => 452 + 250 * Math.sin((x - 150) / 400 * Math.PI);
  const ground = gridOf(700, 500, (x) => x < 150 ? 2 + 3 * x : x < 550 ? land(x) : Math.max(410, 452 - (x - 550)));
  const { rivers } = await local.carveValleys(ground, { heightSeed: 1, riverDensity: 80 });
  const ends = rivers.map(({ x, mouth }) => [x[0] < 350, x[mouth] < 350].join());
  assert.deepEqual(new Set(ends), new Set(["true,true", "false,false"]));
});
