import { inspect, render, saveWorld } from "../../mod.ts";
import { CHOICES } from "../../src/pipeline/choice.ts";
import { openFolderRun } from "../../src/pipeline/folder_run.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert, join } from "../deps.ts";
import { cli, cliCommand, QUICK, ROOT, tempFolder } from "../support.ts";
import { killed, posixTest } from "./kills.ts";
import { LIGHT, meshSums, namesIn, refusal, said, saveSmall, smallWorld, snapshot } from "./worlds.ts";

const QUICK_FLAGS = ["--name=Quick", "--size=256", "--backend=cpu", "--threads=1", "--pictures=none"];

posixTest("a render killed at any stage leaves the old world, and the next run clears up", async () => {
  using temp = tempFolder();
  const old = await saveSmall(temp.path);
  for (const stage of ["shape", "biomes", "saving"]) {
    assert.ok(await killed("render", temp.path, stage), stage);
    assert.deepEqual(meshSums(temp.path), old);
    assert.ok((await inspect(temp.path, LIGHT)).ok);
  }
  await saveSmall(temp.path, 200);
  assert.deepEqual(namesIn(temp.file(".terrane")), ["lock", "record.json"]);
});

posixTest("the run that finishes an interrupted swap says so", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  assert.ok(await killed("save", temp.path, "5"));
  assert.match(said(await saveWorld(smallWorld(), temp.path, LIGHT)), /An earlier run was stopped/);
});

posixTest("Ctrl-C leaves the folder as it was", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const before = snapshot(temp.path);
  const child = cliCommand(["render", "--out=.", ...QUICK_FLAGS, "--erosion-iterations=10000"], temp.path).spawn();
  let log = "";
  let sent = false;
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    if (sent || !(log += text).includes("shape")) continue;
    child.kill("SIGINT");
    sent = true;
  }
  await child.stdout.cancel();
  assert.equal((await child.status).code, 130);
  assert.deepEqual(snapshot(temp.path), before);
});

posixTest("a write that the system refuses leaves the folder as it was", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const before = snapshot(temp.path);
  const args = [Deno.execPath(), "run", "-A", "--quiet", join(ROOT, "cli.ts"), "render", "--out=.", ...QUICK_FLAGS];
  const { code, stderr } = await new Deno.Command("sh", {
    args: ["-c", 'trap "" XFSZ; ulimit -f 250; exec "$@"', "sh", ...args],
    cwd: temp.path,
  }).output();
  assert.match(new TextDecoder().decode(stderr), /error: .*too large/i);
  assert.equal(code, 1);
  assert.deepEqual(snapshot(temp.path), before);
});

Deno.test("a disk that fills part way through the tiles leaves the folder as it was", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const before = snapshot(temp.path);
  const { prototype } = Deno.FsFile;
  const { writeSync } = prototype;
  let room = 400_000;
  prototype.writeSync = function (bytes: Uint8Array): number {
    if (room === 0) throw new Error("No space left on device");
    const written = writeSync.call(this, bytes.subarray(0, room));
    room -= written;
    return written;
  };
  try {
    await assert.rejects(saveSmall(temp.path, 200), /No space left/);
  } finally {
    prototype.writeSync = writeSync;
  }
  assert.deepEqual(snapshot(temp.path), before);
});

Deno.test("a second run into a folder is refused, from this process or another, and spoils nothing", async () => {
  using temp = tempFolder();
  const first = render(QUICK, { ...LIGHT, out: temp.path });
  await assert.rejects(render({ ...QUICK, heightSeed: 2 }, { ...LIGHT, out: temp.path }), refusal(/another run/));
  await first;
  assert.ok((await inspect(temp.path, LIGHT)).ok);

  using _held = await openFolderRun(resolveSettings(QUICK), { ...LIGHT, out: temp.path }, CHOICES.pictures);
  const { code, stderr } = await cli(["render", "--out=.", ...QUICK_FLAGS], temp.path);
  assert.match(stderr, /another run is writing/);
  assert.equal(code, 2);
});
