/** In the game, the width of a tile and one unit of height. */
export const WORLD_METRES = { cell: 4, unit: 0.1 };
