// How each kind of plant looks, and which plants are near enough to draw.
import { NATURAL_COLOURS } from "../../../wurm/colours.ts";
import { IS_PLANT, type Species, TILE_TYPES } from "../../../wurm/tiles.ts";
import { type Patch, type Position, TILE_METRES } from "./patch.ts";

export type PlantForm = "round" | "spire" | "bush";

/** Its size is that of the oldest, in metres. */
type Look = readonly [form: PlantForm, height: number, width: number, colour: number];

const LOOKS: Record<Species, Look> = {
  birch: ["round", 14, 5.5, 0x86ad48],
  pine: ["spire", 19, 6, 0x38683a],
  oak: ["round", 16, 14, 0x4a7a2c],
  cedar: ["spire", 15, 6.5, 0x3c7352],
  willow: ["round", 12, 12, 0x83a35a],
  maple: ["round", 13, 8, 0x7c8432],
  apple: ["round", 6, 5, 0x629a3c],
  lemon: ["round", 5, 4, 0x86a632],
  olive: ["round", 7, 7, 0x7a8c58],
  cherry: ["round", 6, 5, 0xc08c98],
  chestnut: ["round", 14, 10, 0x527f2a],
  walnut: ["round", 14, 9, 0x5c8638],
  fir: ["spire", 17, 6, 0x2a5a40],
  linden: ["round", 15, 8, 0x62a038],
  orange: ["round", 5.5, 4.5, 0x6c922c],
  lavender: ["bush", 1, 1.8, 0x8d7fba],
  rose: ["bush", 1.5, 1.9, 0xa8646c],
  thorn: ["bush", 1.6, 2.8, 0x596438],
  grape: ["bush", 1.8, 2.2, 0x5e7a48],
  camellia: ["bush", 1.8, 2, 0x5f9150],
  oleander: ["bush", 2.2, 2.3, 0xa87c96],
  hazelnut: ["bush", 3, 3, 0x6a9238],
  raspberry: ["bush", 1.4, 1.9, 0x6f8040],
  blueberry: ["bush", 0.8, 1.6, 0x48725e],
  lingonberry: ["bush", 0.5, 1.4, 0x58703a],
};

export const MOST_PLANTS = 6000;
const REACH_METRES = 640;
const OLDEST = 15;

export interface Plant extends Position {
  look: Look;
  /** Its share of the look's size. */
  scale: number;
  /** From 0 to 1, and always the same for its tile. */
  chance: number;
  distance: number;
}

/** By the type's number. The oldest worlds have a plain "tree" and "bush". */
const LOOKS_BY_TYPE = TILE_TYPES.map((type, id): Look | undefined => {
  if (!type || !IS_PLANT[id]) return undefined;
  const { name, kind } = type;
  const look = LOOKS[name.split(" ").at(-1) as Species] ?? LOOKS[kind === "tree" ? "linden" : "camellia"];
  return name.startsWith("mycelium") ? [look[0], look[1], look[2], NATURAL_COLOURS[id]] : look;
});

function hash(x: number, y: number): number {
  const mixed = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/** The nearest, of the patches that have every tile. The farthest are shrunk, so that none springs into sight. */
export function plantsNear(eye: Position, patches: readonly Patch[]): Plant[] {
  const plants: Plant[] = [];
  for (const patch of patches) {
    const { x: left, y: top, side } = patch.square;
    const apart = Math.hypot((left + side / 2) * TILE_METRES - eye.x, (top + side / 2) * TILE_METRES - eye.z);
    if (patch.steps < side || apart > REACH_METRES + side * TILE_METRES) continue;
    for (let j = 0; j < side; j++) {
      for (let i = 0; i < side; i++) {
        const look = LOOKS_BY_TYPE[patch.type(i, j)];
        if (!look) continue;
        const chance = hash(left + i, top + j);
        const x = (left + i + 0.2 + 0.6 * chance) * TILE_METRES;
        const z = (top + j + 0.2 + 0.6 * hash(top + j, ~(left + i))) * TILE_METRES;
        const y = patch.heightAt(x, z);
        const distance = Math.hypot(x - eye.x, y - eye.y, z - eye.z);
        const scale = 0.2 + 0.8 * patch.age(i, j) / OLDEST;
        if (distance < REACH_METRES) plants.push({ x, y, z, look, scale, chance, distance });
      }
    }
  }
  plants.sort((a, b) => a.distance - b.distance);
  const reach = plants.splice(MOST_PLANTS)[0]?.distance ?? REACH_METRES;
  for (const plant of plants) plant.scale *= Math.min(1, 0.01 + 6 * (1 - plant.distance / reach));
  return plants;
}
