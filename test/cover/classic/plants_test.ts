import { tileName } from "../../../mod.ts";
import { temperature } from "../../../src/cover/classic/site.ts";
import { FLORA } from "../../../src/cover/classic/plants.ts";
import { GROUND, TILE_TYPES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { assertOdds, assertUniform, tally } from "../../terrain/support.ts";
import { onManyTiles, rulesFor, siteWith, TRIALS } from "../sites.ts";

const BANDS = ["hot", "warm", "mild", "cold"] as const;
const ENVIRONMENTS = ["low", "usual", "high"] as const;

/** The mixes of Kenabil's generator, from hot to cold. "5 fir pine" is 5% of each. */
const MIXES: Record<keyof typeof FLORA, { usual: string; low?: string; high?: string }[]> = {
  onGrass: [
    { usual: "5 olive, 10 lemon orange, 15 camellia, 20 grape oleander thorn" },
    {
      usual:
        "5 olive lemon orange chestnut maple oak willow apple cherry oleander, 10 camellia lavender grape rose thorn",
    },
    { usual: "5 birch chestnut maple oak walnut willow, 10 rose lavender hazelnut, 20 raspberry blueberry" },
    { usual: "5 fir pine birch, 55 blueberry, 30 thorn" },
  ],
  treesInWoods: [
    { high: "100 cedar", usual: "50 olive, 25 lemon orange" },
    {
      high: "100 maple",
      low: "100 chestnut",
      usual: "10 olive cedar chestnut walnut birch oak willow, 5 lemon orange apple cherry linden maple",
    },
    { low: "40 pine fir, 20 birch", usual: "25 maple, 20 birch, 15 chestnut, 10 linden oak walnut willow" },
    { high: "100 pine", low: "100 fir", usual: "30 pine fir, 40 birch" },
  ],
  bushesInWoods: [
    { usual: "30 camellia grape, 20 oleander thorn" },
    { usual: "10 camellia grape oleander, 20 thorn, 25 rose lavender" },
    { usual: "20 thorn hazelnut raspberry blueberry, 10 rose lavender" },
    { usual: "20 thorn, 80 blueberry" },
  ],
  bushesInScrub: [
    { high: "100 camellia", usual: "30 camellia grape, 25 oleander, 15 thorn" },
    { high: "100 grape", low: "100 rose", usual: "30 lavender rose, 10 camellia oleander grape thorn" },
    { low: "100 thorn", usual: "30 rose, 10 hazelnut, 20 lavender raspberry blueberry" },
    { high: "100 blueberry", usual: "70 blueberry, 30 thorn" },
  ],
  treesInScrub: [
    { usual: "33 olive lemon, 34 orange" },
    { usual: "10 olive lemon orange chestnut linden maple oak willow apple cherry" },
    { usual: "20 chestnut oak willow, 10 birch linden maple walnut" },
    { usual: "70 fir, 30 birch" },
  ],
};

function percentages(table: keyof typeof FLORA, band: number, environment: typeof ENVIRONMENTS[number]) {
  const mix = MIXES[table][band];
  return new Map(
    (mix[environment] ?? mix.usual).split(", ").flatMap((group) => {
      const [percent, ...species] = group.split(" ");
      return species.map((name) => [name, Number(percent)] as const);
    }),
  );
}

Deno.test("every plant table has the original's percentages, which sum to 100", () => {
  for (const table of Object.keys(FLORA) as (keyof typeof FLORA)[]) {
    BANDS.forEach((band, b) =>
      ENVIRONMENTS.forEach((environment, e) => {
        const slots = Array.from(FLORA[table][band][e], tileName);
        const where = `${table}, ${band}, ${environment}`;
        assert.equal(slots.length, 100, where);
        assert.deepEqual(tally(slots), percentages(table, b, environment), where);
      })
    );
  }
});

/** Thresholds that put the whole map in one band. */
const allIn = (band: number) => ({
  biomeSubtropicalTemp: band > 0 ? 100 : -100,
  biomeMediterranTemp: band > 1 ? 100 : -100,
  biomeTemperateTemp: band > 2 ? 100 : -100,
});

/** The share of each kind of tile that each table plants, at a density of 100. */
const PLANTING = [
  [GROUND.grass, { onGrass: 0.05 }],
  [GROUND.tree, { treesInWoods: 0.95, bushesInWoods: 0.05 }],
  [GROUND.bush, { bushesInScrub: 0.95, treesInScrub: 0.05 }],
] as const;

Deno.test("species are drawn from the table of the tile, the band and the environment", () => {
  const waves = [[-0.0501, "low"], [-0.05, "usual"], [0.05, "usual"], [0.0501, "high"]] as const;
  for (const [type, tables] of PLANTING) {
    for (const band of BANDS.keys()) {
      const rules = rulesFor({ biomePlantDensity: 100, ...allIn(band) });
      for (const [environment, level] of waves) {
        const counts = tally(onManyTiles({ environment }, (site) => tileName(rules.planted(type, site))));
        for (const [table, share] of Object.entries(tables)) {
          for (const [name, percent] of percentages(table as keyof typeof FLORA, band, level)) {
            assertOdds(
              counts.get(name),
              TRIALS,
              share * percent / 100,
              `${name} of ${table}, ${BANDS[band]}, ${level}`,
            );
          }
        }
      }
    }
  }
});

Deno.test("a band starts just above its temperature", () => {
  const site = siteWith({ x: 500, environment: 0.06 });
  const degrees = temperature(site, 1024, 3900);
  const planted = (band: number, setting: string, threshold: number) =>
    tileName(rulesFor({ biomePlantDensity: 100, ...allIn(band), [setting]: threshold }).planted(GROUND.tree, site));
  ["biomeSubtropicalTemp", "biomeMediterranTemp", "biomeTemperateTemp"].forEach((setting, band) => {
    const warmer = planted(band, setting, -100), cooler = planted(band, setting, 100);
    assert.notEqual(warmer, cooler);
    assert.deepEqual([planted(band, setting, degrees - 1e-6), planted(band, setting, degrees)], [warmer, cooler]);
  });
});

Deno.test("biomePlantDensity plants a twentieth of itself on grass, and all of itself on paint", () => {
  const rules = rulesFor({ biomePlantDensity: 40 });
  const outcomes = (type: number) =>
    tally(onManyTiles({}, (site) => {
      const { name, kind } = TILE_TYPES[rules.planted(type, site)]!;
      return kind === "ground" ? name : kind;
    }));
  assertOdds(outcomes(GROUND.grass).get("grass"), TRIALS, 0.98, "grass");
  for (const [main, other] of [["tree", "bush"], ["bush", "tree"]] as const) {
    const counts = outcomes(GROUND[main]);
    assertOdds(counts.get("grass"), TRIALS, 0.6, "grass");
    assertOdds(counts.get(main), TRIALS, 0.38, main);
    assertOdds(counts.get(other), TRIALS, 0.02, other);
  }
});

Deno.test("5% of tundra becomes lingonberry at any density, and nothing grows on other ground", () => {
  for (const biomePlantDensity of [0, 100]) {
    const rules = rulesFor({ biomePlantDensity });
    const grown = (type: number) => tally(onManyTiles({}, (site) => tileName(rules.planted(type, site))));
    assertOdds(grown(GROUND.tundra).get("lingonberry"), TRIALS, 0.05, "lingonberry");
    for (const type of [GROUND.sand, GROUND.steppe, GROUND.mycelium]) {
      assert.deepEqual([...grown(type).keys()], [tileName(type)]);
    }
  }
});

Deno.test("biomeFlowerDensity is the percentage of grass with one of seven flowers", () => {
  for (const biomeFlowerDensity of [30, 100]) {
    const rules = rulesFor({ biomeFlowerDensity });
    const flowers = onManyTiles({}, (site) => rules.flower(site)).filter((flower) => flower > 0);
    assertOdds(flowers.length, TRIALS, biomeFlowerDensity / 100, "flowers");
    assertUniform(flowers, 1, 7);
  }
});
