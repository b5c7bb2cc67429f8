// What the benchmarks share. Times on a shared machine vary widely, so each figure is the best of a few runs, and is
// set beside a baseline from the same run.
import { createNoise2D } from "npm:simplex-noise@4.0.3";

export async function bestSeconds(runs: number, work: () => unknown) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

export const PACE_SAMPLES = 10 * 2048 * 2048;

/** One pace of work: ten octaves of the simplex-noise package over 2048 × 2048, on one thread. */
export function pace() {
  const noise = createNoise2D();
  const heights = new Float32Array(2048 * 2048);
  const addOctave = (frequency: number, amplitude: number) => {
    for (let y = 0; y < 2048; y++) {
      for (let x = 0; x < 2048; x++) heights[y * 2048 + x] += amplitude * noise(x * frequency, y * frequency);
    }
  };
  for (let octave = 0; octave < 10; octave++) addOctave(2 ** octave / 512, 2 ** -octave);
}

export function printTable(title: string, rows: (string | number)[][]) {
  const line = (cells: (string | number)[]) => `| ${cells.join(" | ")} |`;
  console.log(
    [`\n## ${title}\n`, line(rows[0]), line(rows[0].map(() => "---")), ...rows.slice(1).map(line)].join("\n"),
  );
}

export interface Timed {
  seconds: number;
  megabytes: number;
  result: { adapter?: string; stages: { name: string; backend: string; seconds: number }[] };
}

/** The fastest of some runs of the command line, each a new process that writes into an empty folder. */
export async function timeCommand(runs: number, args: string[]): Promise<Timed> {
  const timed: Timed[] = [];
  for (let run = 0; run < runs; run++) {
    // Beside the project, because the system's temporary folder is often memory.
    const folder = Deno.makeTempDirSync({ dir: ".", prefix: "bench-" });
    const start = performance.now();
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", import.meta.resolve("./metered_cli.ts"), ...args, "--out", "world", "--json", "--quiet"],
      cwd: folder,
    }).output();
    const seconds = (performance.now() - start) / 1000;
    const log = new TextDecoder().decode(stderr);
    Deno.removeSync(folder, { recursive: true });
    if (!success) throw new Error(log);
    const megabytes = Number(/peak (\d+)/.exec(log)![1]) / 1e6;
    timed.push({ seconds, megabytes, result: JSON.parse(new TextDecoder().decode(stdout)) });
  }
  return timed.sort((a, b) => a.seconds - b.seconds)[0];
}
