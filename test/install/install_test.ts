import { inspect, install, type InstallOptions, render, saveWorld } from "../../mod.ts";
import { createMesh } from "../../src/wurm/mesh.ts";
import { assert, join } from "../deps.ts";
import { killed, posixTest } from "../folder/kills.ts";
import {
  copyFolder,
  LIGHT,
  MESHES,
  meshSums,
  namesIn,
  poke,
  refusal,
  said,
  saveSmall,
  snapshot,
} from "../folder/worlds.ts";
import { cli, QUICK, sha256, tempFolder } from "../support.ts";
import { drawn } from "../gameplay/playability/support.ts";
import { census, STARTED } from "./started.ts";
import { alter, BUILT, type Name, open, pathOf, rowsOf, SPAWNS, writeTemplate } from "./template.ts";

const KEPT = [
  { kingdom: "Jenn-Kellon", x: 70, y: 71 },
  { kingdom: "Mol Rehan", x: 180, y: 72 },
  { kingdom: "Horde of the Summoned", x: 73, y: 181 },
];
const INSTALLED = [".terrane", ...MESHES, "gamedir", "recipes", "sqlite", "wurm.ini"].sort();
const LOCAL_SPAWNS = `SELECT ${SPAWNS} FROM SERVERS WHERE LOCAL = 1`;

const saved = tempFolder();
addEventListener("unload", () => saved[Symbol.dispose]());
await saveSmall(saved.path);

function keepSpawns(world: string, spawns: typeof KEPT) {
  Deno.writeTextFileSync(join(world, "spawns.json"), JSON.stringify({ format: 1, spawns }));
}

/** The world Avalon with three kept spawn points, and the template Creative, side by side. */
function site(more?: Partial<Record<Name, string>>) {
  const temp = tempFolder();
  const [world, template, out] = ["Avalon", "Creative", "New"].map((name) => temp.file(name));
  copyFolder(saved.path, world);
  keepSpawns(world, KEPT);
  writeTemplate(template, more);
  const run = (options: Partial<InstallOptions> = {}) => install(world, { template, out, threads: 1, ...options });

  /** Checks that nothing is changed or left, and gives the stages that began. */
  async function refuses(cause: RegExp, options: Partial<InstallOptions> = {}) {
    const before = snapshot(temp.path);
    const stages = new Set<string>();
    await assert.rejects(run({ ...options, onProgress: ({ stage }) => stages.add(stage) }), refusal(cause));
    assert.deepEqual(snapshot(temp.path), before);
    return [...stages];
  }
  return { ...temp, world, template, out, run, refuses };
}

const warnings = (result: Parameters<typeof said>[0]) =>
  said(result).split("\n").filter((line) => /^warning/.test(line));

Deno.test("a stock template becomes a world that the launcher offers, and neither source changes", async () => {
  using s = site();
  const before = [s.world, s.template].map(snapshot);
  const result = await s.run();
  assert.deepEqual([s.world, s.template].map(snapshot), before);
  assert.deepEqual(namesIn(s.path), ["Avalon", "Creative", "New"]);
  assert.deepEqual(namesIn(s.out), INSTALLED);
  assert.deepEqual(namesIn(join(s.out, "sqlite")), namesIn(join(s.template, "sqlite")));
  assert.deepEqual(meshSums(s.out), meshSums(s.world));
  for (const file of ["wurm.ini", "recipes/stew.json", "sqlite/wurmeconomy.db", "sqlite/wurmplayers.db"]) {
    assert.equal(sha256(join(s.out, file)), sha256(join(s.template, file)), file);
  }
  assert.deepEqual(
    rowsOf(s.out, "login", `SELECT NAME, MAPNAME, POLLTILE, ${SPAWNS}, typeof(${SPAWNS[0]}) FROM SERVERS`),
    [
      ["Linked", "Far", 4000000, 200, 200, 200, 200, 200, 200, "integer"],
      ["Heavenord", "Avalon", 0, 70, 71, 180, 72, 73, 181, "integer"],
    ],
  );
  assert.deepEqual(
    [rowsOf(s.out, "items", "SELECT 1 FROM ITEMS"), rowsOf(s.out, "zones", "SELECT 1 FROM FOCUSZONES")],
    [[], []],
  );
  assert.deepEqual([result.folder, result.name, result.size, warnings(result)], [s.out, "Avalon", 256, []]);
  assert.deepEqual(result.changes.map(({ file, text }) => `${file}: ${text}`), [
    ...MESHES.map((file) => `${file}: Copied from the world`),
    "originaldir: Left out",
    "gamedir: Added, so that the launcher offers the folder",
    'sqlite/wurmlogin.db: Set MAPNAME to "Avalon"',
    "sqlite/wurmlogin.db: Set SPAWNPOINTJENNX to 70 and SPAWNPOINTJENNY to 71",
    "sqlite/wurmlogin.db: Set SPAWNPOINTMOLX to 180 and SPAWNPOINTMOLY to 72",
    "sqlite/wurmlogin.db: Set SPAWNPOINTLIBX to 73 and SPAWNPOINTLIBY to 181",
    "sqlite/wurmlogin.db: Set POLLTILE to 0",
    "sqlite/wurmitems.db: Removed 45 items",
    "sqlite/wurmzones.db: Removed 6 focus zones",
  ]);
});

