import { createHash } from "node:crypto";
import { assert } from "../deps.ts";
import { drawn, type Patch } from "../gameplay/playability/support.ts";
import { breaches, travel } from "./rules.ts";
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

/** Where a picture of the caves is drawn by hand, over a slope that has no entrance yet. */
const SLOPE: Patch = [60, 60, 90, 90, { type: 2, height: (x, y) => 80 + 9 * (y - 60) + 2 * (x % 5) }];

Deno.test("a drawn cave gets portals and keeps all eight rules, beside a played one that keeps its tiles", async () => {
  const played: Patch[] = [[100, 97, 1, 1, { type: DOOR, cave: EXIT }], [100, 98, 1, 4, { cave: FLOOR }]];
  const cavedIn: Patch[] = [[101, 102, 2, 1, { cave: FLOOR }], [110, 100, 1, 2, { cave: FLOOR }]];
  const sketched: Patch[] = [
    [70, 70, 3, 20, { cave: FLOOR }],
    [71, 70, 2, 1, { cave: EXIT }],
    [73, 90, 9, 1, { cave: FLOOR }],
    [76, 90, 1, 1, { cave: EXIT }],
  ];
  const world = drawn(256, SLOPE, ...played, ...cavedIn, ...sketched);
  const { back, said } = await pictured(world);
  const isEast = (i: number) => i % 256 > 90;
  for (const name of ["caveTypes", "types", "rockHeights"] as const) {
    assert.ok(back[name].every((value, i) => !isEast(i) || value === world[name][i]), name);
  }
  assert.deepEqual(breaches(back).filter((breach) => /\([78]\d,/.test(breach)), []);
  assert.ok(travel(back, "cart", 62 * 256 + 71).inCave(90 * 256 + 81));
  assert.match(
    said,
    /On 2 tiles, a hole is opened[^]*On 1 tile, a cave exit is made floor[^]*On 1 tile, rock is opened/,
  );
  assert.match(said, /On 4 tiles, the pictured cave leads to no exit. It is kept/);
});
