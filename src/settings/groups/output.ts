export const OUTPUT_GROUP = {
  contourInterval: {
    group: "Output",
    type: "integer",
    default: 250,
    min: 1,
    max: 32767,
    help: "Height between the contours of topography.png",
  },
  spawnPoints: {
    group: "Output",
    type: "boolean",
    default: false,
    help: "Find the three kingdoms' spawn points, and check that the world is good to play on",
  },
} as const;
