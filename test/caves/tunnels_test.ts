import { createHash } from "node:crypto";
import { exportTerrain, generate, inspect, saveWorld, type World } from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT } from "../folder/worlds.ts";
import { drawn, type Patch } from "../gameplay/playability/support.ts";
import { tempFolder } from "../support.ts";

const [HOLE, ROCK, DOOR, FLOOR, EXIT, WALL] = [0, 4, 25, 200, 201, 202];

/** A world as its exported pictures give it back, with what was said on the way. */
async function pictured(world: World, settings = {}) {
  using temp = tempFolder();
  await exportTerrain(world, temp.path, { layers: true, threads: 1 });
  const messages: string[] = [];
  const back = await generate([temp.file("layers.properties"), settings], {
    backend: "cpu",
    threads: 1,
    onMessage: ({ text }) => messages.push(text),
  });
  return { back, said: messages.join("\n") };
}

async function findingsOn(world: World) {
  using temp = tempFolder();
  await saveWorld(world, temp.path, LIGHT);
  const { findings } = await inspect(temp.path, { ...LIGHT, chunkSize: 100 });
  return findings.filter(({ count }) => count).map(({ severity, code, tiles }) => ({ severity, code, tiles }));
}

/** A hill of bare rock that rises southward from row `y`, with an entrance there and a tunnel of `length` behind. */
function hill(size: number, y: number, length: number, riseAt: (rows: number) => number, ...more: Patch[]) {
  const world = drawn(
    size,
    [90, y - 5, 30, length + 10, { type: ROCK, height: (_, row) => 110 + (row > y ? riseAt(row - y) : 0) }],
    [100, y, 1, 1, { type: HOLE, cave: EXIT }],
    [100, y + 1, 1, length, { cave: FLOOR }],
    ...more,
  );
  return { ...world, heights: world.rockHeights };
}

const column = (values: ArrayLike<number>, size: number, y: number, count: number) =>
  Array.from({ length: count }, (_, k) => values[(y + k) * size + 100]);

/** The server's limits, on every corner and tile. */
function assertWithinLimits({ width, caveTypes, caveFloors, caveCeilings, rockHeights }: Required<World>) {
  const dug = new Set<number>();
  caveTypes.forEach((type, i) => {
    if (type !== FLOOR && type !== EXIT) return;
    const corners = [i, i + 1, i + width, i + width + 1];
    const floors = corners.map((k) => caveFloors[k]);
    assert.ok(Math.min(...floors) >= -25 && Math.max(...floors) - Math.min(...floors) <= 20, `${floors}`);
    for (const k of corners) {
      dug.add(k);
      const ceiling = caveFloors[k] + caveCeilings[k];
      assert.ok(type === EXIT && caveCeilings[k] === 0 || caveCeilings[k] >= 30 && ceiling >= 5);
      assert.ok(ceiling <= rockHeights[k]);
    }
  });
  assert.ok(caveFloors.every((floor, k) => dug.has(k) || floor === -100 && caveCeilings[k] === 0));
}

const sound = (await pictured(hill(256, 97, 4, (rows) => 20 + 30 * rows))).back;

Deno.test("an entrance has its lip on the rock and its ceiling at the rock, and the floor climbs by 20", () => {
  assert.deepEqual(column(sound.caveTypes, 256, 97, 6), [EXIT, FLOOR, FLOOR, FLOOR, FLOOR, WALL]);
  assert.deepEqual(column(sound.caveFloors, 256, 97, 7), [100, 100, 120, 140, 160, 180, -100]);
  assert.deepEqual(column(sound.caveCeilings, 256, 97, 7), [0, 50, 30, 30, 30, 30, 0]);
  assertWithinLimits(sound);
});

Deno.test("a tunnel keeps the limits under peaks and dips, from one block into the next", async () => {
  const rises = [0, 12, 25, 900, 900, 900, 900, 900, 900, 900, 900, -95, 400, 20, 700, -90, 0, 0, 0, 0];
  const world = hill(512, 250, 14, (rows) => rises[rows], [101, 258, 12, 3, { cave: FLOOR }]);
  const { back, said } = await pictured(world);
  assert.ok(back.caveTypes.every((type, i) => type === world.caveTypes[i]));
  assertWithinLimits(back);
  assert.doesNotMatch(said, /On \d/);
});

Deno.test("half an entrance is completed or closed, a cave under the sea stays solid, and no fault is left", async () => {
  const world = hill(
    256,
    97,
    4,
    (rows) => 20 + 30 * rows,
    [100, 97, 1, 1, { type: ROCK }],
    [110, 97, 1, 1, { type: DOOR }],
    [20, 20, 3, 1, { cave: FLOOR }],
  );
  const { back, said } = await pictured({ ...world, heights: world.heights.map((height) => height + 7) });
  const at = (x: number, y: number) => y * 256 + x;
  assert.deepEqual([back.types[at(100, 97)], back.types[at(110, 97)], back.caveTypes[at(21, 20)]], [HOLE, ROCK, WALL]);
  assert.match(said, /On 3 tiles, the pictured cave is left solid[^]*On 1 tile, a hole is opened[^]*is made rock/);
  assertWithinLimits(back);
  assert.deepEqual(await findingsOn(back), []);
  assert.deepEqual(await findingsOn((await pictured(world, { cavemap: "" })).back), []);
});

Deno.test("generator 2 keeps the caves that it made", async () => {
  const world = hill(256, 97, 4, (rows) => 20 + 30 * rows, [20, 20, 3, 1, { cave: FLOOR }]);
  const { back } = await pictured(world, { generator: 2 });
  const hash = createHash("sha256");
  for (const name of ["types", "heights", "caveTypes", "caveFloors", "caveCeilings"] as const) hash.update(back[name]);
  assert.equal(hash.digest("hex").slice(0, 16), "74f8a9cad57638a7");
});

Deno.test("inspect finds each way in which a cave is broken, on any corner", async () => {
  const cases = [
    ["fault", "no-cave-floor", 101, "caveFloors", 101, 102, -100],
    ["fault", "hole-without-exit", 100, "types", 100, 100, DOOR],
    ["fault", "exit-without-hole", 97, "types", 100, 97, ROCK],
    ["fault", "exit-without-lip", 97, "caveCeilings", 101, 97, 1],
    ["fault", "exit-without-lip", 97, "heights", 101, 97, 101],
    ["warning", "ceiling-above-rock", 101, "caveCeilings", 101, 102, 255],
  ] as const;
  for (const [severity, code, row, array, x, y, value] of cases) {
    const [first] = await findingsOn({ ...sound, [array]: sound[array].with(y * 256 + x, value) });
    assert.deepEqual(first, { severity, code, tiles: [{ x: 100, y: row }] });
  }
});
