// Drawing a design in the studio.
import { render } from "../../mod.ts";
import type { DesignPoint, Mark } from "../../src/design/marks.ts";
import { assert } from "../deps.ts";
import { meshSums } from "../folder/worlds.ts";
import { drawn, press, shows } from "../studio/browser.ts";
import { HTML_NAME, studioIn } from "../studio/support.ts";
import { run, tempFolder } from "../support.ts";
import {
  chooseField,
  clickAt,
  dragThrough,
  drawIsland,
  drawMark,
  expectMarks,
  pickTool,
  screenOf,
  setFields,
} from "./gestures.ts";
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

/** Landforms and works, with numbers of every sort. Its last road and its last spawn are out at sea. */
const PASSES: Mark[] = [
  { kind: "land", points: [[0.1, 0.15], [0.7, 0.15], [0.7, 0.8], [0.1, 0.8]] },
  { kind: "mountains", points: [[0.15, 0.5], [0.65, 0.5]], width: 0.1, height: 0.5 },
  { kind: "plateau", points: [[0.15, 0.2], [0.4, 0.2], [0.3, 0.4]], height: 900 },
  { kind: "canyon", points: [[0.35, 0.35], [0.25, 0.15]], width: 0.03 },
  { kind: "volcano", points: [[0.85, 0.7]], width: 0.2, height: 1500, forSize: 2048, crater: "lake" },
  { kind: "lake", points: [[0.55, 0.25]], width: 0.08 },
  { kind: "cliffs", points: [[0.1, 0.2], [0.1, 0.45]], width: 0.08 },
  { kind: "beach", points: [[0.2, 0.8], [0.6, 0.8]], width: 0.06 },
  { kind: "river", points: [[0.4, 0.6], [0.4, 0.8]], width: 0.005 },
  { kind: "tunnel", points: [[0.55, 0.6], [0.55, 0.4]], for: "boats" },
  { kind: "mine", points: [[0.2, 0.6]] },
  { kind: "road", points: [[0.6, 0.7], [0.9, 0.3]], lanes: 3, crossing: "bridge" },
  { kind: "spawn", points: [[0.9, 0.45]], kingdom: "Jenn-Kellon" },
];

browserTest("the mouse alone draws a design, which renders as its command does, with remarks", async (browser) => {
  using temp = tempFolder();
  await using studio = await studioIn(temp.path);
  const { page } = browser;
  await studio.call("edit", { values: { style: "continents", mapSize: "256", heightSeed: "1" } });
  await page.goto(studio.url);
  await drawn(page);
  await skipSketches(page);

  await pickTool(page, "Start from all sea");
  for (const mark of PASSES) await drawMark(page, mark);
  const drawing: Mark[] = [{ kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]] }, ...PASSES];

  // A road half drawn outlasts other tools and a render.
  const withRoad = (...points: DesignPoint[]) => [...drawing, { ...PASSES.at(-2), lanes: 1, points } as Mark];
  const [a, b, c, d]: DesignPoint[] = [[0.2, 0.7], [0.3, 0.75], [0.5, 0.7], [0.6, 0.65]];
  await pickTool(page, "Road");
  await clickAt(page, a);
  await pickTool(page, "Hand");
  await pickTool(page, "Road");
  await clickAt(page, b);
  await chooseField(page, "lanes", "1");
  await pickTool(page, "Lake");
  await expectMarks(studio, withRoad(a, b));

  await press(page, "Command line");
  await page.locator("dialog").getByRole("button", { name: "Save" }).click();
  const command = await page.locator("dialog pre").textContent();
  await page.locator("dialog").getByRole("button", { name: "Cancel" }).click();
  await page.locator("#render").click();
  await shows(page, "#outcome", "Rendered");
  const script = `deno() { "$DENO" "$@"; }; ${command} --out=outside --backend=cpu --threads=1`;
  await run("sh", ["-c", script], temp.path, { DENO: Deno.execPath() });
  assert.deepEqual(meshSums(temp.file("outside")), meshSums(temp.file("maps", "1")));

  // The button and the key both take back a click of it, and once it is finished, the whole.
  await drawn(page, (await studio.shown()).id);
  await pickTool(page, "Road");
  await clickAt(page, c, d);
  await expectMarks(studio, withRoad(a, b, c, d));
  await press(page, "Undo");
  await expectMarks(studio, withRoad(a, b, c));
  await page.keyboard.press("Control+z");
  await expectMarks(studio, withRoad(a, b));
  await press(page, "Finish");
  await press(page, "Undo");
  await expectMarks(studio, drawing);

  // A remark is in the list and on the map. It follows its mark through the list, and goes when the mark is changed.
  await shows(page, "#mark-13", "is moved");
  await page.locator("#mark-12", { hasText: "No road was laid" }).click();
  await press(page, "Move down");
  await shows(page, "#mark-11", "No road was laid");
  await shows(page, ".mark-editor", "No road was laid");
  await page.mouse.move(...(await screenOf(page))([0.75, 0.5]));
  await shows(page, "#map .card", "No road was laid");
  await setFields(page, "#marks", { crossing: "ford" });
  await shows(page, "#marks", "No road was laid", false);

  // Backspace in a menu or a field is not for the mark. Ctrl+Z there is, unless something has been typed.
  for (const control of ['[name="crossing"]', '[name="lanes"] + select', '[name="name"]']) {
    for (const key of ["Backspace", "Delete"]) await page.locator(`#marks ${control}`).press(key);
  }
  await shows(page, '#mark-11[aria-selected="true"]', "Road");
  await page.keyboard.press("Control+z");
  await shows(page, "#mark-11", "No road was laid");
  assert.deepEqual(browser.errors, []);
});
