import { DatabaseSync } from "node:sqlite";
import { InputError } from "../../mod.ts";
import { readDatabase, withDatabase } from "../../src/wurm/database.ts";
import { assert } from "../deps.ts";
import { namesIn, refusal, snapshot } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";

const rows = (count: number, letter: string) =>
  `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
   INSERT INTO t SELECT printf('%.700c', '${letter}') FROM n;`;
const WAL = "PRAGMA journal_mode = WAL;";
/** A cache of one page makes it write to the disk before it ends. */
const UNFINISHED = `PRAGMA cache_size = 1; BEGIN; UPDATE t SET a = replace(a, 'a', 'x'); ${rows(80, "y")}`;

/** What a server has done to a table of 40 a's, and the letters that are then committed. */
const STATES = {
  "nothing beside it": ["", "a40"],
  "a log": [`${WAL} ${rows(30, "b")} ${rows(5, "c")}`, "a40 b30 c5"],
  "a log that has been emptied": [`${WAL} ${rows(30, "b")} PRAGMA wal_checkpoint(TRUNCATE)`, "a40 b30"],
  "a log begun again": [`${WAL} ${rows(60, "b")} PRAGMA wal_checkpoint; DELETE FROM t WHERE rowid = 99`, "a40 b59"],
  "a log that shrinks it": [`${WAL} DELETE FROM t WHERE rowid > 3; VACUUM`, "a3"],
  "a log with an unfinished end": [`${WAL} ${rows(30, "b")} ${UNFINISHED}`, "a40 b30"],
  "a journal": [`PRAGMA synchronous = FULL; ${UNFINISHED}`, "a40"],
  "a journal that was never synced": [UNFINISHED, "a40"],
  "a spent journal": [`PRAGMA journal_mode = PERSIST; ${rows(2, "b")}`, "a40 b2"],
};

function letters(database: DatabaseSync) {
  assert.equal(database.prepare("PRAGMA integrity_check").get()!.integrity_check, "ok");
  const query = "SELECT substr(a, 1, 1) || count(*) AS count FROM t GROUP BY substr(a, 1, 1)";
  return database.prepare(query).all().map(({ count }) => count).join(" ");
}

function serverAt(path: string, sql: string) {
  const database = new DatabaseSync(path);
  database.exec(`PRAGMA synchronous = OFF; CREATE TABLE t (a); ${rows(40, "a")} ${sql}`);
  return database;
}

for (const [state, [sql, committed]] of Object.entries(STATES)) {
  Deno.test(`a database with ${state} is read in memory as SQLite reads a copy, and no file changes`, async () => {
    using temp = tempFolder();
    using spare = tempFolder();
    using _running = serverAt(temp.file("a.db"), sql);
    const before = snapshot(temp.path);
    assert.equal(await readDatabase(temp.file("a.db"), { unknown: "" }, letters), committed);
    assert.equal(await readDatabase(temp.file("a.db"), { unknown: "", spare: spare.path }, letters), committed);
    assert.deepEqual([snapshot(temp.path), namesIn(spare.path)], [before, []]);
  });
}

Deno.test("a log counts up to where it is torn, and a file that is no database is refused", async () => {
  using temp = tempFolder();
  using _running = serverAt(temp.file("a.db"), STATES["a log"][0]);
  Deno.copyFileSync(temp.file("a.db"), temp.file("b.db"));
  const log = Deno.readFileSync(temp.file("a.db-wal"));
  const read = () => readDatabase(temp.file("b.db"), { unknown: "what it has" }, letters);
  for (
    const [torn, committed] of [
      [log.subarray(0, -1), "a40 b30"],
      [log.with(-9, ~log.at(-9)!), "a40 b30"],
      [log.with(9, 1), "a40"],
      [log.subarray(0, 20), "a40"],
    ] as const
  ) {
    Deno.writeFileSync(temp.file("b.db-wal"), torn);
    assert.equal(await read(), committed);
  }
  for (const [text, cause] of [["", /what it has: it is empty/], ["text ".repeat(200), /not a database/]] as const) {
    Deno.writeTextFileSync(temp.file("b.db"), text);
    await assert.rejects(read(), refusal(cause));
  }
});

Deno.test("a full disk is not blamed on the database, however the statement was run", async () => {
  const fill = "INSERT INTO T VALUES (zeroblob(100000))";
  for (const isPrepared of [false, true]) {
    const work = withDatabase(":memory:", "it is bad", (database) => {
      database.exec("CREATE TABLE T (A); PRAGMA max_page_count = 3");
      return isPrepared ? database.prepare(fill).run() : database.exec(fill);
    });
    await assert.rejects(work, (error: Error) => !(error instanceof InputError) && /disk is full/.test(error.message));
  }
  await assert.rejects(withDatabase(":memory:", "it is bad", (database) => database.exec(fill)), {
    name: "InputError",
    message: "it is bad: no such table: T",
  });
});
