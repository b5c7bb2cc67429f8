// What a server asks of caves, and where carts and ships can go. It shares no code with the digging.
import type { World } from "../../mod.ts";

export type Dug = Required<
  Pick<World, "width" | "heights" | "rockHeights" | "types" | "caveTypes" | "caveFloors" | "caveCeilings">
>;

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, k) => first + k);
const OPEN = new Set([200, 201, 207, 246, 9, ...range(15, 17), 36, 37, 39, 41, 42, ...range(44, 48)]);
const SOLID = new Set([...range(202, 206), ...range(220, 245)]);
const OPENINGS = new Set([0, ...range(25, 29)]);
const EXIT = 201;

export const isOpen = (world: Dug, tile: number) => OPEN.has(world.caveTypes[tile]);
export const cornersOf = ({ width }: Dug, tile: number) => [tile, tile + 1, tile + width, tile + width + 1];
export const sidesOf = ({ width }: Dug, tile: number) => [tile - width, tile + 1, tile + width, tile - 1];
const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);

export function openTiles(world: Dug): number[] {
  const tiles = [];
  for (let tile = 0; tile < world.caveTypes.length; tile++) {
    if (world.caveTypes[tile] !== 202 && isOpen(world, tile)) tiles.push(tile);
  }
  return tiles;
}

/** As the server finds it: the lowest corner of the rock, and the lower of that corner's neighbours. */
export function entranceAt(world: Dug, tile: number) {
  const { width, rockHeights: rock } = world;
  const ring = [tile, tile + 1, tile + width + 1, tile + width];
  const low = [0, 1, 2, 3].reduce((a, b) => rock[ring[b]] < rock[ring[a]] ? b : a);
  const edge = rock[ring[(low + 1) % 4]] <= rock[ring[(low + 3) % 4]] ? low : (low + 3) % 4;
  const lip = [ring[edge], ring[(edge + 1) % 4]];
  return { lip, top: ring.filter((corner) => !lip.includes(corner)), out: [-width, 1, width, -1][edge] };
}

function isWellMade(world: Dug, tile: number): boolean {
  const { width, heights, rockHeights: rock, caveTypes } = world;
  const { lip, top, out } = entranceAt(world, tile);
  const rise = rock[top[0]] - rock[lip[0]];
  if (rock[lip[0]] !== rock[lip[1]] || rock[top[0]] !== rock[top[1]] || rise < 30 || rise > 90) return false;
  if (top.some((k) => heights[k] !== rock[k] || world.caveFloors[k] + world.caveCeilings[k] !== rock[k])) return false;
  if (top.some((k) => ![0, 20].includes(rock[lip[0]] - world.caveFloors[k]))) return false;
  const along = Math.abs(out) === 1 ? width : 1;
  let [first, last] = [tile, tile];
  while (caveTypes[first - along] === EXIT) first -= along;
  while (caveTypes[last + along] === EXIT) last += along;
  const walls = [first - along, last + along, tile + out - along, tile + out, tile + out + along];
  return last - first <= 2 * along && entranceAt(world, first).out === out && caveTypes[tile - out] === 207 &&
    walls.every((wall) => SOLID.has(caveTypes[wall])) &&
    [along, -along].every((side) => caveTypes[tile - out + side] !== EXIT);
}

/** Each breach of the eight rules, as "rule 6 at (20, 10)". */
export function breaches(world: Dug): string[] {
  const { width, heights, rockHeights: rock, types, caveTypes, caveFloors: floors, caveCeilings: headroom } = world;
  const found: string[] = [];
  const check = (rule: number, tile: number, holds: boolean) =>
    holds || found.push(`rule ${rule} at (${tile % width}, ${Math.floor(tile / width)})`);
  const open = openTiles(world);
  const exits = open.filter((tile) => caveTypes[tile] === EXIT);
  const lips = new Set(exits.flatMap((tile) => entranceAt(world, tile).lip));
  const dug = new Set(open.flatMap((tile) => cornersOf(world, tile)));
  for (let tile = 0; tile < types.length; tile++) {
    const type = caveTypes[tile];
    if (type !== 202) check(1, tile, OPEN.has(type) || SOLID.has(type));
    if (type === EXIT || types[tile] < 30) check(3, tile, OPENINGS.has(types[tile]) === (type === EXIT));
    if (floors[tile] !== -100 || headroom[tile] !== 0) check(7, tile, dug.has(tile));
  }
  for (const corner of dug) {
    const ceiling = floors[corner] + headroom[corner];
    check(2, corner, floors[corner] !== -100);
    check(5, corner, floors[corner] >= -25 && ceiling <= rock[corner]);
    check(5, corner, lips.has(corner) || ceiling >= 5 && headroom[corner] >= 30);
  }
  for (const tile of exits) {
    const { lip } = entranceAt(world, tile);
    check(4, tile, lip.every((k) => headroom[k] === 0 && floors[k] === rock[k] && heights[k] === rock[k]));
    check(8, tile, isWellMade(world, tile));
  }
  const ledOut = new Set(exits);
  for (const tile of ledOut) for (const side of sidesOf(world, tile)) if (isOpen(world, side)) ledOut.add(side);
  for (const tile of open) {
    check(6, tile, ledOut.has(tile) && spanOf(cornersOf(world, tile).map((k) => floors[k])) <= 20);
    for (const side of [-1, 1]) {
      check(6, tile, !isOpen(world, tile + width + side) || isOpen(world, tile + side) || isOpen(world, tile + width));
    }
  }
  return found;
}

const GOES = {
  cart: (heights: number[]) => Math.min(...heights) >= -7 && spanOf(heights) <= 40,
  ship: (heights: number[]) => Math.max(...heights) <= -20,
};

/**
 * Where a cart or a large ship gets to from a tile of the surface, within `bounds` if there are any. A cave's tile is
 * numbered after all those of the surface. A hole is entered and left over its lip.
 */
export function travel(world: Dug, by: keyof typeof GOES, from: number, bounds = (_tile: number) => true) {
  const { width, heights, types, caveTypes, caveFloors } = world;
  const below = types.length;
  const reached = new Uint8Array(2 * below);
  const queue: number[] = [];
  const enter = (place: number) => {
    if (reached[place]) return;
    const tile = place % below;
    if (place < 0 || tile % width === width - 1 || tile >= below - width || !bounds(tile)) return;
    if (place < below ? types[tile] === 0 : !isOpen(world, tile)) return;
    if (!GOES[by](cornersOf(world, tile).map((k) => (place < below ? heights : caveFloors)[k]))) return;
    reached[place] = 1;
    queue.push(place);
  };
  enter(from);
  for (const place of queue) {
    const tile = place % below;
    for (const side of sidesOf(world, tile)) {
      if (place >= below) {
        enter(caveTypes[tile] === EXIT && side === tile + entranceAt(world, tile).out ? side : side + below);
      } else enter(types[side] === 0 && tile === side + entranceAt(world, side).out ? side + below : side);
    }
  }
  return {
    tiles: queue.length,
    onSurface: (tile: number) => reached[tile] === 1,
    inCave: (tile: number) => reached[below + tile] === 1,
  };
}
