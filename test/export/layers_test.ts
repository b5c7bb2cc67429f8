import { exportTerrain, generate, inspect, openWorld, render, type World } from "../../mod.ts";
import { channels } from "../../src/base/colour.ts";
import { randomBits, randomKey } from "../../src/grid/random.ts";
import { TEMPLATE_COLOURS } from "../../src/cover/paint/palette.ts";
import { CAVE_PALETTE, GROUND_PALETTE } from "../../src/cover/paint/exact_palettes.ts";
import { IS_ENTRANCE } from "../../src/wurm/caves.ts";
import { CAVE, GROUND, IS_OPEN_CAVE, IS_TREE, SPECIES, TILE_TYPES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { makePng } from "../png/make_png.ts";
import { QUICK, tempFolder } from "../support.ts";
import { assertSameArrays } from "../worlds.ts";

const SIDE = 256;
const CPU = { backend: "cpu", threads: 1 } as const;
const UPLOADER = { mapName: "Ys", mapSize: SIDE, seaLevel: 32767, heightScale: 0.1 };

// Entrances cannot be strewn at random: the tests of tunnels have them.
const IDS = [...TILE_TYPES.keys()].filter((id) => TILE_TYPES[id] && !IS_ENTRANCE[id] && id !== CAVE.exit);
const SURFACE_TYPES = IDS.filter((id) => TILE_TYPES[id]!.kind !== "cave");
const CAVE_TYPES = [...IDS.filter((id) => !SURFACE_TYPES.includes(id)), GROUND.cobblestone, GROUND.potteryBricks];

/** Every type, at heights over the whole range that a picture holds. */
function randomWorld(seed: bigint): World {
  const hashes = (field: bigint, count: number) => {
    const key = randomKey(10n * seed + field, "ore");
    return Array.from({ length: SIDE * SIDE }, (_, i) => randomBits(key, i % SIDE, Math.floor(i / SIDE)) % count);
  };
  const heights = Int16Array.from(hashes(0n, 65535), (n) => n - 32767);
  const rockHeights = Int16Array.from(hashes(1n, 600), (n, i) => Math.max(-32767, heights[i] - Math.max(0, n - 200)));
  const hasRoom = (i: number) =>
    i % SIDE < SIDE - 1 && [i, i + 1, i + SIDE, i + SIDE + 1].every((corner) => rockHeights[corner] >= 5);
  return {
    width: SIDE,
    height: SIDE,
    heights,
    rockHeights,
    types: Uint8Array.from(hashes(2n, SURFACE_TYPES.length), (n) => SURFACE_TYPES[n]),
    data: Uint8Array.from(hashes(3n, 256)),
    caveTypes: Uint8Array.from(
      hashes(4n, CAVE_TYPES.length),
      (n, i) => IS_OPEN_CAVE[CAVE_TYPES[n]] && !hasRoom(i) ? CAVE.wall : CAVE_TYPES[n],
    ),
    miningActions: new Uint16Array(SIDE * SIDE),
  };
}

const kept = ({ heights, rockHeights, types, caveTypes }: World) => ({ heights, rockHeights, types, caveTypes });

function greyAt(path: string, heightAt: (x: number, y: number) => number, side = SIDE) {
  Deno.writeFileSync(path, makePng(side, { colour: "grey", depth: 16 }, (x, y) => [32767 + heightAt(x, y)]));
  return path;
}

/** A picture whose first row starts with these colours, and that is otherwise transparent. */
function rowAt(path: string, colours: number[]) {
  const pixel = (x: number, y: number) => y === 0 && x < colours.length ? [...channels(colours[x]), 255] : [0, 0, 0, 0];
  Deno.writeFileSync(path, makePng(SIDE, { colour: "rgba", depth: 8 }, pixel));
  return path;
}

Deno.test("any legal world comes back from its layers with the same heights and types, and with no fault", async () => {
  for (const [seed, style] of [[1n, "classic"], [2n, "riverlands"]] as const) {
    using temp = tempFolder();
    const world = randomWorld(seed);
    await exportTerrain(world, temp.path, { layers: true, threads: 1 });
    const out = temp.file("back");
    await render([temp.file("layers.properties"), { style }], { out, pictures: [], ...CPU });
    const back = openWorld(out).read();
    assertSameArrays(kept(back), kept(world));
    assert.deepEqual((await inspect(out, CPU)).findings.filter(({ severity }) => severity === "fault"), []);
    const { caveFloors, caveCeilings, rockHeights } = back;
    assert.ok(caveFloors!.every((floor, i) => floor === -100 || floor + caveCeilings![i] <= rockHeights[i]));
    assert.match(
      Deno.readTextFileSync(temp.file("back", "rendered.properties")),
      /^rockmap=.*rock\.png$[^]*^cavemap=.*caves\.png$/m,
    );
  }
});

Deno.test("WurmMapUploader's colours are exact even on bare rock under water, and the rest gets biomes", async () => {
  using temp = tempFolder();
  const notes: string[] = [];
  const world = await generate({
    ...UPLOADER,
    heightmap: greyAt(temp.file("surface.png"), (_, y) => y < 8 ? -900 : 50),
    rockmap: greyAt(temp.file("rock.png"), () => 20),
    biomemap: rowAt(temp.file("ground.png"), [0x7bc601, 0x7bc601, 0xf9f9b3, 0x009900, 0x123456]),
  }, { ...CPU, onMessage: ({ text }) => notes.push(text) });
  assert.deepEqual([...world.types.subarray(0, 3)], [SPECIES.oak, SPECIES.oak, GROUND.grass]);
  assert.equal(world.data[2] & 15, 2);
  assert.ok(IS_TREE[world.types[3]] && world.types[3] !== GROUND.tree);
  assert.ok(new Set(world.types.subarray(16 * SIDE)).size > 2);
  assert.deepEqual([world.heights[0], world.rockHeights[0], world.rockHeights.at(-1)], [-900, -900, 20]);
  assert.match(
    notes.join("\n"),
    /On 2,?048 tiles the rock was above the surface[^]*1 pixel in no palette colour.*123456/,
  );
});

Deno.test("a cavemap alone changes only its own tiles, and its veins can be mined", async () => {
  using temp = tempFolder();
  const plain = await generate(QUICK, CPU);
  const world = await generate({ ...QUICK, cavemap: rowAt(temp.file("caves.png"), [0xffd800, 0x293a7a]) }, CPU);
  assert.ok(world.miningActions[0] >= 90 && world.miningActions[1] >= 90);
  plain.caveTypes.set([CAVE.gold, CAVE.adamantine]);
  plain.miningActions.set(world.miningActions.subarray(0, 2));
  assertSameArrays(world, plain);
});

Deno.test("no colour means two things", () => {
  for (const colours of [[...GROUND_PALETTE, ...TEMPLATE_COLOURS.map((colour) => ({ colour }))], CAVE_PALETTE]) {
    assert.equal(new Set(colours.map(({ colour }) => colour)).size, colours.length);
  }
});

Deno.test("what cannot be exact is refused, with the reason", async () => {
  using temp = tempFolder();
  const heightmap = greyAt(temp.file("surface.png"), () => 0);
  const rockmap = greyAt(temp.file("rock.png"), () => 0, 8);
  await assert.rejects(generate({ ...UPLOADER, rockmap }), /rock needs a surface over it/);
  await assert.rejects(generate({ ...UPLOADER, heightmap, rockmap }, CPU), /rock\.png is 8 × 8, but the map is 256/);
  await assert.rejects(exportTerrain(heightmap, temp.path, { layers: true }), /layers need a world/);
  const tiled = { layers: true, tiles: 2, masks: true } as const;
  await assert.rejects(exportTerrain(heightmap, temp.path, tiled), /take no tiles or masks/);
});
