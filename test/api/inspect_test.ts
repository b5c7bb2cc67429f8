import { drawWorld, inspect, openWorld, saveWorld } from "../../mod.ts";
import { createMesh, tileWord } from "../../src/wurm/mesh.ts";
import { CAVE, GROUND, SPECIES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { LIGHT, poke, refusal, saveSmall, smallWorld, snapshot } from "../folder/worlds.ts";
import { cli, tempFolder } from "../support.ts";
import { assertSameArrays } from "../worlds.ts";

Deno.test("inspect gives a world's size, heights and shares, and openWorld its tiles", async () => {
  using temp = tempFolder();
  const world = smallWorld(256);
  world.types.fill(SPECIES.oak, 256 * 100 + 64, 256 * 100 + 128);
  await saveWorld(world, temp.path, LIGHT);
  const { findings, playability, ...figures } = await inspect(temp.path, LIGHT);
  assert.deepEqual(figures, {
    folder: temp.path,
    ok: true,
    size: 256,
    landPercent: 25,
    highest: { x: 64, y: 64, height: 256 },
    lowest: { x: 0, y: 0, height: -50 },
    ground: { sand: 75, grass: 24.9023 },
    plants: { oak: 0.0977 },
    caves: { wall: 99.6094, iron: 0.3906 },
  });
  assert.deepEqual(findings.map(({ code }) => code), ["no-forage"]);
  assert.deepEqual(playability?.landMasses, [{ x: 64, y: 64, tiles: 128 * 128, needsBoat: false }]);

  const reader = openWorld(temp.path);
  const { width, height, heights, rockHeights, types, data, caveTypes, miningActions } = reader.read();
  assertSameArrays({ width, height, heights, rockHeights, types, data, caveTypes, miningActions }, world);
  assert.deepEqual([...reader.read({ x: 63, y: 64, width: 2, height: 1 }).heights], [-50, 256]);
  assert.throws(
    () => reader.read({ x: 255, y: 0, width: 2, height: 1 }),
    refusal(/rect must be within the map's 256 × 256/),
  );
});

Deno.test("inspect prints the playability report as text or JSON, and its warnings are not faults", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const { playability } = await inspect(temp.path, LIGHT);
  const { x, y, distances } = playability!.spawnPoints[0];
  const { code, stdout } = await cli(["inspect", "."], temp.path);
  assert.equal(code, 0);
  assert.match(stdout, /Land masses +16,384 tiles, north tip \(64, 64\), the largest; home of Jenn-Kellon, /);
  assert.match(stdout, new RegExp(`Jenn-Kellon +${x} +${y} +100 +${distances.water} +none`));
  assert.match(
    stdout,
    /warning: Players can get no iron anywhere on the map\.\n +Try terrane revise with an ore mark of iron/,
  );
  assert.ok(stdout.includes(playability!.spawnSql!));
  assert.deepEqual(JSON.parse((await cli(["inspect", ".", "--json"], temp.path)).stdout).playability, playability);
});

Deno.test("a played world has no fault, and is drawn elsewhere without being touched", async () => {
  using temp = tempFolder();
  const world = temp.file("world");
  const file = (name: string): string => temp.file("world", name);
  await saveSmall(world);
  Deno.removeSync(file(".terrane"), { recursive: true });
  Deno.writeTextFileSync(file("wurm.ini"), "");
  [GROUND.field, GROUND.cobblestone, GROUND.tree, GROUND.lawn, 130]
    .forEach((type, i) => poke(file("top_layer.map"), 100 + i, 100, tileWord(type, 255, 100)));
  // A tunnel across a chunk's edge, whose corners the walls to its south and east share.
  [CAVE.exit, CAVE.floor, CAVE.reinforcedFloor, GROUND.stoneSlabs, CAVE.reinforcedWall].forEach((type, i) => {
    const [headroom, floor] = i ? [30, 60] : [0, 90];
    poke(file("map_cave.map"), 124 + i, 127, tileWord(type, headroom, floor));
    poke(file("map_cave.map"), 124 + i, 128, tileWord(i ? CAVE.wall : 231, headroom, floor));
  });
  poke(file("top_layer.map"), 124, 127, tileWord(GROUND.steelMineDoor, 255, 90));
  poke(file("top_layer.map"), 124, 128, tileWord(GROUND.rock, 0, 90));
  poke(file("resources.map"), 0, 0, -1);
  poke(file("flags.map"), 100, 100, 3);
  const before = snapshot(world);
  const { findings } = await inspect(world, { ...LIGHT, chunkSize: 64 });
  assert.deepEqual(findings.map(({ code }) => code), ["server-folder"]);

  const names = await drawWorld(world, temp.file("out"), { threads: 1 });
  assert.deepEqual(names, ["biomes.png", "cave.png", "map.png", "topography.png"]);
  for (const name of names) assert.equal(decodePng(Deno.readFileSync(temp.file("out", name))).width, 256);
  await assert.rejects(drawWorld(world, world), refusal(/another folder/));
  assert.deepEqual(snapshot(world), before);
});

Deno.test("each bad tile is found, with its coordinates", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const cases = [
    ["fault", "surface-below-rock", "top_layer.map", 100, 101, tileWord(GROUND.grass, 0, 89)],
    ["fault", "bad-surface-type", "top_layer.map", 102, 103, tileWord(99, 0, 100)],
    ["fault", "bad-cave-type", "map_cave.map", 255, 255, tileWord(GROUND.grass, 0, -100)],
    ["fault", "cave-height", "map_cave.map", 0, 200, tileWord(CAVE.wall, 0, -26)],
    ["warning", "empty-vein", "resources.map", 5, 0, 0],
    ["warning", "drowned-tree", "top_layer.map", 50, 51, tileWord(SPECIES.oak, 0, -5)],
    ["warning", "land-at-edge", "top_layer.map", 216, 70, tileWord(GROUND.sand, 0, 0)],
  ] as const;
  for (const [, , name, x, y, word] of cases) poke(temp.file(name), x, y, word);
  const { findings } = await inspect(temp.path, { ...LIGHT, chunkSize: 48 });
  assert.deepEqual(
    findings.filter(({ count }) => count).map(({ severity, code, tiles }) => [severity, code, tiles]),
    cases.map(([severity, code, , x, y]) => [severity, code, [{ x, y }]]),
  );
  const { code, stdout } = await cli(["inspect", "."], temp.path);
  assert.match(stdout, /fault: On 1 tile, the surface is below the rock\. At \(100, 101\)/);
  assert.equal(code, 1);
});

Deno.test("missing, short and mismatched files are faults, even when pictures were asked for", async () => {
  using temp = tempFolder();
  await assert.rejects(inspect(temp.path), refusal(/not a world/));
  await saveSmall(temp.path);
  for (const name of ["rock_layer.map", "flags.map"]) Deno.removeSync(temp.file(name));
  createMesh(temp.file("rock_layer.map"), 512);
  Deno.truncateSync(temp.file("resources.map"), 2000);
  const { code, stdout } = await cli(["inspect", ".", "--json", "--out=pictures"], temp.path);
  const { size, findings, playability } = JSON.parse(stdout);
  assert.deepEqual([code, size, playability], [1, 256, undefined]);
  assert.match(JSON.stringify(findings), /rock_layer.map is 512.*resources.map is 2,000 bytes.*flags.map: no such/);
});
