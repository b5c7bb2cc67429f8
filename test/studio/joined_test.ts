import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";
import { QUICK_VALUES, studioIn } from "./support.ts";

Deno.test("a heightmap of many joined files is those files, and not one long path", async () => {
  using temp = tempFolder();
  const names = Array.from({ length: 40 }, (_, n) => `tile_${n}.asc`);
  for (const name of names) Deno.writeTextFileSync(temp.file(name), "");
  await using studio = await studioIn(temp.path);
  const edit = (files: string[]) => studio.call("edit", { values: { ...QUICK_VALUES, heightmap: files.join(" | ") } });
  assert.deepEqual((await edit(names)).errors, {});
  assert.match((await edit([...names, "lost.asc"])).errors.heightmap!, /no such file/);
});
