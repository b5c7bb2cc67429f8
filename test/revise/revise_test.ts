import { InputError, inspect, type Mark, revise, tileName } from "../../mod.ts";
import { heightOf, typeOf } from "../../src/wurm/mesh.ts";
import { assert, join } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { designOf, ring } from "../design/support.ts";
import { cli, sha256, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";
import {
  BUILT,
  DEED,
  FAST,
  HOUSE,
  MESHES,
  revised,
  ROAD,
  savePlayed,
  SIDE,
  tilesOf,
  TUNNEL,
  writeZones,
} from "./played.ts";

async function faultsIn(folder: string) {
  return (await inspect(folder)).findings.filter(({ severity, code }) =>
    severity === "fault" || code === "drowned-tree"
  );
}

Deno.test("with nothing asked, a played world comes out byte for byte, with its server's files", async () => {
  for (const seed of [1, 2, 3]) {
    using folder = tempFolder();
    await savePlayed(folder.file("old"), seed);
    writeZones(folder.file("old"), BUILT);
    for (const name of ["gamedir", "currentdir"]) Deno.writeTextFileSync(folder.file("old", name), "");
    const result = await revised(folder.path, {});
    for (const name of [...MESHES.map((name) => `${name}.map`), "sqlite/wurmzones.db", "gamedir"]) {
      assert.equal(sha256(join(result.folder, name)), sha256(folder.file("old", name)), name);
    }
    assert.deepEqual(result.changed, { heights: 0, ground: 0, ore: 0, tunnels: 0 });
    assert.ok(!result.files.includes("currentdir"));
    assert.deepEqual(namesIn(folder.file("old", "sqlite")), ["wurmzones.db"]);
  }
});

Deno.test("each kind of mark changes words, and none beyond itself and its soft edge", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  const disc = { points: [[0.35, 0.35]], width: 0.1 } as const;
  const marks: Mark[] = [
    { kind: "raise", by: 50, ...disc },
    { kind: "flatten", height: -30, ...disc },
    { kind: "smooth", ...disc },
    { kind: "biome", biome: "desert", ...disc },
    { kind: "forest", species: ["oak"], ...disc },
    { kind: "ground", type: "rock", ...disc },
    { kind: "ore", ore: "gold", percent: 10, ...disc },
    { kind: "road", points: [[0.32, 0.35], [0.38, 0.35]] },
    { kind: "river", points: [[0.34, 0.35], [0.36, 0.35]], width: 0.01 },
  ];
  const beyond = ring(SIDE, [0.35, 0.35], 0.11, 2);
  for (const mark of marks) {
    const { words, changed, folder: out } = await revised(folder.path, [mark]);
    assert.ok(changed.heights + changed.ground + changed.ore > 0, mark.kind);
    for (const name of MESHES) {
      assert.ok(beyond.every((i) => words[name][i] === old[name][i]), `${mark.kind} in ${name}`);
    }
    assert.deepEqual(await faultsIn(out), [], mark.kind);
  }
});

Deno.test("a tile with a new type forgets its damage and its marks, and any other keeps every bit but its height", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  const { words, changed } = await revised(folder.path, [
    { kind: "raise", by: 9, points: [[0.3, 0.35]], width: 0.2 },
    { kind: "ground", type: "sand", points: [[0.3, 0.35]], width: 0.05 },
  ]);
  const isNew = (i: number) => typeOf(words.top_layer[i]) !== typeOf(old.top_layer[i]);
  assert.equal([...old.top_layer.keys()].filter(isNew).length, changed.ground);
  old.top_layer.forEach((word, i) => {
    assert.equal(words.rock_layer[i] >> 16, old.rock_layer[i] >> 16);
    assert.equal(words.resources[i], isNew(i) ? old.resources[i] & ~0xffff : old.resources[i]);
    if (!isNew(i)) assert.deepEqual([words.top_layer[i] >> 16, words.flags[i]], [word >> 16, old.flags[i]]);
    else if (tileName(typeOf(words.top_layer[i])) === "sand") assert.equal(words.flags[i], old.flags[i] & ~0x3e0);
  });
});

