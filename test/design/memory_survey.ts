// Large and malformed designs against --memory, each in a process of its own.
import type { Mark } from "../../mod.ts";
import { MIB } from "../../src/base/text.ts";
import { Random } from "../../src/grid/random.ts";
import { assert, join } from "../deps.ts";
import { ROOT, tempFolder } from "../support.ts";
import { designOf } from "./support.ts";

/** Renders at 256 with a design, given as pieces of text, and asserts that the process kept to `memory`. */
async function renderWithin(memory: number, ...pieces: string[]) {
  using folder = tempFolder();
  for (const piece of pieces) Deno.writeTextFileSync(folder.file("d.json"), piece, { append: true });
  const command = "render --style continents --seed 1 --size 256 --backend cpu --design d.json --out world --memory";
  const cli = join(ROOT, "test", "bench", "metered_cli.ts");
  const args = ["run", "-A", cli, ...command.split(" "), String(memory)];
  const { code, stderr: log } = await new Deno.Command(Deno.execPath(), { args, cwd: folder.path }).output();
  const stderr = new TextDecoder().decode(log);
  const peak = Math.ceil(Number(/peak (\d+)/.exec(stderr)![1]) / MIB);
  console.log(`${peak} MiB of ${memory}`);
  assert.ok(peak <= memory, `${peak} MiB of ${memory}`);
  return { code, stderr };
}

const random = new Random(1);
const anywhere = () => [random.between(0.2, 0.8), random.between(0.2, 0.8)] as const;

Deno.test("a river of 10,000 points all over the map is made within 256 MiB", async () => {
  const river: Mark = { kind: "river", points: Array.from({ length: 10000 }, anywhere) };
  assert.equal((await renderWithin(256, JSON.stringify(designOf(river)))).code, 0);
});

Deno.test("20,000 marks are refused at 256 MiB, and are made within the memory that the refusal asks for", async () => {
  const kinds = [{ kind: "land" }, { kind: "raise", by: 1 }, { kind: "forest" }, {
    kind: "ore",
    ore: "tin",
    percent: 1,
  }];
  const marks = Array.from({ length: 20000 }, (_, n) => (
    { ...kinds[n % kinds.length], width: 0.01, points: Array(4).fill(anywhere()) }
  ));
  const text = JSON.stringify({ format: 1, marks });
  const [, needed] = /memory must be at least (\d+)/.exec((await renderWithin(256, text)).stderr)!;
  assert.equal((await renderWithin(Number(needed), text)).code, 0);
});

Deno.test("a malformed design of 30 MiB is refused within 256 MiB", async () => {
  const filled = (piece: string) => Array<string>(480).fill(piece.repeat(65536 / piece.length));
  const cases = [
    [filled("["), "", /nested more than 32 deep/],
    [filled("{},"), "{}]}", /may have 20000 marks/],
    [['{ "', ...filled("\\n")], '": 1 }]}', /far too long/],
    [filled(" "), "]", /is not JSON/],
  ] as const;
  for (const [middle, end, message] of cases) {
    const { code, stderr } = await renderWithin(256, '{ "format": 1, "marks": [', ...middle, end);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
});
