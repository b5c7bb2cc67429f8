// The 3D view in a real browser.
import { saveWorld } from "../../mod.ts";
import { MOST_PLANT_TRIANGLES } from "../../src/studio/page/walk/species.ts";
import { assert } from "../deps.ts";
import { LIGHT, smallWorld } from "../folder/worlds.ts";
import { programTest, tempFolder } from "../support.ts";
import { openBrowser, press, SOFTWARE_WEBGL } from "./browser.ts";
import { studioIn } from "./support.ts";

programTest(
  "the 3D view draws a world and walks on its mesh, or says that it needs WebGL",
  "chromium",
  async (path) => {
    using folder = tempFolder();
    // It rises to the east, and is 48.4 m high all along the middle.
    const world = smallWorld();
    world.heights.set(world.heights.map((_, i) => 100 + 3 * (i & 255)));
    await saveWorld(world, folder.path, LIGHT);
    await using studio = await studioIn(folder.path);
    await using browser = await openBrowser(path, SOFTWARE_WEBGL);
    const { page, errors } = browser;
    const still = page.locator('#walk[aria-busy="false"][data-triangles]');
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setViewportSize({ width: 960, height: 400 });
    await page.goto(studio.url);

    await page.evaluate("void (HTMLCanvasElement.prototype.getContext = () => null)");
    await press(page, "3D");
    await page.getByText("The 3D view needs WebGL").waitFor();
    assert.deepEqual(requests.filter((url) => url.includes("three")), []);

    await page.reload();
    await press(page, "Walk");
    assert.ok(Number(await still.getAttribute("data-triangles")) > 8000);
    await page.mouse.move(0, 0);
    await page.keyboard.down("ArrowUp");
    await page.locator("#readout").getByText("484", { exact: true }).waitFor();
    await page.keyboard.up("ArrowUp");
    assert.equal(await page.locator("#walk-height").textContent(), "50.1 m");

    const corners = await page.evaluate<number>(`import("/walk/plants.ts").then(({ FORMS }) =>
    Math.max(...Object.values(FORMS).map((form) => form.getAttribute("position").count)))`);
    assert.equal(corners / 3, MOST_PLANT_TRIANGLES);
    assert.deepEqual(errors, []);
  },
);
