// Stacks and skerries: what is left of a cliff that the sea has cut back. Each square of a grid may hold one.
import { smoothstep } from "../../base/numbers.ts";
import { kernels } from "../../grid/kernels.ts";
import { chance, randomKey } from "../../grid/random.ts";
import { distance, grow, holds, type Point } from "../../grid/rect.ts";
import { valueAt } from "../lattice.ts";
import type { Block, Nodes } from "./block.ts";
import type { Cliffs } from "./cliffs.ts";
import type { Cove } from "./coves.ts";

const SQUARE = 10;
const RADIUS = { least: 1.3, most: 4.2 };
/** The tiles around a stack's middle that it changes, with its apron of rock. */
const REACH = 10;
/** They stand at most so many tiles out to sea, and none inland. */
export const STACK_RANGE = [15, 0] as const;
/** A tile depends on the coast this far from it. */
export const STACK_SIGHT = REACH + 2;
/** They stand in groups, one of which may be in each square of this many tiles. */
const GROUP = 50;
/** A cove's approach is kept clear for this many tiles. */
const FAIRWAY = 26;

interface Stack extends Point {
  radius: number;
  height: number;
  /** It is longer along this unit vector. */
  grain: Point;
}

export function stackRaiser({ seed, height }: Cliffs, coves: readonly Cove[]): (block: Block, nodes: Nodes) => void {
  const key = randomKey(seed, "coasts") + 10;

  function stackIn(column: number, row: number, block: Block, { lattice, ways, cliff }: Nodes): Stack | undefined {
    const random = (n: number): number => chance(key + n, column, row);
    const place = { x: Math.floor(SQUARE * (column + random(0))), y: Math.floor(SQUARE * (row + random(1))) };
    if (!holds(grow(block.rect, REACH), place)) return;
    const offshore = -valueAt(ways.rock, lattice, place);
    const radius = RADIUS.least + (RADIUS.most - RADIUS.least) * random(2) * smoothstep(24, 8, offshore);
    if (offshore < radius + 2.5 || offshore > STACK_RANGE[0]) return;
    if (valueAt(cliff, lattice, place) < 0.7 || valueAt(ways.room, lattice, place) < 1) return;
    const crowd = chance(key + 9, Math.floor(place.x / GROUP), Math.floor(place.y / GROUP));
    if (random(3) > 0.75 * crowd * crowd || coves.some((cove) => distance(cove, place) < FAIRWAY + cove.slack)) return;
    const east = random(4) - 0.5, south = random(5) - 0.5;
    const length = Math.sqrt(east * east + south * south) || 1;
    const tall = radius < 2 ? 0.05 + 0.15 * random(6) : 0.5 + 0.6 * random(6);
    return { ...place, radius, height: height * tall, grain: { x: east / length, y: south / length } };
  }

  return (block, nodes) => {
    const { x, y, width, height } = grow(block.rect, REACH);
    for (let row = Math.floor(y / SQUARE); row * SQUARE < y + height; row++) {
      for (let column = Math.floor(x / SQUARE); column * SQUARE < x + width; column++) {
        const stack = stackIn(column, row, block, nodes);
        if (stack) raise(block, stack, key + 8);
      }
    }
  };
}

function raise(block: Block, stack: Stack, key: number): void {
  const { x, y, radius, height, grain } = stack;
  block.change([], () => kernels.raiseStack(x, y, REACH, radius, height, grain.x, grain.y, key));
}
