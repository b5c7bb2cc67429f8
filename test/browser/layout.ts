// The room that the page's parts get, on a laptop and on a phone.
import { write } from "../../src/grid/layer.ts";
import { openMesh, tileWord } from "../../src/wurm/mesh.ts";
import { CAVE, GROUND } from "../../src/wurm/tiles.ts";
import { assert, join, type Page } from "../deps.ts";
import { savePlateau } from "../publish/worlds.ts";
import { drawn, press, shows } from "../studio/browser.ts";
import { studioIn } from "../studio/support.ts";
import { tempFolder } from "../support.ts";
import { browserTest, skipSketches } from "./support.ts";

const LONG_NAME = "The_Archipelago_of_the_Seven_Kingdoms_and_their_Outer_Isles";

/** The controls that are off the screen, or have something else over their middle. */
function outOfReach(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].filter((control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const isWhole = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isOnTop = control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return !control.hidden && !(isWhole && isOnTop);
  }).map((control) => control.outerHTML)`);
}

async function assertRoom(page: Page, heights: Record<string, number>) {
  assert.deepEqual(await outOfReach(page, "#render, #standing, #panels button, header > button.icon"), []);
  const { width, height } = page.viewportSize()!;
  assert.deepEqual(await page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]"), [width, height]);
  for (const [selector, least] of Object.entries(heights)) {
    const { height } = (await page.locator(selector).boundingBox())!;
    assert.ok(height >= least, `${selector} is ${height} high at a width of ${width}`);
  }
}

browserTest("the report and the map have room, the buttons are in reach, and the legend is whole", async (browser) => {
  using temp = tempFolder();
  const world = await savePlateau(temp.file(LONG_NAME), 1024);
  // Like the one tile of snow, these are in a column that the sample of a map of 1024 passes over.
  const rare = { "top_layer.map": tileWord(GROUND.grass, 0x43, 2000), "map_cave.map": tileWord(CAVE.zinc, 0, -100) };
  for (const [file, word] of Object.entries(rare)) {
    write(openMesh(join(world, file)), { x: 1, y: 1023, width: 1, height: 1, data: Int32Array.of(word) });
  }
  await using studio = await studioIn(temp.path);
  await studio.call("open", { world: LONG_NAME });
  const marks = Array.from(
    { length: 30 },
    (_, i) => ({ kind: "raise", by: 10, width: 0.01, points: [[i / 60, 0.5]] }) as const,
  );
  await studio.call("draw", { marks });
  const { page } = browser;
  await skipSketches(page);
  await page.goto(studio.url);
  await drawn(page);
  await page.locator(".mark-list [role=option]").first().click();
  await shows(page, ".mark-editor");
  await assertRoom(page, { "#report": 230, "#map": 440, "#settings": 250 });
  assert.deepEqual(await outOfReach(page, "#actions button, #switches button, .tool-row button"), []);

  await page.getByRole("tab", { name: "Legend" }).click();
  for (const [view, type] of [["Cave", "zinc"], ["Relief", "snow"], ["Biomes", "flower 3"]]) {
    await press(page, view);
    await shows(page, "#legend li", type);
  }
  assert.deepEqual(await page.locator("#legend li").allTextContents(), ["dirt", "grass", "snow", "flower 3"]);

  await page.setViewportSize({ width: 390, height: 780 });
  await shows(page, "#left", "", false);
  await assertRoom(page, { "#map": 280 });
  assert.deepEqual(await outOfReach(page, "#menu, #switches button"), []);
  await press(page, "Menu");
  assert.deepEqual(await outOfReach(page, "#actions button"), []);
  await page.keyboard.press("Escape");
  for (const [panel, selector] of [["Settings panel", "#left"], ["Report panel", "#right"]]) {
    await press(page, panel);
    await assertRoom(page, { [selector]: 280, "#map": 160 });
  }
  assert.deepEqual(browser.errors, []);
});
