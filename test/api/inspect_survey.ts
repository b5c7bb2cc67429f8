import { inspect } from "../../mod.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { damaged, LIGHT, MESHES, saveSmall, snapshot } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";

Deno.test("a damaged mesh file gives a report, a fault if its frame is broken, and is not changed", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const cases = MESHES.map((name) => {
    const good = Deno.readFileSync(temp.file(name));
    return fc.oneof(damaged(good, 12), damaged(good)).map((bytes) => ({ path: temp.file(name), good, bytes }));
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(...cases), async ({ path, good, bytes }) => {
      Deno.writeFileSync(path, bytes);
      const before = snapshot(temp.path);
      const { findings } = await inspect(temp.path, LIGHT);
      const broken = bytes.length !== good.length || good.subarray(0, 10).some((byte, i) => byte !== bytes[i]);
      assert.equal(findings.some(({ code, message }) => code === "bad-file" && message.includes(path)), broken);
      assert.deepEqual(snapshot(temp.path), before);
      Deno.writeFileSync(path, good);
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
});
