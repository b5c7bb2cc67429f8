// The surface colours of two other map tools, whose paint files fullPaint reads.
import type { GroundName } from "../../design/names.ts";

export interface OtherPalette {
  tool: string;
  colours: Partial<Record<GroundName, number>>;
  /** The colour of grass with the first of the game's flowers, and the step to that of each next one. */
  flowers: { first: number; step: number };
}

/** Names whose colours count up from `first`. */
function run(first: number, names: GroundName[]): OtherPalette["colours"] {
  return Object.fromEntries(names.map((name, k) => [name, first + k]));
}

// deno-fmt-ignore
export const OTHER_PALETTES: readonly OtherPalette[] = [
  {
    tool: "WGenerator",
    colours: {
      grass: 0x366503, steppe: 0x727543, tundra: 0x76876d, moss: 0x6a8e38, marsh: 0x2b6548, reed: 0x356402,
      mycelium: 0x470233, sand: 0xa0936d, dirt: 0x4b3f2f, packedDirt: 0x4b3f2e, gravel: 0x4f4a40, clay: 0x717c76,
      peat: 0x362720, tar: 0x121528, lava: 0xd7331e, rock: 0x726e6b, cliff: 0x9b9794, planks: 0x726650,
      ...run(0x636361, ["marbleSlabs", "slateSlabs", "stoneSlabs"]),
      ...run(0x5c5349, ["cobblestone", "roughCobblestone", "roundCobblestone"]),
      ...run(0x293a01, [
        "tree", "cedar", "birch", "apple", "cherry", "chestnut", "fir", "lemon", "linden", "maple", "oak", "olive",
        "pine", "walnut", "willow", "orange",
      ]),
      ...run(0x3a3a00, [
        "bush", "camellia", "grape", "lavender", "oleander", "rose", "thorn", "hazelnut", "raspberry", "blueberry",
        "lingonberry",
      ]),
    },
    flowers: { first: 0xdcfa33, step: 1 },
  },
  {
    // Its other colours are WGenerator's. Both have our white for snow.
    tool: "WurmMapUploader",
    colours: {
      grass: 0xf9f9a9, reed: 0x36653f, kelp: 0x63b529,
      apple: 0xffbe00, birch: 0xf7e540, cedar: 0x4edd2e, cherry: 0xe22200, chestnut: 0x00d362, fir: 0x5ace92,
      lemon: 0xffe95e, linden: 0xabc159, maple: 0xb73c00, oak: 0x7bc601, olive: 0x90a06e, pine: 0xba4b18,
      walnut: 0x80db11, willow: 0x79c16c,
      camellia: 0xf9f99f, grape: 0x993e9b, lavender: 0xd642ff, oleander: 0xf9c5ee, rose: 0xff2b32, thorn: 0x88322c,
    },
    flowers: { first: 0xf9f9ae, step: 5 },
  },
];
