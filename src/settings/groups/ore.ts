/** What each share is of, and its default. */
const SHARES = {
  oreIron: ["iron", 1],
  oreGold: ["gold", 0.05],
  oreSilver: ["silver", 0.1],
  oreZinc: ["zinc", 0.15],
  oreCopper: ["copper", 0.2],
  oreLead: ["lead", 0.2],
  oreTin: ["tin", 0.2],
  oreAddy: ["adamantine", 0],
  oreGlimmer: ["glimmersteel", 0],
  oreMarble: ["marble", 0.2],
  oreSlate: ["slate", 0.2],
  oreSandstone: ["sandstone", 0.2],
  oreRocksalt: ["rock salt", 0.2],
} as const;

type ShareSpec = { group: "Ore"; type: "number"; default: number; min: 0; max: 100; help: string };

export const ORE_SHARE_GROUP = Object.fromEntries(
  Object.entries(SHARES).map(([name, [ore, percent]]) => {
    const help = `Percentage of cave tiles that are ${ore}`;
    return [name, { group: "Ore", type: "number", default: percent, min: 0, max: 100, help }];
  }),
) as Record<keyof typeof SHARES, ShareSpec>;

export const ORE_GROUP = {
  oreVeinSize: {
    group: "Ore",
    type: "integer",
    default: 0,
    min: 0,
    max: 200,
    help: "Mean tiles in a vein. 0 scatters the ore tile by tile, with no veins or districts",
  },
  oreMineable: {
    group: "Ore",
    type: "boolean",
    default: false,
    help: "Put ore only in rock that is high enough to mine, and count the percentages of that rock",
  },
  freshWalls: {
    group: "Ore",
    type: "boolean",
    default: false,
    help: "Leave plain cave wall's mining actions for the server to pick, so that the sandstone it makes lasts",
  },
  forage: {
    group: "Foraging",
    type: "boolean",
    default: false,
    help: "Seed flags.map, so that players can forage and botanize from the first minute",
  },
} as const;
