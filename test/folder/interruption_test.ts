import { inspect, openWorld, render, saveWorld } from "../../mod.ts";
import { exists } from "../../src/base/files.ts";
import { openWorkshop } from "../../src/pipeline/workshop.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert, join } from "../deps.ts";
import { cli, cliCommand, QUICK, ROOT, tempFolder } from "../support.ts";
import {
  copyFolder,
  LIGHT,
  meshSums,
  namesIn,
  poke,
  refusal,
  said,
  saveSmall,
  smallWorld,
  snapshot,
} from "./worlds.ts";

const QUICK_FLAGS = ["--name=Quick", "--size=256", "--backend=cpu", "--threads=1", "--pictures=none"];

function posixTest(name: string, fn: () => Promise<void>): void {
  Deno.test({ name, fn, ignore: Deno.build.os === "windows" });
}

/** Whether the child was killed, as against finishing. */
async function killed(...args: string[]): Promise<boolean> {
  const { code, signal, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", join(ROOT, "test", "folder", "killed_save.ts"), ...args],
  }).output();
  assert.ok(code === 0 || signal === "SIGKILL", new TextDecoder().decode(stderr));
  return code !== 0;
}

/** What every run does first. */
async function recover(out: string): Promise<void> {
  using workshop = await openWorkshop(resolveSettings(QUICK), { ...LIGHT, out }, ["checks"]);
  await workshop.run.step("checks", (engine) => workshop.folder.recover(engine));
}

for (const played of [false, true]) {
  posixTest(
    `a kill between any two moves of the swap leaves no mix of ${played ? "a played" : "our"} world`,
    async () => {
      using temp = tempFolder();
      const fresh = await saveSmall(temp.file("new"), 200);
      const states: string[] = [];
      await saveSmall(temp.file("old"));
      if (played) poke(temp.file("old", "flags.map"), 1, 1, 7);
      const old = meshSums(temp.file("old"));

      for (let n = 1, dead = true; dead; n++) {
        const out = temp.file(String(n));
        copyFolder(temp.file("old"), out);
        dead = await killed("save", out, String(n));
        const state = !exists(join(out, "top_layer.map")) ? "named" : meshSums(out)[0] === old[0] ? "old" : "new";
        states.push(state);
        if (state === "named") {
          const { ok, findings } = await inspect(out);
          assert.deepEqual([ok, findings.map(({ code }) => code)], [false, ["interrupted-save"]]);
          assert.throws(() => openWorld(out), refusal(/was stopped/));
        } else assert.deepEqual(meshSums(out), state === "old" ? old : fresh);

        await recover(out);
        assert.deepEqual(meshSums(out), state === "old" ? old : fresh);
        assert.deepEqual(namesIn(join(out, ".terrane")), ["lock", "record.json"]);
        const backups = namesIn(out).filter((name) => name.startsWith("backup-"));
        assert.deepEqual(backups.map((name) => meshSums(join(out, name))), played && state !== "old" ? [old] : []);
        // The record has kept up: the files are still known for ours.
        if (state !== "old") assert.deepEqual(await saveSmall(out, 200), fresh);
      }
      assert.deepEqual(states, ["old", "old", ...Array(9).fill("named"), "new", "new"]);
    },
  );
}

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

  using _held = await openWorkshop(resolveSettings(QUICK), { ...LIGHT, out: temp.path }, ["checks"]);
  const { code, stderr } = await cli(["render", "--out=.", ...QUICK_FLAGS], temp.path);
  assert.match(stderr, /another run is writing/);
  assert.equal(code, 2);
});
