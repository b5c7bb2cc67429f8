// The 3D view in a real browser.
import { saveWorld } from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT, smallWorld } from "../folder/worlds.ts";
import { press, shows } from "../studio/browser.ts";
import { studioIn } from "../studio/support.ts";
import { tempFolder } from "../support.ts";
import { browserTest } from "./support.ts";

browserTest("the 3D view draws a world and walks on its mesh, or says that it needs WebGL", async (browser) => {
  using folder = tempFolder();
  // It rises to the east, by 0.3 m a tile.
  const world = smallWorld();
  world.heights.set(world.heights.map((_, i) => 100 + 3 * (i & 255)));
  await saveWorld(world, folder.path, LIGHT);
  await using studio = await studioIn(folder.path);
  const { page, errors } = browser;
  const still = page.locator('#walk[aria-busy="false"][data-triangles]');
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewportSize({ width: 640, height: 420 });
  await page.goto(studio.url);

  await page.evaluate(`{
      const { prototype } = HTMLCanvasElement, { getContext } = prototype;
      prototype.getContext = function (kind) { return kind === "2d" ? getContext.call(this, kind) : null; };
    }`);
  await press(page, "3D");
  await page.getByText("The 3D view needs WebGL").waitFor();
  assert.deepEqual(requests.filter((url) => url.endsWith("/view.js")), []);

  await page.reload();
  await press(page, "Walk");
  assert.ok(Number(await still.getAttribute("data-triangles")) > 8000);
  assert.ok(requests.some((url) => url.endsWith("/view.js")));
  await page.mouse.move(0, 0);
  await page.keyboard.down("ArrowUp");
  const tile = page.locator("#readout dd", { hasText: /^\d+, \d+$/ });
  await tile.waitFor();
  await page.keyboard.up("ArrowUp");
  // It walks due north, and so stays on one column of tiles, whose east side is 0.3 m above its west.
  const ground = (100 + 3 * parseInt((await tile.textContent())!)) / 10;
  const eye = parseFloat((await page.locator("#walk-height").textContent())!) - ground;
  assert.ok(eye > 1.64 && eye < 2.06, `the eye is ${eye} m above the tile's corner`);

  // Escape removes the marker, and then leaves, as the key of a view does.
  await page.keyboard.press("m");
  await page.locator("#marker").waitFor();
  await page.keyboard.press("Escape");
  await shows(page, "#marker", "", false);
  await shows(page, "#walk");
  await page.keyboard.press("Escape");
  await shows(page, "#walk", "", false);
  await press(page, "3D");
  await page.keyboard.press("3");
  await shows(page, "#walk", "", false);
  await shows(page, '#views [aria-pressed="true"]', "Topography");

  assert.deepEqual(errors, []);
});
