// The colours of the game's ground, plants, caves and water, as 0xRRGGBB.
import { blend } from "../base/colour.ts";
import { CAVE, GROUND, SPECIES, type Species, TILE_TYPES } from "./tiles.ts";

/** A type that the game does not have. */
const UNKNOWN = 0xff00c8;

type GroundColours = Partial<Record<keyof typeof GROUND, number>>;

const NATURAL_GROUND: GroundColours = {
  hole: 0x141210,
  sand: 0xdccb96,
  grass: 0x62923a,
  rock: 0x8f8a82,
  dirt: 0x7d6a4c,
  clay: 0x949a8e,
  field: 0x8a6f3c,
  field2: 0x8a6f3c,
  packedDirt: 0x8c7b62,
  mycelium: 0x6e3a5c,
  myceliumLawn: 0x6e3a5c,
  lava: 0xe04a1e,
  enchantedGrass: 0x3f8f5a,
  peat: 0x4f3c2c,
  tundra: 0x93a07e,
  moss: 0x4f8440,
  cliff: 0xa39f99,
  steppe: 0xa9a75c,
  marsh: 0x43795a,
  tar: 0x26262e,
  snow: 0xf6f8fb,
  kelp: 0x3d6b3a,
  reed: 0x6f9448,
  lawn: 0x6da245,
};
const PAVING = 0xa09888;
const BROADLEAF = 0x35682a;
const CONIFER = 0x27552f;
const SHRUB = 0x4c7d32;
const CONIFERS = [SPECIES.pine, SPECIES.fir, SPECIES.cedar];

function byType(colours: GroundColours, otherwise: (id: number) => number): number[] {
  const table = TILE_TYPES.map((type, id) => type ? otherwise(id) : UNKNOWN);
  for (const [name, colour] of Object.entries(colours)) table[GROUND[name as keyof typeof GROUND]] = colour;
  return table;
}

/** How each surface type looks from the air. */
export const NATURAL_COLOURS: readonly number[] = byType(NATURAL_GROUND, (id) => {
  const { name, kind } = TILE_TYPES[id]!;
  if (name.startsWith("mycelium")) return 0x562a48;
  return kind === "tree" ? (CONIFERS.includes(id) ? CONIFER : BROADLEAF) : kind === "bush" ? SHRUB : PAVING;
});

// None of the colours of biomes.png is a paint colour, so that it can be recognised when it is fed back by mistake.
const KEYED_GROUND: GroundColours = {
  ...NATURAL_GROUND,
  sand: 0xeedc8c,
  grass: 0x7cb850,
  rock: 0x7b7b80,
  dirt: 0x5d5140,
  clay: 0x8fb0c0,
  packedDirt: 0xa8865c,
  tundra: 0xb5c4ae,
  steppe: 0xc8be58,
  moss: 0x9fd62e,
  marsh: 0x2e8f84,
  kelp: 0x1c6670,
  reed: 0x52c9a4,
  mycelium: 0x8e3a94,
};
const KEYED_SPECIES: Record<Species, number> = {
  birch: 0xd5eeb0,
  pine: 0x14572e,
  oak: 0x40701c,
  cedar: 0x23796a,
  willow: 0x8aa86e,
  maple: 0xc8502a,
  apple: 0xd8303a,
  lemon: 0xf4ea3a,
  olive: 0x6f7428,
  cherry: 0xa01848,
  chestnut: 0x7e4420,
  walnut: 0x5c4a1c,
  fir: 0x0b3a30,
  linden: 0x48a828,
  orange: 0xf58c1e,
  lavender: 0xa88ce0,
  rose: 0xf0608c,
  thorn: 0x574a58,
  grape: 0x62288c,
  camellia: 0xf8b4c8,
  oleander: 0xdc64c8,
  hazelnut: 0xb8843c,
  raspberry: 0xd02878,
  blueberry: 0x3c54c8,
  lingonberry: 0x9c2820,
};
const FLOWERS = [0x8cc04e, 0x90b84c, 0x80b862, 0x88c460, 0x74b866, 0x94c256, 0x84b058];

/** In BIOME_COLOURS, grass with flower n is at FLOWER_INDEX + n. No type has these numbers. */
export const FLOWER_INDEX = 248;

/** A colour of its own for each type, species and flower. */
export const BIOME_COLOURS: readonly number[] = byType(KEYED_GROUND, (id) => {
  const [species, form] = TILE_TYPES[id]!.name.split(" ").reverse();
  const colour = KEYED_SPECIES[species as Species];
  if (colour === undefined) return blend(NATURAL_COLOURS[id], 0x404060, id / 255);
  return form === undefined ? colour : blend(colour, form === "mycelium" ? 0x8e3a94 : 0x40e0d0, 0.4);
}).toSpliced(FLOWER_INDEX + 1, FLOWERS.length, ...FLOWERS);

const CAVE_COLOURS_BY_NAME: Record<keyof typeof CAVE, number> = {
  floor: 0xcdbfa8,
  exit: 0xffffff,
  wall: 0x3a3836,
  reinforcedWall: 0x6b5a44,
  lavaWall: 0xff4010,
  slate: 0x66788c,
  marble: 0xf2efe8,
  reinforcedFloor: 0xb09a74,
  gold: 0xffd21e,
  silver: 0xb8c4d0,
  iron: 0xd0482c,
  copper: 0x2fc48e,
  lead: 0x8668c8,
  zinc: 0x8fe0f0,
  tin: 0xa8b048,
  adamantine: 0x3868ff,
  glimmersteel: 0xfff8a0,
  rockSalt: 0xf8a8c8,
  sandstone: 0xe0a05a,
  preparedFloor: 0xbcaa8c,
};

export const CAVE_COLOURS: readonly number[] = TILE_TYPES.map((type, id) => {
  const name = (Object.keys(CAVE) as (keyof typeof CAVE)[]).find((name) => CAVE[name] === id);
  return type?.kind === "cave" ? CAVE_COLOURS_BY_NAME[name ?? "reinforcedWall"] : UNKNOWN;
});

/** The colour of water by its depth. */
export const WATER = [
  [0, 0x6cc0c4],
  [40, 0x449fb8],
  [150, 0x2b7aa4],
  [320, 0x1f5c8c],
  [520, 0x19466f],
  [1500, 0x0f2a4a],
] as const;
