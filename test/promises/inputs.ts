// What the first release was given when it wrote test/fixtures/release-0.1. Neither may change.

export const HILL = {
  width: 33,
  height: 33,
  data: Array.from({ length: 33 * 33 }, (_, i) => 90 - 5 * Math.abs(i % 33 - 12) - 3 * Math.abs((i / 33 | 0) - 20)),
};

/** A square of grass in a sandy sea, over plain cave wall. */
export function squareIsland(height = 100) {
  const isLand = (i: number) => [i & 255, i >> 8].every((place) => place >= 64 && place < 192);
  const tiles = { length: 256 * 256 };
  const heights = Int16Array.from(tiles, (_, i) => isLand(i) ? height : -50);
  return {
    width: 256,
    height: 256,
    heights,
    rockHeights: heights.map((value) => value - 10),
    types: Uint8Array.from(tiles, (_, i) => isLand(i) ? 2 : 1),
    data: new Uint8Array(tiles.length),
    caveTypes: new Uint8Array(tiles.length).fill(202),
    miningActions: new Uint16Array(tiles.length).fill(height),
  };
}
