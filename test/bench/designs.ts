// What a large design adds to a render.
import type { Design, Mark } from "../../mod.ts";
import { Random } from "../../src/grid/random.ts";
import { tempFolder } from "../support.ts";
import { printTable, timeCommand, type Timed } from "./measure.ts";

const KINDS = [
  ...["land", "sea", "mountains", "lowland", "smooth", "flatten", "forest"].map((kind) => ({ kind })),
  { kind: "raise", by: 30 },
  { kind: "lower", by: 20 },
  { kind: "biome", biome: "desert" },
  { kind: "biome", biome: "meadow" },
  { kind: "ground", type: "clay" },
  { kind: "ore", ore: "gold", percent: 1 },
];

/** Short strokes of every kind of area all over the map, with a river or a road for every hundred. */
function scribbles(count: number): Design {
  const random = new Random(1);
  const marks = Array.from({ length: count }, (_, n) => {
    let [x, y] = [random.between(0.15, 0.85), random.between(0.15, 0.85)];
    const points = Array.from(
      { length: 4 },
      () => [x += random.between(-0.015, 0.015), y += random.between(-0.015, 0.015)],
    );
    if (n % 100 === 99) return { kind: n % 200 === 99 ? "road" : "river", points };
    return { ...KINDS[n % KINDS.length], points, width: random.between(0.004, 0.025) };
  });
  return { format: 1, marks: marks as unknown as Mark[] };
}

export async function designBench(runs: number) {
  using folder = tempFolder();
  Deno.writeTextFileSync(folder.file("design.json"), JSON.stringify(scribbles(2000)));
  const plain = ["render", "--name", "Avalon", "--style", "continents", "--size", "4096", "--backend", "cpu"];
  const jobs = [plain, [...plain, "--design", folder.file("design.json")]];
  const best: Timed[] = [];
  for (let run = 0; run < runs; run++) {
    for (const [n, job] of jobs.entries()) {
      const timed = await timeCommand(1, job);
      if (!(best[n]?.seconds < timed.seconds)) best[n] = timed;
    }
  }
  const secondsOf = (name: string) =>
    best.map(({ result }) => result.stages.find((stage) => stage.name === name)?.seconds.toFixed(2) ?? "");
  printTable(`2,000 marks at 4096 take ${(best[1].seconds / best[0].seconds).toFixed(2)} of the time of none`, [
    ["Step", "Seconds with none", "With 2,000"],
    ...best[1].result.stages.map(({ name }) => [name, ...secondsOf(name)]),
  ]);
}