posixTest("a launcher's read-only copy gives a writable folder with nothing of the old map", async () => {
  using s = site();
  const old = ["currentdir", "protectedTiles.bmap", "render.png", "Creative.PNG", "top_layer.map.bak", "spawns.json"];
  Deno.renameSync(join(s.template, "originaldir"), join(s.template, "gamedir"));
  for (const name of old) Deno.writeTextFileSync(join(s.template, name), "");
  copyFolder(join(s.template, "recipes"), join(s.template, "Logs"));
  const locked = ["wurm.ini", "sqlite/wurmlogin.db", "recipes/stew.json"];
  for (const name of locked) Deno.chmodSync(join(s.template, name), 0o444);
  Deno.chmodSync(join(s.world, "flags.map"), 0o444);
  const { changes } = await s.run();
  assert.deepEqual(namesIn(s.out), INSTALLED);
  assert.deepEqual(changes.filter(({ text }) => text === "Left out").map(({ file }) => file), [...old, "Logs"].sort());
  for (const name of [...locked, "flags.map"]) assert.ok(Deno.statSync(join(s.out, name)).mode! & 0o200, name);
});

Deno.test("no row of a started template refers to the old map afterwards, and every other row stays", async () => {
  using s = site(STARTED);
  alter(s.template, "items", "UPDATE ITEMS SET POSX = 770999 WHERE TEMPLATEID IS NOT NULL");
  alter(s.template, "zones", "UPDATE FOCUSZONES SET TILEX = 770999");
  const before = census(s.template);
  assert.ok(before.tied.length > 90);
  const { changes } = await s.run();
  const after = census(s.out);
  assert.deepEqual(after.tied, []);
  assert.deepEqual(after.free.filter((row) => !row.includes("Heavenord")).sort(), before.free.sort());
  const texts = changes.map(({ text }) => text);
  for (const what of ["51 items", "1 creature", "1 den", "2 villages", "1 row of ENDGAMEITEMS"]) {
    assert.ok(texts.includes(`Removed ${what}`), what);
  }
});

