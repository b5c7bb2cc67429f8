// The world as one passage after another is dug in it, and what each must leave alone.
import type { Point } from "../../grid/rect.ts";
import { dataOf, heightOf, type Meshes, SOLID_CAVE_HEIGHT, typeOf } from "../../wurm/mesh.ts";
import { CAVE, GROUND, IS_OPEN_CAVE } from "../../wurm/tiles.ts";
import { IS_PLAIN_ROCK } from "../ore.ts";
import { Draft } from "./draft.ts";
import { EAST, KeySet, SOUTH, tilesAt, xOf, yOf } from "./keys.ts";
import { DEEPEST_CUT, SOIL } from "./rules.ts";

/** What players have on a tile. Nothing of theirs changes, but a passage may pass under a road or join a cave. */
export const Claim = { none: 0, surface: 1, cave: 2, all: 3 } as const;

export interface Spares {
  /** The ground round spawn points. */
  clearings?: readonly (Point & { radius: number })[];
  claimAt?(tile: number): number;
}

/** Tiles at the map's edge that are never touched. */
const BORDER = 4;

export class Site {
  readonly side: number;
  readonly top: Draft;
  readonly rock: Draft;
  readonly cave: Draft;
  readonly resources: Draft;
  /** The corners of finished approaches, portals and veins. */
  readonly finished = new KeySet();

  constructor(meshes: Meshes, private readonly spares: Spares = {}) {
    this.side = meshes.top.width;
    this.top = new Draft(meshes.top);
    this.rock = new Draft(meshes.rock);
    this.cave = new Draft(meshes.cave);
    this.resources = new Draft(meshes.resources);
  }

  height(corner: number): number {
    return heightOf(this.top.get(corner));
  }

  rockHeight(corner: number): number {
    return heightOf(this.rock.get(corner));
  }

  lowest(tile: number): number {
    const south = tile + SOUTH;
    return Math.min(this.height(tile), this.height(tile + EAST), this.height(south), this.height(south + EAST));
  }

  highest(tile: number): number {
    const south = tile + SOUTH;
    return Math.max(this.height(tile), this.height(tile + EAST), this.height(south), this.height(south + EAST));
  }

  caveType(tile: number): number {
    return typeOf(this.cave.get(tile));
  }

  isOpen(tile: number): boolean {
    return IS_OPEN_CAVE[this.caveType(tile)] === 1;
  }

  /** Whether a corner belongs to an open tile. One that has caved in may have left it a floor. */
  isDug(corner: number): boolean {
    return heightOf(this.cave.get(corner)) !== SOLID_CAVE_HEIGHT && tilesAt(corner).some((tile) => this.isOpen(tile));
  }

  floor(corner: number): number {
    return heightOf(this.cave.get(corner));
  }

  ceiling(corner: number): number {
    return this.floor(corner) + dataOf(this.cave.get(corner));
  }

  claim(tile: number): number {
    const x = xOf(tile), y = yOf(tile);
    if (Math.min(x, y) < BORDER || Math.max(x, y) >= this.side - BORDER) return Claim.all;
    return this.isInClearing(tile) ? Claim.all : this.spares.claimAt?.(tile) ?? Claim.none;
  }

  isInClearing(tile: number): boolean {
    for (const { x, y, radius } of this.spares.clearings ?? []) {
      const dx = xOf(tile) - x, dy = yOf(tile) - y;
      if (dx * dx + dy * dy <= radius * radius) return true;
    }
    return false;
  }

  /** Whether a tile is natural rock, or the lining of an earlier passage. */
  canMine(tile: number): boolean {
    const type = this.caveType(tile);
    return (IS_PLAIN_ROCK[type] === 1 || type === CAVE.reinforcedWall) && this.claim(tile) <= Claim.surface;
  }

  /** Whether a corner's surface and rock must stay where they are. */
  isHeld(corner: number): boolean {
    const north = corner - SOUTH;
    if (this.claim(corner) || this.claim(corner - EAST) || this.claim(north) || this.claim(north - EAST)) return true;
    if (this.finished.has(corner) || typeOf(this.top.get(corner)) === GROUND.lava) return true;
    return this.isDug(corner) && this.rockHeight(corner) - this.ceiling(corner) <= 2 * DEEPEST_CUT;
  }

  /** The highest that the rock can be at a corner. It may take the place of deep soil, which nobody sees. */
  roof(corner: number): number {
    const rock = this.rockHeight(corner), raised = this.height(corner) - SOIL;
    return raised <= rock || this.isHeld(corner) ? rock : raised;
  }

  commit(): void {
    for (const draft of [this.top, this.rock, this.cave, this.resources]) draft.commit();
  }

  discard(): void {
    for (const draft of [this.top, this.rock, this.cave, this.resources]) draft.discard();
  }
}
