// The studio as its user meets it: the command, and a real browser.
import type { Point, Rect } from "../../src/grid/rect.ts";
import { TILE_TYPES, tileName } from "../../src/wurm/tiles.ts";
import { assert, join, type Page } from "../deps.ts";
import { meshSums, saveSmall } from "../folder/worlds.ts";
import { drawn, press, shows } from "../studio/browser.ts";
import { ENDLESS_VALUES, HTML_NAME, studioIn, studioProcess, VALUES_1024 } from "../studio/support.ts";
import { QUICK_1024, ROOT, tempFolder } from "../support.ts";
import { hashes, sharedWorld } from "../worlds.ts";
import { browserTest, lacks, skipSketches } from "./support.ts";

async function type(page: Page, name: string, text: string) {
  await page.locator("#search").fill(name);
  await page.locator(`#setting-${name}`).fill(text);
}

function zoomOf(page: Page): Promise<number> {
  return page.evaluate("JSON.parse(sessionStorage.place).zoom");
}

interface Picture {
  src: string;
  getBoundingClientRect(): Rect;
}

/** The tile that is drawn at a point of the screen, going by where the browser has put the finest pictures. */
async function tileDrawnAt(page: Page, view: string, { x, y }: Point) {
  // All in one go, since the page removes pictures when it likes.
  const boxes = await page.locator(`.leaflet-tile[src*="/${view}/1/"]`).evaluateAll((pictures: Picture[]) =>
    pictures.map((picture) => {
      const { x, y, width } = picture.getBoundingClientRect();
      return { src: picture.src, left: x, top: y, side: width };
    })
  );
  const box = boxes.find(({ left, top, side }) => [x - left, y - top].every((offset) => offset >= 0 && offset < side));
  assert.ok(box, `no picture of ${view} is at ${x}, ${y}`);
  const [column, row] = box.src.split("/").slice(-2).map(Number);
  const pixelsPerTile = box.side / 512;
  return {
    x: 512 * column + (x - box.left) / pixelsPerTile,
    y: 512 * row + (y - box.top) / pixelsPerTile,
    pixelsPerTile,
  };
}

/** What the marker should say, straight from the bytes of a 1024 world. */
function factsInFiles(folder: string, x: number, y: number) {
  const [top, rock, cave] = ["top_layer.map", "rock_layer.map", "map_cave.map"]
    .map((name) => new DataView(Deno.readFileSync(join(folder, name)).buffer, 1024));
  const at = 4 * (1024 * y + x);
  const [nw, ne, sw, se] = [0, 4, 4096, 4100].map((step) => top.getInt16(at + step + 2));
  const { name, kind } = TILE_TYPES[top.getUint8(at)]!;
  return [
    `${x}, ${y}`,
    1023 - y,
    `${4 * x}, ${4 * y} m`,
    nw + 500,
    nw,
    `${name} ${kind}`.replace(/ ground$/, ""),
    nw - rock.getInt16(at + 2),
    Math.max(Math.abs(nw - ne), Math.abs(ne - se), Math.abs(se - sw), Math.abs(sw - nw)),
    tileName(cave.getUint8(at)).replace(/^wall$/, "none"),
  ].map(String);
}

