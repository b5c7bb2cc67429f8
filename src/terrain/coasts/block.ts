// A small square of ground while its shore is cut.
import type { Grid } from "../../grid/grid.ts";
import type { Rect } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import type { Only } from "../../settings/table.ts";
import type { Lattice } from "../lattice.ts";
import type { Character } from "./character.ts";
import type { Ways } from "./nodes.ts";

/** The coast at the nodes around a chunk. */
export interface Nodes extends Character {
  lattice: Lattice;
  ways: Ways;
}

export class Block {
  readonly rect: Rect;
  /** The depth of dirt on level ground. */
  readonly soil: number;
  readonly #water: number;

  constructor(
    readonly rock: Grid<"i32">,
    readonly dirt: Grid<"i32">,
    settings: Only<["waterHeight", "dirtDropCount"]>,
  ) {
    this.rect = { x: rock.x, y: rock.y, width: rock.width, height: rock.height };
    this.soil = settings.dirtDropCount;
    this.#water = settings.waterHeight;
  }

  /** Above the water. */
  surface(i: number): number {
    return meshHeight(this.rock.data[i], this.#water) + this.dirt.data[i];
  }

  /** The surface, once moved part of the way to a height. The sea floor rises only as far as there is `room`. */
  toward(i: number, height: number, weight: number, room: number): number {
    const before = this.surface(i);
    return before + (before < 0 && height > before ? weight * room : weight) * (height - before);
  }

  set(i: number, surface: number, dirt: number): void {
    const depth = this.dirt.data[i] = Math.floor(dirt + 0.5);
    this.rock.data[i] = (this.#water + Math.floor(surface + 0.5) - depth) * ROCK_UNIT;
  }
}
