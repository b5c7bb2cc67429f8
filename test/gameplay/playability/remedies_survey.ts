// Follows each piece of advice, and measures what it was to mend.
import { inspect, type Mark, type Playability, render, revise, type SettingValues } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { designOf } from "../../design/support.ts";
import { makePng } from "../../png/make_png.ts";
import { QUICK, tempFolder } from "../../support.ts";

const FAST = { backend: "cpu", threads: 1, pictures: [] } as const;
const temp = tempFolder();
addEventListener("unload", () => temp[Symbol.dispose]());
const newFolder = () => temp.file(crypto.randomUUID());

const heightmap = temp.file("slope.png");
Deno.writeFileSync(heightmap, makePng(256, { colour: "grey", depth: 16 }, (x, y) => [38000 + 60 * x + 20 * y]));

const NOISE = { ...QUICK, spawnPoints: true };
const CONTINENTS = { style: "continents", mapSize: 256, heightSeed: 1, waterErosion: 0, rivers: false } as const;
const LANDSLIDE = { ...CONTINENTS, shape: "landslide", landslidePasses: 40 } as const;
const IMPORTED = { ...CONTINENTS, heightmap };
const STEEP = { mapHeight: 20000, mountainHeight: 9000, hillHeight: 6000 };

const has = (material: string) => ({ lacks }: Playability) => Number(!lacks.includes(material));
const FIGURES: Record<string, (report: Playability) => number> = {
  "shallow-border": ({ border }) => border.shipPercent,
  "shallow-water": ({ water }) => water.shipPercent,
  "steep-land": ({ flatPercent }) => flatPercent,
  "no-spawn-site": ({ spawnPoints }) => spawnPoints.length,
  "no-forest": ({ forestZones }) => forestZones,
  "no-clay": has("clay"),
  "no-tar": has("tar"),
  "no-rock": has("rock"),
  "no-iron": has("iron"),
};

const EDGE = [[0.08, 0.08], [0.92, 0.08], [0.92, 0.92], [0.08, 0.92], [0.08, 0.09]] as const;
const MIDDLE = { points: [[0.5, 0.5]], width: 0.6 } as const;
const MARKS: Record<string, Mark[]> = {
  "a flatten mark with a height of -30 along the edge": EDGE.slice(1).map((point, k) => (
    { kind: "flatten", height: -30, points: [EDGE[k], point], width: 0.25 }
  )),
  "a flatten mark with a height of 20": [{ kind: "flatten", height: 20, ...MIDDLE }],
  "a forest mark": [{ kind: "forest", ...MIDDLE }],
  "a ground mark of tar": [{ kind: "ground", type: "tar", ...MIDDLE }],
  "an ore mark of iron with extra": [{ kind: "ore", ore: "iron", percent: 2, extra: true, ...MIDDLE }],
};

const WALL: Mark = { kind: "raise", by: 900, points: [[0.02, 0.5]], width: 0.1 };
const DROWNED_IRON: Mark = { kind: "ore", ore: "iron", percent: 2, points: [[0.02, 0.02]], width: 0.02 };

/** A world, its finding, the new value of each setting that it must name, and whether to try its mark. */
const CASES: [string, SettingValues, string, SettingValues, boolean?][] = [
  ["noise", NOISE, "shallow-border", { heightMapMinEdge: 48 }],
  ["continents", CONTINENTS, "shallow-border", { heightMapMinEdge: 48 }],
  ["landslide", { ...LANDSLIDE, landShare: 55 }, "shallow-border", { heightMapMinEdge: 48 }],
  ["an import", IMPORTED, "shallow-border", {}, true],
  ["a design", { ...CONTINENTS, heightMapMinEdge: 48, design: designOf(WALL) }, "shallow-border", {}, true],
  ["noise", { ...NOISE, waterHeight: 65 }, "shallow-water", { waterHeight: 200 }],
  ["continents", { ...CONTINENTS, waterHeight: 50 }, "shallow-water", { waterHeight: 200 }],
  ["noise", { ...NOISE, heightMapIterations: 8, mapHeight: 3000 }, "steep-land", {
    mapResolution: 1000,
    landscapeResolution: 2000,
    mapHeight: 1000,
  }],
  ["continents", { ...CONTINENTS, ...STEEP }, "steep-land", { mountainHeight: 500, hillHeight: 100 }],
  ["landslide", { ...LANDSLIDE, ...STEEP }, "steep-land", { mountainHeight: 500 }, true],
  ["landslide", { ...LANDSLIDE, landShare: 2 }, "no-spawn-site", { landShare: 30 }],
  ["noise", NOISE, "no-forest", { forestCover: 90 }, true],
  ["continents", { ...CONTINENTS, biomeClayPits: 0 }, "no-clay", { biomeClayPits: 300 }],
  ["an import", IMPORTED, "no-rock", { cliffRatio: 200, dirtDropCount: 0 }],
  ["noise", { ...NOISE, biomeResolution: 100000 }, "no-tar", {}, true],
  ["noise", { ...NOISE, oreIron: 0 }, "no-iron", { oreIron: 1 }],
  ["a design", { ...NOISE, oreMineable: true, design: designOf(DROWNED_IRON) }, "no-iron", {}, true],
];

const rendered = (settings: SettingValues) => render(settings, { ...FAST, out: newFolder() });

for (const [name, settings, code, changes, triesMark] of CASES) {
  Deno.test(`the advice on ${code} works for ${name}`, async () => {
    const { playability, folder } = await rendered(settings);
    const { raise, lower, edit } = playability!.findings.find((finding) => finding.code === code)!;
    assert.deepEqual([...raise, ...lower], Object.keys(changes));
    const tries: SettingValues[] = Object.entries(changes).map(([name, value]) => ({ [name]: value }));
    if (triesMark) {
      assert.deepEqual((await inspect(folder, { threads: 1 })).playability, playability);
      const { marks = [] } = (settings.design ?? {}) as { marks?: Mark[] };
      tries.push({ design: designOf(...marks, ...MARKS[edit]) });
    }
    for (const change of tries) {
      const [before, after] = [playability!, (await rendered({ ...settings, ...change })).playability!].map(
        FIGURES[code],
      );
      assert.ok(after > before, `${Object.keys(change)}: ${before} to ${after}`);
    }
  });
}

Deno.test("a world that is not ours is advised only to be revised, which works", async () => {
  const { folder } = await rendered({ ...IMPORTED, oreIron: 0, forestCover: 0 });
  for (const name of [".terrane", "rendered.properties"]) Deno.removeSync(`${folder}/${name}`, { recursive: true });
  const before = (await inspect(folder, { threads: 1 })).playability!;
  assert.ok(before.findings.every(({ raise, lower }) => raise.length + lower.length === 0));
  const codes = ["shallow-border", "no-forest", "no-iron"];
  const edits = codes.map((code) => before.findings.find((finding) => finding.code === code)!.edit);
  const marks = edits.flatMap((edit) => MARKS[edit.split("terrane revise with ")[1]]);
  const revised = await revise(folder, newFolder(), { design: designOf(...marks) }, FAST);
  const after = (await inspect(revised.folder, { threads: 1 })).playability!;
  for (const code of codes) assert.ok(FIGURES[code](after) > FIGURES[code](before), code);
});
