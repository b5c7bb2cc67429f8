import { InputError } from "../../src/base/errors.ts";
import { resolveSettings, type SettingsInput } from "../../src/settings/resolve.ts";
import type { Settings } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";

const resolved = (input: SettingsInput): Settings => resolveSettings(input).settings;

function problems(input: unknown): readonly string[] {
  try {
    resolveSettings(input as SettingsInput);
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}

Deno.test("a name with no seed is hashed as Java hashes it: signed, over UTF-16 units", () => {
  const seeds = ["hello", "polygenelubricants", "😀"].map((mapName) => resolved({ mapName }).heightSeed);
  assert.deepEqual(seeds, [99162322n, -(2n ** 31n), 31n * 0xD83Dn + 0xDE00n]);
});

Deno.test("a seed beats the name's hash, and names a map that has no name", () => {
  assert.equal(resolved({ mapName: "hello", heightSeed: 5 }).heightSeed, 5n);
  assert.equal(resolved({ heightSeed: -5 }).mapName, "-5");
});

Deno.test("with no name and no seed, the clock gives both, and the seed is kept", () => {
  const before = Date.now();
  const { settings, given } = resolveSettings({ heightSeed: 0 });
  assert.ok(settings.heightSeed >= before && settings.heightSeed <= Date.now());
  assert.equal(settings.mapName, String(settings.heightSeed));
  assert.deepEqual(resolved(given), settings);
});

Deno.test("the other seeds copy the height seed unless they are set", () => {
  const { normalizeSeed, fractureSeed, biomeSeed } = resolved({ mapName: "hello", fractureSeed: 9, biomeSeed: 0 });
  assert.deepEqual([normalizeSeed, fractureSeed, biomeSeed], [99162322n, 9n, 99162322n]);
});

Deno.test("a seed keeps all 64 bits, and one that cannot is refused", () => {
  assert.equal(resolved({ heightSeed: "9223372036854775807" }).heightSeed, 2n ** 63n - 1n);
  assert.equal(resolved({ heightSeed: -(2n ** 63n) }).heightSeed, -(2n ** 63n));
  assert.match(problems({ heightSeed: 2n ** 63n }).join(), /up to 64 bits/);
  assert.match(problems({ heightSeed: 2 ** 60 }).join(), /has lost digits/);
});

Deno.test("dirtErosionIterations follows erosionIterations unless it is set", () => {
  assert.equal(resolved({ erosionIterations: 0 }).dirtErosionIterations, 0);
  assert.equal(resolved({ erosionIterations: 7, dirtErosionIterations: 0 }).dirtErosionIterations, 0);
  assert.equal(resolved({ erosionIterations: 7 }).dirtErosionIterations, 7);
});

Deno.test("in a list of files and objects, later ones win", () => {
  using temp = tempFolder();
  Deno.writeTextFileSync(temp.file("a.properties"), "mapSize=4096\noreTin=3\n");
  const settings = resolved([{ oreTin: 1, oreLead: 1 }, temp.file("a.properties"), {
    mapSize: 1024,
    oreTin: undefined,
  }]);
  assert.deepEqual([settings.mapSize, settings.oreTin, settings.oreLead], [1024, 3, 1]);
});

Deno.test("all problems are listed at once, each with what is allowed and what arrived", () => {
  assert.deepEqual(problems({ mapSise: 1024, mapHeight: 1.5, cliffRatio: NaN, mapName: ".." }), [
    '"mapSise" is not a setting (did you mean mapSize?)',
    "mapHeight must be a whole number from 64 to 32767, got 1.5",
    "cliffRatio must be a number from 0 to 1000, got NaN",
    "mapName must be one plain folder name, got ..",
  ]);
  assert.match(problems(null).join(), /must be an object or the path of a properties file, got null/);
});

Deno.test("values that cannot go together are refused, and the nearest that can are not", () => {
  const cases: [refused: object, accepted: object, problem: RegExp][] = [
    [{ oreIron: 98.31 }, { oreIron: 98.3 }, /^oreIron is 98.31, but the ores must add up to at most 100/],
    [{ mapHeight: 500 }, { mapHeight: 501 }, /^mapHeight is 500, but waterHeight \(500\) must be below/],
    [{ mapHeight: 32767, waterHeight: 0 }, { mapHeight: 32767, waterHeight: 1 }, /must fit a mesh file's 32767/],
    [{ heightMapMinEdge: 1024 }, { heightMapMinEdge: 1023 }, /or there is no land/],
    [{ erosionMaxSediment: 2049 }, { erosionMaxSediment: 2048 }, /at most half of mapHeight/],
  ];
  for (const [refused, accepted, problem] of cases) {
    assert.match(problems(refused).join(), problem);
    assert.deepEqual(problems(accepted), []);
  }
});

Deno.test("a refused value does not also cause a conflict through its default", () => {
  assert.equal(problems({ mapHeight: 99999, waterHeight: 5000 }).length, 1);
});

Deno.test("a style leaves room for the mountains and the water that are asked for, unless mapHeight is given", () => {
  const heights = (more: object) => {
    const { mapHeight, snowHeight } = resolveSettings({ style: "continents", mapSize: 1024, ...more }).settings;
    return [mapHeight, snowHeight];
  };
  assert.deepEqual(heights({}), [3095, 1521]);
  assert.deepEqual(heights({ mountainHeight: 3500 }), [6095, 1521]);
  assert.deepEqual(heights({ mountainHeight: 100 }), [3095, 1521]);
  assert.deepEqual(heights({ waterHeight: 1500 }), [4095, 2521]);
  assert.deepEqual(heights({ mountainHeight: 3500, mapHeight: 2000 }), [2000, 1521]);
  assert.deepEqual(heights({ mountainHeight: 3500, generator: 2 }), [3095, 1521]);
});
