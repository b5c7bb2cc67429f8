import { exportTerrain, generate, inspect, saveWorld } from "../../mod.ts";
import { Random } from "../../src/grid/random.ts";
import { assert } from "../deps.ts";
import { designOf } from "../design/support.ts";
import { LIGHT } from "../folder/worlds.ts";
import { drawn } from "../gameplay/playability/support.ts";
import { tempFolder } from "../support.ts";
import { assertSound, dug, hump, island, way } from "./digging.ts";
import { breaches, openTiles } from "./rules.ts";
import { assertWithinLimits, DOOR, EXIT, findingsOn, FLOOR, hill, HOLE, pictured, ROCK, WALL } from "./tunnels.ts";

Deno.test("a tunnel keeps the limits under peaks and dips, from one block into the next", async () => {
  const rises = [0, 12, 25, 900, 900, 900, 900, 900, 900, 900, 900, -95, 400, 20, 700, -90, 0, 0, 0, 0];
  const world = hill(512, 250, 14, (rows) => rises[rows], [101, 258, 12, 3, { cave: FLOOR }]);
  const { back, said } = await pictured(world);
  assert.ok(back.caveTypes.every((type, i) => type === world.caveTypes[i]));
  assertWithinLimits(back);
  assert.doesNotMatch(said, /On \d/);
});

Deno.test("caves and holes strewn at random over rough ground give no fault", async () => {
  const random = new Random(1);
  const world = drawn(256, [0, 0, 256, 40, { type: ROCK, height: () => random.whole(-30, 400) }]);
  for (let i = 0; i < 40 * 256; i++) {
    world.types[i] = [ROCK, ROCK, HOLE, DOOR][random.whole(0, 3)];
    world.caveTypes[i] = [WALL, FLOOR, FLOOR, EXIT][random.whole(0, 3)];
  }
  const { back } = await pictured({ ...world, heights: world.rockHeights });
  assert.ok(back.caveTypes.filter((type) => type === EXIT).length > 1000);
  assert.deepEqual((await findingsOn(back)).map(({ code }) => code), ["land-at-edge"]);
});

Deno.test("scribbles in a cavemap keep all eight rules, and leave a design's passages as they are", async () => {
  const design = designOf(
    { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]] },
    { kind: "mountains", points: [[0.25, 0.5], [0.75, 0.5]], width: 0.4, height: 0.5 },
    { kind: "tunnel", for: "boats", points: [[0.5, 0.2], [0.5, 0.8]] },
    { kind: "mine", points: [[0.3, 0.5]] },
  );
  const settings = { style: "continents", mapSize: 256, heightSeed: 4, design } as const;
  const world = await generate(settings, { backend: "cpu", threads: 1 });
  const random = new Random(2);
  const caveTypes = new Uint8Array(256 * 256).fill(WALL);
  for (let scribble = 0; scribble < 150; scribble++) {
    let tile = 256 * random.whole(70, 190) + random.whole(40, 215);
    const steps = [1, -1, 256, -256, 257, -255];
    for (let k = 0, step = steps[scribble % 4]; k < 24; k++, tile += step) {
      caveTypes[tile] = k === 0 && scribble % 5 > 0 || random.odds(0.02) ? EXIT : FLOOR;
      if (k > 2 && random.odds(0.2)) step = steps[random.whole(0, 5)];
    }
  }
  using temp = tempFolder();
  const scribbled = { ...world, caveTypes };
  await exportTerrain(scribbled, temp.path, { layers: true, threads: 1 });
  const back = await generate({ ...settings, cavemap: temp.file("caves.png") }, { backend: "cpu", threads: 1 });
  assert.deepEqual(breaches(back), []);
  assert.ok(back.caveTypes.filter((type) => type === EXIT).length > 40);
  assert.ok(openTiles(world).length > 100);
  for (const name of ["caveTypes", "caveFloors", "caveCeilings", "rockHeights"] as const) {
    assert.ok(openTiles(world).every((tile) => back[name][tile] === world[name][tile]), name);
  }
});

Deno.test("inspect faults just the tiles that break the first four rules", async () => {
  const random = new Random(3);
  const any = <T>(...choices: T[]) => choices[random.whole(0, choices.length - 1)];
  const world = drawn(256, [90, 90, 21, 21, { type: ROCK, height: () => 110 }]);
  const [floors, headroom] = [new Int16Array(256 * 256).fill(-100), new Uint8Array(256 * 256)];
  const tiles = Array.from({ length: 400 }, (_, k) => 256 * (90 + Math.floor(k / 20)) + 90 + k % 20);
  for (const i of tiles) {
    world.caveTypes[i] = any(WALL, 203, 245, FLOOR, EXIT, EXIT, 207, 246, 9, 48, 49, 2);
    world.types[i] = any(ROCK, HOLE, DOOR, 29, 30);
    world.heights[i] = any(100, 100, 101);
    // Floors this deep, and in solid rock, are what a cave-in leaves.
    [floors[i], headroom[i]] = any([100, 0], [100, 0], [100, 0], [100, 1], [-40, 30], [-100, 0]);
  }
  const cornersOf = (i: number) => [i, i + 1, i + 257, i + 256];
  const isLip = (k: number) => floors[k] === 100 && headroom[k] === 0 && world.heights[k] === 100;
  const isExit = (i: number) => world.caveTypes[i] === EXIT;
  const isHole = (i: number) => [HOLE, DOOR, 29].includes(world.types[i]);
  const rules: Record<string, (i: number) => boolean> = {
    "bad-cave-type": (i) => [49, 2].includes(world.caveTypes[i]),
    "no-cave-floor": (i) =>
      [FLOOR, EXIT, 207, 246, 9, 48].includes(world.caveTypes[i]) && cornersOf(i).some((k) => floors[k] === -100),
    "hole-without-exit": (i) => isHole(i) && !isExit(i),
    "exit-without-hole": (i) => isExit(i) && !isHole(i),
    "exit-without-lip": (i) => isExit(i) && !cornersOf(i).some((k, n, all) => isLip(k) && isLip(all[(n + 1) % 4])),
  };
  using temp = tempFolder();
  await saveWorld({ ...world, caveFloors: floors, caveCeilings: headroom }, temp.path, LIGHT);
  const { findings } = await inspect(temp.path, { ...LIGHT, chunkSize: 100 });
  assert.deepEqual(
    findings.filter(({ severity }) => severity === "fault").map(({ code, count }) => [code, count]),
    Object.entries(rules).map(([code, breaks]) => [code, tiles.filter(breaks).length]),
  );
});

Deno.test("a canal's pictures give a canal again, and so does one that is only drawn", async () => {
  const isthmus = island((_, y) => Math.abs(y - 128) > 24 ? -50 : -8 + hump(y - 128, 20));
  const { world, passages } = await dug(isthmus, [way([[128, 90], [128, 166]], { for: "boats" })]);
  const { back } = await pictured(world);
  assertSound(back, passages);
  assert.ok(back.caveTypes.every((type, i) => type === world.caveTypes[i]));
  assertSound((await pictured({ ...isthmus, caveTypes: world.caveTypes })).back, passages);
});
