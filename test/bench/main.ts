// deno task bench [PART...] [--sizes 2048,8192] [--memory MIB] [--backend cpu|gpu] [--runs N]
import { parseArgs } from "node:util";
import { noise, type NoiseSettings } from "../../mod.ts";
import { contourBench } from "./contours.ts";
import { designBench } from "./designs.ts";
import { bestSeconds, pace, PACE_SAMPLES, printTable, timeCommand, type Timed } from "./measure.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: "string", default: "2048,4096,8192" },
    memory: { type: "string" },
    backend: { type: "string", default: "cpu" },
    runs: { type: "string", default: "3" },
  },
});
const runs = Number(flags.runs);
const paceSeconds = await bestSeconds(runs, pace);
const WORLD = ["--name", "Avalon", ...flags.memory ? ["--memory", flags.memory] : []];
const millions = (count: number, seconds: number) => (count / seconds / 1e6).toFixed(1);

/** The same octaves as a pace, through the public function. */
async function noiseBench() {
  const rect = { x: 0, y: 0, width: 2048, height: 2048 };
  const timed = (kind: NoiseSettings) =>
    bestSeconds(runs, () => noise(rect, { wavelength: 512, octaves: 10, ...kind }, { backend: "cpu", threads: 1 }));
  const row = (
    name: string,
    seconds: number,
  ) => [name, millions(PACE_SAMPLES, seconds), (paceSeconds / seconds).toFixed(1)];
  printTable("Noise, one thread", [
    ["", "Million samples a second", "Times as fast"],
    row("simplex-noise", paceSeconds),
    row("Terrane", await timed({})),
    row("Terrane, ridged", await timed({ ridged: true })),
    row("Terrane, warped", await timed({ warp: 0.2 })),
    row("Terrane, billow", await timed({ kind: "billow" })),
    row("Terrane, repeating", await timed({ repeat: 2048 })),
    row("Terrane, cellular", await timed({ kind: "cellular" })),
  ]);
}

async function stages() {
  const backends = await navigator.gpu?.requestAdapter() ? ["cpu", "gpu"] : ["cpu"];
  const results: Timed["result"][] = [];
  for (const backend of backends) {
    results.push((await timeCommand(runs, ["render", ...WORLD, "--backend", backend])).result);
  }
  const rate = (name: string, { stages, adapter }: typeof results[0]) => {
    const { backend, seconds } = stages.find((stage) => stage.name === name)!;
    return adapter && backend === "cpu" ? "" : millions(2048 ** 2, seconds);
  };
  printTable("Stages at 2048, million tiles a second", [
    ["Stage", ...results.map(({ adapter }) => adapter ?? "CPU")],
    ...results[0].stages.slice(1).map(({ name }) => [name, ...results.map((result) => rate(name, result))]),
  ]);
}

async function renders() {
  const rows = [];
  for (const size of flags.sizes.split(",")) {
    const { seconds, megabytes } = await timeCommand(runs, [
      "render",
      ...WORLD,
      "--size",
      size,
      "--backend",
      flags.backend,
    ]);
    const perTile = 1e9 * seconds / Number(size) ** 2;
    rows.push([size, seconds.toFixed(2), (seconds / paceSeconds).toFixed(2), perTile.toFixed(0), megabytes.toFixed(0)]);
  }
  printTable(`Whole renders, ${flags.backend}`, [["Size", "Seconds", "Paces", "ns a tile", "Peak MB"], ...rows]);
}

/** Other jobs at 2048, beside the default render. They take turns, so that a slow minute does not fall on one alone. */
async function variants() {
  const jobs = [
    "render",
    "preview",
    "render --shape continents",
    "render --shape landslide --landslide-passes 4096",
    "render --shape landslide --landslide-passes 4096 --landslide-form circles",
    "render --rivers --forest-cover 30 --ore-vein-size 12 --spawn-points",
    "render --style riverlands",
  ];
  const best = jobs.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    for (const [n, job] of jobs.entries()) {
      const { seconds } = await timeCommand(1, [...job.split(" "), ...WORLD, "--backend", flags.backend]);
      best[n] = Math.min(best[n], seconds);
    }
  }
  const rows = jobs.map((
    job,
    n,
  ) => [`\`${job}\``, ...[1, paceSeconds, best[0]].map((unit) => (best[n] / unit).toFixed(2))]);
  printTable("Other jobs at 2048", [["Command", "Seconds", "Paces", "Of the default render"], ...rows]);
}

const PARTS: Record<string, () => Promise<void>> = {
  noise: noiseBench,
  stages,
  renders,
  variants,
  designs: () => designBench(runs),
  contours: () => contourBench(runs),
};

console.log(
  `Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores. A pace is ${paceSeconds.toFixed(2)} s.`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  await PARTS[name]();
}
