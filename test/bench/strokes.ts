// deno run -A test/bench/strokes.ts [SIZE…]
// How soon a thread with its cache filled answers a stroke, in its own processor time, and how well the sketch agrees with the render.
import process from "node:process";
import type { Mark, SettingValues } from "../../mod.ts";
import { SETTINGS } from "../../src/settings/table.ts";
import { coast, sketch } from "../../src/api/sketch.ts";
import { HARBOUR, landAgreement } from "../studio/sketches.ts";
import { printTable } from "./measure.ts";

const sizes = Deno.args.length > 0 ? Deno.args.map(Number) : [512, 1024, 4096, 32768];
/** A larger world takes too long to render for a comparison. */
const LARGEST_RENDER = 4096;

const STROKES: Record<string, (east: number) => Mark> = {
  land: (east) => ({ kind: "land", points: [[east, 0.3], [0.88, 0.5]], width: 0.06 }),
  mountains: (east) => ({ kind: "mountains", points: [[east - 0.6, 0.6], [0.3, 0.7]], width: 0.08 }),
  raise: (east) => ({ kind: "raise", by: 200, points: [[east - 0.4, 0.5]], width: 0.06 }),
  river: (east) => ({ kind: "river", points: [[east - 0.5, 0.4], [0.12, 0.5]] }),
  biome: (east) => ({ kind: "biome", biome: "desert", points: [[east - 0.5, 0.6]], width: 0.15 }),
};

function processorSeconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

/** Seconds until bare ground, if it is shown, and until the finished sketch. */
async function answer(given: SettingValues, shown?: string) {
  const started = processorSeconds();
  const first = await coast(given, { knownKey: shown });
  const toCoast = processorSeconds() - started;
  await sketch(given, {});
  return { key: first?.key ?? shown, toCoast: first && toCoast, toSketch: processorSeconds() - started };
}

const median = (seconds: number[]) => seconds.toSorted((a, b) => a - b)[seconds.length >> 1].toFixed(2);

const times = [];
for (const mapSize of sizes) {
  const drawn = (...more: Mark[]): SettingValues => (
    { mapName: "Harbour", style: "continents", mapSize, design: { format: 1, marks: [...HARBOUR, ...more] } }
  );
  const row: (string | number)[] = [mapSize];
  for (const stroke of Object.values(STROKES)) {
    let { key } = await answer(drawn());
    const answers = [];
    for (const east of [0.78, 0.79, 0.8, 0.81, 0.82]) {
      answers.push(await answer(drawn(stroke(east)), key));
      key = answers.at(-1)!.key;
    }
    const coasts = answers.flatMap(({ toCoast }) => toCoast ?? []);
    row.push(`${coasts.length > 0 ? median(coasts) : "–"}, ${median(answers.map(({ toSketch }) => toSketch))}`);
  }
  times.push(row);
}
printTable("Seconds from a stroke to bare ground, and to the sketch", [["Size", ...Object.keys(STROKES)], ...times]);

const rendered = sizes.filter((size) => size <= LARGEST_RENDER);
const agreements = [];
if (rendered.length === 0) Deno.exit();
for (const style of SETTINGS.style.choices) {
  const row: string[] = [style];
  for (const mapSize of rendered) row.push((await landAgreement({ mapName: "Avalon", style, mapSize })).toFixed(1));
  agreements.push(row);
}
printTable("Percent of the map on whose land and sea the sketch and the render agree", [
  ["Style", ...rendered],
  ...agreements,
]);
