/** Raised with each new row of the table in ../generators.ts. */
export const NEWEST_GENERATOR = 2;

export const MAP_GROUP = {
  mapName: {
    group: "Map",
    type: "name",
    default: "",
    help: "The world's folder under maps/, and its seed if heightSeed is 0. Empty: the seed",
  },
  style: {
    group: "Map",
    type: "choice",
    choices: ["classic", "continents", "archipelago", "highlands", "riverlands"],
    default: "classic",
    help: "A bundle of defaults, scaled to mapSize. Any setting that you give overrides it",
  },
  shape: {
    group: "Map",
    type: "choice",
    choices: ["noise", "continents", "landslide"],
    default: "noise",
    help: "How the land is laid out",
  },
  mapSize: { group: "Map", type: "powerOfTwo", default: 2048, min: 256, max: 32768, help: "Tiles a side" },
  mapHeight: {
    group: "Map",
    type: "integer",
    default: 4096,
    min: 64,
    max: 32767,
    help: "The top of the height range, in units of 0.1 m",
  },
  waterHeight: {
    group: "Map",
    type: "integer",
    default: 500,
    min: 0,
    max: 32766,
    help: "The water line, which is height 0 in the mesh files",
  },
  generator: {
    group: "Map",
    type: "integer",
    default: NEWEST_GENERATOR,
    min: 1,
    max: NEWEST_GENERATOR,
    help: "The version of the rules and defaults. A world's own settings name theirs, and so always give that world",
  },

  heightSeed: {
    group: "Seeds",
    type: "seed",
    default: 0n,
    help: "Seed of the shape. 0: the name's hash, or the clock if there is no name",
  },
  normalizeSeed: {
    group: "Seeds",
    type: "seed",
    default: 0n,
    help: "Seed of the ripple that compression adds. 0: heightSeed",
  },
  fractureSeed: { group: "Seeds", type: "seed", default: 0n, help: "Seed of fracture. 0: heightSeed" },
  biomeSeed: {
    group: "Seeds",
    type: "seed",
    default: 0n,
    help: "Seed of biomes, plants and sliding dirt. 0: heightSeed",
  },
  oreSeed: { group: "Seeds", type: "seed", default: 0n, help: "Seed of ore. 0: biomeSeed" },
} as const;
