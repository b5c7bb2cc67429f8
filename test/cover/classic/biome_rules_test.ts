import { type SettingValues, tileName } from "../../../mod.ts";
import { type Site, temperature } from "../../../src/cover/classic/site.ts";
import { GROUND } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { assertNear, assertOdds, tally } from "../../terrain/support.ts";
import { onManyTiles, rulesFor, siteWith, TRIALS } from "../sites.ts";

const onLand = (site: Partial<Site>, settings: SettingValues = {}, type: number = GROUND.tree) =>
  tileName(rulesFor(settings).onLand(type, siteWith(site)));

/** For each field that a rule tests: pairs of the last value that passes and the first that does not. */
type Limits = Partial<Record<keyof Site, [inside: number, outside: number][]>>;

function assertLimits(site: Partial<Site>, limits: Limits, holds: (site: Partial<Site>) => boolean) {
  for (const [field, pairs] of Object.entries(limits)) {
    for (const [inside, outside] of pairs) {
      assert.ok(holds({ ...site, [field]: inside }), `${field} ${inside} should do`);
      assert.ok(!holds({ ...site, [field]: outside }), `${field} ${outside} should not do`);
    }
  }
}

const LAND_RULES: Record<string, [Partial<Site>, Limits]> = {
  sand: [{ surface: 0, environment: -0.05 }, { surface: [[79, 80]], slope: [[29, 30]], environment: [[-0.001, 0]] }],
  steppe: [{ surface: 50, slope: 500, environment: 0 }, {
    surface: [[5, 4], [84, 85]],
    environment: [[0.0049, 0.005]],
  }],
  clay: [{ environment: 0.12 }, { surface: [[179, 180]], slope: [[19, 20]], environment: [[0.1001, 0.1]] }],
  peat: [{ surface: 500, climate: -0.3, environment: -0.12 }, {
    surface: [[200, 199], [1199, 1200]],
    slope: [[24, 25]],
    climate: [[-0.201, -0.2]],
    environment: [[-0.1101, -0.11]],
  }],
  tar: [{ surface: 500, climate: 0.3, environment: 0.12 }, {
    surface: [[200, 199], [1199, 1200]],
    slope: [[24, 25]],
    climate: [[0.201, 0.2]],
    environment: [[0.1101, 0.11]],
  }],
  moss: [{ surface: 500, climate: -0.3, environment: 0.12 }, {
    surface: [[180, 179], [999, 1000]],
    slope: [[19, 20]],
    climate: [[-0.201, -0.2]],
    environment: [[0.1051, 0.105]],
  }],
};

for (const [name, [site, limits]] of Object.entries(LAND_RULES)) {
  Deno.test(`${name} forms on land only within its limits`, () => {
    assertLimits(site, limits, (site) => onLand(site) === name);
  });
}

Deno.test("moss forms only on painted woods, and from a height of 5 where clay does not come first", () => {
  const [site] = LAND_RULES.moss;
  assert.deepEqual([onLand(site, {}, GROUND.grass), onLand(site, {}, GROUND.bush)], ["grass", "bush"]);
  assertLimits(site, { surface: [[5, 4]] }, (site) => onLand(site, { biomeClayPits: -100 }) === "moss");
});

Deno.test("the land rules change grass, woods and scrub, and no other ground", () => {
  const changed = Object.values(GROUND).filter((type) => onLand(LAND_RULES.sand[0], {}, type) !== tileName(type));
  assert.deepEqual(changed.map(tileName), ["grass", "tree", "bush"]);
});

Deno.test("biomeBeaches and biomeClayPits move their thresholds on the environment wave", () => {
  for (const [biomeBeaches, limit] of [[0, -0.125], [80, 0.075], [100, 0.125]]) {
    const limits: Limits = { environment: [[limit - 1e-6, limit + 1e-6]] };
    assertLimits({ surface: 0 }, limits, (site) => onLand(site, { biomeBeaches }) === "sand");
  }
  for (const [biomeClayPits, limit] of [[0, 0.125], [100, 0.075]]) {
    const limits: Limits = { environment: [[limit + 1e-6, limit - 1e-6]] };
    assertLimits({}, limits, (site) => onLand(site, { biomeClayPits }) === "clay");
  }
});

/** How many of TRIALS tiles of dirt become each type under water. */
function underWater(changes: Partial<Site>, settings: SettingValues = {}) {
  const rules = rulesFor(settings);
  return tally(onManyTiles(changes, (site) => tileName(rules.inWater(GROUND.dirt, site))));
}

const always = (name: string, settings?: SettingValues) => (site: Partial<Site>) =>
  underWater(site, settings).get(name) === TRIALS;

