// The ground around a plateau, divided into the tracts within which a cart can go anywhere.
import { clamp } from "../../base/numbers.ts";
import { distanceField } from "../../grid/distance.ts";
import { read } from "../../grid/layer.ts";
import { holds, type Point, type Rect, whole } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { type Channel, gulliesOf, type River } from "../rivers/river.ts";
import { type Bedrock, type Survey, survey } from "./patch.ts";

/** Cells are at least so many tiles wide, and at most so many a side. */
const CELLS = { tiles: 3, most: 160 };
/** Cells are joined if the ground between them is no steeper. It is well within a cart's limit, since they hide bumps. */
const STEEPEST = 17;
/** Cliffs, beaches and banks are yet to be cut within about so many tiles of water. */
const CLEARANCE = { shore: 12, river: 22 };
const UNSEEN = -1;
/** A low tract is open country if it is at least this share of the largest. */
const LEAST_OPEN = 0.4;

export class Tracts {
  readonly #heights: Survey;
  /** For each cell. The tract 0 is all that is near water. */
  readonly #tracts: Int32Array;
  /** For each tract, its cells, and those of them that are below `high`. */
  readonly #sizes = [0];
  readonly #lowSizes = [0];
  readonly #leastOpen: number;

  /** Ground below `low` counts as water. Only that below `high` can be open country. */
  constructor(
    private readonly bedrock: Bedrock,
    area: Rect,
    rivers: readonly River[],
    private readonly levels: { low: number; high: number },
  ) {
    const cells = Math.min(CELLS.most, Math.ceil(Math.max(area.width, area.height) / CELLS.tiles));
    const heights = this.#heights = survey(bedrock, area, cells);
    const toShore = distanceField(heights, (cell) => heights.data[cell] < levels.low);
    const crossed = this.#crossedBy([...rivers, ...gulliesOf(rivers)], area);
    const toRiver = distanceField(heights, (cell) => crossed[cell] > 0);
    this.#tracts = new Int32Array(crossed.length);
    for (let cell = 0; cell < crossed.length; cell++) {
      if (toShore[cell] * heights.cell >= CLEARANCE.shore && toRiver[cell] * heights.cell >= CLEARANCE.river) {
        this.#tracts[cell] = UNSEEN;
      }
    }
    for (let cell = 0; cell < crossed.length; cell++) if (this.#tracts[cell] === UNSEEN) this.#spread(cell);
    this.#leastOpen = Math.max(1, LEAST_OPEN * this.#lowSizes.reduce((a, b) => Math.max(a, b)));
  }

  /** To the tile. Beyond the map there is only water. */
  heightAt({ x, y }: Point): number {
    const { rock, shore, spacing } = this.bedrock;
    const sample = { x: Math.round(x / spacing), y: Math.round(y / spacing), width: 1, height: 1 };
    return holds(whole(rock), sample) ? (read(rock, sample).data[0] - shore) / ROCK_UNIT : -Infinity;
  }

  tractAt(point: Point): number {
    return this.#tracts[this.#cellAt(point)];
  }

  /** In cells. */
  sizeOf(tract: number): number {
    return this.#sizes[tract];
  }

  isNearWater(point: Point): boolean {
    return this.tractAt(point) === 0;
  }

  /** Whether a place and all that is next to it belong to the low country, and not to a ledge or a ravine's floor. */
  isOpen({ x, y }: Point): boolean {
    const { cell } = this.#heights;
    const around = [[0, 0], [-cell, 0], [cell, 0], [0, -cell], [0, cell]];
    return around.every(([east, south]) =>
      this.#lowSizes[this.tractAt({ x: x + east, y: y + south })] >= this.#leastOpen
    );
  }

  #cellAt({ x, y }: Point): number {
    const { x: west, y: north, width, height, cell } = this.#heights;
    return clamp(Math.round((y - north) / cell), 0, height - 1) * width +
      clamp(Math.round((x - west) / cell), 0, width - 1);
  }

  #crossedBy(channels: readonly Channel[], area: Rect): Uint8Array {
    const crossed = new Uint8Array(this.#heights.data.length);
    for (const { x, y } of channels) {
      for (let k = 0; k < x.length; k++) {
        const point = { x: x[k], y: y[k] };
        if (holds(area, point)) crossed[this.#cellAt(point)] = 1;
      }
    }
    return crossed;
  }

  /** Makes a new tract of all that can be reached from a cell. */
  #spread(first: number): void {
    const { data, width, cell: tiles } = this.#heights;
    const tracts = this.#tracts, tract = this.#sizes.length;
    const cells = [first];
    const enter = (from: number, to: number): void => {
      if (tracts[to] !== UNSEEN || Math.abs(data[to] - data[from]) > STEEPEST * tiles) return;
      tracts[to] = tract;
      cells.push(to);
    };
    tracts[first] = tract;
    for (const cell of cells) {
      if (cell % width > 0) enter(cell, cell - 1);
      if (cell % width < width - 1) enter(cell, cell + 1);
      if (cell >= width) enter(cell, cell - width);
      if (cell + width < data.length) enter(cell, cell + width);
    }
    this.#sizes.push(cells.length);
    this.#lowSizes.push(cells.filter((cell) => data[cell] < this.levels.high).length);
  }
}
