// A revision starts from all that its world says of itself.
import { generate, inspect, type Mark, revise, type SettingValues } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { measureSettings } from "../../src/revise/census.ts";
import { openOld } from "../../src/revise/copy.ts";
import { heightOf, typeOf } from "../../src/wurm/mesh.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { assert, join } from "../deps.ts";
import { designOf, ring } from "../design/support.ts";
import { alter } from "../install/template.ts";
import { QUICK, tempFolder } from "../support.ts";
import { sharedWorld } from "../worlds.ts";
import { FAST, MESHES, revised, saveWords, SIDE, tilesOf, wordsIn } from "./played.ts";
import { installOld, nameAt, NORTHLAND, oreShares, strip } from "./worlds.ts";

const { folder: OURS, playability } = await sharedWorld(NORTHLAND);
const OLD = wordsIn(OURS);
const [SPAWN] = playability!.spawnPoints;
const ISLAND: Mark = { kind: "land", points: [[0.8, 0.5]], width: 0.2 };
const SINKING: Mark = { kind: "flatten", height: -60, points: [[0.32, 0.6], [0.32, 0.75]], width: 0.3 };

async function revisionOf(world: string, out: string, settings: SettingValues, options = {}) {
  const result = await revise(world, out, settings, { ...FAST, ...options });
  const warnings = result.messages.filter(({ kind }) => kind === "warning").map(({ text }) => text);
  return { ...result, warnings, words: wordsIn(out) };
}

function assertNear(actual: number, expected: number, what: string) {
  assert.ok(Math.abs(actual - expected) <= expected / 4, `${what} is ${actual}, and was ${expected}`);
}

Deno.test("a new ore seed keeps the world's own shares and ore marks, through an install and other revisions", async () => {
  using temp = tempFolder();
  const { caveTypes } = await generate({ ...NORTHLAND, oreSeed: 7 }, { threads: 1 });
  await installOld(temp.path);
  await revisionOf(temp.file("old"), temp.file("once"), { oreSeed: 5 });
  for (const world of [OURS, temp.file("old"), temp.file("once")]) {
    const { words } = await revisionOf(world, temp.file(crypto.randomUUID()), { oreSeed: 7 });
    const far = ring(SIDE, [SPAWN.x / SIDE, SPAWN.y / SIDE], 0.06, 2);
    const differing = far.filter((i) => typeOf(words.map_cave[i]) !== caveTypes[i]).length;
    assert.ok(differing < 0.02 * far.length, `${differing} tiles of ${world} differ from a render with that seed`);
    for (const ore of ["iron", "gold", "glimmersteel", "adamantine"]) {
      assertNear(oreShares(words)(ore), oreShares(OLD)(ore), ore);
    }
    assert.ok(ring(SIDE, [0.3, 0.3], 0.11, 2).every((i) => nameAt(words.map_cave, i) !== "gold"));
  }
});

Deno.test("a world that says nothing keeps the shares of ore that it has, but for those that are given", async () => {
  using temp = tempFolder();
  const { words } = await revisionOf(strip(OURS, temp.file("old")), temp.file("new"), { oreSeed: 7, oreTin: 3 });
  for (const ore of ["iron", "gold", "glimmersteel"]) assertNear(oreShares(words)(ore), oreShares(OLD)(ore), ore);
  assertNear(oreShares(words)("tin"), 3, "tin");
});

Deno.test("the meshes show a world's climate, and whether its ore is in veins or only in high rock", async () => {
  const continents = (climate: "temperate" | "tropical") => ({ ...NORTHLAND, style: "continents", climate } as const);
  const found = [];
  for (const settings of [NORTHLAND, continents("temperate"), continents("tropical"), QUICK]) {
    const old = openOld((await sharedWorld(settings)).folder);
    using run = await Run.open({}, { size: old.top, local: true });
    const { climate, oreMineable, oreVeinSize } = await run.step("census", (engine) => measureSettings(engine, old));
    found.push([settings === QUICK ? "any" : climate, oreMineable, oreVeinSize]);
  }
  assert.deepEqual(found, [["cold", true, 12], ["temperate", true, 12], ["tropical", true, 12], ["any", false, 0]]);
});

