// Installing a world from the studio.
import { assert } from "../deps.ts";
import { meshSums, saveSmall } from "../folder/worlds.ts";
import { writeTemplate } from "../install/template.ts";
import { press } from "../studio/browser.ts";
import { filesIn, studioIn } from "../studio/support.ts";
import { tempFolder } from "../support.ts";
import { browserTest, set, skipSketches } from "./support.ts";

browserTest("Install finds the templates, and shows the changes and warnings or the refusal", async (browser) => {
  using temp = tempFolder();
  const sums = await saveSmall(temp.file("maps", "Avalon"));
  await using studio = await studioIn(temp.path);
  const { page, errors } = browser;
  const says = (hasText: string | RegExp) => page.locator("dialog", { hasText }).waitFor();
  const begin = () => page.locator("#install").click();
  const agree = () => page.locator("dialog input").press("Enter");
  await page.goto(studio.url);
  await begin();
  await says("There is no template in");
  await press(page, "Close");

  writeTemplate(temp.file("Busy"), { players: "INSERT INTO PLAYERS VALUES (1, 'Ann')" });
  writeTemplate(temp.file("server", "dist", "Creative"), {
    zones: "INSERT INTO VILLAGES VALUES ('<b>Town', 1, 1, 9, 9, 0, 1)",
  });
  Deno.renameSync(temp.file("Busy", "originaldir"), temp.file("Busy", "gamedir"));
  await begin();
  await page.locator("dialog select").selectOption("Busy");
  assert.deepEqual(await page.locator("dialog option").allTextContents(), ["server/dist/Creative", "Busy"]);
  assert.equal(await page.locator("dialog input").inputValue(), "Avalon");
  await agree();
  await says(/Not installed.*Busy has been played on: it has 1 player/);
  await press(page, "Close");

  await skipSketches(page);
  await set(page, "heightSeed", "5");
  await page.locator("#install").dblclick();
  await says("It installs maps/Avalon as it is on disk, without your changes");
  assert.equal(await page.locator("dialog").count(), 1);
  await agree();
  await says(/Installed Avalon as server\/Avalon.*village "<b>Town".*Set POLLTILE to 0.*Removed 6 focus zones/);
  assert.deepEqual([meshSums(temp.file("server", "Avalon")), filesIn(temp.path), errors], [sums, [
    "Busy",
    "maps",
    "server",
  ], []]);

  // The server's copy is the newest world now, and its template is none.
  await using again = await studioIn(temp.path);
  assert.deepEqual((await again.call("form", {})).world, { name: "maps/Avalon", owner: "ours" });
  await again.call("open", { world: "server/Avalon" });
  assert.equal((await again.call("mode", { isRevising: false })).world.name, "maps/Avalon");
  Deno.renameSync(temp.file("server", "dist", "Creative"), temp.file("Creative"));
  const { worlds } = await again.call("list", {});
  assert.deepEqual(worlds.map(({ name, owner }) => `${name} ${owner}`).sort(), [
    "Busy server",
    "maps/Avalon ours",
    "server/Avalon server",
  ]);
});