Deno.test("nothing overrides the spawn points afterwards, and the owner is told what was in the way", async () => {
  using s = site({
    login: "UPDATE SERVERS SET RANDOMSPAWNS = 1, ENTRYSERVER = 1, KINGDOM = 4",
    zones: "INSERT INTO VILLAGES VALUES ('Winkshir', 200, 200, 900, 900, 0, 1)",
  });
  Deno.removeSync(pathOf(s.template, "economy"));
  const result = await s.run();
  const text = said(result);
  assert.match(text, /warning: ENTRYSERVER is turned off.*\(468, 548\).*\nwarning: KINGDOM is not 0/);
  assert.match(text, /warning: The permanent village "Winkshir" is left out.* its kingdom's spawn point/);
  assert.match(text, /warning: The server may not start, for want of \S*wurmeconomy.db\./);
  assert.match(result.changes.map(({ text }) => text).join(), /Set RANDOMSPAWNS to 0,Set ENTRYSERVER to 0/);
  const switches = rowsOf(s.out, "login", "SELECT LOCAL, RANDOMSPAWNS, ENTRYSERVER, KINGDOM FROM SERVERS");
  assert.deepEqual(switches, [[0, 1, 1, 4], [1, 0, 0, 4]]);
  assert.deepEqual(rowsOf(s.out, "zones", "SELECT 1 FROM VILLAGES"), []);
});

Deno.test("a spawns.json from Notepad is read, and a damaged one stops the command", async () => {
  using s = site();
  const path = join(s.world, "spawns.json");
  const text = Deno.readTextFileSync(path);
  Deno.writeTextFileSync(path, text.slice(0, -5));
  const args = ["install", "Avalon", "--template", "Creative", "--out", "New", "--threads", "1"];
  const { code, stderr } = await cli(args, s.path);
  assert.equal(code, 2);
  assert.match(stderr, /spawns.json is not JSON/);
  assert.deepEqual(namesIn(s.path), ["Avalon", "Creative"]);

  Deno.writeTextFileSync(path, `\ufeff${text}\r\n`);
  assert.deepEqual(warnings(await s.run()), []);
  assert.deepEqual(rowsOf(s.out, "login", LOCAL_SPAWNS), [KEPT.flatMap(({ x, y }) => [x, y])]);
});

Deno.test("a template that is played on or not as expected is refused with the cause, before the world is read", async () => {
  using s = site();
  const cases: [Name, string, RegExp][] = [
    ["players", "INSERT INTO POSITION (WURMID) VALUES (1), (2)", /Creative has been played on: it has 2 players,/],
    ["players", "INSERT INTO PLAYERS VALUES (1, 'Ann')", /played on: it has 1 player,/],
    ["zones", "INSERT INTO VILLAGES VALUES ('Home', 1, 1, 9, 9, 0, 0)", /played on: it has 1 deed,/],
    [
      "zones",
      BUILT.map((table) => `INSERT INTO ${table} VALUES (1, 1);`).join(""),
      /it has (1 [a-z ]+, ){7}1 trap and 1 mined/,
    ],
    [
      "login",
      "UPDATE SERVERS SET LOCAL = 0",
      /Creative.sqlite.wurmlogin.db is not as expected: SERVERS has 0 rows with LOCAL/,
    ],
    ["login", "UPDATE SERVERS SET LOCAL = 1", /SERVERS has 2 rows with LOCAL = 1/],
    ["login", "DROP TABLE SERVERS", /no such table: SERVERS/],
    ...["SPAWNPOINTLIBY", "POLLTILE", "MAPNAME", "RANDOMSPAWNS"].map((
      column,
    ): [Name, string, RegExp] => [
      "login",
      `ALTER TABLE SERVERS DROP ${column}`,
      new RegExp(`no such column: ${column}`),
    ]),
    ["zones", "DROP TABLE FENCES", /wurmzones.db is not as expected: no such table: FENCES/],
    ["items", "DROP TABLE ITEMS", /wurmitems.db is not as expected: no such table: ITEMS/],
    ["players", "DROP TABLE POSITION", /wurmplayers.db is not as expected: no such table: POSITION/],
  ];
  for (const [name, sql, cause] of cases) {
    const stock = Deno.readFileSync(pathOf(s.template, name));
    alter(s.template, name, sql);
    assert.deepEqual(await s.refuses(cause), ["template"]);
    Deno.writeFileSync(pathOf(s.template, name), stock);
  }
});

Deno.test("a database that is damaged, empty or missing is refused, even one that we need not change", async () => {
  using s = site();
  const economy = pathOf(s.template, "economy");
  Deno.writeFileSync(economy, Deno.readFileSync(economy).fill(0xff, 4096));
  await s.refuses(/wurmeconomy.db is not as expected: .*(damaged|malformed)/);
  Deno.writeTextFileSync(economy, "no database at all, but long enough to have a header");
  await s.refuses(/wurmeconomy.db is not as expected: file is not a database/);
  Deno.truncateSync(pathOf(s.template, "zones"));
  await s.refuses(/wurmzones.db is not as expected: it is empty/);
  Deno.removeSync(pathOf(s.template, "items"));
  await s.refuses(/wurmitems.db: no such file/);
});

Deno.test("a stopped server's -wal is read and its -journal is undone, in the copy alone", async () => {
  using s = site();
  /** A copy of the template, as a server would leave it if it died after `sql`. */
  const crashed = (name: Name, sql: string) => {
    using database = open(s.template, name);
    database.exec(sql);
    copyFolder(s.template, s.file(name));
    return s.file(name);
  };
  const logged = crashed("login", "PRAGMA journal_mode = WAL; UPDATE SERVERS SET NAME = 'Late'");
  assert.ok(Deno.statSync(`${pathOf(logged, "login")}-wal`).size > 0);
  // With no room in the cache, half of the transaction is in the file.
  const torn = crashed(
    "zones",
    `PRAGMA cache_size = 1; BEGIN; INSERT INTO FENCES VALUES (1, 1);
    INSERT INTO DENS VALUES (zeroblob(200000), 1); INSERT INTO DENS VALUES (zeroblob(200000), 1)`,
  );
  assert.ok(Deno.statSync(pathOf(torn, "zones")).size > 200000);
  for (const template of [logged, torn]) {
    const before = snapshot(template), out = `${template}-out`;
    assert.deepEqual(warnings(await s.run({ template, out })), []);
    assert.deepEqual(snapshot(template), before);
    assert.deepEqual(namesIn(join(out, "sqlite")), namesIn(join(s.template, "sqlite")));
    assert.deepEqual(rowsOf(out, "login", "SELECT NAME, MAPNAME FROM SERVERS WHERE LOCAL"), [["Late", "Avalon"]]);
  }
  const template = crashed("players", "PRAGMA journal_mode = WAL; INSERT INTO PLAYERS VALUES (1, 'Ann')");
  await s.refuses(/played on: it has 1 player/, { template });
});

Deno.test("paths and names that will not do are refused before any work", async () => {
  using s = site();
  Deno.mkdirSync(s.file("empty"));
  const cases: [Partial<InstallOptions>, RegExp][] = [
    [{ out: s.file("empty") }, /empty already exists/],
    [{ out: saved.path }, /already exists/],
    [{ out: s.template }, /is within .*Creative, which is never written to/],
    [{ out: join(s.template, "sqlite", "New") }, /is within .*Creative/],
    [{ out: s.world }, /is within .*Avalon/],
    [{ out: join(s.world, "New") }, /is within .*Avalon/],
    [{ out: s.file("...") }, /the new folder's name must be one plain folder name/],
    [{ out: undefined }, /out is missing/],
    [{ template: undefined }, /template is missing/],
    [{ template: s.file("none") }, /none: no such folder/],
    [{ template: join(s.template, "wurm.ini") }, /is a file/],
    [{ template: s.world }, /is not a template, as it has no sqlite folder: name a server's/],
    [{ template: s.path }, /is not a template.*did you mean .*Creative\?/],
    [{ name: "a/b" }, /name must be one plain folder name/],
  ];
  for (const [options, cause] of cases) assert.deepEqual(await s.refuses(cause, options), []);
});

Deno.test("a world with a fault, or too large, is refused", async () => {
  using s = site();
  poke(join(s.world, "rock_layer.map"), 100, 90, 30000);
  await s.refuses(/has faults.*\nOn 1 tile, the surface is below the rock. The first is \(100, 90\)/);
  Deno.truncateSync(join(s.world, "map_cave.map"), 5000);
  await s.refuses(/map_cave.map is 5,000 bytes long/);

  Deno.mkdirSync(s.file("vast"));
  for (const name of MESHES.slice(0, 2)) createMesh(s.file("vast", name), 32768);
  await assert.rejects(
    install(s.file("vast"), { template: s.template, out: s.out }),
    refusal(/32768 tiles a side.*at most 16384/),
  );
});

Deno.test("another generator's two files get found spawn points, and none of the template's other meshes", async () => {
  using s = site();
  for (const name of [...MESHES.slice(2), "spawns.json", ".terrane"]) {
    Deno.removeSync(join(s.world, name), { recursive: true });
  }
  Deno.writeTextFileSync(join(s.world, "wurm.ini"), "");
  const result = await s.run();
  assert.match(said(result), /warning: Only the mesh files of .*Avalon are installed/);
  assert.deepEqual(namesIn(s.out).filter((name) => name.endsWith(".map")), ["rock_layer.map", "top_layer.map"]);
  assert.match(said(result), /has no map_cave.map, resources.map or flags.map, so the server will make its own/);
  const [tiles] = rowsOf(s.out, "login", LOCAL_SPAWNS) as number[][];
  assert.ok(tiles.every((tile) => tile >= 64 && tile < 192), String(tiles));
  assert.deepEqual(tiles.slice(0, 2), [result.spawnPoints[0].x, result.spawnPoints[0].y]);
});

Deno.test("a world with no good site is refused until it keeps a point, which every kingdom then shares", async () => {
  using s = site();
  Deno.removeSync(s.world, { recursive: true });
  await saveWorld(drawn(256, [99, 99, 3, 3, { height: 5 }]), s.world, LIGHT);
  await s.refuses(/Avalon has no good site for a spawn point.* put it in a spawns.json there/);
  keepSpawns(s.world, KEPT);
  await s.refuses(/spawns.json cannot be used: the point of Jenn-Kellon, .* is not on dry ground/);
  keepSpawns(s.world, [{ kingdom: "Mol Rehan", x: 100, y: 101 }]);
  assert.match(said(await s.run()), /warning: There is no spawn point for .* The point of Mol Rehan is used instead/);
  assert.deepEqual(rowsOf(s.out, "login", LOCAL_SPAWNS), [[100, 101, 100, 101, 100, 101]]);
});

Deno.test("a rendered world keeps its own name in any folder, and gets the points that inspect gives", async () => {
  using s = site();
  Deno.removeSync(s.world, { recursive: true });
  await render({ ...QUICK, mapName: "Ynys Môn's", sharedSpawn: true }, { ...LIGHT, out: s.world });
  assert.equal((await s.run()).name, "Ynys Môn's");
  alter(s.template, "login", (await inspect(s.world, LIGHT)).playability!.spawnSql!);
  assert.deepEqual(rowsOf(s.out, "login", LOCAL_SPAWNS), rowsOf(s.template, "login", LOCAL_SPAWNS));
});

Deno.test("a cancelled run, or one whose template changes under it, leaves nothing", async () => {
  using s = site();
  const stop = new AbortController();
  const at = (moment: string, act: () => void): Partial<InstallOptions> => ({
    onProgress: ({ stage }) => stage === moment && act(),
  });
  await assert.rejects(s.run({ signal: stop.signal, ...at("copying", () => stop.abort()) }), { name: "AbortError" });
  const touch = () => Deno.utimeSync(pathOf(s.template, "players"), 1, 1);
  await assert.rejects(s.run(at("checks", touch)), refusal(/Creative changed during the run: stop its server/));
  assert.deepEqual(namesIn(s.path), ["Avalon", "Creative"]);
});

posixTest("a kill leaves no folder that the launcher would offer, and the next run clears up", async () => {
  using s = site();
  const before = [s.world, s.template].map(snapshot);
  assert.ok(await killed("install", s.out, "saving", s.world, s.template));
  const [left, ...others] = namesIn(s.path);
  assert.deepEqual(others, ["Avalon", "Creative"]);
  assert.deepEqual([namesIn(s.file(left)), namesIn(s.file(left, "world"))], [["lock", "spare", "world"], INSTALLED]);
  assert.deepEqual([s.world, s.template].map(snapshot), before);
  await s.run();
  assert.deepEqual(namesIn(s.path), ["Avalon", "Creative", "New"]);
});

posixTest("the command prints each change, and a name with quotes and SQL stays a name", async () => {
  using s = site({ login: "UPDATE SERVERS SET KINGDOM = 1" });
  Deno.writeTextFileSync(join(s.world, "spawns.json"), `\ufeff${JSON.stringify({ format: 1, spawns: KEPT })}`);
  const name = `Bob's "Isle"'; DROP TABLE SERVERS; --`;
  const args = ["install", "Avalon", "--template", "Creative", "--name", name];
  const { code, stdout, stderr } = await cli([...args, "--out", "New"], s.path);
  assert.equal(code, 0, stderr);
  assert.match(stderr, /^warning: KINGDOM is not 0/m);
  assert.deepEqual(rowsOf(s.out, "login", "SELECT MAPNAME FROM SERVERS"), [["Far"], [name]]);

  const { changes } = JSON.parse((await cli([...args, "--out", "Other", "--json"], s.path)).stdout);
  assert.equal(changes.length, 14);
  for (const { file, text } of changes) assert.ok(stdout.includes(file) && stdout.includes(text), text);
  const bare = await cli(["install", "Avalon"], s.path);
  assert.equal(bare.code, 2);
  assert.match(bare.stderr, /--template is missing.*\n.*--out is missing/);
});

Deno.test("a world that is called after its seed takes the new folder's name, which gives no ore away", async () => {
  using s = site();
  Deno.renameSync(s.world, s.file("-1234"));
  const { name } = await install(s.file("-1234"), { template: s.template, out: s.file("Ys"), threads: 1 });
  assert.equal(name, "Ys");
});
