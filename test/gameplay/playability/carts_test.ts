import { saveWorld } from "../../../mod.ts";
import { RESOURCES } from "../../../src/gameplay/playability/materials.ts";
import { assessPlayability } from "../../../src/gameplay/playability/report.ts";
import { KINGDOM_NAMES } from "../../../src/design/names.ts";
import { Run } from "../../../src/compute/run.ts";
import { requireMeshes } from "../../../src/folder/open.ts";
import { CAVE, GROUND, SPECIES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { LIGHT } from "../../folder/worlds.ts";
import { tempFolder } from "../../support.ts";
import { cartsIn } from "./by_cart.ts";
import { codes, drawn, MEADOW, type Patch } from "./support.ts";

const SIZE = 256;
const SPAWNS = [[30, 30], [30, 200], [200, 30]].map(([x, y], i) => ({ kingdom: KINGDOM_NAMES[i], x, y }));
const LAND: Patch = [10, 10, 230, 230, MEADOW];

/** `floor` gives the height of each corner of the caves. The report is held against a plain flood fill. */
async function checked(patches: Patch[], floor = (_x: number, _y: number) => 20) {
  using temp = tempFolder();
  await saveWorld(drawn(SIZE, LAND, ...patches), temp.path, LIGHT);
  const bytes = Deno.readFileSync(temp.file("map_cave.map"));
  const view = new DataView(bytes.buffer);
  for (let i = 0; i < SIZE * SIZE; i++) view.setInt16(1026 + 4 * i, floor(i % SIZE, i >> 8));
  Deno.writeFileSync(temp.file("map_cave.map"), bytes);

  const meshes = requireMeshes(temp.path, ["top", "rock", "cave"]);
  using run = await Run.open({ backend: "cpu" }, { size: meshes.top, costs: { report: 1 }, local: true });
  const report = await run.step("report", (engine) => assessPlayability(engine, meshes, { placed: SPAWNS }));
  const carts = cartsIn(temp.path);
  for (const { kingdom, byCart, ...point } of report.spawnPoints) {
    const { land, resources, reaches } = carts.from(point);
    assert.deepEqual(byCart, {
      land,
      resources: RESOURCES.filter((name) => resources.has(name)),
      joins: SPAWNS.filter((other) => other.kingdom !== kingdom && reaches(other)).map((other) => other.kingdom),
    });
  }
  assert.deepEqual(report.spawnPoints.map(({ nearestLand }) => nearestLand), carts.straightShares(SPAWNS));
  return report;
}

const joinsOf = async (...parts: Parameters<typeof checked>) => (await checked(...parts)).spawnPoints[0].byCart.joins;

Deno.test("a cart climbs 40 and wades to -7, and spawns that it cannot join are noted", async () => {
  const wall = (rise: number): Patch => [0, 100, SIZE, 3, { height: 20 + rise }];
  const river = (height: number): Patch => [100, 0, 3, SIZE, { height }];
  assert.deepEqual(await joinsOf([wall(40), river(-8)]), ["Mol Rehan"]);
  const report = await checked([river(-7), wall(41)]);
  assert.deepEqual(report.spawnPoints[0].byCart.joins, ["Horde of the Summoned"]);
  assert.match(report.findings.find(({ code }) => code === "spawns-not-joined")!.edit, /road.*tunnel/);
  const pit = await checked([[20, 20, 20, 20, { height: 100 }]]);
  assert.ok(codes(pit, "warning").includes("boxed-in") && !codes(report, "warning").includes("boxed-in"));
});

Deno.test("a cart takes a tunnel that has entrances and a fit floor, wherever the bands of rows meet", async () => {
  const tunnel = (north: number, south: number, door: number = GROUND.hole): Patch[] => [
    [0, north + 1, SIZE, south - north, { height: 110 }],
    [50, north, 2, south - north, { cave: CAVE.reinforcedFloor }],
    [50, north, 2, 1, { type: GROUND.hole, cave: CAVE.exit }],
    [50, south, 2, 1, { type: door, cave: CAVE.exit }],
    [52, north + 5, 1, 1, { cave: CAVE.iron }],
  ];
  for (const ends of [[64, 127], [63, 128], [70, 90]] as const) {
    const { joins, resources } = (await checked(tunnel(ends[0], ends[1], GROUND.woodMineDoor))).spawnPoints[0].byCart;
    assert.deepEqual([joins.length, resources.includes("iron")], [2, true]);
  }
  assert.equal((await joinsOf(tunnel(70, 90, GROUND.rock))).length, 1);
  assert.equal((await joinsOf(tunnel(70, 90), (_, y) => y === 80 ? -8 : 20)).length, 1);
  assert.equal((await joinsOf(tunnel(70, 90), (_, y) => y === 80 ? 61 : 20)).length, 1);
});

Deno.test("the report agrees with a flood fill on a maze of slopes, water, caves and entrances", async () => {
  let state = 1;
  const roll = (sides: number) => (state = state * 48271 % 2147483647) % sides;
  for (const steep of [14, 9]) {
    const height = () => roll(steep) > 0 ? 20 : [-30, -7, 61][roll(3)];
    const types = [GROUND.clay, GROUND.tar, GROUND.hole, GROUND.hole, SPECIES.pine];
    const specks = Array.from({ length: 3000 }, (): Patch => {
      const cave = [CAVE.floor, CAVE.exit, CAVE.exit, CAVE.iron][roll(4)];
      return [roll(SIZE - 8), roll(SIZE - 8), 1 + roll(8), 1 + roll(4), { type: types[roll(5)], cave }];
    });
    const pads = SPAWNS.map(({ x, y }): Patch => [x - 9, y - 9, 18, 18, MEADOW]);
    await checked([[0, 0, SIZE, SIZE, { height }], ...specks, ...pads], height);
  }
});
