import { byHand } from "../../examples/stages.ts";
import * as terrane from "../../mod.ts";
import { assert } from "../deps.ts";
import { grid, gridOf, QUICK, tempFolder } from "../support.ts";
import { sum } from "../terrain/support.ts";
import { assertSameArrays, hashes, MESH_FILES, namesIn, sharedWorld } from "../worlds.ts";

const SEEDED = { heightSeed: 7, erosionIterations: 3 };
const hill = (): terrane.Heightmap => gridOf(37, 21, (x, y) => 2000 - 45 * Math.abs(x - 18) - 12 * Math.abs(y - 10));

Deno.test("the stages chained by hand, generate() and render() make the same world", async () => {
  using temp = tempFolder();
  const world = await byHand(QUICK);
  assertSameArrays(await terrane.generate(QUICK), world);

  const { folder } = await sharedWorld(QUICK);
  await terrane.saveWorld(world, temp.file("saved"), { pictures: [] });
  assertSameArrays(terrane.openWorld(folder).read(), world);
  assert.deepEqual(hashes(temp.file("saved"), MESH_FILES), hashes(folder, MESH_FILES));
});

Deno.test("stages take a heightmap of any size, and do not change it", async () => {
  const rock = hill();
  const dirt = await terrane.dropDirt(rock, SEEDED);
  const dropped = structuredClone(dirt);
  const eroded = await terrane.erodeRock(rock, SEEDED);
  const fractured = await terrane.fractureRock(rock, { ...SEEDED, refit: "never" });
  const washed = await terrane.erodeDirt(rock, dirt, SEEDED);
  for (const [result, input] of [[eroded, rock], [fractured, rock], [washed, dirt]]) {
    assert.deepEqual([result.width, result.height, result.data.length], [37, 21, 37 * 21]);
    assert.notDeepEqual(result.data, input.data);
  }
  assert.equal(sum(eroded.data), sum(rock.data), "erosion only moves rock");
  assert.equal(sum(washed.data), sum(dirt.data), "erosion only moves dirt");
  assert.ok(fractured.data.every((height, i) => Math.abs(height - rock.data[i]) < 100), "fracture only roughens");
  assert.equal((await terrane.growBiomes(rock, dirt, SEEDED)).types.length, 37 * 21);
  assert.deepEqual([rock, dirt], [hill(), dropped]);
});

Deno.test("a heightmap may be a plain array, and a single tile", async () => {
  assert.deepEqual(await terrane.erodeRock({ width: 1, height: 1, data: [12.5] }, SEEDED), grid`12.5`);
});

Deno.test("water steps refuse heights that are all under waterHeight, and erode them once it is lower", async () => {
  const low = gridOf(48, 48, (x, y) => 400 - 8 * Math.abs(x - 24) - 8 * Math.abs(y - 24));
  for (const step of [terrane.erodeWater, terrane.carveValleys]) {
    await assert.rejects(step(low, SEEDED), { name: "InputError", message: /is 400, and waterHeight is 500/ });
  }
  assert.notDeepEqual((await terrane.erodeWater(low, { ...SEEDED, waterHeight: 0 })).rock.data, low.data);
});

Deno.test("a step that has nothing to do says so, with the settings that decided it", async () => {
  const said: string[] = [];
  const options = { onMessage: ({ text }: { text: string }) => said.push(text) };
  const level = (height: number) => gridOf(8, 8, () => height);
  const styled = { ...SEEDED, style: "continents" } as const;
  await terrane.erodeRock(hill(), SEEDED, options);
  await terrane.erodeRock(level(600), SEEDED, { ...options, origin: { x: 0, y: 0 } });
  assert.equal(said.length, 0);
  await terrane.erodeRock(level(600), SEEDED, options);
  await terrane.fractureRock(hill(), styled, options);
  await terrane.dropDirt(level(4000), SEEDED, options);
  await terrane.erodeDirt(level(600), level(9), SEEDED, options);
  await terrane.growBiomes(level(300), level(9), SEEDED, options);
  await terrane.fractureRock(level(5000), SEEDED, options);
  const causes = [
    /erosionMinSlope 30/,
    /erosionFracture 0/,
    /dirtHeight 3300/,
    /^erodeDirt had/,
    /waterHeight/,
    /cuts it off at mapHeight/,
  ];
  assert.equal(said.length, causes.length);
  causes.forEach((cause, i) => assert.match(said[i], cause));
});

Deno.test("a bad heightmap is refused with what is wrong, and where", async () => {
  const refused = (work: Promise<unknown>, message: RegExp): Promise<void> =>
    assert.rejects(work, { name: "InputError", message });
  await refused(terrane.erodeRock({ width: 2, height: 2, data: [1] }), /data must be 4 long, got 1/);
  await refused(terrane.erodeRock({ width: 0, height: 2, data: [] }), /must have a width and a height/);
  await refused(terrane.dropDirt(grid`1 NaN`), /got NaN at \(1, 0\)/);
  await refused(terrane.erodeDirt(grid`1 2`, grid`1`), /dirt must be 2 × 1, got 1 × 1/);
  await refused(terrane.growBiomes(grid`1 2`, grid`1 -1`), /dirt must hold numbers from 0/);
});

Deno.test("saveWorld() refuses what a mesh file cannot hold, before it writes", async () => {
  using temp = tempFolder();
  const save = (world: object): Promise<unknown> => terrane.saveWorld(world as terrane.World, temp.file("world"));
  await assert.rejects(save({ width: 300, height: 300 }), { name: "InputError", message: /power of two/ });
  await assert.rejects(save({ width: 256, height: 256 }), { name: "InputError", message: /heights must be 65536/ });
  assert.deepEqual(namesIn(temp.path), []);
});
