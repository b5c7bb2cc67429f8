// The height and soil that each tile type needs. A design or a paint file gets a type only where those are met.
import { GROUND } from "../wurm/tiles.ts";
import { type Ground, SHALLOWEST_MARSH } from "./ground.ts";

interface Needs {
  /** The range of the tile's lowest corner, above the water. */
  min: number;
  max: number;
  /** The most that its highest corner may be. */
  highest: number;
  /** Dirt is `needed` on one corner at least, or is `stripped` from all four by bringing the rock up to the surface. */
  soil: "needed" | "stripped" | "either";
}

const ANY_SOIL: Needs = { min: -Infinity, max: Infinity, highest: Infinity, soil: "needed" };

/** Plants, and any other type that is in no row, need dry soil. */
const NEEDS = new Array<Needs>(256).fill({ ...ANY_SOIL, min: 0 });
const ROWS: [types: (keyof typeof GROUND)[], needs: Partial<Needs>][] = [
  [["sand", "dirt", "packedDirt", "gravel", "clay", "peat", "tar"], {}],
  [["marsh"], { min: SHALLOWEST_MARSH }],
  [["reed"], { min: -20, max: -1, highest: 10 }],
  [["kelp"], { highest: -5 }],
  [["rock", "cliff"], { soil: "stripped" }],
  [["lava"], { min: 0, soil: "either" }],
];
for (const [types, needs] of ROWS) for (const name of types) NEEDS[GROUND[name]] = { ...ANY_SOIL, ...needs };

/** Whether any of the tile's corners has dirt. */
export function hasSoil({ rock, surface, width }: Ground, i: number): boolean {
  const below = i + width;
  return surface[i] > rock[i] || surface[i + 1] > rock[i + 1] || surface[below] > rock[below] ||
    surface[below + 1] > rock[below + 1];
}

export function bears(ground: Ground, i: number, type: number): boolean {
  const { surface, width } = ground;
  const { min, max, highest, soil } = NEEDS[type];
  const nw = surface[i], ne = surface[i + 1], sw = surface[i + width], se = surface[i + width + 1];
  const lowest = Math.min(nw, ne, sw, se);
  if (lowest < min || lowest > max || Math.max(nw, ne, sw, se) > highest) return false;
  return soil !== "needed" || hasSoil(ground, i);
}

export function reedsCanGrow(surface: number, highestCorner: number): boolean {
  return surface >= -20 && highestCorner <= 10;
}

export function soilFor(type: number): Needs["soil"] {
  return NEEDS[type].soil;
}

/** What a type needs, for messages: "dry soil". */
export function needsInWords(type: number): string {
  const { min, max, highest, soil } = NEEDS[type];
  const ground = soil === "needed" ? "soil" : "ground";
  if (min === 0) return `dry ${ground}`;
  if (highest < 0) return `${ground} at least ${-highest} under water`;
  if (max < 0) return `${ground} from ${-max} to ${-min} under water`;
  return min === -Infinity ? ground : `${ground} at most ${-min} under water`;
}
