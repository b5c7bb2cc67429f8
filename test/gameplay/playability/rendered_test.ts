import { inspect, type Playability, revise, type SettingValues, type SpawnPoint } from "../../../mod.ts";
import { GROUND, TILE_TYPES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { LIGHT } from "../../folder/worlds.ts";
import { QUICK, QUICK_1024, tempFolder } from "../../support.ts";
import { MESH_FILES, quickHashes, rendered, sharedWorld } from "../../worlds.ts";
import { flood, meshFile, SIDES, within } from "./support.ts";

type Test = (x: number, y: number) => boolean;

function factsOf(folder: string) {
  const [top, rock, cave] = MESH_FILES.slice(0, 3).map((name) => meshFile(folder, name));
  const { size } = top;
  const isTree: Test = (x, y) => TILE_TYPES[top.type(x, y)]?.kind === "tree";
  const ground = (...types: number[]): Test => (x, y) => types.includes(top.type(x, y)) && top.height(x, y) > -5;
  const resources: Record<string, Test> = {
    water: (x, y) => top.height(x, y) < 0,
    trees: (x, y) => isTree(x, y) && top.height(x, y) > -5,
    clay: ground(6),
    tar: ground(24),
    rock: ground(4, 21),
    iron: (x, y) => cave.type(x, y) === 222 && rock.height(x, y) > -25,
  };
  const isFlat: Test = (x, y) => {
    if (x === size - 1 || y === size - 1) return false;
    const corners = [top.height(x, y), top.height(x + 1, y), top.height(x + 1, y + 1), top.height(x, y + 1)];
    return corners.every((height, i) => height >= 0 && Math.abs(height - corners[(i + 1) % 4]) <= 20);
  };
  const each = (test: Test, act: (x: number, y: number) => void): void => {
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) if (test(x, y)) act(x, y);
  };
  const places = Object.entries(resources).map(([name, test]) => {
    const tiles: number[] = [];
    each(test, (x, y) => tiles.push(y * size + x));
    return [name, tiles] as const;
  });
  return { top, places, isTree, isFlat, each, land: flood(size, (x, y) => top.height(x, y) >= 0, SIDES) };
}

function checkSpawnPoint(point: SpawnPoint, { top, places, isFlat }: ReturnType<typeof factsOf>): void {
  const { x, y, kingdom } = point;
  assert.equal(point.height, top.height(x, y));
  assert.ok(point.height >= 5, `${kingdom} is dry`);
  assert.equal(TILE_TYPES[top.type(x, y)]?.kind, "ground");
  for (const [dx, dy] of within(2)) {
    assert.ok(isFlat(x + dx, y + dy), `${kingdom} is flat at ${dx}, ${dy}`);
    assert.ok(![GROUND.tar, GROUND.marsh, GROUND.lava].some((type) => type === top.type(x + dx, y + dy)));
  }
  const nearest = places.map(([name, tiles]) => {
    let least = Infinity;
    for (const i of tiles) least = Math.min(least, (i % top.size - x) ** 2 + (Math.floor(i / top.size) - y) ** 2);
    return [name, least === Infinity ? null : Math.round(Math.sqrt(least))];
  });
  assert.deepEqual(point.distances, Object.fromEntries(nearest));
  for (const name of ["water", "trees", "rock", "iron"] as const) {
    assert.ok(point.distances[name]! < 100, `${kingdom} is near ${name}`);
  }
}

/** A render's own report, if it made one, must be the one that `inspect` gives. */
async function reported(settings: SettingValues) {
  const { folder, playability } = await sharedWorld(settings);
  const report = (await inspect(folder, { threads: playability ? 2 : 1, chunkSize: 100 })).playability!;
  assert.equal(playability !== undefined, settings.style !== undefined);
  if (playability) assert.deepEqual(report, playability);
  return { folder, report };
}

for (const settings of [QUICK_1024, { mapName: "Avalon", mapSize: 1024, style: "archipelago" } as const]) {
  Deno.test(`the spawn points and figures of ${settings.mapName} are true of its mesh files`, async () => {
    const { folder, report } = await reported(settings);
    const facts = factsOf(folder);
    const { land, each } = facts;
    const { spawnPoints, landMasses } = report;

    assert.deepEqual(spawnPoints.map(({ kingdom }) => kingdom), ["Jenn-Kellon", "Mol Rehan", "Horde of the Summoned"]);
    spawnPoints.forEach((point, i) => {
      checkSpawnPoint(point, facts);
      assert.equal(land.labelAt(point), land.labelAt(landMasses[point.landMass]));
      const next = spawnPoints[(i + 1) % 3];
      assert.ok(Math.hypot(point.x - next.x, point.y - next.y) >= 200, "the kingdoms are well apart");
    });

    const large = land.groups.filter(({ tiles }) => tiles >= 400).sort((a, b) => b.tiles - a.tiles);
    assert.deepEqual(landMasses.map(({ x, y, tiles }) => ({ x, y, tiles })), large);
    assert.equal(report.islets, land.groups.length - large.length);

    let flat = 0;
    each(facts.isFlat, () => flat++);
    const flatPercent = 100 * flat / land.groups.reduce((sum, { tiles }) => sum + tiles, 0);
    assert.ok(Math.abs(report.flatPercent - flatPercent) < 1e-4);

    const trees = new Uint16Array(16 * 16);
    each(facts.isTree, (x, y) => trees[(y >> 6) * 16 + (x >> 6)]++);
    assert.equal(report.forestZones, trees.filter((count) => count > 4096 / 6).length);
  });
}

Deno.test("looking for spawn points does not change a byte of the world", async () => {
  const { result, hashes } = await rendered({ ...QUICK, spawnPoints: true }, { backend: "cpu" });
  assert.ok(result.playability);
  assert.deepEqual(hashes, await quickHashes());
});

Deno.test("fair spawns share the land more evenly than those before, and a revised world keeps its rule", async () => {
  const { folder, report } = await reported({ mapName: "Avalon", mapSize: 1024, style: "archipelago" });
  const placesOf = ({ spawnPoints }: Playability) => spawnPoints.map(({ x, y }) => [x, y]);
  const ratioOf = ({ spawnPoints }: Playability) => {
    const shares = spawnPoints.map(({ nearestLand }) => nearestLand);
    return Math.max(...shares) / Math.min(...shares);
  };
  using temp = tempFolder();
  const design = { format: 1, marks: [{ kind: "label", name: "Here", points: [[0.5, 0.5]] }] } as const;
  await revise(folder, temp.file("revised"), { design }, LIGHT);
  assert.deepEqual(placesOf((await inspect(temp.file("revised"), { threads: 1 })).playability!), placesOf(report));

  // With no settings to name a generator, a world is taken for an old one.
  Deno.removeSync(temp.file("revised", ".terrane"), { recursive: true });
  const before = (await inspect(temp.file("revised"), { threads: 1 })).playability!;
  assert.ok(ratioOf(report) < 1.15 && ratioOf(before) > 1.15, `${ratioOf(report)} and ${ratioOf(before)}`);
});
