// The places where players start: sited, cleared and supplied, in the words of a world that is otherwise finished.
import { list } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { hasMarks, marksOf, type Titled } from "../../design/marks.ts";
import { KINGDOM_NAMES } from "../../design/names.ts";
import { randomKey } from "../../grid/random.ts";
import type { Only } from "../../settings/table.ts";
import type { Meshes } from "../../wurm/mesh.ts";
import type { Spawn } from "../playability/types.ts";
import { makeClearings } from "./clearing.ts";
import { siteStarts } from "./siting.ts";
import { supply, SUPPLY_NAMES } from "./supplies.ts";

export const START_SETTINGS = ["sharedSpawn", "starterArea", "starterSupplies", "spawnRoads", "biomeSeed"] as const;
type StartSettings = Only<typeof START_SETTINGS>;

/** Whether the spawn points are settled while the world is made, and not found in it afterwards. */
export function placesSpawns(settings: StartSettings, marks?: readonly Titled[]): boolean {
  const { sharedSpawn, starterArea, starterSupplies, spawnRoads } = settings;
  return sharedSpawn || starterArea > 0 || starterSupplies || spawnRoads || hasMarks(marks, "spawn");
}

/** Gives the points in the kingdoms' order. Those that share a start have the same one. */
export async function placeStarts(
  engine: Engine,
  meshes: Meshes,
  marks: readonly Titled[] | undefined,
  { sharedSpawn, starterArea, starterSupplies, biomeSeed }: StartSettings,
): Promise<Spawn[]> {
  const key = randomKey(biomeSeed, "starts");
  const request = { marks: marksOf(marks, "spawn"), isShared: sharedSpawn, radius: starterArea };
  const starts = await siteStarts(engine, meshes, request);
  makeClearings(meshes, starts.filter(({ radius }) => radius > 0), key);
  for (const name of starterSupplies ? SUPPLY_NAMES : []) {
    await nextTurn();
    engine.advance(0);
    const lacking = starts.filter((start) => !supply(meshes, name, start, starts, key));
    if (lacking.length === 0) continue;
    const kingdoms = list(lacking.flatMap(({ kingdoms }) => kingdoms), "and");
    engine.warn(`There is no ground for ${name} within a short walk of the spawn point of ${kingdoms}.`);
  }
  return KINGDOM_NAMES.flatMap((kingdom) =>
    starts.filter(({ kingdoms }) => kingdoms.includes(kingdom)).map(({ x, y }) => ({ kingdom, x, y }))
  );
}
