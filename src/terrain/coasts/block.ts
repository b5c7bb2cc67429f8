// A small square of ground while its shore is cut, by assembly/shores.ts.
import type { Arrays, Kind } from "../../grid/arena.ts";
import type { Grid } from "../../grid/grid.ts";
import { copyFromKernel, inKernelMemory, kernels } from "../../grid/kernels.ts";
import type { Rect } from "../../grid/rect.ts";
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

  constructor(
    readonly rock: Grid<"i32">,
    readonly dirt: Grid<"i32">,
    private readonly spacing: number,
    private readonly settings: Only<["waterHeight", "dirtDropCount"]>,
  ) {
    this.rect = { x: rock.x, y: rock.y, width: rock.width, height: rock.height };
  }

  /** Lets `work` call the kernels on this ground, with the addresses of some `fields` that cover it. */
  change(fields: readonly Arrays[Kind][], work: (addresses: number[]) => void): void {
    const { rect: { x, y, width, height }, settings: { waterHeight, dirtDropCount } } = this;
    inKernelMemory([this.rock.data, this.dirt.data, ...fields], ([rock, dirt, ...addresses]) => {
      kernels.useBlock(rock, dirt, x, y, width, height, this.spacing, waterHeight, dirtDropCount);
      work(addresses);
      copyFromKernel(rock, this.rock.data);
      copyFromKernel(dirt, this.dirt.data);
    });
  }
}
