import { openScene } from "../../src/api/scene.ts";
import { workPath } from "../../src/folder/layout.ts";
import { assert } from "../deps.ts";
import { LIGHT, saveSmall } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";

Deno.test("a revised or installed world is shown with the water line of its origin, if that can be read", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  Deno.mkdirSync(workPath(temp.path, "origin"));
  for (const [text, waterHeight, isWarned] of [["300", 300, false], ["deep", 500, true]] as const) {
    Deno.writeTextFileSync(workPath(temp.path, "origin", "settings.properties"), `waterHeight=${text}\n`);
    const { scene, settingsFile } = await openScene(temp.path, LIGHT);
    assert.deepEqual([scene.waterHeight, scene.caveat !== undefined, settingsFile], [waterHeight, isWarned, undefined]);
  }
});
