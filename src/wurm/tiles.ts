// Wurm Unlimited's tile types.

export const GROUND = {
  hole: 0,
  sand: 1,
  grass: 2,
  tree: 3,
  rock: 4,
  dirt: 5,
  clay: 6,
  field: 7,
  packedDirt: 8,
  cobblestone: 9,
  mycelium: 10,
  myceliumTree: 11,
  lava: 12,
  enchantedGrass: 13,
  enchantedTree: 14,
  planks: 15,
  stoneSlabs: 16,
  gravel: 17,
  peat: 18,
  tundra: 19,
  moss: 20,
  cliff: 21,
  steppe: 22,
  marsh: 23,
  tar: 24,
  woodMineDoor: 25,
  stoneMineDoor: 26,
  goldMineDoor: 27,
  silverMineDoor: 28,
  steelMineDoor: 29,
  snow: 30,
  bush: 31,
  kelp: 32,
  reed: 33,
  enchantedBush: 34,
  myceliumBush: 35,
  slateBricks: 36,
  marbleSlabs: 37,
  lawn: 38,
  tarredPlanks: 39,
  myceliumLawn: 40,
  roughCobblestone: 41,
  roundCobblestone: 42,
  field2: 43,
  sandstoneBricks: 44,
  sandstoneSlabs: 45,
  slateSlabs: 46,
  marbleBricks: 47,
  potteryBricks: 48,
  preparedBridge: 49,
} as const;

/** Each species' type: normal, then its mycelium and enchanted forms. */
const TREES = {
  birch: [100, 114, 128],
  pine: [101, 115, 129],
  oak: [102, 116, 130],
  cedar: [103, 117, 131],
  willow: [104, 118, 132],
  maple: [105, 119, 133],
  apple: [106, 120, 134],
  lemon: [107, 121, 135],
  olive: [108, 122, 136],
  cherry: [109, 123, 137],
  chestnut: [110, 124, 138],
  walnut: [111, 125, 139],
  fir: [112, 126, 140],
  linden: [113, 127, 141],
  orange: [163, 164, 165],
} as const;
const BUSHES = {
  lavender: [142, 148, 154],
  rose: [143, 149, 155],
  thorn: [144, 150, 156],
  grape: [145, 151, 157],
  camellia: [146, 152, 158],
  oleander: [147, 153, 159],
  hazelnut: [160, 161, 162],
  raspberry: [166, 167, 168],
  blueberry: [169, 170, 171],
  lingonberry: [172],
} as const;

export type Species = keyof typeof TREES | keyof typeof BUSHES;

/** The type of each species' normal form. */
export const SPECIES = Object.fromEntries(
  Object.entries({ ...TREES, ...BUSHES }).map(([species, [normal]]) => [species, normal]),
) as Record<Species, number>;

export const CAVE = {
  floor: 200,
  exit: 201,
  wall: 202,
  reinforcedWall: 203,
  lavaWall: 204,
  slate: 205,
  marble: 206,
  reinforcedFloor: 207,
  gold: 220,
  silver: 221,
  iron: 222,
  copper: 223,
  lead: 224,
  zinc: 225,
  tin: 226,
  adamantine: 227,
  glimmersteel: 228,
  rockSalt: 229,
  sandstone: 230,
  preparedFloor: 246,
} as const;

/** Walls that players have faced with stone, wood and so on, finished or not. `tileName` does not tell them apart. */
const CLAD_WALLS = {
  stoneCladWall: 231,
  slateCladWall: 232,
  potteryCladWall: 233,
  roundedStoneCladWall: 234,
  sandstoneCladWall: 235,
  renderedCladWall: 236,
  marbleCladWall: 237,
  woodCladWall: 238,
  unfinishedStoneCladWall: 239,
  unfinishedSlateCladWall: 240,
  unfinishedPotteryCladWall: 241,
  unfinishedRoundedStoneCladWall: 242,
  unfinishedSandstoneCladWall: 243,
  unfinishedMarbleCladWall: 244,
  unfinishedWoodCladWall: 245,
} as const;