Deno.test("lowering across a tunnel, a road, a house and a deed leaves them as they were, and says so", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  writeZones(folder.file("old"), BUILT);
  const across = { points: [[0.4, 0.3], [0.4, 0.62]], width: 0.2 } as const;
  const marks: Mark[] = [{ kind: "lower", by: 300, ...across }, { kind: "ground", type: "cliff", ...across }];
  const result = await revised(folder.path, marks);
  const { words, spared, changed, messages } = result;
  for (const area of [TUNNEL, ROAD, HOUSE, DEED]) {
    for (const name of MESHES) assert.ok(tilesOf(area).every((i) => words[name][i] === old[name][i]), name);
    for (const name of ["top_layer", "rock_layer"] as const) {
      assert.ok(tilesOf(area, 1).every((i) => heightOf(words[name][i]) === heightOf(old[name][i])), name);
    }
  }
  assert.ok(changed.heights > 2000, "the disbanded deed is free");
  assert.deepEqual([spared.tunnels, spared.buildings, spared.deeds], [40, 1, 121]);
  assert.ok(
    messages.some(({ kind, text }) => kind === "warning" && /40 tiles of tunnels.*121 tiles of deeds/.test(text)),
  );
  assert.deepEqual(await faultsIn(result.folder), []);
  assert.deepEqual((await revised(folder.path, marks, { chunkSize: 64, threads: 2 })).words, words);
  const { data } = decodePng(Deno.readFileSync(join(result.folder, "changes.png")));
  assert.equal(new Set([tilesOf(DEED)[0], 85 * SIDE + 102, 0].map((i) => data[i])).size, 3);
});

Deno.test("a new ore seed changes only the types and actions of solid rock that no tunnel touches", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  const { words, changed } = await revised(folder.path, { oreSeed: 5, oreIron: 60 });
  for (const name of ["top_layer", "rock_layer", "flags"] as const) assert.deepEqual(words[name], old[name]);
  assert.ok(changed.ore > 3000);
  assert.ok(
    old.map_cave.every((word, i) =>
      (word ^ words.map_cave[i]) << 8 === 0 && (old.resources[i] ^ words.resources[i]) << 16 === 0
    ),
  );
  assert.ok(tilesOf({ x: 79, y: 109, width: 42, height: 3 }).every((i) => words.map_cave[i] === old.map_cave[i]));
});

Deno.test("a land mark raises an island with biomes and ore, and the old land stays", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  const result = await revised(folder.path, {
    design: designOf({ kind: "mountains", points: [[0.8, 0.75]], width: 0.2, height: 0.5 }),
    oreIron: 20,
  });
  const { top_layer: top, map_cave: cave } = result.words;
  const island = ring(SIDE, [0.8, 0.75], 0, 0.06);
  assert.ok(island.every((i) => heightOf(old.top_layer[i]) < 0));
  assert.ok(island.filter((i) => heightOf(top[i]) >= 0).length > 0.9 * island.length);
  const around = ring(SIDE, [0.8, 0.75], 0, 0.12);
  assert.ok(around.filter((i) => tileName(typeOf(top[i])) === "grass").length > 200);
  assert.ok(around.some((i) => tileName(typeOf(cave[i])) === "iron"));
  assert.deepEqual(result.messages.filter(({ text }) => text.includes("No river")), []);
  assert.ok(old.top_layer.every((word, i) => heightOf(word) < 0 || heightOf(top[i]) === heightOf(word)));
  for (const name of MESHES) {
    assert.ok(ring(SIDE, [0.8, 0.75], 0.4, 2).every((i) => result.words[name][i] === old[name][i]));
  }
  assert.deepEqual(await faultsIn(result.folder), []);
});

Deno.test("a volcano at sea is new land, and a plateau on old land is named as idle", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  const { words: { top_layer: top }, messages } = await revised(folder.path, {
    design: designOf(
      { kind: "volcano", points: [[0.8, 0.75]], width: 0.2, height: 300 },
      { kind: "plateau", points: [[0.35, 0.4]], width: 0.04 },
    ),
  });
  const island = ring(SIDE, [0.8, 0.75], 0, 0.06);
  assert.ok(island.every((i) => heightOf(old.top_layer[i]) < 0 && heightOf(top[i]) >= 0));
  assert.ok(island.some((i) => tileName(typeOf(top[i])) === "lava"));
  assert.ok(old.top_layer.every((word, i) => heightOf(word) < 0 || heightOf(top[i]) === heightOf(word)));
  const idle = messages.filter(({ text }) => text.includes("nothing"));
  assert.deepEqual(idle.map(({ text }) => text.split(":")[0]), ["The design's mark 2 changes nothing"]);
});

