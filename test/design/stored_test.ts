import { createHash } from "node:crypto";
import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";
import { designed } from "./support.ts";

const MARKS = `"marks": [
  { "kind": "lowland", "points": [[0.5, 0.5]], "width": 0.7 },
  { "kind": "river", "points": [[0.5, 0.3], [0.6, 0.5], [0.5, 0.7]] },
  { "kind": "spawn", "points": [[0.3, 0.5]], "kingdom": "Mol Rehan" },
  { "kind": "spawn", "points": [[0.3, 0.6]], "kingdom": "Mol Rehan" },
  { "kind": "spawn", "points": [[0.4, 0.3]] },
  { "kind": "spawn", "points": [[0.4, 0.7]] }
]`;

Deno.test("a design with a repeated key and rival spawns is refused, but gives a stored world as it was", async () => {
  using folder = tempFolder();
  const path = folder.file("design.json");
  Deno.writeTextFileSync(path, `{ "format": 1, ${MARKS} }`);
  await assert.rejects(designed(path), /mark 3 and mark 4 are each the spawn of Mol Rehan/);
  Deno.writeTextFileSync(path, `{ "format": 1, "marks": [], ${MARKS} }`);
  await assert.rejects(designed(path), /design\.json:1: the key "marks" is given twice/);
  const { heights, types } = await designed(path, { generator: 2 });
  assert.equal(createHash("sha256").update(heights).update(types).digest("hex").slice(0, 16), "671089753b4c75eb");
});
