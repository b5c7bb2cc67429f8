import { readValue } from "../../src/base/values.ts";
import { readSettingsText } from "../../src/settings/file.ts";
import { formatSettings } from "../../src/settings/format.ts";
import { Resolver, withDefaults } from "../../src/settings/resolve.ts";
import { SETTING_NAMES, SETTING_SPECS, type Settings, type SettingSpec } from "../../src/settings/table.ts";
import { assert, join } from "../deps.ts";
import { fc } from "../packages.ts";

function format(given: Partial<Settings>, pinned: boolean): string {
  return formatSettings(given, { heading: ["A heading"], folder: "world", pinned });
}

function readBack(text: string): Partial<Settings> {
  const resolver = new Resolver();
  readSettingsText(text, join("world", "saved.properties"), resolver);
  assert.deepEqual([...resolver.problems, ...resolver.warnings], []);
  return resolver.given;
}

function anyValue(spec: SettingSpec): fc.Arbitrary<unknown> {
  switch (spec.type) {
    case "integer":
      return fc.integer({ min: spec.min, max: spec.max });
    case "number":
      return fc.double({ min: spec.min, max: spec.max, noNaN: true }).map((value) => value + 0);
    case "powerOfTwo":
      return fc.integer({ min: Math.log2(spec.min), max: Math.log2(spec.max) }).map((power) => 2 ** power);
    case "choice":
      return fc.constantFrom(...spec.choices);
    case "boolean":
      return fc.boolean();
    case "seed":
      return fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
    case "name":
      return fc.string({ unit: fc.constantFrom(..."aZ9 #!;=:'\"“”é海😀\u00a0") })
        .filter((name) => "value" in readValue(spec, name));
    case "path":
      return fc.constantFrom("", "a.png", join("my maps", "é #1.png"), join("..", "a.png"), join("world", "a.png"));
    case "list":
      return fc.constantFrom("", JSON.stringify([{ name: "Forêt noire", ground: "moss", stands: [["fir"]] }]));
  }
}

Deno.test("any settings are read back exactly as they were written", async () => {
  const values = Object.fromEntries(SETTING_NAMES.map((name) => [name, anyValue(SETTING_SPECS[name])]));
  const anySettings = fc.record(values, { requiredKeys: [] }) as fc.Arbitrary<Partial<Settings>>;
  await fc.assert(fc.property(anySettings, (given) => assert.deepEqual(readBack(format(given, false)), { ...given })), {
    seed: 1,
    numRuns: 200,
  });
});

Deno.test("settings that were not given are comments, which hold the defaults", () => {
  const text = format({}, false);
  assert.deepEqual(readBack(text), {});
  assert.deepEqual(readBack(text.replace(/^#(?=\w)/gm, "")), withDefaults({}));
});

Deno.test("a pinned file sets everything, except a setting that follows another", () => {
  const { dirtErosionIterations: _, ...others } = withDefaults({ erosionIterations: 4 });
  assert.deepEqual(readBack(format({ erosionIterations: 4 }, true)), others);
});

Deno.test("a relative path is written from the file's folder", () => {
  assert.match(format({ heightmap: join("art", "a.png") }, false), /^heightmap=\.\.\/art\/a\.png$/m);
});
