// The biomes that every climate shares. A tile belongs to the first row that it fits.
import { clamp } from "../../base/numbers.ts";
import type { Biome } from "../../settings/biome_row.ts";
import type { CoverSettings } from "../landscape.ts";

/** Snow lies at this temperature and below. */
export const FREEZING = -5;
export const TREE_LINE = 1.5;

type Stands = NonNullable<Biome["stands"]>;

const CONIFERS: Stands = [["pine"], ["fir"], ["pine", "birch"], ["fir", "pine"], ["fir", "birch"], ["birch", "pine"]];
// deno-fmt-ignore
const BROADLEAVES: Stands = [
  ["maple"], ["maple", "linden"], ["birch"], ["birch", "pine"], ["linden", "maple", "oak"], ["chestnut", "walnut"],
  ["walnut", "maple"], ["chestnut"], ["pine", "birch"], ["maple", "birch"], ["linden"], ["oak"],
  ["pine"], ["walnut"], ["apple"], ["cherry"],
];
// deno-fmt-ignore
const EVERGREENS: Stands = [
  ["cedar"], ["cedar", "pine"], ["chestnut"], ["chestnut", "walnut", "oak"], ["walnut"], ["walnut", "linden"],
  ["cedar", "chestnut"], ["linden", "willow"], ["cedar"], ["maple", "chestnut"], ["linden"], ["chestnut", "cedar"],
  ["walnut", "cedar"], ["cedar", "walnut"], ["olive"], ["lemon", "orange"], ["orange", "lemon"], ["cedar"],
  ["chestnut"], ["linden", "walnut"], ["maple"], ["walnut"], ["cedar", "linden"], ["chestnut", "maple"],
];

const BARE = { soil: { max: 0 }, height: {} };
/** Sand runs off steeper ground, which is left to steppe. */
const SANDY = { temperature: { min: 11 }, slope: { max: 36 } };

/** These filter by temperature alone, so one of them fits any tile. Painted woods take their species from them. */
export const WOODLANDS: readonly Biome[] = [
  {
    name: "conifer forest",
    where: { temperature: { max: 7 } },
    ground: "grass",
    plants: { blueberry: 1, raspberry: 0.3, birch: 0.2 },
    stands: CONIFERS,
    woods: 10,
  },
  {
    name: "broadleaf forest",
    where: { temperature: { max: 17 } },
    ground: "grass",
    plants: { hazelnut: 0.4, raspberry: 0.3, rose: 0.3, blueberry: 0.2, oak: 0.15, apple: 0.05, cherry: 0.05 },
    stands: BROADLEAVES,
  },
  {
    name: "evergreen forest",
    ground: "grass",
    plants: { camellia: 0.5, oleander: 0.4, grape: 0.4, willow: 0.05, lemon: 0.05, orange: 0.05, olive: 0.05 },
    stands: EVERGREENS,
  },
];

/** Patches of something that players must be able to find. On a map under 1024 they are smaller and closer together. */
function deposits(percent: number, size: number, side: number): Biome["patches"] {
  const shrink = Math.sqrt(clamp(side / 1024, 0.25, 1));
  return { percent: clamp(percent / (shrink * shrink * shrink), 0, 100), size: size * shrink };
}

