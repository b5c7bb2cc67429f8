import { assert } from "../deps.ts";
import { assertNear } from "../heights/support.ts";
import { cone, shaped, writeSheet } from "../heights/sheets.ts";
import { tempFolder } from "../support.ts";

const TILES = Array.from({ length: 256 }, (_, i) => i);

Deno.test("ground whose cells are twice as long as wide is twice as long on the map, but for generator 2", async () => {
  using temp = tempFolder();
  const path = writeSheet(
    temp.file("a.asc"),
    { width: 65, height: 65, dx: 15, dy: 30 },
    (x, y) => Math.max(-20, cone(x, y)),
  );
  const { metresAt, said } = await shaped(path);
  assertNear(TILES.filter((x) => metresAt(x, 128) > 0).length, 80, 2);
  assertNear(TILES.filter((y) => metresAt(128, y) > 0).length, 160, 2);
  assert.match(said, /keeps its proportions on 129 × 256 tiles/);
  assert.equal(
    (await shaped(path, { generator: 2 })).hash,
    "66af4cf4f0769f400704afd876ec0260fca8031fc0a2ff436c12178e0f595de0",
  );
});

Deno.test("square ground fills the map, whatever its samples number", async () => {
  using temp = tempFolder();
  const path = writeSheet(temp.file("a.asc"), { width: 129, height: 65, dx: 15, dy: 30 }, (x, y) => cone(x / 2, y));
  const { metresAt, said } = await shaped(path);
  assertNear(TILES.filter((x) => metresAt(x, 128) > 0).length, 160, 2);
  assert.doesNotMatch(said, /stretched|proportions/);
});

Deno.test("land at the edge of the ground falls off to deep sea with no step", async () => {
  using temp = tempFolder();
  const path = writeSheet(temp.file("a.asc"), { width: 65, height: 33 }, (x) => 50 + x);
  const { metresAt } = await shaped(path);
  for (const x of TILES) {
    for (const y of [0, 255]) assertNear(metresAt(x, y), -30, 1);
    for (const y of TILES.slice(1)) assertNear(metresAt(x, y), metresAt(x, y - 1), 10);
  }
});