Deno.test("sand and clay reach 200 under water, on any slope, and the deeps are dirt", () => {
  const bed = { surface: -100, slope: 500 };
  const surface: Limits["surface"] = [[-200, -201]];
  assertLimits({ ...bed, environment: -0.1 }, { surface, environment: [[-0.001, 0]] }, always("sand"));
  assertLimits({ ...bed, environment: 0.12 }, { surface, environment: [[0.1001, 0.1]] }, always("clay"));
  assert.ok(always("dirt")({ surface: -201, environment: -0.1 }));
});

Deno.test("reed and kelp each take 5% of the shallows that suit them", () => {
  const shallows = { surface: -15, highestCorner: -15 };
  const counts = underWater(shallows);
  for (const name of ["reed", "kelp"]) assertOdds(counts.get(name), TRIALS, 0.05, name);
  const some = (name: string) => (site: Partial<Site>) => underWater(site).has(name);
  assertLimits(shallows, { surface: [[-20, -21]], highestCorner: [[10, 11]] }, some("reed"));
  assertLimits(shallows, { surface: [[-50, -51], [-11, -10]], highestCorner: [[-5, -4]] }, some("kelp"));
});

Deno.test("reed fills warm pockets and kelp cool, flat ones, where clay does not come first", () => {
  const noClay = { biomeClayPits: -100 };
  const environment: Limits["environment"] = [[0.1001, 0.1]];
  const warm = { surface: -15, climate: 0.3, environment: 0.12 };
  const cool = { ...warm, surface: -30, climate: -0.3 };
  assertLimits(warm, { environment, climate: [[0.201, 0.2]] }, always("reed", noClay));
  assertLimits(cool, { environment, climate: [[-0.201, -0.2]], slope: [[14, 15]] }, always("kelp", noClay));
  assert.ok(always("clay")(warm));
});

Deno.test("the water rules spare only rock, lava and marsh", () => {
  const rules = rulesFor();
  const deep = siteWith({ surface: -300 });
  const spared = Object.values(GROUND).map((type) => rules.inWater(type, deep)).filter((type) => type !== GROUND.dirt);
  assert.deepEqual(spared.map(tileName), ["rock", "lava", "marsh"]);
});

const degrees = (site: Partial<Site>) => temperature(siteWith({ surface: 0, environment: 0, ...site }), 1024, 4000);

Deno.test("temperature rises to the south and west, and is more extreme inland", () => {
  assertNear(degrees({}), 11, 1e-9);
  assertNear(degrees({ x: 0 }), 16.5, 1e-9);
  assertNear(degrees({ y: 1024 }), 16.5, 1e-9);
  assertNear(degrees({ y: 768 }), 13.75 + 2.5, 1e-9);
  assertNear(degrees({ y: 256 }), 8.25 - 2.5, 1e-9);
});

Deno.test("temperature has a ramp across the middle line, not a seam", () => {
  assertNear(degrees({ y: 528 }), 11 * 1040 / 1024 + 5 * 0.5 * 31 / 32, 1e-9);
  assertNear(degrees({ y: 513 }), degrees({ y: 511 }), 0.4);
});

Deno.test("temperature follows both waves, and falls with the cube of height to −5 at the snow line", () => {
  assertNear(degrees({ climate: 0.5, environment: -0.1 }), 11 + 3 - 0.198, 1e-9);
  assertNear(degrees({ surface: 2000 }), 9, 1e-9);
  assertNear(degrees({ surface: 4000, x: 0 }), -5, 1e-9);
});

/** The ground at a temperature. The middle of the map is at 11, and the climate wave adds six times itself. */
const banded = (temperature: number, surface: number, settings: SettingValues = { climateBands: true }) =>
  onLand({ surface, climate: (temperature - 11 - 6 * 0.33 * 0.02) / 6 }, settings, GROUND.grass);

const TEMPERATURES = [19.01, 18.99, 17.01, 16.99, 1.81, 1.79, -0.57, -0.59, -0.99, -1.01];

Deno.test("climateBands places desert, steppe, tundra, packed dirt and glacier by temperature", () => {
  assert.equal(
    TEMPERATURES.map((temperature) => banded(temperature, 80)).join(", "),
    "sand, steppe, steppe, grass, grass, tundra, tundra, packed dirt, packed dirt, snow",
  );
});

Deno.test("below a height of 80, climateBands places only desert and glacier", () => {
  assert.deepEqual(TEMPERATURES.map((temperature) => banded(temperature, 79)), [
    "sand",
    ...Array(8).fill("grass"),
    "snow",
  ]);
});

Deno.test("climateBands comes before the land rules, and without it the four temperatures do nothing", () => {
  assert.equal(onLand(LAND_RULES.clay[0], { climateBands: true, biomeDesertTemp: 0 }), "sand");
  assert.deepEqual(TEMPERATURES.map((temperature) => banded(temperature, 80, {})), Array(10).fill("grass"));
});