/** `side` is the map's, in tiles. */
export function standardBiomes({ biomeBeaches, biomeClayPits }: CoverSettings, side: number): Biome[] {
  const sheltered = { min: 112 - 1.12 * biomeBeaches };
  const clayPits = { percent: clamp(biomeClayPits / 20, 0, 100), size: 14 };
  return [
    { name: "cliff", where: { ...BARE, slope: { min: 75 } }, ground: "cliff" },
    { name: "rock", where: BARE, ground: "rock" },

    {
      name: "clay pit",
      where: { height: { min: -12, max: 60 }, slope: { max: 12 } },
      patches: clayPits,
      ground: "clay",
    },
    {
      name: "marsh",
      where: { height: { min: -4, max: 34 }, slope: { max: 6 }, moisture: { min: 62 }, temperature: { min: -2 } },
      patches: { percent: 35, size: 80 },
      ground: "marsh",
    },
    {
      name: "reed bed",
      where: { height: { min: -12, max: -1 }, slope: { max: 10 }, shelter: { min: 55 }, temperature: { min: 0 } },
      patches: { percent: 25, size: 24 },
      ground: { reed: 2, dirt: 1 },
    },
    {
      name: "kelp bed",
      where: { height: { min: -50, max: -18 }, slope: { max: 12 } },
      patches: { percent: 15, size: 24 },
      ground: { kelp: 1, dirt: 1 },
    },
    {
      name: "beach",
      where: { height: { min: -90, max: 18 }, slope: { max: 24 }, shelter: sheltered, river: { max: 60 } },
      ground: "sand",
    },
    { name: "sea floor", where: { height: { max: -1 } }, ground: "dirt" },
    { name: "shingle", where: { height: { max: 5 }, shelter: { max: 35 }, river: { max: 30 } }, ground: "gravel" },

    { name: "snow", where: { temperature: { max: FREEZING } }, ground: "snow" },
    { name: "scree", where: { soil: { min: 1, max: 9 }, slope: { min: 26 }, hollow: { min: 10 } }, ground: "gravel" },
    {
      name: "fell",
      where: { temperature: { max: FREEZING + 1.5 }, slope: { min: 14 } },
      ground: { gravel: 3, tundra: 1 },
    },

    {
      name: "tar pit",
      where: { height: { min: 21 }, slope: { max: 20 } },
      patches: deposits(0.14, 9, side),
      ground: "tar",
    },
    {
      name: "peat bog",
      where: { slope: { max: 6 }, moisture: { min: 62 }, temperature: { max: 8 } },
      patches: { percent: 4, size: 30 },
      ground: "peat",
    },
    {
      name: "peat bed",
      where: { height: { min: 15 }, slope: { max: 14 }, moisture: { min: 36 } },
      patches: deposits(0.2, 12, side),
      ground: "peat",
    },
    {
      name: "moss",
      where: { slope: { max: 20 }, moisture: { min: 50 } },
      patches: { percent: 1.2, size: 18 },
      ground: "moss",
    },

    { name: "tundra", where: { temperature: { max: TREE_LINE } }, ground: "tundra", plants: { lingonberry: 3 } },
    {
      name: "oasis",
      where: { temperature: { min: 11 }, moisture: { max: 35 }, river: { min: 98 }, height: { max: 36 } },
      ground: "grass",
      plants: { oleander: 2, cedar: 2, olive: 0.6, lemon: 0.3, willow: 0.3 },
    },
    { name: "dunes", where: { ...SANDY, moisture: { max: 17 } }, ground: "sand", dunes: 45 },
    { name: "desert", where: { ...SANDY, moisture: { max: 23 } }, ground: "sand" },
    {
      name: "steppe",
      where: { moisture: { max: 35 } },
      ground: "steppe",
      plants: { thorn: 0.4, lavender: 0.3 },
    },

    {
      name: "high meadow",
      where: { temperature: { max: TREE_LINE + 1.2 } },
      ground: "grass",
      plants: { blueberry: 1.5, birch: 0.3 },
      stands: [["birch"], ["birch", "pine"], ["pine"]],
      woods: -25,
    },
    {
      name: "water meadow",
      where: { temperature: { min: 7 }, river: { min: 90 }, height: { max: 30 } },
      ground: "grass",
      plants: { willow: 0.8, raspberry: 0.3 },
      stands: [["willow"], ["birch", "willow"], ["linden", "willow"], ["maple"]],
      woods: -35,
    },
    {
      name: "scrub",
      where: { temperature: { min: 17 }, moisture: { max: 44 } },
      ground: "grass",
      plants: { lavender: 1.2, oleander: 0.6, grape: 0.6, thorn: 0.4, olive: 0.2 },
      stands: [["cedar"], ["pine"], ["cedar", "pine"], ["pine", "cedar"], ["oak"], ["chestnut"], ["cedar"], ["olive"]],
      woods: -10,
    },
    {
      name: "meadow",
      where: { temperature: { min: 7 }, moisture: { max: 44 } },
      ground: "grass",
      plants: { rose: 0.5, lavender: 0.4, thorn: 0.2, oak: 0.2 },
      stands: [["birch"], ["pine"], ["birch", "pine"], ["oak"], ["maple"], ["pine", "birch"], ["linden"], ["apple"]],
      woods: -10,
    },
    ...WOODLANDS,
  ];
}
