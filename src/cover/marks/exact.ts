// Laying one type on just the tiles that ask for it: `ground` marks, and a paint file with fullPaint.
import { type Region, regionIn } from "../../design/region.ts";
import { allocate } from "../../grid/arena.ts";
import { randomBits, randomKey } from "../../grid/random.ts";
import { indexIn, rowsOf } from "../../grid/grid.ts";
import { grow, holds, overlap, type Rect } from "../../grid/rect.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { bears } from "../bearing.ts";
import { type Kit, kitOf, MIX_SLOTS } from "../climate/vegetation.ts";
import { WOODLANDS } from "../climate/table.ts";
import { grassData, type Ground, MEDIUM_GRASS } from "../ground.ts";
import { flowerOfPaint, typeOfPaint } from "../paint/palette.ts";
import type { Canvas } from "./canvas.ts";
import type { CoverSettings } from "./cover.ts";
import { Texture, type Textures } from "./texture.ts";

/** How many tiles across a stand of "any tree" is. */
const STAND_TILES = 32;

/** Gives the species for "any tree" or "any bush" at a tile, and any other type as it is. */
type Chooser = (type: number, x: number, y: number) => number;

export class ExactLayer {
  readonly #woodlands: { warmest: number; kit: Kit }[];
  readonly #key: number;
  readonly #paintedShare: number;

  constructor(private readonly textures: Textures, { biomeSeed, biomePlantDensity }: CoverSettings) {
    this.#woodlands = WOODLANDS.map((row) => ({
      warmest: row.where?.temperature?.max ?? Infinity,
      kit: kitOf(row, biomePlantDensity),
    }));
    this.#key = randomKey(biomeSeed, "species");
    this.#paintedShare = biomePlantDensity / 100;
  }

  /** Gives whether any tile of `tally` could bear the type. */
  layGround(canvas: Canvas, area: Rect, region: Region, type: number, tally: Rect): boolean {
    const depths = regionIn(region, area);
    if (!depths) return false;
    const choose = this.#chooser(canvas, depths);
    let isBorne = false;
    for (const [row, y] of rowsOf(depths)) {
      for (let k = 0, x = depths.x; k < row.length; k++, x++) {
        if (row[k] < 0 || !bears(canvas.ground, indexIn(canvas.ground, x, y), type)) continue;
        canvas.lay(x, y, choose(type, x, y));
        isBorne ||= holds(tally, { x, y });
      }
    }
    return isBorne;
  }

  /** `paint` covers the canvas's ground. Gives how many tiles of `tally` took it. */
  layPaint(canvas: Canvas, area: Rect, paint: Uint8Array, tally: Rect): number {
    const { ground } = canvas;
    const choose = this.#chooser(canvas, area);
    let painted = 0;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
        const type = typeOfPaint(paint[i]);
        if (type === 0 || !bears(ground, i, type)) continue;
        const flower = flowerOfPaint(paint[i]);
        const isGap = isAnyPlant(type) && (randomBits(this.#key, x, y) >> 15) / 0x10000 >= this.#paintedShare;
        canvas.lay(
          x,
          y,
          isGap ? GROUND.grass : choose(type, x, y),
          flower ? grassData(MEDIUM_GRASS, flower) : undefined,
        );
        if (holds(tally, { x, y })) painted++;
      }
    }
    return painted;
  }

  #chooser({ ground }: Canvas, area: Rect): Chooser {
    let texture: Texture | undefined;
    return (type, x, y) => {
      if (!isAnyPlant(type)) return type;
      texture ??= new Texture(this.textures, area, STAND_TILES);
      const temperature = texture.temperature(x, y, ground.surface[indexIn(ground, x, y)]);
      const { kit } = this.#woodlands.find(({ warmest }) => temperature <= warmest)!;
      const dice = randomBits(this.#key, x, y);
      return type === GROUND.tree ? texture.tree(x, y, kit, dice) : kit.bushes[(dice >> 4) & (MIX_SLOTS - 1)];
    };
  }
}

/** The part of a window's paint that is in `area` and that the ground can bear, if there is any. */
export function bornePaint(ground: Ground, paint: Uint8Array, area: Rect): Uint8Array | undefined {
  const inner = overlap(area, grow(ground, -1));
  let borne: Uint8Array | undefined;
  for (let y = inner.y; y < inner.y + inner.height; y++) {
    for (let i = indexIn(ground, inner.x, y), end = i + inner.width; i < end; i++) {
      const type = typeOfPaint(paint[i]);
      if (type !== 0 && bears(ground, i, type)) (borne ??= allocate("u8", paint.length))[i] = paint[i];
    }
  }
  return borne;
}

function isAnyPlant(type: number): boolean {
  return type === GROUND.tree || type === GROUND.bush;
}
