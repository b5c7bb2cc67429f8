// Changing a server's world in a real browser.
import { openWorld } from "../../mod.ts";
import { render } from "../../src/api/render.ts";
import { readArguments } from "../../src/cli/command.ts";
import { reviseCommand } from "../../src/cli/revise.ts";
import { revise } from "../../src/api/revise.ts";
import { assert, join } from "../deps.ts";
import { LIGHT, MESHES, meshSums, snapshot } from "../folder/worlds.ts";
import { writeTemplate } from "../install/template.ts";
import { drawn, press, shows } from "../studio/browser.ts";
import { studioIn } from "../studio/support.ts";
import { QUICK, tempFolder } from "../support.ts";
import { clickAt, pickTool, setFields } from "./gestures.ts";
import { browserTest, holds, lacks, set } from "./support.ts";

browserTest("a revision has its own marks, is shown before it is written, and is its command's", async (browser) => {
  using temp = tempFolder();
  const { page } = browser;
  const world = temp.file("Live"), copy = temp.file("Live-revised");
  const mound = { kind: "raise", by: 100, points: [[0.5, 0.5]], width: 0.2 } as const;
  await render({ ...QUICK, design: { format: 1, marks: [mound] } }, { ...LIGHT, out: world });
  const template = writeTemplate(temp.file("dist"), {
    zones: "INSERT INTO VILLAGES VALUES ('Town', 150, 120, 159, 129, 0, 1)",
  });
  Deno.renameSync(join(template, "sqlite"), join(world, "sqlite"));
  for (const name of MESHES) Deno.removeSync(join(template, name));
  const before = snapshot(world);
  await using studio = await studioIn(temp.path);
  await page.goto(studio.url);

  // The marks that made the world are not among the changes, and the world stays on the screen.
  await shows(page, "#open-world", "LiveA server's");
  await shows(page, "#target", "will go into Live-revised");
  await shows(page, "#revising", "Deeds100");
  await shows(page, "#map .overlay.spared");
  await shows(page, "#report", "This is a server's world folder");
  assert.equal(await page.locator(".pin.spawn").count(), 0, "the report's spawn points are not the server's");
  await holds(page, {}, 0);
  await set(page, "heightSeed", "5");
  await shows(page, "#file", "unsaved");
  await studio.call("sketch", { values: {} });
  assert.deepEqual(Object.keys((await studio.status()).maps), ["world"]);
  await press(page, "Make");
  await holds(page, {}, 1);
  await shows(page, "#target", "Live is a server's world, so nothing is written there");
  for (const id of ["#quick", "#render", "#copy"]) assert.ok(await page.locator(id).isDisabled(), id);
  await press(page, "Revise");
  await holds(page, { heightSeed: "5" }, 0);

  // What changes nothing cannot be written, and says why.
  await studio.call("draw", { marks: [{ kind: "mountains", points: [[0.48, 0.5], [0.5, 0.5]], width: 0.02 }] });
  await holds(page, {}, 1);
  await press(page, "Preview");
  await shows(page, "#outcome", "would change nothing");
  await shows(page, "#revising .warning", "mark 1");
  assert.match(await studio.refusal("run", { kind: "revise", force: true }), /^409 Preview/);
  await studio.call("draw", { marks: [] });
  await lacks(page, "#revising", "Would change");

  await drawn(page);
  await pickTool(page, "Raise");
  await setFields(page, "#tools", { by: 20, width: 30 });
  await clickAt(page, [0.5, 0.5]);
  await press(page, "Preview");
  await shows(page, '#kinds [aria-pressed="true"]', "After");
  await shows(page, "#map .overlay.changes");
  const previewed = (await studio.call("form", {})).revision!.account!;
  await shows(page, "#revising", `Heights${previewed.changed.heights.toLocaleString("en")}`);
  await shows(page, "#revising .held", `deeds ${previewed.spared.deeds}`);
  assert.deepEqual((await studio.call("list", {})).worlds.map(({ name }) => name), ["Live"]);

  await press(page, "Command line");
  await page.locator("dialog input").press("Enter");
  const command = (await page.locator("dialog pre").textContent())!;
  await page.keyboard.press("Escape");
  const words = command.split(" revise ")[1].split(" ");
  assert.deepEqual(words, ["Live", "--height-seed=5", "--design=Live-changes.json", "--out=Live-revised"]);
  assert.equal(readArguments(reviseCommand, words).problems.length, 0);

  await press(page, "Write revision");
  await shows(page, "#open-world", "Live-revised");
  await holds(page, {}, 0);
  await press(page, "Before");
  await shows(page, "#title", "Live256");
  const written = (await studio.call("form", {})).revision!.account!;
  assert.deepEqual([written.isWritten, written.changed, written.spared], [true, previewed.changed, previewed.spared]);

  const [old, revised] = [world, copy].map((folder) => openWorld(folder).read().heights);
  assert.deepEqual([128, 155].map((x) => revised[125 * 256 + x] - old[125 * 256 + x]), [20, 0]);
  await revise(world, temp.file("Theirs"), { heightSeed: 5, design: temp.file("Live-changes.json") }, LIGHT);
  assert.deepEqual(meshSums(copy), meshSums(temp.file("Theirs")));
  assert.deepEqual([snapshot(world), browser.errors], [before, []]);

  // The saved changes are for that world still.
  const { revision, world: { name } } = await studio.call("load", { file: "Live-changes.properties" });
  assert.deepEqual([name, revision!.into, (await studio.call("design", {})).marks.length], [
    "Live",
    "Live-revised-2",
    1,
  ]);
});