Deno.test("a grown world lies whole at its offset, in a sea that meets its edge without a step", async () => {
  using folder = tempFolder();
  const old = await savePlayed(folder.file("old"));
  writeZones(folder.file("old"));
  const { code } = await cli(["revise", "old", "--out", "new", "--grow", "512", "--offset", "200,10"], folder.path);
  assert.equal(code, 0);
  const { words } = await revised(folder.path, {}, { grow: 512, offset: { x: 200, y: 10 } });
  const placed = (i: number) => (Math.floor(i / SIDE) + 10) * 512 + i % SIDE + 200;
  for (const name of MESHES) assert.ok(old[name].every((word, i) => words[name][placed(i)] === word), name);
  const heights = words.top_layer.map(heightOf);
  assert.equal(
    heights.filter((height) => height >= 0).length,
    old.top_layer.filter((word) => heightOf(word) >= 0).length,
  );
  for (let k = 0; k < SIDE; k++) {
    for (const [i, step] of [[k, -512], [k * SIDE, -1], [k * SIDE + 255, 1], [255 * SIDE + k, 512]]) {
      assert.ok(Math.abs(heights[placed(i)] - heights[placed(i) + step]) <= 3);
    }
  }
  assert.deepEqual(await faultsIn(folder.file("new")), []);
});

Deno.test("a world of only a surface and rock can be revised, and gets no file that it did not need", async () => {
  using folder = tempFolder();
  await savePlayed(folder.file("old"));
  for (const name of MESHES.slice(2)) Deno.removeSync(folder.file("old", `${name}.map`));
  const { files } = await revise(folder.file("old"), folder.file("new"), {}, FAST);
  assert.deepEqual(files, ["changes.png", "rock_layer.map", "top_layer.map"]);
});

Deno.test("what cannot be revised safely is refused with its cause, and leaves nothing", async () => {
  using folder = tempFolder();
  const old = folder.file("old");
  await savePlayed(old);
  const refuses = (cause: RegExp, out = folder.file("new"), settings = {}, options = {}) =>
    assert.rejects(revise(old, out, settings, { ...FAST, ...options }), (error) => {
      return error instanceof InputError && cause.test(error.message);
    });
  await refuses(/never written to/, join(old, "inner"));
  await refuses(/never written to/, old);
  await refuses(/already exists/, folder.path);
  await refuses(/offset must be from 0 to 256/, undefined, {}, { grow: 512, offset: { x: 257, y: 0 } });
  await refuses(/use grow/, undefined, { mapSize: 512 });
  const databases: [string, RegExp][] = [
    [BUILT, /cannot grow: it has 1 deed and 1 tile/],
    ["DROP TABLE FENCES", /not as expected.*FENCES/],
    ["ALTER TABLE VILLAGES DROP COLUMN ENDX", /not as expected.*ENDX/],
    ["INSERT INTO FENCES VALUES (256, 3)", /FENCES has a place at 256/],
    ["INSERT INTO BRIDGEPARTS VALUES (NULL, 3)", /BRIDGEPARTS has a place at null/],
  ];
  for (const [sql, cause] of databases) {
    writeZones(old, sql);
    await refuses(cause, undefined, {}, { grow: 512 });
    Deno.removeSync(join(old, "sqlite", "wurmzones.db"));
  }
  await refuses(/it is missing/);
  Deno.writeTextFileSync(join(old, "sqlite", "wurmzones.db"), "no database at all, but long enough to have a header");
  await refuses(/not a database/);
  assert.deepEqual(namesIn(folder.path), ["old"]);
});

Deno.test("a revision that is stopped, or whose world changes meanwhile, leaves no folder", async () => {
  using folder = tempFolder();
  await savePlayed(folder.file("old"));
  const stop = new AbortController();
  const at = (step: string, act: () => void) => ({
    onProgress: ({ stage }: { stage: string }) => stage === step && act(),
  });
  await assert.rejects(revised(folder.path, { oreSeed: 1 }, { signal: stop.signal, ...at("ore", () => stop.abort()) }));
  const touch = () => Deno.utimeSync(folder.file("old", "top_layer.map"), 1, 1);
  await assert.rejects(revised(folder.path, {}, at("changes", touch)), /stop its server/);
  assert.deepEqual(namesIn(folder.path), ["old"]);
});
