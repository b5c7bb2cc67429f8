import { DatabaseSync } from "node:sqlite";
import { publish } from "../../mod.ts";
import { assert, join } from "../deps.ts";
import { killed, posixTest } from "../folder/kills.ts";
import { namesIn, refusal, snapshot } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";
import { addDatabases, savePlateau, siteDataIn } from "./worlds.ts";

const PASSWORD = "sesame-3f9a";

/** The files in a folder, at any depth, that hold the password or a database's header. */
function leaksIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    if (isDirectory) return leaksIn(path);
    const text = new TextDecoder("latin1").decode(Deno.readFileSync(path));
    return [PASSWORD, "SQLite format 3", "CREATE TABLE"].some((secret) => text.includes(secret)) ? path : [];
  });
}

/** A server that is running, so that its password and its latest name are in the log alone. */
async function runServer(folder: string) {
  addDatabases(await savePlateau(folder));
  const login = new DatabaseSync(join(folder, "sqlite", "wurmlogin.db"));
  login.exec(`PRAGMA journal_mode = WAL; ALTER TABLE SERVERS ADD INTRASERVERPASSWORD;
    UPDATE SERVERS SET INTRASERVERPASSWORD = '${PASSWORD}', MAPNAME = '1798704000000'`);
  return login;
}

Deno.test("no byte of a database is in or beside a site while it is made, and its title is never a seed", async () => {
  using temp = tempFolder();
  const [world, root] = [temp.file("world"), temp.file("www")];
  using _server = await runServer(world);
  const before = snapshot(world);
  assert.equal(leaksIn(world).length, 3);
  Deno.mkdirSync(root);

  // Whatever is written is there at the end, or just before something is removed.
  const leaks: string[] = [];
  const look = () => leaks.push(...leaksIn(root));
  const { removeSync } = Deno;
  Deno.removeSync = (path, options) => (look(), removeSync(path, options));
  try {
    await publish(world, { out: join(root, "site"), onProgress: look });
  } finally {
    Deno.removeSync = removeSync;
  }
  assert.deepEqual([...leaks, ...leaksIn(root)], []);
  assert.deepEqual(snapshot(world), before);
  assert.equal(siteDataIn(join(root, "site")).title, "World map");
});

posixTest("a publish that is killed leaves no byte of a database", async () => {
  using temp = tempFolder();
  using _server = await runServer(temp.file("world"));
  assert.ok(await killed("publish", temp.file("www", "site"), "terrain", temp.file("world")));
  assert.match(namesIn(temp.file("www", "site"))[0], /^\.terrane-.*\.part$/);
  assert.deepEqual(leaksIn(temp.file("www")), []);
});

Deno.test("even a publish that is refused removes the databases that an earlier release left", async () => {
  using temp = tempFolder();
  const [world, out] = [await savePlateau(temp.file("world")), temp.file("www", "site")];
  for (const folder of [join(out, ".terrane-1a.part"), temp.file("www", ".terrane-2b.part")]) {
    Deno.mkdirSync(folder, { recursive: true });
    for (const name of ["lock", "wurmlogin.db"]) Deno.writeTextFileSync(join(folder, name), PASSWORD);
  }
  Deno.writeTextFileSync(join(out, "index.html"), "");
  await assert.rejects(publish(world, { out }), refusal(/index.html already exists/));
  assert.deepEqual(leaksIn(temp.file("www")), []);

  await assert.rejects(publish(world, { out: temp.path }), refusal(/holds a world, and a site is for all to see/));
  const server = addDatabases(join(out, "server"));
  await assert.rejects(publish(world, { out, server, force: true }), refusal(/holds a world/));
});

Deno.test("a world whose ore follows from its name is said to be so", async () => {
  using temp = tempFolder();
  /** It stops at the first picture, by when all has been said. */
  async function warningsFor(settings: string) {
    Deno.writeTextFileSync(temp.file("Ys", "rendered.properties"), `mapName=Ys\nmapSize=256\n${settings}`);
    const stop = new AbortController();
    const texts: string[] = [];
    await assert.rejects(
      publish(temp.file("Ys"), {
        out: temp.file("site"),
        server: temp.file("server"),
        signal: stop.signal,
        onProgress: ({ stage }) => stage === "heights" && stop.abort(),
        onMessage: ({ text }) => texts.push(text),
      }),
      { name: "AbortError" },
    );
    return texts.join("\n");
  }
  await savePlateau(temp.file("Ys"));
  addDatabases(temp.file("server"), { login: "UPDATE SERVERS SET MAPNAME = 'Ys'" });
  assert.match(await warningsFor(""), /ore follows from its name.*--ore-seed/);
  assert.equal(await warningsFor("oreSeed=81723"), "");
});
