import { revisionOf } from "../../src/studio/project/revision.ts";
import { assert } from "../deps.ts";

Deno.test("a revision asks for what the user set, and not for what the studio opens any world with", () => {
  const asked = (style: "continents" | "highlands") =>
    revisionOf({ mapName: "Server", mapSize: 256, generator: 2, style, oreSeed: 7n }, [], undefined).input;
  const design = { format: 1, marks: [] };
  assert.deepEqual(asked("continents"), { oreSeed: 7n, design });
  assert.deepEqual(asked("highlands"), { style: "highlands", oreSeed: 7n, design });
});
