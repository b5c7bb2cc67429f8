// The types of a window while marks and paint are laid over them.
import { allocate } from "../grid/arena.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { grow, overlap, type Rect, tilesIn } from "../grid/rect.ts";
import { GROUND } from "../wurm/tiles.ts";
import { hasSoil, soilFor } from "./bearing.ts";
import { type Ground, UNCOOLING_LAVA } from "./ground.ts";
import { Texture, type Textures } from "./texture.ts";

const LAID = 1, STRIPPED = 2;
/** How many tiles across a stand of "any tree" is. */
const STAND_TILES = 32;

export function isAnyPlant(type: number): boolean {
  return type === GROUND.tree || type === GROUND.bush;
}

export class Canvas {
  /** For each tile of `types`: 0, LAID, or STRIPPED if it was laid as rock. */
  readonly #laid: Uint8Array;

  /** `ground` reaches at least two tiles beyond `types` on each side. */
  constructor(readonly ground: Ground, readonly types: Grid<"u8">, readonly textures: Textures) {
    this.#laid = allocate("u8", tilesIn(types));
  }

  typeAt(x: number, y: number): number {
    return this.types.data[indexIn(this.types, x, y)];
  }

  isLaid(x: number, y: number): boolean {
    return this.#laid[indexIn(this.types, x, y)] !== 0;
  }

  /** Gives a function that turns "any tree" or "any bush" into a species at a tile of `area`, and keeps other types. */
  speciesChooser(area: Rect): (type: number, x: number, y: number) => number {
    const { ground } = this;
    let texture: Texture | undefined;
    return (type, x, y) => {
      if (!isAnyPlant(type)) return type;
      texture ??= new Texture(this.textures, area, STAND_TILES);
      return texture.anyPlant(type, x, y, ground.surface[indexIn(ground, x, y)]);
    };
  }

  /** The tile must be able to bear `type`. One that took paint before the biomes grew keeps what it has. */
  lay(x: number, y: number, type: number, grass?: number): void {
    const { ground, types } = this;
    const i = indexIn(ground, x, y), k = indexIn(types, x, y);
    if (ground.painted?.[i]) return;
    types.data[k] = type;
    if (type === GROUND.lava) grass = UNCOOLING_LAVA;
    if (grass !== undefined) ground.grass[i] = grass;
    this.#laid[k] = soilFor(type) === "stripped" ? STRIPPED : LAID;
  }

  /** Strips the soil from the tiles laid as rock. It comes last, so that a later mark still finds soil there. */
  finish(): void {
    const { x, y, width } = this.types;
    for (let k = this.#laid.indexOf(STRIPPED); k >= 0; k = this.#laid.indexOf(STRIPPED, k + 1)) {
      this.#strip(x + k % width, y + Math.floor(k / width));
    }
  }

  #strip(x: number, y: number): void {
    const { ground, types } = this;
    const { rock, surface, width } = ground;
    const nw = indexIn(ground, x, y);
    for (const corner of [nw, nw + 1, nw + width, nw + width + 1]) rock[corner] = surface[corner];
    // A tile between two of rock loses its soil too.
    const around = overlap(types, grow({ x, y, width: 1, height: 1 }, 1));
    for (let row = around.y; row < around.y + around.height; row++) {
      for (let column = around.x; column < around.x + around.width; column++) {
        const k = indexIn(types, column, row);
        if (soilFor(types.data[k]) === "needed" && !hasSoil(ground, indexIn(ground, column, row))) {
          types.data[k] = GROUND.rock;
        }
      }
    }
  }
}
