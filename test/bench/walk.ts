// deno run -A test/bench/walk.ts WORLD [CHROMIUM]
// How soon the 3D view shows a world, and the most triangles that it draws from orbit, on foot and in flight.
import { drawn, openBrowser, press, SOFTWARE_WEBGL } from "../studio/browser.ts";
import { studioProcess } from "../studio/support.ts";
import { bestSeconds, printTable } from "./measure.ts";

const [world, chromium = "/usr/bin/chromium"] = Deno.args;
if (!world) throw new Error("name a world folder: the larger, the more telling");

await using studio = await studioProcess(["-A", import.meta.resolve("../../cli.ts"), "studio", world], ".");
await using browser = await openBrowser(chromium, SOFTWARE_WEBGL);
const { page } = browser;
const { size } = await studio.shown();
const timed = async (work: () => unknown) => (await bestSeconds(1, work)).toFixed(2);
const settled = () => page.locator('#walk[aria-busy="false"][data-triangles]').waitFor();

async function hold(key: string, milliseconds: number) {
  await page.keyboard.press(key, { delay: milliseconds });
  await settled();
}

await page.goto(studio.url);
await drawn(page);
await page.evaluate(`{
  const view = document.querySelector("#walk");
  globalThis.most = 0;
  new MutationObserver(() => most = Math.max(most, view.dataset.triangles))
    .observe(view, { attributeFilter: ["data-triangles"] });
}`);

const first = await timed(async () => {
  await press(page, "3D");
  await page.locator("#walk[data-triangles]").waitFor();
});
const detailed = await timed(settled);
await press(page, "Walk");
await settled();
for (let turn = 0; turn < 2; turn++) await hold("Shift+ArrowRight", 150);
await press(page, "Fly");
for (let climb = 0; climb < 2; climb++) await hold("Shift+KeyE", 250);

printTable(`The 3D view of a world of ${size}, with software WebGL on ${navigator.hardwareConcurrency} cores`, [
  ["Seconds to the first frame", "Seconds more to full detail", "Most triangles in a frame"],
  [first, detailed, await page.evaluate<number>("most")],
]);
