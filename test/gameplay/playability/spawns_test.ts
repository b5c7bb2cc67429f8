import { DatabaseSync } from "node:sqlite";
import { CAVE, GROUND, SPECIES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { codes, drawn, MEADOW, type Patch, reportOn } from "./support.ts";

const ISLAND: Patch = [48, 48, 160, 160, MEADOW];
const COLUMNS = ["JENNX", "JENNY", "MOLX", "MOLY", "LIBX", "LIBY"].map((name) => `SPAWNPOINT${name}`).concat(
  "POLLTILE",
);

/** The spawn columns and POLLTILE of the local server's row and a linked server's, after `sql` has run on the defaults. */
function afterRunning(sql: string): unknown[][] {
  using database = new DatabaseSync(":memory:");
  database.exec(`CREATE TABLE SERVERS (LOCAL TINYINT, ${COLUMNS.map((name) => `${name} INT DEFAULT 200`).join(", ")})`);
  database.exec("INSERT INTO SERVERS (LOCAL) VALUES (1), (0)");
  database.exec(sql);
  return database.prepare(`SELECT ${COLUMNS.join(", ")} FROM SERVERS`).all().map(Object.values);
}

Deno.test("the SQL sets the three kingdoms' columns and POLLTILE, and leaves linked servers alone", async () => {
  const { spawnPoints, spawnSql } = await reportOn(drawn(256, ISLAND));
  assert.equal(spawnPoints.length, 3);
  assert.deepEqual(afterRunning(spawnSql!), [[...spawnPoints.flatMap(({ x, y }) => [x, y]), 0], Array(7).fill(200)]);
});

Deno.test("a map with one good site gives it to Jenn-Kellon, sends the others there too, and says so", async () => {
  const crags = (x: number, y: number): number => 20 + 50 * ((x + y) % 2);
  const report = await reportOn(drawn(256, [48, 48, 160, 160, { height: crags }], [100, 120, 20, 20, MEADOW]));
  const [{ kingdom, x, y }, ...others] = report.spawnPoints;
  assert.deepEqual([kingdom, others], ["Jenn-Kellon", []]);
  assert.ok(x >= 102 && x < 117 && y >= 122 && y < 137);
  assert.deepEqual(afterRunning(report.spawnSql!)[0], [x, y, x, y, x, y, 0]);
  assert.match(report.findings[0].message, /no spawn point for Mol Rehan or Horde of the Summoned/);
  assert.ok(report.findings[0].edit.includes("flatten"));
});

const HOPELESS: Record<string, Patch[]> = {
  "only sea": [],
  "only steep land": [[48, 48, 160, 160, { height: (x) => 21 * x }]],
  "only a ledge on steep land": [[48, 48, 160, 160, { height: (x) => 21 * x }], [100, 100, 12, 12, MEADOW]],
  "only small islands": [[50, 50, 60, 60, MEADOW], [140, 140, 60, 60, MEADOW]],
  "only land that is awash": [ISLAND, [48, 48, 160, 160, { height: 4 }]],
  "only marsh and lava": [ISLAND, [48, 48, 160, 80, { type: GROUND.marsh }], [48, 128, 160, 80, { type: GROUND.lava }]],
  "only thorns": [ISLAND, [48, 48, 160, 160, { type: SPECIES.thorn }]],
  "land only where ships arrive": [[0, 0, 256, 40, MEADOW]],
};

for (const [name, patches] of Object.entries(HOPELESS)) {
  Deno.test(`a map with ${name} has no spawn point, and says so`, async () => {
    const report = await reportOn(drawn(256, ...patches));
    assert.deepEqual([report.spawnPoints, report.spawnSql, codes(report, "warning")[0]], [[], null, "no-spawn-site"]);
  });
}

Deno.test("on an even plain, the kingdoms start where the resources are", async () => {
  const places = [[100, 130], [400, 110], [270, 400]];
  const plenty = places.flatMap(([x, y]): Patch[] =>
    [{ height: -10 }, { type: SPECIES.oak }, { type: GROUND.clay }, { type: GROUND.tar }, { type: GROUND.rock }]
      .map((paint, i) => [x - 10 + 4 * i, y, 3, 3, { ...paint, cave: CAVE.iron }])
  );
  const { spawnPoints } = await reportOn(drawn(512, [0, 0, 512, 512, MEADOW], ...plenty));
  for (const [x, y] of places) assert.ok(spawnPoints.some((point) => Math.hypot(point.x - x, point.y - y) < 24));
});
