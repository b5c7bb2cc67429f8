import { createHash } from "node:crypto";
import { assert } from "../deps.ts";
import {
  assertWithinLimits,
  column,
  DOOR,
  EXIT,
  findingsOn,
  FLOOR,
  hill,
  HOLE,
  pictured,
  ROCK,
  WALL,
} from "./tunnels.ts";

const sound = (await pictured(hill(256, 97, 4, (rows) => 20 + 30 * rows))).back;

Deno.test("an entrance has its lip on the rock and its ceiling at the rock, and the floor climbs by 20", () => {
  assert.deepEqual(column(sound.caveTypes, 256, 97, 6), [EXIT, FLOOR, FLOOR, FLOOR, FLOOR, WALL]);
  assert.deepEqual(column(sound.caveFloors, 256, 97, 7), [100, 100, 120, 140, 160, 180, -100]);
  assert.deepEqual(column(sound.caveCeilings, 256, 97, 7), [0, 50, 30, 30, 30, 30, 0]);
  assertWithinLimits(sound);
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
