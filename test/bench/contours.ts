import { contours, generate, heightmaps, traceContours } from "../../mod.ts";
import { d3Contours } from "../packages.ts";
import { seededNoise } from "../contours/geometry.ts";
import { bestSeconds, printTable } from "./measure.ts";

const SIZE = { width: 2048, height: 2048 };

/** Both sides start from the same array, and end with polygons that have their holes. */
async function againstD3(runs: number) {
  const { heights: data } = await generate({ mapName: "Avalon", mapSize: SIZE.width });
  // Avalon is about 4000 from its lowest to its highest, which makes 15 levels.
  const ours = () => contours({ ...SIZE, data }, { interval: 260 });
  const levels = (await ours()).contours.map(({ height }) => height);
  const theirs = d3Contours().size([SIZE.width, SIZE.height]).thresholds(levels);
  const rival = await bestSeconds(runs, () => theirs(data));
  const own = await bestSeconds(runs, ours);
  printTable(`Vector contours of a 2048 world at ${levels.length} levels`, [
    ["", "Seconds", "Of d3-contour's time"],
    ["d3-contour", rival.toFixed(2), 1],
    ["Terrane", own.toFixed(2), (own / rival).toFixed(2)],
  ]);
}

async function tracing(runs: number) {
  const noise = seededNoise(1);
  const rows = [];
  let calls = 0;
  const heightAt = (x: number, y: number) => (calls++, noise(x / 256, y / 256));
  const ways = {
    "Every pixel, then marching squares": () => contours(heightmaps.create(SIZE, heightAt), { interval: 2 }),
    "Tracing": () => traceContours(heightAt, { ...SIZE, levels: [0] }),
  };
  for (const [name, work] of Object.entries(ways)) {
    calls = 0;
    const seconds = await bestSeconds(runs, work);
    rows.push([name, seconds.toFixed(2), (calls / runs / SIZE.width / SIZE.height).toFixed(3)]);
  }
  printTable("One level of noise in a 2048 frame", [["", "Seconds", "Calls a pixel"], ...rows]);
}

export async function contourBench(runs: number) {
  await againstD3(runs);
  await tracing(runs);
}
