import { generate, inspect, openWorld, render, saveWorld, type SettingsInput } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { LIGHT } from "../../folder/worlds.ts";
import { QUICK, tempFolder } from "../../support.ts";
import { assertSameArrays, namesIn } from "../../worlds.ts";
import { drawn, MEADOW } from "../playability/support.ts";

/** A plain, so that there are sites whatever the shape. */
const PLAIN = { kind: "flatten", points: [[0.5, 0.5]], width: 0.5, height: 30 } as const;
const FOUND: SettingsInput = { ...QUICK, design: { format: 1, marks: [PLAIN] } };
const PLACED: SettingsInput = {
  ...QUICK,
  starterSupplies: true,
  design: { format: 1, marks: [PLAIN, { kind: "spawn", points: [[0.5, 0.5]] }] },
};

function spawnsFilesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => name.startsWith("spawns"));
}

Deno.test("render, generate and inspect agree on a world whose spawn points were placed", async () => {
  using temp = tempFolder();
  const { playability, highest, landPercent, size } = await render(PLACED, { ...LIGHT, out: temp.path });
  assert.deepEqual(playability!.spawnPoints.map(({ x, y }) => [x, y]), Array(3).fill([size / 2, size / 2]));
  const seen = await inspect(temp.path, { threads: 1 });
  assert.deepEqual([seen.ok, seen.playability, seen.highest, seen.landPercent], [
    true,
    playability,
    highest,
    landPercent,
  ]);
  const made = await generate(PLACED, { backend: "cpu", threads: 1 });
  assertSameArrays(openWorld(temp.path).read(), made);

  await render(FOUND, { ...LIGHT, out: temp.path });
  assert.deepEqual(spawnsFilesIn(temp.path), []);
});

Deno.test("a user's spawns.json is kept, and inspect reads ours beside it", async () => {
  using temp = tempFolder();
  Deno.writeTextFileSync(temp.file("spawns.json"), "mine");
  const { playability } = await render(PLACED, { ...LIGHT, out: temp.path });
  assert.deepEqual((await inspect(temp.path, { threads: 1 })).playability, playability);
  await saveWorld(drawn(256), temp.path, LIGHT);
  assert.deepEqual(spawnsFilesIn(temp.path), ["spawns.json"]);
  assert.equal(Deno.readTextFileSync(temp.file("spawns.json")), "mine");
});

Deno.test("a spawns.json that is damaged, or has a point that is not dry, is ignored with a note", async () => {
  using temp = tempFolder();
  await saveWorld(drawn(256, [48, 48, 160, 160, MEADOW]), temp.path, LIGHT);
  const withPoint = (x: number) => JSON.stringify({ format: 1, spawns: [{ kingdom: "Mol Rehan", x, y: 100 }] });
  const inspected = (text: string) => {
    Deno.writeTextFileSync(temp.file("spawns.json"), text);
    return inspect(temp.path, { threads: 1 });
  };
  const { spawnSql, findings } = (await inspected(withPoint(99))).playability!;
  assert.match(spawnSql!, /JENNX = 99,.*MOLX = 99,/);
  assert.match(findings[0].message, /no spawn point for Jenn-Kellon or Horde/);

  const reasons = {
    "{": /not JSON/,
    "null": /must be an object like { format, spawns }/,
    [withPoint(99).replace("]", ', { "kingdom": "Mol Rehan", "x": 80, "y": 90 }]')]:
      /2 points for Mol Rehan, \(99, 100\) and \(80, 90\)/,
    [withPoint(99).replace('"y"', '"x": 80,\n"y"')]: /spawns\.json:1: the key "x" is given twice/,
    [withPoint(99.5)]: /spawns\[0\]\.x must be a whole number/,
    '{"format": 2}': /newer Terrane/,
    [withPoint(10)]: /\(10, 100\), is not on dry ground/,
    [withPoint(999)]: /not on dry ground/,
  };
  for (const [text, reason] of Object.entries(reasons)) {
    const { ok, findings, playability } = await inspected(text);
    assert.match(findings.find(({ code }) => code === "unusable-spawns")!.message, reason);
    assert.deepEqual([ok, playability!.spawnPoints.length], [true, 3]);
  }
});
