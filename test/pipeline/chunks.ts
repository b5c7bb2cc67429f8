// Worlds in which every step is at work, to be made in chunks of random sizes.
import { generate, type Mark, type SettingValues, type World } from "../../mod.ts";
import { LAYOUT_KINDS, type MarkKind } from "../../src/design/marks.ts";
import { BIOME_NAMES } from "../../src/design/names.ts";
import { CAVE, GROUND, SPECIES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { makePng } from "../png/make_png.ts";
import { QUICK, tempFolder } from "../support.ts";
import * as local from "../terrain/local.ts";

const SIDE = 256;
const disc = (x: number, y: number, width: number) => ({ points: [[x, y] as const], width });

/** In the order in which they are applied. */
const MARKS: { [Kind in MarkKind]: Omit<Mark<Kind>, "kind">[] } = {
  land: [disc(0.5, 0.5, 0.75)],
  sea: [disc(0.2, 0.2, 0.1)],
  mountains: [disc(0.6, 0.3, 0.25)],
  lowland: [disc(0.4, 0.65, 0.3)],
  plateau: [{ height: 250, ...disc(0.7, 0.68, 0.16) }],
  canyon: [{ points: [[0.66, 0.66], [0.78, 0.76]] }],
  volcano: [{ height: 300, ...disc(0.8, 0.25, 0.2) }],
  lake: [disc(0.58, 0.8, 0.07)],
  cliffs: [disc(0.85, 0.5, 0.2)],
  beach: [disc(0.5, 0.9, 0.2)],
  raise: [{ by: 60, points: [[0.3, 0.3], [0.7, 0.35], [0.5, 0.6]] }],
  river: [{ points: [[0.6, 0.45], [0.75, 0.6]] }],
  lower: [{ by: 40, ...disc(0.68, 0.5, 0.1) }],
  smooth: [disc(0.55, 0.35, 0.2)],
  flatten: [{ height: 40, points: [[0.3, 0.62], [0.5, 0.62]], width: 0.15 }],
  biome: BIOME_NAMES.map((biome, k) => ({ biome, ...disc(0.25 + 0.05 * k, 0.42 + 0.08 * (k % 3), 0.12) })),
  forest: [{ species: ["oak", "fir"], ...disc(0.42, 0.62, 0.15) }],
  ground: [{ type: "cliff", ...disc(0.5, 0.66, 0.08) }, { type: "tree", ...disc(0.3, 0.66, 0.05) }],
  ore: [{ ore: "glimmersteel", percent: 20, ...disc(0.45, 0.6, 0.2) }],
  spawn: [{ points: [[0.35, 0.6]] }],
  tunnel: [{ points: [[0.47, 0.3], [0.73, 0.3]] }],
  mine: [{ points: [[0.6, 0.42]] }],
  road: [{ type: "planks", points: [[0.3, 0.58], [0.55, 0.6], [0.45, 0.45], [0.33, 0.3]] }],
  label: [{ name: "Ys", points: [[0.5, 0.5]] }],
};

const ALL_MARKS = Object.entries(MARKS).flatMap(([kind, marks]) => marks.map((mark) => ({ kind, ...mark }) as Mark));

/** A drawn river, dots of marsh, and patches of mycelium, "any tree" and sand, which marsh turns to clay. */
const PAINT = makePng(SIDE, { colour: "rgb", depth: 8 }, (x, y) => {
  if (y === 100 + (x >> 3) && x < 100) return [0, 0, 255];
  if ((7 * x + 3 * y) % 41 === 0) return [0, 255, 153];
  const spot = x % 13 < 8 && y % 11 < 7 && [[255, 0, 255], [255, 255, 0], [255, 255, 0], [0, 153, 0]][(x + 2 * y) % 4];
  return spot || [0x5f, 0x7f, 0xa3];
});

/** Every step is on. The dirt is dropped on steep ground too, so that it has somewhere to slide. */
const BUSY: SettingValues = {
  ...QUICK,
  erosionIterations: 3,
  erosionMinSlope: 5,
  erosionFracture: 2,
  waterErosion: 40,
  rivers: true,
  riverDensity: 80,
  dirtDropCount: 30,
  cliffRatio: 0.7,
  maxDirtSlope: 20,
  landSlide: true,
  biomePlantDensity: 60,
  forestCover: 40,
  forage: true,
  oreMineable: true,
  starterSupplies: true,
};

const CONTINENTS = { shape: "continents", mountainHeight: 500, hillHeight: 100 } as const;
const LANDSLIDE = { shape: "landslide", landShare: 50, mountainHeight: 500, landslideSmoothing: 6 } as const;
const OAK_WOOD = { name: "oaks", patches: { percent: 20, size: 20 }, ground: "grass", stands: [["oak"]], dunes: 20 };
const cone: SettingValues["shape"] = (heights, { x, y, width }) =>
  heights.forEach((_, i) => heights[i] = 800 - 6 * Math.hypot(x + i % width - 128, y + Math.floor(i / width) - 128));

/** Every shape and every climate. Only some use workers, which are slow to start. */
const CASES: [settings: SettingValues, threads?: number][] = [
  [
    { ...CONTINENTS, climate: "varied", fullPaint: true, treeSpacing: true, extraBiomes: JSON.stringify([OAK_WOOD]) },
    2,
  ],
  [{ ...LANDSLIDE, climate: "none", surfaceSmear: true, oreVeinSize: 12 }, 1],
  [{ shape: "noise", climate: "arid", treeSpacing: true }],
  // Rivers widen the biomes' margin, which would hide one that is too narrow.
  [{ shape: "noise", climate: "none", rivers: false, surfaceSmear: true }],
  [{ shape: "noise", climate: "cold", rivers: false, snowHeight: 700, fullPaint: true }],
  [{ shape: cone, climate: "temperate", surfaceSmear: true }],
  [{ shape: cone, climate: "tropical" }],
];

const MESH_FIELDS = {
  "rock_layer.map": ["rockHeights", "rockTypes", "rockData"],
  "top_layer.map": ["heights", "types", "data"],
  "map_cave.map": ["caveTypes", "caveFloors", "caveCeilings"],
  "resources.map": ["miningActions", "condition"],
  "flags.map": ["flags"],
} as const;

function firstDifference(actual: World, expected: World) {
  for (const [mesh, fields] of Object.entries(MESH_FIELDS)) {
    for (const field of fields) {
      const [got, wanted] = [actual[field], expected[field]];
      const i = wanted?.findIndex((value, i) => value !== got![i]) ?? -1;
      if (i >= 0) return `${mesh} at (${i % SIDE}, ${Math.floor(i / SIDE)}): ${field} is ${got![i]}, not ${wanted![i]}`;
    }
  }
}

function assertStepsWorked({ types, caveTypes, flags }: World) {
  const signs = {
    paint: types.includes(GROUND.mycelium),
    "the forest mark": types.includes(SPECIES.oak),
    "the ground mark": types.includes(GROUND.cliff),
    "the ore mark": caveTypes.filter((type) => type === CAVE.glimmersteel).length > 200,
    "the road mark": types.includes(GROUND.planks),
    forage: flags!.some(Boolean),
  };
  assert.deepEqual(Object.entries(signs).filter(([, isShown]) => !isShown), []);
}

/** Holds that the world of each case that is `wanted`, by its index, is the same in chunks as whole. */
export async function checkChunks(t: Deno.TestContext, wanted: (n: number) => boolean) {
  using temp = tempFolder();
  const biomemap = temp.file("paint.png");
  Deno.writeFileSync(biomemap, PAINT);
  const draw = fc.record({ heightSeed: fc.nat(), chunkSize: fc.noBias(fc.integer({ min: 60, max: 120 })) });
  const draws = await fc.sample(draw, { seed: 1, numRuns: CASES.length });

  for (const [n, [own, threads]] of [...CASES.entries()].filter(([n]) => wanted(n))) {
    const { heightSeed, chunkSize } = draws[n];
    const leftOut = [...own.shape === "continents" ? [] : LAYOUT_KINDS, ...own.rivers === false ? ["river"] : []];
    const marks = ALL_MARKS.filter(({ kind }) => !leftOut.includes(kind));
    const settings: SettingValues = { ...BUSY, ...own, heightSeed, biomemap, design: { format: 1, marks } };
    const shape = typeof own.shape === "string" ? own.shape : "a script's shape";
    await t.step(`${shape}, climate ${own.climate}, seed ${heightSeed}, chunks of ${chunkSize}`, async () => {
      const whole = await local.generate(settings, { chunkSize: SIDE });
      assertStepsWorked(whole);
      const options = { backend: "cpu", chunkSize, threads } as const;
      const difference = firstDifference(await (threads ? generate : local.generate)(settings, options), whole);
      assert.ok(!difference, difference);
    });
  }
}
