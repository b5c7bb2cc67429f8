import { tileName, tileTypes } from "../../mod.ts";
import { TILE_TYPES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";

Deno.test("tileTypes has each of the game's types once, and cannot be changed", () => {
  const known = [...TILE_TYPES.keys()].filter((type) => TILE_TYPES[type]);
  assert.deepEqual(Object.values(tileTypes).toSorted((a, b) => a - b), known);
  assert.ok(Object.isFrozen(tileTypes));
  const { grass, packedDirt, oak, myceliumOak, enchantedRose, lingonberry, rockSalt, woodCladWall } = tileTypes;
  assert.deepEqual(
    [grass, packedDirt, oak, myceliumOak, enchantedRose, lingonberry, rockSalt, woodCladWall],
    [2, 8, 102, 116, 155, 172, 229, 238],
  );
  // @ts-expect-error: the game has no such form, and the table's type knows it.
  assert.equal(tileTypes.enchantedLingonberry, undefined);
});

Deno.test("a key of tileTypes is the type's name in camel case, with a clad wall's facing before it", () => {
  for (const [key, type] of Object.entries(tileTypes)) {
    const name = tileName(type).replace(/ (.)/g, (_, first) => first.toUpperCase());
    assert.equal(name, key.endsWith("CladWall") ? "cladWall" : key);
  }
});