/** Lingonberry has only its normal form. */
type PlantForm = Species | `${"mycelium" | "enchanted"}${Capitalize<Exclude<Species, "lingonberry">>}`;

/** Each form of each species, with the type of a tile that has it. */
function formsOf(table: Record<string, readonly number[]>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(table).flatMap(([species, ids]) => {
      const capitalised = species[0].toUpperCase() + species.slice(1);
      const keys = [species, `mycelium${capitalised}`, `enchanted${capitalised}`];
      return ids.map((id, form) => [keys[form], id]);
    }),
  );
}

/** A key of `tileTypes`. */
export type TileTypeName = keyof typeof GROUND | PlantForm | keyof typeof CAVE | keyof typeof CLAD_WALLS;

/** Every type that the game has, by its name: `grass`, `packedDirt`, `oak`, `enchantedOak`, `iron`. */
export const tileTypes: Readonly<Record<TileTypeName, number>> = Object.freeze({
  ...GROUND,
  ...formsOf({ ...TREES, ...BUSHES }) as Record<PlantForm, number>,
  ...CAVE,
  ...CLAD_WALLS,
});

export interface TileType {
  /** In plain words: "packed dirt", "enchanted oak". */
  name: string;
  kind: "ground" | "tree" | "bush" | "cave";
}

/** Every type that the game has, by its number. */
export const TILE_TYPES: readonly (TileType | undefined)[] = describeTypes();

function describeTypes(): (TileType | undefined)[] {
  const types = new Array<TileType | undefined>(256).fill(undefined);
  const words = (key: string): string => key.replace(/[A-Z\d]/g, (letter) => ` ${letter.toLowerCase()}`);
  for (const [key, id] of Object.entries(GROUND)) {
    types[id] = { name: words(key), kind: /tree$/i.test(key) ? "tree" : /bush$/i.test(key) ? "bush" : "ground" };
  }
  for (const [kind, table] of [["tree", TREES], ["bush", BUSHES]] as const) {
    for (const [key, id] of Object.entries(formsOf(table))) types[id] = { name: words(key), kind };
  }
  for (const [key, id] of Object.entries(CAVE)) types[id] = { name: words(key), kind: "cave" };
  for (const id of Object.values(CLAD_WALLS)) types[id] = { name: "clad wall", kind: "cave" };
  return types;
}

/**
 * The name of a surface or cave type: "grass", "oak", "iron".
 * @example
 * ```ts
 * const name = tileName(tileTypes.oak);
 * ```
 */
export function tileName(type: number): string {
  return TILE_TYPES[type]?.name ?? `unknown type ${type}`;
}

/** A look-up table of 1 for each type that passes `test`, for hot loops. */
export function typeSet(test: (type: TileType, id: number) => boolean): Uint8Array {
  return Uint8Array.from(TILE_TYPES, (type, id) => type && test(type, id) ? 1 : 0);
}

export const IS_TREE = typeSet(({ kind }) => kind === "tree");
export const IS_PLANT = typeSet(({ kind }) => kind === "tree" || kind === "bush");

const PAVING: number[] = Object.entries(GROUND)
  .filter(([name]) => /cobblestone|planks|slabs|bricks|gravel|bridge/i.test(name)).map(([, id]) => id);
export const IS_PAVING = typeSet((_, id) => PAVING.includes(id));

/** A cave floor that players have paved has the type of the same road on the surface. */
const OPEN_CAVES: number[] = [CAVE.floor, CAVE.exit, CAVE.reinforcedFloor, CAVE.preparedFloor, ...PAVING];
export const IS_OPEN_CAVE = typeSet((_, id) => OPEN_CAVES.includes(id));

export const IS_SURFACE = typeSet(({ kind }) => kind !== "cave");
export const IS_CAVE = typeSet(({ kind }, id) => kind === "cave" || IS_OPEN_CAVE[id] === 1);