Deno.test("a new island takes the world's climate and ore, whether it is told or shown", async () => {
  using temp = tempFolder();
  for (const world of [OURS, strip(OURS, temp.file("old"))]) {
    // Scattered, since so small an island has only a few veins, and their number is luck.
    const settings = { design: designOf(ISLAND), oreVeinSize: 0 };
    const { words } = await revisionOf(world, temp.file(crypto.randomUUID()), settings);
    const island = ring(SIDE, [0.8, 0.5], 0, 0.1);
    const count = (names: RegExp) => island.filter((i) => names.test(nameAt(words.top_layer, i))).length;
    assert.ok(count(/pine|fir|tundra/) > 20 + 10 * count(/maple|linden|chestnut|walnut|cedar/), world);
    // By default there would be 1% of iron, and neither of the others.
    const rich = island.filter((i) => /iron|glimmersteel|adamantine/.test(nameAt(words.map_cave, i)));
    assert.ok(rich.length > 0.025 * island.length, `${rich.length} of ${island.length} in ${world}`);
    if (world === OURS) assert.ok(island.every((i) => nameAt(words.map_cave, i) !== "gold"));
  }
});

Deno.test("a spawn point keeps its ground, the server's own too, and moves with a world that grows", async () => {
  using temp = tempFolder();
  const around = ({ x, y }: { x: number; y: number }) => tilesOf({ x: x - 5, y: y - 5, width: 11, height: 11 });
  const sunk = await revisionOf(OURS, temp.file("sunk"), { design: designOf(SINKING) });
  assert.ok(around(SPAWN).every((i) => sunk.words.top_layer[i] === OLD.top_layer[i]));
  assert.match(sunk.warnings.join(), /121 tiles of spawn points/);

  await installOld(temp.path);
  const moved = { x: 70, y: 160 };
  alter(temp.file("old"), "login", "UPDATE SERVERS SET SPAWNPOINTMOLX = 70, SPAWNPOINTMOLY = 160 WHERE LOCAL");
  const { words, spared } = await revised(temp.path, [SINKING]);
  assert.ok([SPAWN, moved].flatMap(around).every((i) => words.top_layer[i] === OLD.top_layer[i]));
  assert.equal(spared.spawns, 2 * 121);

  const growth = { grow: 512, offset: { x: 100, y: 10 } };
  for (const [world, second] of [[OURS, SPAWN], [temp.file("old"), moved]] as const) {
    const { folder } = await revisionOf(world, temp.file(crypto.randomUUID()), {}, growth);
    const points = (await inspect(folder, { threads: 1 })).playability!.spawnPoints.map((
      { x, y },
    ) => [x - 100, y - 10]);
    assert.deepEqual(points, [SPAWN, second, SPAWN].map(({ x, y }) => [x, y]));
  }
});

Deno.test("a spawns.json from Notepad is read, and a damaged one stops a revision and an install", async () => {
  using temp = tempFolder();
  const file = join(strip(OURS, temp.file("old")), "spawns.json");
  Deno.writeTextFileSync(file, "\ufeff" + Deno.readTextFileSync(join(OURS, "spawns.json")).replaceAll("\n", "\r\n"));
  assert.equal((await revised(temp.path, [SINKING])).spared.spawns, 121);
  Deno.writeTextFileSync(file, '{"format": 1, "spawns": [');
  await assert.rejects(revised(temp.path, [SINKING]), /spawns\.json .*not JSON/);
});

Deno.test("ground stays under items that lie on it and players who logged out, and under nothing that is carried", async () => {
  using temp = tempFolder();
  await installOld(temp.path);
  alter(
    temp.file("old"),
    "items",
    `INSERT INTO ITEMS (WURMID, PARENTID, OWNERID, POSX, POSY) VALUES
      (1, -10, -10, 283.9, 600.5), (2, 1, -10, 400, 600), (3, -10, 9, 400, 640), (4, -10, -10, 9000, -3)`,
  );
  alter(temp.file("old"), "players", "INSERT INTO POSITION (WURMID, POSX, POSY) VALUES (9, 240.2, 682)");
  const { words, spared } = await revised(temp.path, [SINKING]);
  assert.deepEqual([spared.items, spared.players], [1, 1]);
  for (const [x, y] of [[70, 150], [60, 170]]) {
    const corners = tilesOf({ x, y, width: 1, height: 1 }, 1);
    assert.ok(corners.every((i) => heightOf(words.top_layer[i]) === heightOf(OLD.top_layer[i])));
  }
  assert.equal(heightOf(words.top_layer[150 * SIDE + 100]), -60);
});

