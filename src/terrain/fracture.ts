// Random vertical noise, strongest on the peaks. The twin of shaders/fracture.wgsl.
import shader from "../../shaders/fracture.wgsl" with { type: "text" };
import { clamp } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { diceKey, roll } from "../grid/dice.ts";
import { rowsOf } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const FRACTURE_SETTINGS = [
  "mapHeight",
  "fractureSeed",
  "moreLand",
  "erosionFracture",
  "heightMapPeaks",
] as const;
export type FractureSettings = Only<typeof FRACTURE_SETTINGS>;

interface Fracture {
  rock: Layer<"i32">;
  key: number;
  /** Where the peaks band starts. */
  peaks: number;
  /** The whole width of the noise in that band, and below it. */
  strong: number;
  weak: number;
  floor: number;
  ceiling: number;
}

function fracture(
  cells: Int32Array,
  x: number,
  y: number,
  { key, peaks, strong, weak, floor, ceiling }: Fracture,
): void {
  for (let i = 0; i < cells.length; i++) {
    const span = cells[i] >= peaks ? strong : weak;
    const shift = roll(key, x + i, y) % span - (span >> 1);
    cells[i] = clamp(cells[i] + shift, floor, ceiling);
  }
}

export const fractureStage: Stage<Fracture> = {
  module: import.meta.url,
  name: "fracture",
  start: (job) => (chunk) => {
    const rock = read(job.rock, chunk);
    for (const [row, y] of rowsOf(rock)) fracture(row, rock.x, y, job);
    write(job.rock, rock);
  },
  onGpu: ({ rock, key, peaks, strong, weak, floor, ceiling }, chunk) => ({
    shader,
    dispatches: ["fracture"],
    params: Int32Array.of(key, peaks, strong, weak, floor, ceiling),
    window: read(rock, chunk),
    output: rock,
  }),
};

/** Fractures the rock in place. */
export async function fractureRock(
  engine: Engine,
  rock: Layer<"i32">,
  settings: FractureSettings,
): Promise<void> {
  if (settings.erosionFracture === 0) return;
  const ceiling = settings.mapHeight * ROCK_UNIT;
  const span = (strength: number): number => Math.ceil(settings.erosionFracture * strength * ROCK_UNIT);
  const job: Fracture = {
    rock,
    key: diceKey(settings.fractureSeed, "fracture"),
    peaks: Math.ceil(ceiling * (100 - settings.heightMapPeaks) / 100),
    strong: span(5),
    weak: span(0.5),
    floor: settings.moreLand ? -WALL : 0,
    ceiling,
  };
  await engine.sweep(fractureStage, job, rock, { share: 1 });
}
