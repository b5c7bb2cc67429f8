// The open project in a real browser: the ways in which work could be lost, or one world taken for another.
import { render } from "../../src/api/render.ts";
import { assert, join } from "../deps.ts";
import { meshSums, saveSmall } from "../folder/worlds.ts";
import { press, shows } from "../studio/browser.ts";
import { QUICK_VALUES, studioIn } from "../studio/support.ts";
import { tempFolder } from "../support.ts";
import { clickAt, pickTool } from "./gestures.ts";
import { browserTest, holds, lacks, save, set } from "./support.ts";

const FILE = `# An evening's notes\r\nmine=1\r\nheightSeed = 222  # lucky\r\n` +
  Object.entries(QUICK_VALUES).map(([name, value]) => `${name}=${value}\r\n`).join("");

browserTest("the settings, the design and the world stay one project", async (browser) => {
  using temp = tempFolder(), theirs = tempFolder();
  const file = temp.file("mapgen.properties"), world = temp.file("maps", "Quick");
  const renderOutside = (values: object, out: string) =>
    render([file, values], { out, backend: "cpu", threads: 1, pictures: [] });
  Deno.writeTextFileSync(file, FILE);
  await renderOutside({ heightSeed: 333 }, world);
  await using stack = new AsyncDisposableStack();
  let studio = stack.use(await studioIn(temp.path));
  const { page } = browser;
  const context = page.context();
  const errors: unknown[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  await page.goto(studio.url);

  // A world of other settings is told of, and not replaced unasked.
  await shows(page, "#differences", "heightSeed (333 there, 222 here)");
  await page.locator("#render").dblclick();
  await shows(page, "dialog", "made with other settings");
  await page.keyboard.press("Escape");
  await press(page, "Use the world's settings");
  await holds(page, { heightSeed: "333" }, 0);
  assert.equal(await page.locator("#notices .error").count(), 0, "a double click is one click");

  // Two tabs edit at once, over one lasting connection, which passes on when its tab closes.
  const other = await context.newPage();
  let streams = 0;
  other.on("request", (request) => streams += Number(request.url().endsWith("/events")));
  await other.goto(studio.url);
  await shows(other, "#target", "maps/Quick");
  await Promise.all([pickTool(page, "Raise"), pickTool(other, "Label")]);
  const strokes = [clickAt(page, [0.5, 0.5]), clickAt(other, [0.2, 0.2])];
  await Promise.all([set(page, "oreIron", "3"), set(other, "oreTin", "2"), ...strokes]);
  for (const tab of [page, other]) await holds(tab, { oreIron: "3", oreTin: "2" }, 2);
  assert.equal(streams, 0);
  await other.close();
  await shows(page, "#differences", "Not rendered yet: the design, oreIron and oreTin");

  // Save does not write what another tab has turned to while it was asking for a name.
  await press(page, "Save");
  await shows(page, "dialog", "Save settings");
  await studio.call("mode", { isRevising: true });
  await page.locator("dialog input").press("Enter");
  await shows(page, "#notices", "nothing was saved");
  assert.equal(Deno.readTextFileSync(file), FILE);
  await studio.call("mode", { isRevising: false });
  await holds(page, { oreIron: "3", oreTin: "2" }, 2);

  // Save asks about a file that has changed on disk, and changes only the lines that it must.
  Deno.writeTextFileSync(file, "# Later\r\n", { append: true });
  await shows(page, "#differences", "mapgen.properties has changed on disk");
  await save(page);
  await press(page, "Replace");
  await lacks(page, "#file", "unsaved");
  const [before, added] = Deno.readTextFileSync(file).split("# Later\r\n");
  assert.equal(before, FILE.replace("222", "333"));
  assert.deepEqual(added.split("\r\n").sort(), ["", "design=design.json", "oreIron=3", "oreTin=2"]);

  // After a restart, Escape keeps what was not saved. The render is the one that the saved files give.
  await set(page, "oreTin", "1");
  await shows(page, "#file", "unsaved");
  await studio[Symbol.asyncDispose]();
  studio = stack.use(await studioIn(temp.path, Number(new URL(studio.url).port)));
  await shows(page, "dialog", "Keep your settings?");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Escape")]);
  await holds(page, { oreTin: "1" }, 2);
  await shows(page, "#target", "maps/Quick");
  await set(page, "oreTin", "2");
  await press(page, "Render Map");
  await press(page, "Replace it");
  await Promise.all([shows(page, "#outcome", "Rendered Quick"), renderOutside({}, theirs.path)]);
  assert.deepEqual(meshSums(world), meshSums(theirs.path));
  await lacks(page, "#differences", "Quick");

  // An edited heightmap is told of, and is not silently left behind by a new name.
  Deno.writeTextFileSync(join(world, "heightmap.png"), "edited", { append: true });
  await shows(page, "#differences", "heightmap.png is the terrain");
  await set(page, "mapName", "Named");
  await shows(page, "#differences", "Your maps/Quick/heightmap.png is not used");
  Deno.removeSync(join(world, "heightmap.png"));
  await lacks(page, "#differences", "heightmap.png");

  // Opening a world asks, and brings its settings and its target.
  await press(page, "Open world");
  await press(page, "maps/Quick Ours");
  await shows(page, "dialog", "settings and marks for maps/Named, under Make, will be lost");
  await press(page, "Open");
  await shows(page, "#target", "replaces maps/Quick");
  await holds(page, { mapName: "Quick" }, 2);

  // The marks on a world that a terminal has rendered are its own, and what was unsaved is not lost.
  await set(page, "heightSeed", "9");
  await shows(page, '#kinds [aria-pressed="true"]', "Sketch");
  await renderOutside({ design: "none", oreTin: 4 }, world);
  await holds(page, { oreTin: "4", heightSeed: "333" }, 0);
  await shows(page, '#kinds [aria-pressed="true"]', "World");
  await lacks(page, "#file", "unsaved");
  await shows(page, "#file", "rendered.properties");
  await press(page, "Restore");
  await holds(page, { oreTin: "2", heightSeed: "9" }, 2);

  // A mistake within a list is told at its field, until it is mended.
  await page.locator("#search").fill("extraBiomes");
  await set(page, "extraBiomes", '[{ "name": "heath", "ground": "mud" }]');
  await shows(page, "#error-extraBiomes", "mud");
  await set(page, "extraBiomes", '[{ "name": "heath", "ground": "moss" }]');
  await lacks(page, ".error", "mud");

  Deno.renameSync(world, temp.file("moved"));
  await shows(page, "#differences", "maps/Quick has been moved or removed");
  assert.deepEqual(errors, []);
});

browserTest("a drawing outlives its tab and its studio, with its seed and its world", async ({ page }) => {
  using temp = tempFolder();
  await using stack = new AsyncDisposableStack();
  let studio = stack.use(await studioIn(temp.path));
  const restart = async () => {
    await studio[Symbol.asyncDispose]();
    studio = stack.use(await studioIn(temp.path, Number(new URL(studio.url).port)));
  };
  const { world: { name }, nextRender } = await studio.call("edit", { values: { mapSize: "256" } });
  await page.goto(studio.url);
  await pickTool(page, "Raise");
  await clickAt(page, [0.5, 0.5]);
  await holds(page, {}, 1);
  // Sooner than typing is taken to have ended.
  await set(page, "oreTin", "3");
  await page.reload();
  await holds(page, { oreTin: "3" }, 1);

  // A mark's name that is still being typed outlives a reload, and one that did not arrive is sent again.
  const nameMark = async (name: string) => {
    await page.locator(".mark-list [role=option]").click();
    await page.locator('#marks [name="name"]').fill(name);
  };
  await nameMark("Mound");
  await page.reload();
  await shows(page, ".mark-list", "Mound");
  await page.route("**/api/redraw", (route) => route.abort(), { times: 1 });
  await nameMark("Barrow");
  const resent = page.waitForResponse("**/api/redraw");
  await page.keyboard.press("Enter");
  await resent;
  assert.equal((await studio.call("design", {})).marks[0].name, "Barrow");
  await page.goto("about:blank");

  await saveSmall(temp.file("maps", "Newer"));
  await restart();
  await page.goto(studio.url);
  await shows(page, "#open-world", "maps/Newer");
  await shows(page, "#draft", `${name}, with 1 mark`);
  await press(page, "Restore");
  await holds(page, { oreTin: "3" }, 1);
  await shows(page, "#open-world", name);

  await restart();
  await Promise.all([page.waitForEvent("load"), press(page, "Keep them")]);
  await holds(page, { oreTin: "3" }, 1);
  await shows(page, "#open-world", name);
  const kept = await studio.call("form", {});
  assert.deepEqual([kept.nextRender!.seed, kept.drafts], [nextRender!.seed, []]);

  // A tab that answers late does not undo what another has done since.
  await restart();
  await shows(page, "dialog", "Keep your settings?");
  await studio.call("restore", { id: kept.draft.id });
  await studio.call("change", { changes: { oreTin: "4" } });
  await Promise.all([page.waitForEvent("load"), press(page, "Keep them")]);
  await holds(page, { oreTin: "4" }, 1);
});
