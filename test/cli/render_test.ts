import { assert } from "../deps.ts";
import { cli, cliCommand, QUICK, tempFolder } from "../support.ts";
import { flagsOf, hashes, namesIn, quickHashes } from "../worlds.ts";

/** Spares the search for a GPU, and a thread. */
const LIGHT = ["--backend=cpu", "--threads=1"];

const properties = (settings: object): string => Object.entries(settings).map((entry) => entry.join("=")).join("\n");

Deno.test("render makes the library's world in maps/<name>, with progress on stderr and a summary on stdout", async () => {
  using temp = tempFolder();
  const { code, stdout, stderr } = await cli(["render", ...flagsOf(QUICK), "--backend", "cpu"], temp.path);
  assert.equal(code, 0, stderr);
  assert.deepEqual(hashes(temp.file("maps", "Quick")), await quickHashes());
  const rows = [/^Rendered Quick/, /Seed +78394829/, /Backend +CPU/, /Land +[\d.]+%/, /Highest +\d+/, /ore +[\d.]+ s/];
  for (const row of [...rows, /11 files in maps.Quick/]) assert.match(stdout, row);
  assert.match(stdout, /For spawn points and a playability report: terrane inspect maps.Quick\n$/);
  assert.doesNotMatch(stderr, /playability/);
  assert.match(stderr, /^ *\d+% biomes, \d+ s left$/m);
  assert.ok(!stderr.includes("\r"), "a log gets no bar");
});

Deno.test("a summary has any spawn points, the serious findings, and a command in which a folder's name stays text", async () => {
  using temp = tempFolder();
  const settings = { ...QUICK, spawnPoints: true, oreIron: 0, oreTin: 0 };
  const args = ["render", ...flagsOf(settings), ...LIGHT, "--pictures=none", "--out", "my $HOME"];
  const { code, stdout, stderr } = await cli(args, temp.path);
  assert.equal(code, 0, stderr);
  const [, x, y] = /Mol Rehan +(\d+) +(\d+)/.exec(stdout)!;
  assert.ok(stdout.includes(`SPAWNPOINTMOLX = ${x}, SPAWNPOINTMOLY = ${y},`));
  assert.match(stdout, /warning: Players can get no iron/);
  assert.doesNotMatch(stdout, /no tin/);
  assert.match(stdout, /terrane inspect 'my \$HOME'\n$/);
});

Deno.test("flags beat mapgen.properties, which is never written, and --json --quiet prints the result", async () => {
  using temp = tempFolder();
  const text = properties({ ...QUICK, erosionIterations: 9, oreIrn: 2 });
  Deno.writeTextFileSync(temp.file("mapgen.properties"), text);
  const args = ["render", "--erosion-iterations=1", "--out=.", "--pictures=heightmap", "--json", "--quiet"];
  const { code, stdout, stderr } = await cli([...args, ...LIGHT], temp.path);
  assert.equal(code, 0, stderr);
  assert.deepEqual(hashes(temp.path), await quickHashes());
  assert.equal(Deno.readTextFileSync(temp.file("mapgen.properties")), text);

  const warning = 'mapgen.properties:9: "oreIrn" is not a setting and is ignored (did you mean oreIron?)';
  const { name, seed, messages } = JSON.parse(stdout);
  assert.deepEqual([name, seed, messages[0]], ["Quick", "78394829", { kind: "warning", text: warning }]);
  assert.ok(stderr.includes(`warning: ${warning}\n`));
  assert.doesNotMatch(stderr, /%|This needs/);
});

Deno.test("the command at the top of rendered.properties renders the world again", async () => {
  using temp = tempFolder();
  await cli(["render", ...flagsOf(QUICK), "--name=", "--seed", "-5", "--pictures=heightmap", ...LIGHT], temp.path);
  const folder = temp.file("maps", "-5");
  const first = hashes(folder);
  const command = /from here: terrane (.*)/.exec(Deno.readTextFileSync(`${folder}/rendered.properties`))![1];
  const { code, stdout, stderr } = await cli([...command.split(" "), "--pictures=heightmap", ...LIGHT], folder);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /Seed +-5\n/);
  assert.deepEqual(hashes(folder), first);
});

Deno.test("every mistake in a file and in the flags is listed at once, before any work", async () => {
  using temp = tempFolder();
  Deno.writeTextFileSync(temp.file("bad.properties"), "# comment\nmapSize=3000\noreIron=99.9\nmoreLand=maybe\n");
  const { code, stdout, stderr } = await cli(["render", "bad", "--name=a/b", "--sise", "4", "--threads=0"], temp.path);
  assert.deepEqual([code, stdout, namesIn(temp.path)], [2, "", ["bad.properties"]]);
  assert.deepEqual(stderr.trimEnd().split("\n"), [
    "error: bad.properties:2: mapSize must be a power of two from 256 to 32768, got 3000 (try 2048 or 4096)",
    'error: bad.properties:4: moreLand must be true or false, got "maybe"',
    'error: --name must be one plain folder name, got "a/b" (no slashes or control characters)',
    "error: --sise is not a flag of this command (did you mean --size?)",
    "error: --threads must be a whole number from 1 to 256, got 0",
    "error: bad.properties:3: oreIron is 99.9, but the ores must add up to at most 100, and they come to 101.6",
  ]);
});

Deno.test("a settings file that is named but missing is an error", async () => {
  using temp = tempFolder();
  assert.deepEqual(await cli(["render", "nope"], temp.path), {
    code: 2,
    stdout: "",
    stderr: "error: nope: no such file\n",
  });
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  Deno.test(`${signal} stops a render, which tidies up`, { ignore: Deno.build.os === "windows" }, async () => {
    using temp = tempFolder();
    const args = ["render", ...flagsOf(QUICK), "--erosion-iterations=10000", ...LIGHT];
    const child = cliCommand(args, temp.path).spawn();
    let stderr = "";
    let sent = false;
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
      stderr += text;
      if (sent || !stderr.includes("% rock erosion")) continue;
      child.kill(signal);
      sent = true;
    }
    assert.deepEqual([(await child.status).code, await new Response(child.stdout).text()], [130, ""]);
    assert.match(stderr, /\nStopped\.\n$/);
    assert.doesNotMatch(stderr, /fracture/);
    assert.deepEqual(namesIn(temp.path), []);
  });
}
