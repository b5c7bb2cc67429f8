import { beachLayer } from "../../src/cover/beaches.ts";
import { groundOf } from "../../src/cover/ground.ts";
import type { Landscape } from "../../src/cover/landscape.ts";
import { blank } from "../../src/grid/grid.ts";
import { square, whole } from "../../src/grid/rect.ts";
import { ROCK_UNIT } from "../../src/heights/units.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";

const SIDE = 64;

/** Marsh on a shore that rises 2 a tile to the east from x = 32. The plan has a beach in the north, and a cliff south. */
function shoreOf(dirt: number, isSpared?: (i: number) => boolean) {
  const { settings } = resolveSettings({ waterHeight: 500 });
  const rock = blank("i32", whole(square(SIDE)));
  rock.data.forEach((_, i) => rock.data[i] = ROCK_UNIT * (500 - dirt + 2 * (i % SIDE - 32)));
  const ground = groundOf(rock, new Int32Array(SIDE * SIDE).fill(dirt), settings);
  ground.types.fill(GROUND.marsh);
  const shore = { ...whole(square(2)), height: 4, data: Float32Array.of(1, 1, 1, 1, -1, -1, -1, -1) };
  beachLayer({ terrain: { rock, coast: { shore } }, settings } as unknown as Landscape)(ground, isSpared);
  return (y: number, west = 0, east = SIDE) =>
    ground.types.slice(y * SIDE + west, y * SIDE + east).filter((type) => type === GROUND.sand).length;
}

Deno.test("a planned beach is all sand from the shallows to eight tiles inland, and narrows toward its end", () => {
  const sandIn = shoreOf(10);
  for (let y = 1; y <= 21; y++) assert.deepEqual([sandIn(y, 14, 40), sandIn(y, 41)], [26, 0]);
  assert.ok(sandIn(26, 32) > 0 && sandIn(26, 32) < 7);
  assert.equal(sandIn(40), 0);
});

Deno.test("a beach leaves bare rock alone, and the tiles that are spared", () => {
  assert.equal(shoreOf(0)(10), 0);
  assert.equal(shoreOf(10, (i) => i % SIDE >= 35)(10, 32), 3);
});
