// The colours of a paint file, and of the template that it is painted over.
import { channels } from "../../base/colour.ts";
import { type GroundName, typeNamed } from "../../design/names.ts";
import { DRAWN_RIVER } from "../../terrain/rivers/river.ts";
import { GROUND, tileName } from "../../wurm/tiles.ts";

export interface Swatch {
  colour: number;
  name: string;
  /** What a paint layer holds for it: a tile type, DRAWN_RIVER, or grass with a flower. */
  type: number;
}

/** In a paint layer, grass with flower n is FLOWERED + n. No tile has these types. */
const FLOWERED = 180, FLOWERS = 15;

/** From 1 to 15, or 0 if the paint asks for no flower. */
export function flowerOfPaint(paint: number): number {
  return paint > FLOWERED && paint <= FLOWERED + FLOWERS ? paint - FLOWERED : 0;
}

export function paintOfFlower(flower: number): number {
  return FLOWERED + flower;
}

/** The tile type that a paint asks for, or 0. */
export function typeOfPaint(paint: number): number {
  return paint === DRAWN_RIVER ? 0 : flowerOfPaint(paint) ? GROUND.grass : paint;
}

export const PALETTE: readonly Swatch[] = [
  { colour: 0xffffff, name: "snow", type: GROUND.snow },
  { colour: 0xcccccc, name: "tundra", type: GROUND.tundra },
  { colour: 0xffff00, name: "sand", type: GROUND.sand },
  { colour: 0x66ff66, name: "grass", type: GROUND.grass },
  { colour: 0x009900, name: "any tree", type: GROUND.tree },
  { colour: 0x33ff33, name: "any bush", type: GROUND.bush },
  { colour: 0x00ff00, name: "steppe", type: GROUND.steppe },
  { colour: 0xffcc99, name: "dirt", type: GROUND.dirt },
  { colour: 0xcc9966, name: "packed dirt", type: GROUND.packedDirt },
  { colour: 0x999999, name: "clay", type: GROUND.clay },
  { colour: 0x663300, name: "peat", type: GROUND.peat },
  { colour: 0x333333, name: "tar", type: GROUND.tar },
  { colour: 0x99ff00, name: "moss", type: GROUND.moss },
  { colour: 0x00ff99, name: "marsh", type: GROUND.marsh },
  { colour: 0xff00ff, name: "mycelium", type: GROUND.mycelium },
  { colour: 0xff9900, name: "lava", type: GROUND.lava },
  { colour: 0x0000ff, name: "river", type: DRAWN_RIVER },
];

/** The surface colours of another map tool, whose paint files fullPaint reads. */
interface OtherPalette {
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
const OTHER_PALETTES: readonly OtherPalette[] = [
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

function swatchesOf({ tool, colours, flowers: { first, step } }: OtherPalette): Swatch[] {
  const grounds = Object.entries(colours).map(([key, colour]) => {
    const type = typeNamed(key as GroundName);
    return { colour, type, name: PALETTE.find((ours) => ours.type === type)?.name ?? tileName(type) };
  });
  const flowers = Array.from({ length: FLOWERS }, (_, k) => (
    { colour: first + k * step, type: paintOfFlower(k + 1), name: `flower ${k + 1}` }
  ));
  return [...grounds, ...flowers].map((swatch) => ({ ...swatch, name: `${swatch.name}, from ${tool}` }));
}

/** What fullPaint reads: our colours, and then the other tools'. */
export const FULL_PALETTE: readonly Swatch[] = [...PALETTE, ...OTHER_PALETTES.flatMap(swatchesOf)];

export const TEMPLATE_SHADES = 9;
const shades = (darkest: number): number[] => Array.from({ length: TEMPLATE_SHADES }, (_, i) => darkest + i * 0x090909);

/** Users keep paint files made from these, so a colour may be added but never changed. */
export const TEMPLATE = {
  paintable: shades(0x8b9a79),
  unpaintable: shades(0x5b4d56),
  marshOnly: 0x9cc3d5,
  water: 0x5f7fa3,
};
export const TEMPLATE_COLOURS: readonly number[] = Object.values(TEMPLATE).flat();

/** The palette as a .gpl file, which GIMP, Krita and Inkscape load. */
export function gimpPalette(): string {
  const rows = FULL_PALETTE.map(({ colour, name }) =>
    `${channels(colour).map((c) => String(c).padStart(3)).join(" ")}\t${name}`
  );
  return ["GIMP Palette", "Name: Terrane biomes", "Columns: 4", "#", ...rows, ""].join("\n");
}
