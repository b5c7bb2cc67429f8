// Filled contours traced straight from simplex noise: deno run -A examples/noise_contours.ts out/contours
import { createNoise2D } from "npm:simplex-noise@4.0.3";
import { heightmaps, saveContours, traceContours } from "../mod.ts";

const [out = "out/contours"] = Deno.args;
const size = { width: 1200, height: 800 };
const interval = 20;

let state = 11;
const noise = createNoise2D(() => (state = state * 48271 % 2147483647) / 2147483647);

function height(x: number, y: number): number {
  return 70 + 170 * noise(x / 620, y / 620) + 55 * noise(x / 230, y / 230) + 12 * noise(x / 80, y / 80);
}

const map = traceContours(height, { ...size, interval, step: 2 });
await saveContours(map, `${out}/traced.svg`, { fill: true, title: "Simplex noise", force: true });

// The same ground, a pixel at a time.
await saveContours(heightmaps.create(size, height), `${out}/pixels.png`, { interval, fill: true, force: true });
