import { exportTerrain, generate } from "../../mod.ts";
import { Random } from "../../src/grid/random.ts";
import { assert } from "../deps.ts";
import { designOf } from "../design/support.ts";
import { drawn } from "../gameplay/playability/support.ts";
import { tempFolder } from "../support.ts";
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
