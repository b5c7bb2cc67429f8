// deno run -A test/bench/studio.ts WORLD [CHROMIUM]
// How soon the studio shows a world, its memory while the world is explored, and how soon it sketches a shape.
import { SETTINGS } from "../../src/settings/table.ts";
import type { Status } from "../../src/studio/protocol.ts";
import { VIEWS } from "../../src/api/scene_views.ts";
import type { Page } from "../deps.ts";
import { drawn, openBrowser } from "../studio/browser.ts";
import { studioProcess } from "../studio/support.ts";
import { bestSeconds, printTable } from "./measure.ts";

const [world, chromium = "/usr/bin/chromium"] = Deno.args;
if (!world) throw new Error("name a world folder: the larger, the more telling");

const timed = async (work: () => unknown) => (await bestSeconds(1, work)).toFixed(2);

/** Zooms in step by step, and at each step drags the map around in every view. */
async function explore(page: Page, size: number) {
  for (let side = 512; side < size; side *= 2) {
    await page.keyboard.press("+");
    for (const [i, view] of Object.keys(VIEWS).entries()) {
      await page.keyboard.press(String(i + 1));
      await drawn(page, view);
      for (const [dx, dy] of [[300, 0], [0, 250], [-300, 0], [0, -250]]) {
        await page.mouse.move(700 - dx, 400 - dy);
        await page.mouse.down();
        await page.mouse.move(700 + dx, 400 + dy, { steps: 2 });
        await page.mouse.up();
        await drawn(page, view);
      }
    }
  }
}

await using browser = await openBrowser(chromium);
const { page } = browser;

/** From the command to a screen full of the map. */
async function firstScreen() {
  await page.goto("about:blank");
  const started = performance.now();
  const studio = await studioProcess(["-A", import.meta.resolve("./metered_cli.ts"), "studio", world], ".");
  await page.goto(studio.url, { waitUntil: "commit" });
  await drawn(page);
  return Object.assign(studio, { seconds: ((performance.now() - started) / 1000).toFixed(2) });
}

const starts = [];
for (let run = 0; run < 2; run++) {
  await using studio = await firstScreen();
  starts.push(studio.seconds);
}
await using studio = await firstScreen();
const { size } = await studio.shown();

let pictures = 0;
page.on("requestfinished", (request) => pictures += +request.url().includes("/tiles/"));
await explore(page, size);

const sketches = [];
for (const style of SETTINGS.style.choices) {
  const row: string[] = [style];
  for (const mapSize of ["1024", "4096", "32768"]) {
    const before = (await studio.status()).maps.sketch?.id;
    const asked = studio.call("sketch", { values: { mapName: "Avalon", style, mapSize } });
    const isNew = ({ maps }: Status) => maps.sketch?.id !== before;
    row.push(await timed(async () => drawn(page, (await studio.status(isNew)).maps.sketch!.id)));
    await asked;
  }
  sketches.push(row);
}
await page.close();
const megabytes = Number(/peak (\d+)/.exec((await studio.stop()).stderr)![1]) / 1e6;

printTable(`The studio on a world of ${size}, ${navigator.hardwareConcurrency} cores`, [
  ["Seconds to the first screen, three starts", "Pictures while panning", "Peak MB"],
  [[...starts, studio.seconds].join(", "), pictures, megabytes.toFixed(0)],
]);
printTable("Seconds until a sketch is on the screen", [["Style", "1024", "4096", "32768"], ...sketches]);
