import { generate } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { read } from "../../src/grid/layer.ts";
import { whole } from "../../src/grid/rect.ts";
import { javaRandom } from "../../src/noise/java_random.ts";
import { forageOver, forageStage } from "../../src/cover/forage.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { GROUND, SPECIES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { QUICK } from "../support.ts";
import { CPU, layerOf } from "../terrain/support.ts";
import { assertSameArrays } from "../worlds.ts";

const FORAGE = 0x40, HERBS = 0x80;

/** What the server lets each type bear, and above what height. */
const BEARS: [type: number, bits: number, above: number][] = [
  [GROUND.grass, FORAGE | HERBS, -20],
  [GROUND.marsh, FORAGE | HERBS, -20],
  [GROUND.mycelium, FORAGE | HERBS, -20],
  [GROUND.steppe, FORAGE | HERBS, 0],
  [GROUND.tundra, FORAGE, 0],
  [GROUND.moss, HERBS, 0],
  [GROUND.peat, HERBS, 0],
  [SPECIES.oak, FORAGE | HERBS, -Infinity],
  [SPECIES.thorn, FORAGE | HERBS, -Infinity],
  [SPECIES.lingonberry, FORAGE, -Infinity],
  [GROUND.sand, 0, 0],
  [GROUND.rock, 0, 0],
  [GROUND.dirt, 0, 0],
];
const HEIGHTS = [-21, -20, -19, 0, 1, 3000];

/** The server's `nextInt(2)` is the top one of 31 bits. */
const isChosen = (seed: number) => javaRandom(BigInt(seed))(2 ** 31) < 2 ** 30;
const chosenAt = (i: number) => (isChosen(i * 101531) ? FORAGE : 0) | (isChosen(i * 102563) ? HERBS : 0);

Deno.test("a tile is seeded with what the server allows for its type, height and place", async () => {
  const width = 40 * HEIGHTS.length, height = BEARS.length;
  const top = layerOf("i32", width, height, (x, y) => tileWord(BEARS[y][0], 0, HEIGHTS[x % HEIGHTS.length]));
  const flags = layerOf("i32", width, height, () => -1);
  using run = await Run.open({ ...CPU, chunkSize: 11 }, { size: top, costs: { forage: 1 }, local: true });
  await run.step("forage", (engine) => engine.sweep(forageStage, { top, flags }, top));
  const expected = new Int32Array(width * height).map((_, i) => {
    const [, bits, above] = BEARS[Math.floor(i / width)];
    return HEIGHTS[i % HEIGHTS.length] > above ? bits & chosenAt(i) : 0;
  });
  assertSameArrays({ flags: read(flags, whole(flags)).data }, { flags: expected });
});

Deno.test("the last tiles of the largest map are seeded as the server would", () => {
  const data = new Int32Array(1001).fill(tileWord(GROUND.grass, 0, 1));
  const seeded = forageOver({ x: 32768 - data.length, y: 32767, width: data.length, height: 1, data }, 32768);
  assert.deepEqual(seeded.data, data.map((_, k) => chosenAt(2 ** 30 - data.length + k)));
});

Deno.test("forage seeds a world's flags, which are otherwise 0, and changes nothing else", async () => {
  const plain = await generate(QUICK, CPU), seeded = await generate({ ...QUICK, forage: true }, CPU);
  assert.ok(!plain.flags.some(Boolean));
  assertSameArrays({ ...seeded, flags: plain.flags }, plain);
  const lawn = [...seeded.types.keys()].filter((i) => seeded.types[i] === GROUND.grass && seeded.heights[i] > 0);
  assert.ok(lawn.length > 500 && lawn.every((i) => seeded.flags[i] === chosenAt(i)));
});