browserTest("a user changes settings, previews, renders, and finds a tile's numbers", async (browser) => {
  using temp = tempFolder();
  await using studio = await studioProcess(["-A", join(ROOT, "cli.ts"), "studio"], temp.path);
  const { page } = browser;
  const world = temp.file("maps", "Quick");
  // The smallest map has the quickest sketches.
  await studio.call("edit", { values: { mapSize: "256" } });
  await page.goto(studio.url);
  await drawn(page);

  await page.locator("#welcome button", { hasText: "highlands" }).click();
  await shows(page, '#setting-style [aria-pressed="true"]', "highlands");
  await page.locator("#welcome").getByRole("button", { name: "classic" }).click();

  await type(page, "oreIron", "60");
  await type(page, "oreRocksalt", "45");
  await shows(page, ".field:has(#setting-oreRocksalt)", "at most 100");
  await press(page, "Reset oreRocksalt");
  await type(page, "oreIron", "");
  await shows(page, "#error-oreIron", "must be a number");
  await press(page, "Settings panel");
  await page.locator(".messages").getByRole("button", { name: "Go to oreIron" }).click();
  await press(page, "Reset oreIron");

  await type(page, "erosionIterations", "lots");
  await page.locator("#error-erosionIterations", { hasText: /must be a whole number .* got "lots"/ }).waitFor();
  assert.ok(await page.locator("#render").isDisabled());
  const { mapSize, ...typed } = VALUES_1024;
  for (const [name, text] of Object.entries(typed)) await type(page, name, text);
  // A name is the seed only if none is stated, and naming the world has stated the one that it had.
  await page.locator("#search").fill("heightSeed");
  await press(page, "Reset heightSeed");
  await page.locator("#search").clear();
  await page.locator("#setting-mapSize").selectOption(mapSize!);
  await page.locator("#title", { hasText: /^Quick1024 × 1024$/ }).waitFor();
  assert.equal(await page.locator(".field.changed").count(), 4);

  await press(page, "Quick Map");
  await shows(page, "#outcome", "Previewed Quick");
  await drawn(page, (await studio.shown()).id);
  await press(page, "Render Map");
  await shows(page, "#outcome", "Rendered Quick");
  await drawn(page, (await studio.shown()).id);
  assert.deepEqual(hashes(world), hashes((await sharedWorld(QUICK_1024)).folder));
  await shows(page, "#target", "replaces maps/Quick");
  await shows(page, "#report", "Findings");
  const { playability } = (await studio.call("report", { map: (await studio.shown()).id }))!;
  assert.equal(playability!.spawnPoints.length, 3);
  assert.deepEqual(await page.locator(".pin.spawn").allTextContents(), playability!.spawnPoints.map((p) => p.kingdom));
  await press(page, "Spawns");
  assert.ok(await page.locator("#welcome").isHidden());

  const point = { x: 620, y: 330 };
  const zoom = async () => {
    const before = await tileDrawnAt(page, "relief", point);
    const zoomed = await page.locator(".leaflet-proxy").getAttribute("style");
    await page.mouse.wheel(0, -120);
    await page.locator(`.leaflet-proxy:not([style="${zoomed}"])`).waitFor({ state: "attached" });
    await drawn(page, "relief");
    const after = await tileDrawnAt(page, "relief", point);
    assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 4, "the wheel zooms toward the pointer");
    return after.pixelsPerTile / before.pixelsPerTile;
  };
  await page.mouse.move(point.x, point.y);
  const slow = await zoom();
  await page.keyboard.down("Shift");
  const fast = await zoom();
  await page.keyboard.up("Shift");
  assert.ok(slow > 1 && fast > 2 * slow, `${slow} times, and with Shift ${fast}`);

  // To the middle of the tile, where rounding cannot matter.
  const under = await tileDrawnAt(page, "relief", point);
  const [x, y] = [under.x, under.y].map(Math.floor);
  point.x = Math.round(point.x + (x + 0.5 - under.x) * under.pixelsPerTile);
  point.y = Math.round(point.y + (y + 0.5 - under.y) * under.pixelsPerTile);
  for (const view of ["Height", "Topography", "Biomes", "Cave", "Relief"]) {
    await press(page, view);
    await drawn(page, view.toLowerCase());
    const here = await tileDrawnAt(page, view.toLowerCase(), point);
    assert.deepEqual([here.x, here.y].map(Math.floor), [x, y], `${view} keeps the place`);
    await page.mouse.click(point.x, point.y, { button: "right" });
    for (const id of ["#marker", "#readout"]) {
      await page.locator(`${id} dd`, { hasText: new RegExp(`^${x}, ${y}$`) }).waitFor();
      assert.deepEqual(await page.locator(`${id} dd`).allTextContents(), factsInFiles(world, x, y), view);
    }
    await page.mouse.click(point.x, point.y, { button: "right" });
    await page.locator("#marker").waitFor({ state: "detached" });
  }

  await page.keyboard.press("f");
  await page.locator("#map:not(.close-up)").waitFor();
  await page.locator("#grid-cells").fill("5");
  await page.keyboard.press("Enter");
  assert.equal((await page.locator("path.grid").getAttribute("d"))!.match(/M/g)!.length, 2 * 6);
  assert.equal(await page.locator("#cells text").last().textContent(), "E5");

  await page.mouse.move(point.x, point.y);
  const whole = await zoomOf(page);
  for (const key of "++") await page.locator("#map").press(key);
  await page.waitForFunction((least) => JSON.parse(sessionStorage.place).zoom > least, whole + 1.9);
  await page.keyboard.press("ArrowRight");
  await drawn(page, "relief");
  await page.keyboard.press("m");
  const marker = (await page.locator(".crosshair").boundingBox())!;
  assert.ok(Math.abs(marker.x + marker.width / 2 - point.x) < 4, "M marks what the keys brought under the pointer");

  await page.setViewportSize({ width: 600, height: 420 });
  await page.locator("#left").waitFor({ state: "hidden" });
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 600);
  await page.keyboard.press("f");
  await page.waitForFunction((most) => JSON.parse(sessionStorage.place).zoom < most, whole - 1.1);

  assert.deepEqual([browser.errors, [...browser.origins]], [[], [new URL(studio.url).origin]]);
  assert.deepEqual(await studio.stop(), { code: 0, stderr: "" });
});

