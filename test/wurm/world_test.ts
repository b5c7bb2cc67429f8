import { inspect, openWorld, saveWorld, type World } from "../../mod.ts";
import { createMesh, HEADER_BYTES, heightOf, tileWord } from "../../src/wurm/mesh.ts";
import { CAVE, GROUND, TILE_TYPES } from "../../src/wurm/tiles.ts";
import { assert, join } from "../deps.ts";
import { fc } from "../packages.ts";
import { LIGHT, MESHES, meshSums, namesIn, poke, refusal, said, saveSmall, smallWorld } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";

const TILES = 256 * 256;
const KNOWN_TYPES = [...TILE_TYPES.keys()].filter((type) => TILE_TYPES[type]);

const anyWord = fc.integer();
const typedWord = fc.tuple(fc.constantFrom(...KNOWN_TYPES), fc.nat(0xffffff)).map(([type, rest]) => type << 24 | rest);
/** A tile's word in each of the five files. Any bits will do, if the types exist and the rock is not above ground. */
const anyTile = fc.tuple(typedWord, anyWord, typedWord, anyWord, anyWord).map(([top, rock, ...others]) => {
  const [low, high] = [heightOf(top), heightOf(rock)].sort((a, b) => a - b);
  return [(top & ~0xffff) | (high & 0xffff), (rock & ~0xffff) | (low & 0xffff), ...others];
});

function writeMeshes(folder: string, tiles: number[][]) {
  MESHES.forEach((name, file) => {
    const path = join(folder, name);
    createMesh(path, 256);
    const bytes = Deno.readFileSync(path);
    const words = new DataView(bytes.buffer, HEADER_BYTES);
    for (let i = 0; i < TILES; i++) words.setInt32(4 * i, tiles[i % tiles.length][file]);
    Deno.writeFileSync(path, bytes);
  });
}

Deno.test("any five valid mesh files survive open and save, byte for byte", async () => {
  const property = fc.asyncProperty(fc.array(anyTile, { minLength: 1, maxLength: 500, size: "max" }), async (tiles) => {
    using temp = tempFolder();
    writeMeshes(temp.path, tiles);
    await saveWorld(openWorld(temp.path).read(), temp.file("out"), LIGHT);
    assert.deepEqual(meshSums(temp.file("out")), meshSums(temp.path));
  });
  await fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
});

Deno.test("what play leaves in the files has a field of its own", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const words = { map_cave: 0xc81e0028, resources: 0x00320fa0, flags: 0x800000c0, rock_layer: 0xcc07005a };
  for (const [name, word] of Object.entries(words)) poke(temp.file(`${name}.map`), 100, 100, word);
  const tile = openWorld(temp.path).read({ x: 100, y: 100, width: 1, height: 1 });
  const { caveFloors, caveCeilings, condition, flags, rockTypes, rockData } = tile;
  assert.deepEqual(
    [caveFloors, caveCeilings, condition, flags, rockTypes, rockData].map(([value]) => value),
    [40, 30, 4000, 0x800000c0, 204, 7],
  );
});

Deno.test("a world of six arrays is saved unplayed, with its rock lowered to any surface that was dug", async () => {
  using temp = tempFolder();
  const world = smallWorld();
  world.heights[0] = -70;
  assert.match(said(await saveWorld(world, temp.path, LIGHT)), /On 1 tile the rock was above the surface/);
  const firstWord = (name: string) => new DataView(Deno.readFileSync(temp.file(name)).buffer).getInt32(HEADER_BYTES);
  assert.deepEqual(MESHES.map(firstWord), [
    tileWord(GROUND.sand, 0, -70),
    tileWord(GROUND.rock, 0, -70),
    tileWord(CAVE.iron, 0, -100),
    100 << 16,
    0,
  ]);
});

Deno.test("a world that the files or the game cannot hold is refused, with the cause", async () => {
  using temp = tempFolder();
  const refused = (change: object, message: RegExp) =>
    assert.rejects(saveWorld({ ...smallWorld(), ...change } as World, temp.file("out"), LIGHT), refusal(message));
  await refused({ types: smallWorld().types.with(258, 250) }, /world.types has 250 at \(2, 1\), .*not a tile type/);
  await refused({ width: 1500, height: 900 }, /must be square.*got 1500 × 900/);
  await refused({ heights: new Float32Array(TILES).fill(40000) }, /has 40000 at \(0, 0\), .* Int16Array/);
  await refused({ heights: Array(TILES).fill(NaN) }, /has NaN/);
  await refused({ flags: new Uint32Array(4) }, /world.flags must be 65536 long, one entry for each tile of 256 × 256/);
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("inspect judges caves as the server does", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const cave = (x: number, type: number, floor: number) =>
    poke(temp.file("map_cave.map"), x, 9, tileWord(type, 0, floor));
  cave(10, CAVE.wall, -26);
  cave(12, CAVE.wall, -25);
  cave(14, CAVE.wall, 300);
  cave(16, CAVE.floor, -100);
  [CAVE.slate, CAVE.marble, CAVE.sandstone, CAVE.wall].forEach((type, i) => {
    cave(20 + i, type, -100);
    poke(temp.file("resources.map"), 20 + i, 9, 0);
  });
  const { findings } = await inspect(temp.path, { threads: 1 });
  assert.deepEqual(findings.map(({ code, tiles }) => [code, tiles?.map(({ x }) => x)]), [
    ["cave-height", [10]],
    ["no-cave-floor", [16]],
    ["empty-vein", [20, 21, 22]],
    ["no-forage", undefined],
  ]);
  assert.match(findings.at(-1)!.message, /CREATESEEDS.*except among trees and bushes/);
});