Deno.test("on a server, only the gravel that players laid is paving, and it still is in the next revision", async () => {
  using temp = tempFolder();
  await installOld(temp.path);
  const words = wordsIn(temp.file("old"));
  assert.ok(words.top_layer.filter((word) => typeOf(word) === GROUND.gravel).length > 50);
  const path = tilesOf({ x: 60, y: 150, width: 20, height: 1 }).filter((i) => nameAt(words.top_layer, i) !== "gravel");
  for (const i of path) words.top_layer[i] = GROUND.gravel << 24 | words.top_layer[i] & 0xffff;
  saveWords(temp.file("old"), words);
  const design = designOf({ kind: "raise", by: 9, points: [[0.5, 0.5]], width: 2 });
  const first = await revisionOf(temp.file("old"), temp.file("first"), { design });
  const second = await revisionOf(first.folder, temp.file("second"), { design });
  assert.deepEqual([first.spared.paving, second.spared.paving], [path.length, path.length]);
});

Deno.test("a river through high ground gets the banks of a render, with no snow or tundra at the water", async () => {
  using temp = tempFolder();
  const design = designOf({ kind: "river", points: [[0.3, 0.2], [0.3, 0.42]], width: 0.03 });
  const { words: { top_layer: top } } = await revisionOf(OURS, temp.file("new"), { design });
  const banks = [...top.keys()].filter((i) => heightOf(OLD.top_layer[i]) > 100 && Math.abs(heightOf(top[i])) < 12);
  const count = (words: Int32Array, names: RegExp) => banks.filter((i) => names.test(nameAt(words, i))).length;
  assert.ok(count(OLD.top_layer, /snow|tundra/) > 20);
  assert.equal(count(top, /snow/), 0);
  assert.ok(count(top, /clay|sand|reed/) > 10);
});

Deno.test("each mark that changes nothing or cannot be applied is named, and no other", async () => {
  using temp = tempFolder();
  const atSea = { points: [[0.8, 0.15]], width: 0.05 } as const;
  const { warnings, words } = await revisionOf(OURS, temp.file("new"), {
    design: designOf(
      ISLAND,
      { kind: "mountains", name: "On old land", points: [[0.3, 0.55]], width: 0.05 },
      { kind: "forest", ...atSea },
      { kind: "ore", ore: "tin", percent: 50, ...atSea },
      { kind: "raise", by: 0, points: [[0.2, 0.5]], width: 0.05 },
      { kind: "spawn", points: [[0.3, 0.5]] },
      { kind: "lower", by: 20, points: [[0.42, 0.5]], width: 0.03 },
      { kind: "ore", ore: "iron", percent: 50, extra: true, points: [[0.42, 0.5]], width: 0.05 },
      { kind: "label", name: "Here", points: [[0.3, 0.5]] },
    ),
  });
  assert.deepEqual(
    warnings.flatMap((text) => text.match(/mark \d.*? (changes nothing|is left out)/)?.[0] ?? []).sort(),
    [
      'mark 2 ("On old land") changes nothing',
      "mark 3 changes nothing",
      "mark 4 changes nothing",
      "mark 5 changes nothing",
      "mark 6 is left out",
    ],
  );
  assert.ok(
    ring(SIDE, [0.8, 0.5], 0, 0.08).some((i) => nameAt(words.map_cave, i) === "iron"),
    "extra ore is elsewhere too",
  );
  for (const name of MESHES) {
    assert.ok(ring(SIDE, [0.2, 0.3], 0, 0.1).every((i) => words[name][i] === OLD[name][i]), name);
  }
});
