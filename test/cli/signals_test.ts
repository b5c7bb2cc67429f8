import { heightmaps } from "../../mod.ts";
import { assert } from "../deps.ts";
import { saveSmall, snapshot } from "../folder/worlds.ts";
import { cliCommand, gridOf, tempFolder } from "../support.ts";

const SETTINGS = ["--name=A", "--size=2048", "--backend=cpu"];

/** Each has many small chunks, so that the signal comes long before the end. */
const CASES: [Deno.Signal, string[]][] = [
  ["SIGHUP", ["render", ...SETTINGS]],
  ["SIGINT", ["preview", ...SETTINGS]],
  ["SIGTERM", ["init", "--template=t.png", "--palette=p.gpl", ...SETTINGS]],
  ["SIGINT", ["inspect", "world", "--out=pictures"]],
  ["SIGHUP", ["export", "world", "--out=export", "--size=2048"]],
];

for (const [signal, args] of CASES) {
  Deno.test(`${signal} stops ${args[0]}, which leaves nothing`, { ignore: Deno.build.os === "windows" }, async () => {
    using temp = tempFolder();
    if (args.includes("world")) await saveSmall(temp.file("world"));
    const before = snapshot(temp.path);
    const child = cliCommand([...args, "--threads=1", "--chunk-size=8"], temp.path).spawn();
    let log = "";
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
      if (log === "") child.kill(signal);
      log += text;
    }
    await child.stdout.cancel();
    assert.match(log, /Stopped\.\n$/);
    assert.equal((await child.status).code, 130);
    assert.deepEqual(snapshot(temp.path), before);
  });
}

Deno.test("a signal arrives while a picture is being read", async () => {
  using temp = tempFolder();
  await heightmaps.write(gridOf(1024, 1024, (x, y) => x + y), temp.file("a.png"));
  const stop = new AbortController();
  const onProgress = ({ fraction }: { fraction: number }) => fraction === 0 && setTimeout(() => stop.abort());
  await assert.rejects(heightmaps.read(temp.file("a.png"), { signal: stop.signal, onProgress }), {
    name: "AbortError",
  });
});
