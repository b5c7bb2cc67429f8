export const DESIGN_GROUP = {
  design: {
    group: "Design",
    type: "path",
    default: "",
    help: "A design file, which says what goes where, to use instead of the folder's design.json",
  },
  sketch: {
    group: "Design",
    type: "path",
    default: "",
    help: "A rough picture of the layout: blue for sea, green for land, brown for mountains, white for the generator",
  },
  layout: {
    group: "Design",
    type: "choice",
    choices: ["none", "twin", "ring", "crescent", "peninsula", "spine", "fjords", "volcano"],
    default: "none",
    help: "A built-in design, varied by the seed. A sketch and a design of your own go on top of it",
  },
  sharedSpawn: {
    group: "Design",
    type: "boolean",
    default: false,
    help: "Start all three kingdoms at one spawn point, as on a PvE server",
  },
  starterArea: {
    group: "Design",
    type: "integer",
    default: 0,
    min: 0,
    max: 64,
    help: "Radius in tiles of the cleared, level ground round each spawn point. A spawn mark gets at least 6",
  },
  starterSupplies: {
    group: "Design",
    type: "boolean",
    default: false,
    help: "Add clay, tar, trees or iron where a spawn point has too little within a short walk",
  },
  spawnRoads: {
    group: "Design",
    type: "boolean",
    default: false,
    help: "Lay roads between the spawn points",
  },
} as const;
