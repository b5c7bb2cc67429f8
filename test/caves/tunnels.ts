// Worlds with caves, and the server's limits on them.
import { exportTerrain, generate, inspect, saveWorld, type World } from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT } from "../folder/worlds.ts";
import { drawn, type Patch } from "../gameplay/playability/support.ts";
import { tempFolder } from "../support.ts";

export const [HOLE, ROCK, DOOR, FLOOR, EXIT, WALL] = [0, 4, 25, 200, 201, 202];

/** A world as its exported pictures give it back, with what was said on the way. */
export async function pictured(world: World, settings = {}) {
  using temp = tempFolder();
  await exportTerrain(world, temp.path, { layers: true, threads: 1 });
  const messages: string[] = [];
  const back = await generate([temp.file("layers.properties"), settings], {
    backend: "cpu",
    threads: 1,
    onMessage: ({ text }) => messages.push(text),
  });
  return { back, said: messages.join("\n") };
}

export async function findingsOn(world: World) {
  using temp = tempFolder();
  await saveWorld(world, temp.path, LIGHT);
  const { findings } = await inspect(temp.path, { ...LIGHT, chunkSize: 100 });
  return findings.filter(({ count }) => count).map(({ severity, code, tiles }) => ({ severity, code, tiles }));
}

/** A hill of bare rock that rises southward from row `y`, with an entrance there and a tunnel of `length` behind. */
export function hill(size: number, y: number, length: number, riseAt: (rows: number) => number, ...more: Patch[]) {
  const world = drawn(
    size,
    [90, y - 5, 30, length + 10, { type: ROCK, height: (_, row) => 110 + (row > y ? riseAt(row - y) : 0) }],
    [100, y, 1, 1, { type: HOLE, cave: EXIT }],
    [100, y + 1, 1, length, { cave: FLOOR }],
    ...more,
  );
  return { ...world, heights: world.rockHeights };
}

export const column = (values: ArrayLike<number>, size: number, y: number, count: number) =>
  Array.from({ length: count }, (_, k) => values[(y + k) * size + 100]);

/** The server's limits, on every corner and tile. */
export function assertWithinLimits({ width, caveTypes, caveFloors, caveCeilings, rockHeights }: Required<World>) {
  const dug = new Set<number>();
  caveTypes.forEach((type, i) => {
    if (type !== FLOOR && type !== EXIT) return;
    const corners = [i, i + 1, i + width, i + width + 1];
    const floors = corners.map((k) => caveFloors[k]);
    assert.ok(Math.min(...floors) >= -25 && Math.max(...floors) - Math.min(...floors) <= 20, `${floors}`);
    for (const k of corners) {
      dug.add(k);
      const ceiling = caveFloors[k] + caveCeilings[k];
      assert.ok(type === EXIT && caveCeilings[k] === 0 || caveCeilings[k] >= 30 && ceiling >= 5);
      assert.ok(ceiling <= rockHeights[k]);
    }
  });
  assert.ok(caveFloors.every((floor, k) => dug.has(k) || floor === -100 && caveCeilings[k] === 0));
}
