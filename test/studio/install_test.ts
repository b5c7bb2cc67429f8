import { assert, join } from "../deps.ts";
import { saveSmall } from "../folder/worlds.ts";
import { posixTest } from "../folder/kills.ts";
import { tempFolder } from "../support.ts";
import { writeTemplate } from "../install/template.ts";
import { studioIn } from "./support.ts";

posixTest("an installation reads and writes nothing outside the studio's folder", async () => {
  using temp = tempFolder();
  const inside = temp.file("inside");
  await saveSmall(join(inside, "Avalon"));
  for (const name of ["inside/Creative", "inside/Linked", "Outside"]) writeTemplate(temp.file(name));
  Deno.symlinkSync(temp.file("Outside", "wurm.ini"), join(inside, "Linked", "recipes", "more.json"));
  await using studio = await studioIn(inside);
  for (
    const stray of [{ template: "../Outside" }, { template: "Linked" }, { out: "../New" }, { world: "../Outside" }]
  ) {
    const input = { world: "Avalon", template: "Creative", out: "New", ...stray };
    assert.match(await studio.refusal("install", input), /^400 .* is outside the studio's folder$/);
  }
});
