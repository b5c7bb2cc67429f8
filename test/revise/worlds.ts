// Worlds of ours, as they are rendered, installed, and passed on with nothing but their meshes.
import { install, type SettingValues, tileName } from "../../mod.ts";
import { heightOf, typeOf } from "../../src/wurm/mesh.ts";
import { join } from "../deps.ts";
import { designOf, OCEAN } from "../design/support.ts";
import { writeTemplate } from "../install/template.ts";
import { sharedWorld } from "../worlds.ts";
import { MESHES, SIDE, type wordsIn } from "./played.ts";

/** A cold land in the west, with a range, gold only in its north, and a spawn point. The east is open sea. */
export const NORTHLAND = {
  style: "highlands",
  heightSeed: 3,
  mapSize: SIDE,
  oreIron: 5,
  oreGlimmer: 1,
  oreAddy: 1,
  design: designOf(
    OCEAN,
    { kind: "land", points: [[0.32, 0.3], [0.32, 0.7]], width: 0.46 },
    { kind: "mountains", points: [[0.3, 0.3]], width: 0.3 },
    { kind: "ore", ore: "gold", percent: 10, points: [[0.3, 0.3]], width: 0.2 },
    { kind: "spawn", points: [[0.35, 0.72]] },
  ),
} satisfies SettingValues;

/** Copies only the mesh files, as another tool's world has them. */
export function strip(world: string, to: string) {
  Deno.mkdirSync(to);
  for (const name of MESHES) Deno.copyFileSync(join(world, `${name}.map`), join(to, `${name}.map`));
  return to;
}

/** Installs NORTHLAND as the folder's `old`. */
export async function installOld(folder: string) {
  const { folder: world } = await sharedWorld(NORTHLAND);
  return install(world, { template: writeTemplate(join(folder, "template")), out: join(folder, "old"), threads: 1 });
}

type Words = ReturnType<typeof wordsIn>;

export const nameAt = (words: Int32Array, i: number) => tileName(typeOf(words[i]));

/** The percentage that each ore has of the rock that is high enough to mine. */
export function oreShares({ map_cave: cave, rock_layer: rock }: Words) {
  const mineable = [...cave.keys()].filter((i) => heightOf(rock[i]) > -25);
  const byName = Object.groupBy(mineable, (i) => nameAt(cave, i));
  return (ore: string) => 100 * (byName[ore]?.length ?? 0) / mineable.length;
}
