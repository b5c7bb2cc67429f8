import { type Mark, openWorld, revise, saveWorld } from "../../mod.ts";
import { square } from "../../src/grid/rect.ts";
import { fullPlace, performInMemory } from "../../src/pipeline/perform.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { readCaves, readSurface } from "../../src/wurm/world.ts";
import { assert } from "../deps.ts";
import { designOf, OCEAN } from "../design/support.ts";
import { fc } from "../packages.ts";
import {
  BUILT,
  DEED,
  FAST,
  HOUSE,
  MESHES,
  revised,
  ROAD,
  savePlayed,
  tilesOf,
  TUNNEL,
  wordsIn,
  writeZones,
} from "../revise/played.ts";
import { tempFolder } from "../support.ts";
import { assertSound, at, dug, hump, island, SIDE, way } from "./digging.ts";
import { breaches, cornersOf, openTiles, sidesOf, travel } from "./rules.ts";

function anyWays(least: number, most: number) {
  const coordinate = fc.integer({ min: least, max: most });
  const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 4 });
  const fields = fc.record({ for: fc.constantFrom("carts", "carts", "boats"), lanes: fc.integer({ min: 1, max: 3 }) });
  const anyWay = fc.tuple(points, fields).map(([points, fields]) => way(points, points.length > 1 ? fields : {}));
  return fc.array(fc.noBias(anyWay), { minLength: 2, maxLength: 5 });
}

const refusals = (texts: string[]) => texts.filter((text) => /no \w+ was dug, because/.test(text)).length;

Deno.test("in a render, any tunnel or mine is dug whole and by the rules, or is refused", async () => {
  let made = 0;
  const anyStyle = fc.constantFrom("continents", "highlands", "classic");
  const property = fc.asyncProperty(
    anyStyle,
    fc.integer({ min: 1, max: 30 }),
    anyWays(30, 226),
    async (style, heightSeed, ways) => {
      const land: Mark[] = style === "classic"
        ? []
        : [OCEAN, { kind: "mountains", points: [[0.5, 0.5]], width: 0.6, height: 0.5 }];
      const resolved = resolveSettings({ style, heightSeed, mapSize: SIDE, design: designOf(...land, ...ways) });
      const said: string[] = [];
      const { surface, caves, passages } = await performInMemory(
        { wants: ["surface", "caves", "passages"] },
        resolved,
        {
          backend: "cpu",
          place: fullPlace(square(SIDE)),
          local: true,
          onMessage: ({ text }) => said.push(text),
        },
      );
      assert.equal(passages.length + refusals(said), ways.length);
      assertSound({ ...readSurface(surface), ...readCaves(caves) }, passages);
      made += passages.length;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 5 });
  assert.ok(made >= 5, `${made}`);
});

Deno.test("in a revision, they are too, and change nothing that players have made", async () => {
  using temp = tempFolder();
  const old = await savePlayed(temp.file("old"));
  writeZones(temp.file("old"), BUILT);
  const played = (await openWorld(temp.file("old"))).read();
  let made = 0;
  const property = fc.asyncProperty(anyWays(36, 170), async (ways) => {
    const { words, works, messages, changed, folder } = await revised(temp.path, ways);
    const world = (await openWorld(folder)).read();
    assert.equal(works.length + refusals(messages.map(({ text }) => text)), ways.length);
    assert.deepEqual(breaches(world), breaches(played));

    const newExits = openTiles(world).filter((tile) => world.caveTypes[tile] === 201 && played.caveTypes[tile] !== 201);
    assert.equal(newExits.length, works.reduce((sum, { kind, lanes }) => sum + lanes * (kind === "mine" ? 1 : 2), 0));
    assert.ok(newExits.every((tile) => (words.flags[tile] & 0xff0000) === 0 && (words.resources[tile] & 0xffff) === 0));
    const isMade = (type: number) => [201, 203, 207].includes(type);
    assert.equal(
      changed.tunnels,
      world.caveTypes.filter((type, i) => isMade(type) && type !== played.caveTypes[i]).length,
    );
    for (const name of MESHES) {
      const theirs = [TUNNEL, DEED, HOUSE, ...["top_layer", "rock_layer"].includes(name) ? [ROAD] : []];
      assert.ok(theirs.flatMap((rect) => tilesOf(rect)).every((i) => words[name][i] === old[name][i]), name);
      const corners = theirs.flatMap((rect) => tilesOf(rect, 1));
      if (name !== "resources" && name !== "flags") {
        assert.ok(corners.every((i) => ((words[name][i] ^ old[name][i]) & 0xffff) === 0));
      }
    }
    made += works.length;
  });
  await fc.assert(property, { seed: 1, numRuns: 3 });
  assert.ok(made >= 4, `${made}`);
});

Deno.test("a revision joins a players' cave only if it cannot go round, and a later one spares all of it", async () => {
  using temp = tempFolder();
  const range = island((_, y) => 60 + hump(y - 128));
  const floors = new Int16Array(SIDE * SIDE).fill(-100), ceilings = new Uint8Array(SIDE * SIDE);
  const gallery = { x: 20, y: 128, width: 215, height: 1 };
  for (const tile of tilesOf(gallery)) range.caveTypes[tile] = 200;
  for (const corner of tilesOf(gallery, 1)) [floors[corner], ceilings[corner]] = [150, 33];
  await saveWorld({ ...range, caveFloors: floors, caveCeilings: ceilings }, temp.file("old"), FAST);
  const { folder, words, messages } = await revised(temp.path, [way([[128, 160], [128, 96]])]);
  assert.ok(messages.some(({ kind, text }) => kind === "warning" && /it joins a cave near \(12\d, 1\d\d\)/.test(text)));
  const world = (await openWorld(folder)).read();
  assert.deepEqual(breaches(world), []);
  assert.ok(travel(world, "cart", at({ x: 60, y: 200 })).onSurface(at({ x: 60, y: 50 })));
  assert.ok(
    tilesOf(gallery, 1).every((corner) => world.caveFloors[corner] === 150 && world.caveCeilings[corner] === 33),
  );

  const sunk = designOf({ kind: "lower", by: 400, points: [[0.5, 0.5]], width: 0.4 });
  const later = wordsIn((await revise(folder, temp.file("later"), { design: sunk, oreSeed: 5 }, FAST)).folder);
  const ours = openTiles(world).flatMap((tile) => [...cornersOf(world, tile), ...sidesOf(world, tile)]);
  for (const name of ["top_layer", "rock_layer", "map_cave"] as const) {
    const bits = name === "map_cave" ? -1 : 0xffff;
    assert.ok(
      openTiles(world).flatMap((tile) => cornersOf(world, tile)).every((i) =>
        ((later[name][i] ^ words[name][i]) & bits) === 0
      ),
    );
  }
  assert.ok(ours.every((i) => later.map_cave[i] === words.map_cave[i]));
});

Deno.test("a heap of tunnels and mines in one hill keeps the rules", async () => {
  const hill = island((x, y) => 60 + hump(Math.hypot(x - 128, y - 128) / 2, 30));
  const spokes = Array.from({ length: 14 }, (_, k) => {
    const [dx, dy] = [70 * Math.cos(k), 70 * Math.sin(k)];
    return way([[128 + dx, 128 + dy], [128 - dx, 128 - dy]], { lanes: 1 + k % 3 });
  });
  const { world, passages, warnings } = await dug(hill, [...spokes, ...Array(8).fill(way([[128, 190]]))]);
  assert.equal(passages.length + warnings.length, 22);
  assert.ok(passages.length >= 16, warnings.join("\n"));
  assertSound(world, passages);
});
