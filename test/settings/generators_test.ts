import { createHash } from "node:crypto";
import { readSettingsText } from "../../src/settings/file.ts";
import { formatSettings } from "../../src/settings/format.ts";
import { NEWEST_GENERATOR } from "../../src/settings/groups.ts";
import { patchSettings } from "../../src/settings/patch.ts";
import { Resolver, resolveSettings, withDefaults } from "../../src/settings/resolve.ts";
import type { SettingName } from "../../src/settings/table.ts";
import { assert, join } from "../deps.ts";
import { ROOT } from "../support.ts";

const stored = (name: string) => Deno.readTextFileSync(join(ROOT, "test", "fixtures", `release-${name}.properties`));
const FIRST = stored("0.1/highlands");
const SECOND = stored("0.2/highlands");

const withoutComments = (text: string) => text.replace(/^#.*\n/gm, "");
const withoutLine = (text: string, name: string) => text.replace(new RegExp(`^${name}=.*\n`, "m"), "");

function read(text: string) {
  const resolver = new Resolver();
  readSettingsText(text, "map.properties", resolver);
  return resolver.resolve();
}

function patched(text: string, changes: Partial<Record<SettingName, string | null>>) {
  const map = new Map(Object.entries(changes) as [SettingName, string | null][]);
  return new TextDecoder().decode(patchSettings(new TextEncoder().encode(text), map));
}

Deno.test("a stored file is read as the generator that wrote it, and a user's own is left to the newest", () => {
  assert.deepEqual([FIRST, SECOND].map((text) => read(text).given.generator), [1, 2]);
  const { given, settings } = read("style=highlands");
  assert.deepEqual([given.generator, settings.generator], [undefined, NEWEST_GENERATOR]);
});

Deno.test("a stored file that has been edited means what it did in release 0.2", () => {
  const cases = {
    "0.1": [FIRST, "none", 0],
    "0.1 with a climate added": [`${FIRST}climate=arid`, "arid", 0],
    "0.1 without comments": [withoutComments(FIRST), "cold", 100],
    "0.2 without its climate": [withoutLine(SECOND, "climate"), "none", 100],
    "0.2 without comments or climate": [withoutComments(withoutLine(SECOND, "climate")), "cold", 100],
  } as const;
  for (const [name, [text, ...expected]] of Object.entries(cases)) {
    const { climate, waterErosion } = read(text).settings;
    assert.deepEqual([climate, waterErosion], expected, name);
  }
  assert.equal(read(withoutComments(SECOND)).given.generator, 2);
  assert.equal(read(withoutLine(FIRST, "hillHeight")).settings.hillHeight, 280);
});

Deno.test("the key decides, whatever the comments say", () => {
  assert.equal(read(`${FIRST}generator=2`).settings.climate, "cold");
  assert.equal(read("style=highlands\ngenerator=1").settings.climate, "none");
});

Deno.test("a world's settings name their generator, and follow the newest once that line is gone", () => {
  const { given, settings } = read(FIRST);
  const text = formatSettings(given, {
    heading: ["The settings of the world in this folder."],
    folder: ".",
    pinned: true,
  });
  assert.deepEqual(read(withoutComments(text)).settings, settings);
  assert.equal(read(withoutLine(text, "generator")).given.generator, undefined);
});

Deno.test("a generator that is not known yet needs a newer Terrane", () => {
  const generator = NEWEST_GENERATOR + 1;
  assert.throws(
    () => read(`generator=${generator}`),
    /map.properties:1: generator is \d+, which needs a newer Terrane/,
  );
  assert.throws(() => resolveSettings({ generator }), /needs a newer Terrane/);
  assert.throws(() => resolveSettings({ generator: 0 }), /must be a whole number from 1 to \d, got 0/);
});

Deno.test("patching a stored file keeps its generator, unless that is what changes", () => {
  assert.equal(read(patched(SECOND, { climate: null })).settings.climate, "cold");
  assert.equal(read(patched(FIRST, { generator: null })).settings.generator, NEWEST_GENERATOR);
  assert.equal(read(patched(SECOND, { generator: "1" })).settings.generator, 1);
  assert.equal(patched(FIRST, { oreIron: "2" }), FIRST.replace("oreIron=1", "oreIron=2"));
});

// If this fails, a default or a style has changed without its entry in the table of generators.
Deno.test("generator 2 has the defaults of release 0.2, in every style and size", () => {
  const names = [...SECOND.matchAll(/^#?(\w+)=/gm)].map(([, name]) => name as SettingName);
  const hash = createHash("sha256");
  for (const style of ["classic", "continents", "archipelago", "highlands", "riverlands"] as const) {
    for (let mapSize = 256; mapSize <= 32768; mapSize *= 2) {
      const settings = withDefaults({ generator: 2, style, mapSize });
      hash.update(names.map((name) => settings[name]).join());
    }
  }
  assert.equal(hash.digest("hex"), "bd31750abca78670e8e0e74fd47cf84fe37a6ba3c08f3d1da364171d16916657");
});
