// Made-up ground to lay roads on.
import type { RunOptions } from "../../../src/compute/options.ts";
import { Run } from "../../../src/compute/run.ts";
import { layRoads, type RoadOptions } from "../../../src/gameplay/roads/roads.ts";
import { buildOf, type Route } from "../../../src/gameplay/roads/routes.ts";
import type { Build } from "../../../src/gameplay/roads/rules.ts";
import { Random } from "../../../src/grid/random.ts";
import { tileWord } from "../../../src/wurm/mesh.ts";
import { GROUND, SPECIES } from "../../../src/wurm/tiles.ts";
import { layerOf } from "../../terrain/support.ts";
import { textsOf, wordsOf } from "./support.ts";

export const SIDE = 256;

export type Ground = (x: number, y: number) => number;
export type Place = [x: number, y: number];

export function winding(build: Partial<Build>, ...places: Place[]): Route {
  const points = places.map(([x, y]) => ({ x, y }));
  return { title: "the lane", type: GROUND.cobblestone, build: buildOf(true, build), points };
}

/** Lays roads through a pine wood on thin soil. */
export async function layOn(
  ground: Ground,
  routes: Route[],
  options: RunOptions & RoadOptions & { side?: number } = {},
) {
  const { keeps, passages, towns, side = SIDE, ...runOptions } = options;
  const meshes = {
    top: layerOf("i32", side, side, (x, y) => tileWord(SPECIES.pine, 0x50, Math.round(ground(x, y)))),
    rock: layerOf("i32", side, side, (x, y) => tileWord(0, 0, Math.round(ground(x, y)) - x % 3)),
  };
  const before = wordsOf(meshes);
  using run = await Run.open({ backend: "cpu", ...runOptions }, { size: meshes.top, local: true, costs: { roads: 1 } });
  const crossings = await run.step("roads", (engine) => layRoads(engine, meshes, routes, { keeps, passages, towns }));
  const warnings = textsOf(run.messages, "warning"), notes = textsOf(run.messages, "note");
  return { before, after: wordsOf(meshes), crossings, warnings, notes };
}

export function hills(seed: number, height: number, base = height / 2): Ground {
  const noise = new Random(seed).noise();
  return (x, y) =>
    base + height * (noise(x / 110, y / 110) + 0.15 * noise(x / 23, y / 23) + 0.02 * noise(x / 3, y / 3));
}

/** Cuts a river from north to south through the middle of the map, with banks of some slope. */
export function withRiver(ground: Ground, { width = 10, depth = 30, bank = 12, bends = 14 } = {}): Ground {
  return (x, y) => {
    const away = Math.abs(x - SIDE / 2 - bends * Math.sin(y / 17)) - width / 2;
    return Math.min(ground(x, y), away < 0 ? Math.max(-depth, 15 * away) : 1 + bank * away);
  };
}
