import type { Mark, SettingValues } from "../../mod.ts";
import type { Message } from "../../src/compute/options.ts";
import { CAVE } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { pieces } from "../shape/landforms.ts";
import { QUICK } from "../support.ts";
import { placeOre } from "../terrain/local.ts";

const SIDE = 512;

/** A square of `side` tiles from (`from`, `from`). */
function patch(from: number, side: number, fields: Omit<Mark<"ore">, "kind" | "points">): Mark {
  const [low, high] = [from, from + side].map((tiles) => tiles / SIDE);
  return { kind: "ore", points: [[low, low], [high, low], [high, high], [low, high]], ...fields };
}

async function oreWith(marks: Mark[], more: SettingValues = {}, onMessage?: (message: Message) => void) {
  const settings = { ...QUICK, mapSize: SIDE, oreVeinSize: 12, ...more, design: { format: 1, marks } as const };
  return (await placeOre(settings, { onMessage })).caveTypes;
}

function tilesOf(types: Uint8Array, type: number): number[] {
  const tiles: number[] = [];
  for (let i = types.indexOf(type); i >= 0; i = types.indexOf(type, i + 1)) tiles.push(i);
  return tiles;
}

function isWithin(from: number, side: number): (i: number) => boolean {
  return (i) => [i % SIDE, Math.floor(i / SIDE)].every((place) => place >= from && place < from + side);
}

Deno.test("a mark across four blocks gets its count in veins, its ore is nowhere else, and no other ore moves", async () => {
  for (const oreVeinSize of [12, 0]) {
    const before = await oreWith([], { oreVeinSize });
    const after = await oreWith([patch(206, 100, { ore: "iron", percent: 0.4 })], { oreVeinSize });
    const iron = tilesOf(after, CAVE.iron);
    assert.equal(iron.length, 40);
    assert.ok(iron.every(isWithin(206, 100)));
    assert.ok(pieces(SIDE, (i) => after[i] === CAVE.iron).length <= 5);
    const others = (types: Uint8Array) => types.map((type) => type === CAVE.iron ? CAVE.wall : type);
    assert.deepEqual(others(after), others(before));
  }
});

Deno.test("an extra mark adds to the usual share, and the least mark still gets a tile", async () => {
  const usual = tilesOf(await oreWith([]), CAVE.iron).length;
  const types = await oreWith([
    patch(50, 100, { ore: "iron", percent: 5, extra: true }),
    patch(300, 4, { ore: "gold", percent: 0.01 }),
  ]);
  assert.deepEqual([tilesOf(types, CAVE.iron).length - usual, tilesOf(types, CAVE.gold).length], [500, 1]);
});

Deno.test("a later mark overrules one of its own ore, and has first pick of the ground of another", async () => {
  const types = await oreWith([
    patch(200, 100, { ore: "gold", percent: 100 }),
    patch(210, 20, { ore: "gold", percent: 0 }),
    patch(250, 20, { ore: "tin", percent: 50 }),
  ]);
  const gold = tilesOf(types, CAVE.gold);
  assert.deepEqual([gold.length, tilesOf(types, CAVE.tin).length], [10000 - 400 - 200, 200]);
  assert.ok(!gold.some(isWithin(210, 20)));
});

Deno.test("a mark with no rock to mine is named in a warning", async () => {
  const told: string[] = [];
  const mark = patch(1, 4, { ore: "gold", percent: 50, name: "Sunken" });
  const types = await oreWith([mark], { oreMineable: true }, ({ text }) => told.push(text));
  assert.deepEqual(tilesOf(types, CAVE.gold), []);
  assert.match(told.join(), /mark 1 \("Sunken"\) has no rock to lie in/);
});
