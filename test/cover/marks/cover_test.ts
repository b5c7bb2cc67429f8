import { growBiomes, type Mark, type RunOptions, type SettingValues, type Surface, tileName } from "../../../mod.ts";
import { BIOME_NAMES, GROUND_NAMES, typeNamed } from "../../../src/design/names.ts";
import { GROUND, IS_PLANT, IS_TREE, SPECIES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { gridOf } from "../../support.ts";
import * as local from "../../terrain/local.ts";
import { assertNear, BARREN, CPU, letters, surfaceOf, tally, UPLAND } from "../../terrain/support.ts";

const WATER = 500;
const designOf = (...marks: Mark[]) => ({ design: { format: 1, marks } } as SettingValues);

/** An exact mark's place: the tiles from (west, north) up to (east, south), on a map of this side. */
function box(side: number, west: number, north: number, east: number, south: number) {
  const corners = [[west, north], [east, north], [east, south], [west, south]];
  return { edge: "exact", points: corners.map(([x, y]) => [x / side, y / side] as const) } as const;
}

function grown(side: number, rock: (x: number, y: number) => number, settings: SettingValues, options?: RunOptions) {
  const dirt = gridOf(side, side, () => 40);
  return growBiomes(gridOf(side, side, rock), dirt, { biomeSeed: 7, ...settings }, { ...CPU, ...options });
}

function typesIn({ types, width }: Surface, isIn: (x: number, y: number) => boolean) {
  return types.filter((_, i) => isIn(i % width, Math.floor(i / width)));
}

const shareOf = (types: Uint8Array, test: (type: number) => unknown) => types.filter(test).length / types.length;

Deno.test("exact marks take just their tiles, later ones win, a region spares tar, and paint wins over all", async () => {
  const design = designOf(
    { kind: "ground", type: "rock", ...box(10, 2, 2, 8, 3) },
    { kind: "ground", type: "tar", ...box(10, 3, 3, 5, 5) },
    { kind: "biome", biome: "desert", ...box(10, 4, 2, 8, 6) },
  );
  for (const fullPaint of [false, true]) {
    const paint = (x: number, y: number) => x === 6 && y === 4 ? 0x99ff00 : 0;
    assert.deepEqual(letters(await surfaceOf(10, { paint }, { ...design, fullPaint })).slice(2, 7), [
      "..rrssss..",
      "...ttsss..",
      "...ttsms..",
      "....ssss..",
      "..........",
    ]);
  }
});

Deno.test("every ground can be laid, each only where it can be borne, and rock never rises above the surface", async () => {
  // A strip for each, from the deep sea in the west to dry land in the east.
  const side = 256;
  const marks = GROUND_NAMES.map((type, k): Mark => ({
    kind: "ground",
    type,
    ...box(side, 4, 4 * k + 4, 250, 4 * k + 6),
  }));
  const { types, heights, rockHeights } = await grown(side, (x) => WATER - 140 + x, {
    ...BARREN,
    ...designOf(...marks),
  });
  GROUND_NAMES.forEach((name, k) => {
    const row = (4 * k + 4) * side;
    const isIt = (type: number) => name === "tree" || name === "bush" ? IS_PLANT[type] : type === typeNamed(name);
    const laid = [...types.keys().drop(row).take(side).filter((i) => isIt(types[i]))];
    assert.ok(laid.length >= 20, name);
    if (IS_PLANT[typeNamed(name)]) assert.ok(laid.every((i) => heights[i] >= 0), name);
    if (name === "reed" || name === "kelp") assert.ok(laid.every((i) => heights[i] < 0), name);
    if (name === "cliff") assert.ok(laid.every((i) => heights[i + side + 1] === rockHeights[i + side + 1]));
  });
  assert.ok(heights.every((height, i) => height >= rockHeights[i]));
  assert.ok(!types.includes(GROUND.tree) && !types.includes(GROUND.bush));
});

Deno.test("a ground mark that nothing can bear is a warning with its title", async () => {
  const said: string[] = [];
  const design = designOf(
    { kind: "ground", type: "sand", ...box(16, 4, 4, 8, 8) },
    { kind: "ground", type: "kelp", name: "Weed", ...box(16, 4, 4, 8, 8) },
  );
  await grown(16, () => UPLAND, design, { onMessage: ({ text }) => said.push(text) });
  assert.equal(said.length, 1);
  assert.match(said[0], /mark 2 \("Weed"\) changes nothing: kelp needs soil at least 5 under water/);
});

Deno.test("each biome fills its mark with its own ground or plants, with a climate or without", async () => {
  const isNamed = (...names: string[]) => (type: number) => names.includes(tileName(type));
  const claims: Record<typeof BIOME_NAMES[number], [test: (type: number) => unknown, least: number]> = {
    desert: [isNamed("sand"), 0.9],
    steppe: [isNamed("steppe"), 0.8],
    meadow: [isNamed("grass"), 0.9],
    scrub: [(type) => IS_PLANT[type] && !IS_TREE[type], 0.1],
    forest: [(type) => IS_TREE[type], 0.35],
    broadleaf: [isNamed("maple", "linden", "birch", "oak", "chestnut", "walnut"), 0.35],
    conifer: [isNamed("pine", "fir"), 0.25],
    marsh: [isNamed("marsh"), 0.8],
    tundra: [isNamed("tundra"), 0.8],
    snow: [isNamed("snow"), 0.9],
  };
  const marks = BIOME_NAMES.map((biome, k): Mark => ({
    kind: "biome",
    biome,
    ...box(200, 0, 20 * k, 200, 20 * k + 20),
  }));
  for (const climate of ["none", "arid"] as const) {
    const surface = await grown(200, () => UPLAND, { climate, ...designOf(...marks) });
    BIOME_NAMES.forEach((name, k) => {
      const [test, least] = claims[name];
      assert.ok(shareOf(typesIn(surface, (_, y) => y >= 20 * k + 2 && y < 20 * k + 18), test) > least, name);
    });
  }
});

Deno.test("a natural desert is no disc, and has steppe around it", async () => {
  const design = designOf({ kind: "biome", biome: "desert", points: [[0.5, 0.5]], width: 0.5 });
  const surface = await local.growBiomes(gridOf(384, 384, () => UPLAND), gridOf(384, 384, () => 40), {
    ...BARREN,
    ...design,
  });
  const ring = (radius: number) => typesIn(surface, (x, y) => Math.round(Math.hypot(x - 192, y - 192)) === radius);
  assert.deepEqual([...tally(ring(84)).keys()], [GROUND.sand]);
  assert.ok([GROUND.sand, GROUND.steppe, GROUND.grass].every((type) => ring(100).includes(type)));
});

Deno.test("a forest has its species in clumps, and clearings that keep its mean cover", async () => {
  const forest = { kind: "forest", species: ["pine", "maple"], cover: 60, ...box(256, 0, 0, 256, 256) } as const;
  const { types } = await grown(256, () => UPLAND, { ...BARREN, ...designOf(forest) });
  const trees = [...types.keys().filter((i) => IS_PLANT[types[i]])];
  assertNear(100 * trees.length / types.length, 60, 4, "cover");
  assert.deepEqual(new Set(trees.map((i) => types[i])), new Set([SPECIES.pine, SPECIES.maple]));
  const pairs = trees.filter((i) => IS_PLANT[types[i + 1]]);
  assert.ok(pairs.filter((i) => types[i] === types[i + 1]).length > 0.8 * pairs.length);
  assert.ok(types.join().includes(Array(14).fill(GROUND.grass).join()));
});

Deno.test("with treeSpacing, an oak forest is oaks that stand apart, and no other tree", async () => {
  const forest = { kind: "forest", species: ["oak"], ...box(64, 0, 0, 64, 64) } as const;
  const { types } = await grown(64, () => UPLAND, { ...BARREN, treeSpacing: true, ...designOf(forest) });
  assert.deepEqual(new Set(types.filter((type) => IS_PLANT[type])), new Set([SPECIES.oak]));
});

Deno.test("dunes keep off levelled ground, even under a desert mark", async () => {
  const { edge: _, ...site } = box(128, 40, 40, 80, 80);
  const design = designOf({ kind: "flatten", ...site }, { kind: "biome", biome: "desert", ...site });
  const { heights } = await grown(128, () => WATER + 100, { climate: "arid", wetness: -50, ...design });
  const levels = (from: number, to: number) =>
    new Set(heights.filter((_, i) => [i % 128, i >> 7].every((place) => place >= from && place <= to))).size;
  assert.equal(levels(40, 80), 1);
  assert.ok(levels(0, 25) > 5);
});

Deno.test("a channel that an earthwork has buried gets no banks", async () => {
  const river = { x: [8, 120], y: [64, 64], width: [8, 8], depth: [20, 20], mouth: 1 };
  const banksOf = async (settings: SettingValues) => {
    const options = { rivers: [river] } as RunOptions;
    const surface = await grown(128, () => WATER + 100, { ...BARREN, biomeResolution: 64, ...settings }, options);
    return typesIn(surface, (x, y) => x > 8 && x < 120 && Math.abs(y - 64) < 8).filter((type) => type !== GROUND.grass);
  };
  assert.ok((await banksOf({})).length > 50);
  assert.equal((await banksOf(designOf({ kind: "raise", by: 100, points: [[0.5, 0.5]], width: 1 }))).length, 0);
});

Deno.test("fullPaint lays species, flowers, rock and reed on ground that can bear them", async () => {
  const colours = [0x293a0b, 0xdcfa3e, 0x726e6b, 0x356402, 0xffff00];
  const ground = {
    rock: (_: number, y: number) => y < 5 ? WATER - 20 : UPLAND,
    paint: (x: number) => colours[x - 2] ?? 0,
  };
  const surface = await surfaceOf(10, ground, { fullPaint: true });
  const rows = letters(surface).map((row) => row.slice(2, 7));
  assert.deepEqual([rows[2].slice(2), rows[6]], ["rrs", "o.r.s"]);
  assert.deepEqual([surface.types[22], surface.types[25]], [GROUND.dirt, GROUND.reed]);
  assert.equal(surface.data[63] & 15, 12);
  assert.equal(surface.rockHeights[64], surface.heights[64]);
});
