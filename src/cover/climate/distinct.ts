// The rule "distinct climates": the rows that give each climate a ground of its own, and not only its own species.
import type { Biome } from "../../settings/biome_row.ts";
import { TREE_LINE } from "./table.ts";
import type { Row } from "./vegetation.ts";

/** Below this the land is boreal, and above the other tropical. */
const BOREAL = 7, TROPICAL = 17;
/** Below this, woods thin out toward the tree line. */
const SUBALPINE = TREE_LINE + 2.7;

const MANGROVES: Row = {
  name: "mangroves",
  where: { height: { min: -4, max: 30 }, slope: { max: 7 }, moisture: { min: 64 }, temperature: { min: TROPICAL } },
  mosaic: true,
  ground: { grass: 1, marsh: 3 },
  plants: { cedar: 9, oleander: 3 },
  stands: [["cedar"]],
};

const SAVANNA: Row = {
  name: "savanna",
  where: { temperature: { min: TROPICAL + 3.5 }, moisture: { max: 58 } },
  mosaic: true,
  ground: { steppe: 4, grass: 1 },
  plants: { oak: 0.5, olive: 0.3, thorn: 0.5 },
  stands: [["cedar"], ["olive"], ["chestnut"], ["cedar", "olive"], ["lemon", "orange"]],
  woods: -45,
};

/** It keeps to the lower half of the way to the snow line. Higher ground that is as cold has alpine meadows. */
function forestTundra(snowLine: number): Row {
  return {
    name: "forest tundra",
    where: {
      temperature: { max: SUBALPINE },
      height: { min: 0, max: snowLine / 2 },
      river: { max: 75 },
      hollow: { max: 40 },
    },
    mosaic: true,
    ground: { tundra: 11, grass: 4, moss: 5 },
    plants: { lingonberry: 1, blueberry: 0.5, birch: 0.3 },
    stands: [["birch"], ["birch", "pine"], ["pine"]],
    woods: -25,
  };
}

const HEATH: Row = {
  name: "heath",
  where: { temperature: { min: BOREAL, max: 15 }, moisture: { max: 50 }, hollow: { max: -15 } },
  mosaic: true,
  ground: { steppe: 2, grass: 3 },
  plants: { lavender: 7, thorn: 0.6, birch: 0.3 },
  stands: [["birch"], ["pine"], ["pine", "birch"]],
  woods: -25,
};

/** What takes the place of a standard row, by its name. */
const CHANGES: Record<string, (row: Biome) => Row[]> = {
  "cliff": (row) => [{ ...row, where: { ...row.where, slope: { min: 55 } } }],
  "marsh": (row) => [MANGROVES, row],
  "shingle": (row) => [{ ...row, where: { ...row.where, height: { max: 8 }, shelter: { max: 20 } } }],
  "peat bog": () => [{
    name: "bog",
    where: { slope: { max: 11 }, moisture: { min: 62 }, temperature: { max: BOREAL }, hollow: { min: -5 } },
    patches: { percent: 50, size: 110 },
    mosaic: true,
    ground: { tundra: 2, moss: 3, marsh: 4, peat: 1 },
    plants: { birch: 0.6, blueberry: 0.6 },
  }],
  "tundra": (row) => [{ ...row, mosaic: true, ground: { tundra: 4, moss: 1 }, plants: { lingonberry: 1.5 } }],
  // Every climate has its farmland along the rivers.
  "water meadow": (row) => [{ ...row, where: { temperature: { min: 4 }, river: { min: 90 }, height: { max: 50 } } }],
  "scrub": (row) => [SAVANNA, row],
  "meadow": (row) => [HEATH, row],
  "conifer forest": (row) => [{ ...row, name: "taiga", mosaic: true, ground: { tundra: 2, grass: 3, moss: 5 } }],
  "evergreen forest": (row) => [{
    ...row,
    name: "jungle",
    mosaic: true,
    ground: { grass: 1, moss: 3 },
    plants: { camellia: 5, oleander: 4, grape: 4, lemon: 0.05, orange: 0.05 },
  }],
};

/** A shore with more shelter than this is a pond's or a lake's. */
const LANDLOCKED = 88;

/** Beside planned beaches, other shores have less sand, and need more shelter for it unless all of them are to have it. */
function besidePlannedBeaches(row: Biome): Row {
  const least = row.where!.shelter!.min!;
  const shelter = least > 0 ? { min: 14 * Math.sqrt(least), max: LANDLOCKED } : {};
  return { ...row, where: { ...row.where, shelter, height: { min: -90, max: 10 } } };
}

export function distinctBiomes(standard: readonly Biome[], snowLine: number, hasPlannedBeaches: boolean): Row[] {
  const changes: typeof CHANGES = {
    ...CHANGES,
    "beach": (row) => [hasPlannedBeaches ? besidePlannedBeaches(row) : row],
    "high meadow": (row) => [forestTundra(snowLine), { ...row, where: { temperature: { max: SUBALPINE } } }],
  };
  return standard.flatMap((row) => changes[row.name]?.(row) ?? [row]);
}
