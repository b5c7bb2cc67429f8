// What each biome row places, compiled into tables that random bits can index.
import { Buffer } from "../../base/deps.ts";
import { bytesOf } from "../../grid/arena.ts";
import type { Biome } from "../../settings/biome_row.ts";
import { GROUND, IS_TREE, SPECIES } from "../../wurm/tiles.ts";
import { MIX_SLOTS, PLANT_SLOTS } from "./measures.ts";

/** The shares of a stand's first, second and third species, by how many it has. */
const STAND_SHARES = [[1], [0.84, 0.16], [0.8, 0.13, 0.07]];
/** The value of biomePlantDensity at which a row's `plants` are as it gives them. */
const USUAL_DENSITY = 40;

export interface Row extends Biome {
  /** Its grounds lie in patches, from the driest and most open to the wettest, and are not mixed tile by tile. */
  mosaic?: true;
}

export interface Vegetation {
  grounds: Uint8Array;
  isMosaic: boolean;
  /** 0 where none grows. */
  plants: Uint8Array;
  /** Its bushes alone, with no gaps. */
  bushes: Uint8Array;
  stands: Uint8Array[];
  /** Its part of a tile's forest score. */
  woods: number;
}

/** A table in which each type has its share of the slots. Any slots that are left hold 0. */
function slotted(length: number, shares: readonly (readonly [type: number, share: number])[]): Uint8Array {
  const slots = new Uint8Array(length);
  let used = 0;
  for (const [type, share] of shares) slots.fill(type, Math.round(length * used), Math.round(length * (used += share)));
  return slots;
}

function mixed(weights: readonly (readonly [type: number, weight: number])[]): Uint8Array {
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return slotted(MIX_SLOTS, weights.map(([type, weight]) => [type, weight / total]));
}

function byType(weights: Record<string, number | undefined>, types: Record<string, number>): [number, number][] {
  return Object.entries(weights).map(([name, weight = 0]) => [types[name], weight]);
}

/** This and the next take the bits of a tile's hash that assembly/climate.ts does. */
export function plantAt({ plants }: Vegetation, bits: number): number {
  return plants[(bits >> 14) & (PLANT_SLOTS - 1)];
}

export function mixAt(mix: Uint8Array, bits: number): number {
  return mix[(bits >> 4) & (MIX_SLOTS - 1)];
}

export function vegetationOf(row: Row, biomePlantDensity: number): Vegetation {
  const { ground, stands = [], woods = 0 } = row;
  const plants = byType(row.plants ?? {}, SPECIES);
  const total = plants.reduce((sum, [, percent]) => sum + percent, 0);
  const perPercent = Math.min(biomePlantDensity / USUAL_DENSITY / 100, 1 / total);
  return {
    grounds: mixed(byType(typeof ground === "string" ? { [ground]: 1 } : ground, GROUND)),
    isMosaic: row.mosaic ?? false,
    plants: slotted(PLANT_SLOTS, plants.map(([type, percent]) => [type, percent * perPercent])),
    bushes: mixed(plants.filter(([type]) => !IS_TREE[type])),
    stands: stands.map((stand) => mixed(stand.map((name, k) => [SPECIES[name], STAND_SHARES[stand.length - 1][k]]))),
    woods: woods / 50,
  };
}

/** The tables of some rows end to end, in the order that assembly/climate_tables.ts takes them. */
export function joinedTables(rows: readonly Vegetation[]): (Uint8Array | Int32Array)[] {
  let standCount = 0;
  return [
    ...(["grounds", "plants", "bushes"] as const).map((name) => Buffer.concat(rows.map((row) => row[name]))),
    Buffer.concat(rows.flatMap(({ stands }) => stands)),
    Int32Array.of(0, ...rows.map(({ stands }) => standCount += stands.length)),
    bytesOf(Float64Array.from(rows, ({ woods }) => woods)),
    Uint8Array.from(rows, ({ isMosaic }) => Number(isMosaic)),
  ];
}
