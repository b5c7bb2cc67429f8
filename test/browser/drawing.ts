// Drawing a design in the studio.
import { render } from "../../mod.ts";
import type { Mark } from "../../src/design/marks.ts";
import { assert } from "../deps.ts";
import { meshSums } from "../folder/worlds.ts";
import { drawn, press, shows } from "../studio/browser.ts";
import { HTML_NAME, studioIn } from "../studio/support.ts";
import { tempFolder } from "../support.ts";
import { clickAt, dragThrough, drawIsland, expectMarks, pickTool, setFields } from "./gestures.ts";
import { browserTest, skipSketches } from "./support.ts";

browserTest("a user draws an island with the mouse, changes their mind, saves and renders", async (browser) => {
  using temp = tempFolder();
  await using first = new AsyncDisposableStack();
  const studio = first.use(await studioIn(temp.path));
  const { page } = browser;
  await studio.call("edit", { values: { style: "continents", mapSize: "256", heightSeed: "1" } });
  await page.goto(studio.url);
  await drawn(page);
  const sketches = await skipSketches(page);

  const island = await drawIsland(page);
  const [sea, land, range, desert, spawn] = island;
  const coordinates = (await expectMarks(studio, island)).flatMap(({ points }) => points.flat());
  assert.deepEqual(coordinates, coordinates.map((at) => Number(at.toFixed(4))));
  assert.ok(sketches.count > 0, "a stroke asks for a new sketch");
  await page.keyboard.press("Control+y");
  await expectMarks(studio, [...island, { kind: "sea", points: [[0.5, 0.2], [0.5, 0.8]], width: 0.1 }]);
  await press(page, "Undo");

  await pickTool(page, "River");
  await clickAt(page, [0.5, 0.5], [0.5, 0.5]);
  await page.getByText("A river needs two points or more.").waitFor();

  await page.keyboard.press("Escape");
  await clickAt(page, [0.65, 0.6]);
  await dragThrough(page, [0.65, 0.6], [0.6, 0.5]);
  await setFields(page, "#marks", { name: HTML_NAME, biome: "marsh", width: 900 });
  await press(page, "Move down");
  await page.locator("#marks").getByRole("option", { name: HTML_NAME }).waitFor();
  const marsh = { ...desert, name: HTML_NAME, biome: "marsh", points: [[0.57, 0.5]] } as Mark;
  await expectMarks(studio, [sea, land, marsh, range, spawn]);
  await page.keyboard.press("Delete");
  await expectMarks(studio, [sea, land, range, spawn]);

  // With Space held, a tool pans and draws nothing.
  await pickTool(page, "Land");
  await page.locator("#map").hover();
  await page.keyboard.down("Space");
  await dragThrough(page, [0.5, 0.5], [0.55, 0.5]);
  await page.keyboard.up("Space");
  await page.keyboard.press("Control+z");
  await expectMarks(studio, [sea, land, marsh, range, spawn]);
  assert.deepEqual(browser.errors, []);

  // What is saved outlasts a restart, and is the same world in the studio and outside it.
  await press(page, "Save");
  await page.locator("dialog input").press("Enter");
  await page.locator("#log", { hasText: "Saved" }).waitFor({ state: "attached" });
  await page.goto("about:blank");
  await first.disposeAsync();
  await using again = await studioIn(temp.path);
  await page.goto(again.url);
  await expectMarks(again, [sea, land, marsh, range, spawn]);
  await press(page, "Render Map");
  await shows(page, "#outcome", "Rendered");
  await render(temp.file("mapgen.properties"), { out: temp.file("outside"), backend: "cpu", threads: 1, pictures: [] });
  assert.deepEqual(meshSums(temp.file("outside")), meshSums(temp.file("maps", "1")));
});