browserTest("a name of HTML stays text, force is asked for, and a render outlives a reload", async (browser) => {
  using temp = tempFolder();
  const world = temp.file("maps", HTML_NAME);
  const sums = await saveSmall(world);
  await using studio = await studioIn(temp.path);
  const { page } = browser;
  await studio.call("edit", { values: { ...ENDLESS_VALUES, mapName: HTML_NAME } });
  await studio.call("save", { file: HTML_NAME, replace: false });
  await page.goto(studio.url);
  await page.getByRole("tab", { name: "Log" }).click();
  for (const selector of ["#title", "#file", "#target", "#log"]) await shows(page, selector, HTML_NAME);
  for (const dialog of ["Open world", "Load", "Command line"]) {
    await press(page, dialog);
    await shows(page, "dialog", "<img src=x");
    await page.keyboard.press("Escape");
  }

  await press(page, "Render Map");
  await shows(page, "dialog", HTML_NAME);
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal((await studio.status()).job!.state, "refused", "Enter does not force");
  await press(page, "Render Map");
  await press(page, "Replace it");
  await shows(page, "#stage", "rock erosion");

  await page.keyboard.press("5");
  await drawn(page, "cave");
  await page.reload();
  await shows(page, "#stage", "rock erosion");
  await drawn(page, "cave");
  assert.equal(await page.locator("#setting-mapName").inputValue(), HTML_NAME);
  await press(page, "Cancel");
  await shows(page, "#outcome", "Cancelled");
  assert.deepEqual(meshSums(world), sums);

  await press(page, "Pick a seed");
  const choice = page.locator(".seeds button").nth(4);
  const seed = await choice.textContent();
  await choice.click();
  assert.equal(await page.locator("#setting-heightSeed").inputValue(), seed);
  await shows(page, '#kinds [aria-pressed="true"]', "Sketch");
  await press(page, "Save");
  await page.locator("dialog input").press("Enter");
  await shows(page, "#file:not(:has(.badge))", HTML_NAME);
  assert.match(Deno.readTextFileSync(temp.file(`${HTML_NAME}.properties`)), new RegExp(`^heightSeed=${seed}$`, "m"));

  assert.equal(await page.locator('img[src="x"], marquee').count(), 0);
  assert.deepEqual(browser.errors, []);
});

browserTest("rivers can be asked for on measured ground", async ({ page }) => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  await studio.call("edit", { values: { style: "continents", heightmap: "place.tif" } });
  await skipSketches(page);
  await page.goto(studio.url);
  await shows(page, "body", "Ground in metres gets none");
  await page.locator("#setting-rivers").uncheck();
  const asked = page.waitForResponse((response) =>
    response.url().endsWith("/api/change") && response.request().postDataJSON().changes.rivers === "true"
  );
  await page.locator("#setting-rivers").check();
  await asked;
  await lacks(page, "body", "Ground in metres gets none");
  assert.equal((await studio.call("form", {})).values.rivers, "true");
});
