import type { SettingValues } from "../../../mod.ts";
import { square } from "../../../src/grid/rect.ts";
import { openDesign } from "../../../src/pipeline/designs.ts";
import { fullPlace, performInMemory } from "../../../src/pipeline/perform.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { assert } from "../../deps.ts";
import { wordsOf } from "./support.ts";
import { bridgeFaults, lostToBoats, pavingFaults, slides } from "./travel.ts";

const SIDE = 512;

async function made(values: SettingValues, marks: object[]) {
  const resolved = resolveSettings({ mapSize: SIDE, ...values, design: { format: 1, marks } } as SettingValues);
  const { have } = await openDesign(resolved);
  const options = { backend: "cpu", place: fullPlace(square(SIDE)), local: true } as const;
  const wants = ["surface", "spawns", "passages", "crossings"] as const;
  const { surface, ...works } = await performInMemory({ wants }, resolved, options, () => have);
  return { words: wordsOf(surface), ...works };
}

const VALLEY = [
  { kind: "land", points: [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]] },
  { kind: "lowland", points: [[0.15, 0.7], [0.85, 0.7]], width: 0.3 },
  { kind: "mountains", points: [[0.1, 0.4], [0.9, 0.4]], width: 0.14 },
  { kind: "river", points: [[0.45, 0.5], [0.46, 0.7], [0.45, 0.92]], width: 0.012 },
  ...[[0.25, 0.76], [0.7, 0.72], [0.68, 0.2]].map((point) => ({ kind: "spawn", points: [point] })),
  { kind: "tunnel", points: [[0.7, 0.53], [0.7, 0.27]] },
];
const ROADS = [
  { kind: "road", lanes: 3, points: [[0.25, 0.76], [0.7, 0.72], [0.68, 0.2]] },
  { kind: "road", crossing: "bridge", points: [[0.38, 0.66], [0.54, 0.66]] },
];

Deno.test("a design's roads join its spawns by a ford and a tunnel, and stop no small boat", async () => {
  for (const heightSeed of [1, 2, 3]) {
    const values = { style: "continents", heightSeed } as const;
    const bare = await made(values, [...VALLEY, { kind: "road", points: [[0, 0], [0, 0.01]] }]);
    const { words, spawns, passages: [{ portals }], crossings } = await made(values, [...VALLEY, ...ROADS]);
    assert.deepEqual(pavingFaults(words), []);
    assert.deepEqual(lostToBoats(bare.words, words), []);
    assert.ok(slides(words, 2, [spawns[0], spawns[1], portals[0].lip]), `seed ${heightSeed}, south`);
    assert.ok(slides(words, 2, [portals[1].lip, spawns[2]]), `seed ${heightSeed}, north`);
    const byKind = Object.groupBy(crossings, ({ kind }) => kind);
    assert.ok(byKind.ford && byKind.bridge);
    assert.deepEqual(byKind.bridge.flatMap((bridge) => bridgeFaults(words, bridge)), []);
  }
});

Deno.test("spawn roads join the spawns of riverlands", async () => {
  for (const heightSeed of [1, 2, 3]) {
    const { words, spawns } = await made({ style: "riverlands", heightSeed, spawnRoads: true }, []);
    assert.deepEqual(pavingFaults(words), []);
    assert.ok(slides(words, 2, [...spawns], [], 8), `seed ${heightSeed}`);
  }
});
