// How much of each kind of ground surrounds each sample, for an engine to blend its textures by.
import type { Engine } from "../compute/stage.ts";
import { allocate, type Arrays, type Kind } from "../grid/arena.ts";
import { type Layer, subsample } from "../grid/layer.ts";
import type { Point } from "../grid/rect.ts";
import { type Picture, writePng } from "../png/writer.ts";
import { typeOf } from "../wurm/mesh.ts";
import { GROUND, IS_PLANT } from "../wurm/tiles.ts";
import type { Samples } from "./samples.ts";
import { startOf, strideOf, type TileTargets } from "./tiling.ts";

/** Eight, which is two of Unity's splat maps. Trees and bushes are forest, and whatever is not listed is rock. */
const GROUND_OF_MASK = {
  grass: ["grass", "lawn", "enchantedGrass", "moss", "mycelium", "myceliumLawn"],
  forest: [],
  steppe: ["steppe", "tundra"],
  marsh: ["marsh", "peat", "tar", "reed", "kelp"],
  sand: ["sand"],
  dirt: ["dirt", "packedDirt", "clay", "field", "field2"],
  rock: [],
  snow: ["snow"],
} satisfies Record<string, (keyof typeof GROUND)[]>;

export const MASKS = Object.keys(GROUND_OF_MASK);

const MASK_OF_TYPE = IS_PLANT.map((isPlant, type) => {
  const listed = Object.values(GROUND_OF_MASK).findIndex((names) => names.some((name) => GROUND[name] === type));
  return listed >= 0 ? listed : MASKS.indexOf(isPlant ? "forest" : "rock");
});

/** What each of the four tiles round a sample adds to its mask. They come to 255, and so do a sample's weights. */
const SHARE = { nw: 64, ne: 64, sw: 64, se: 63 };

interface MaskTile {
  top: Layer;
  /** A place in MASKS. */
  mask: number;
  /** The file's first sample, among those of the whole export. */
  start: Point;
  /** The world's tiles from one sample to the next. */
  stride: Point;
}

/** The tile before each sample and the tile after it: those that meet there, or farther out if samples are sparse. */
function tilesAround(first: number, count: number, stride: number): Int32Array {
  const reach = Math.max(0.5, stride / 4);
  return new Int32Array(2 * count).map((_, i) => Math.floor((first + (i >> 1)) * stride + (i & 1 ? reach : -reach)));
}

export const maskPicture: Picture<MaskTile> = {
  module: import.meta.url,
  name: "mask",
  format: "grey8",
  draw({ top, mask, start, stride }, { x, y, width, height }) {
    const columns = tilesAround(start.x + x, width, stride.x), rows = tilesAround(start.y + y, height, stride.y);
    const words = subsample(top, columns, rows);
    const isOurs = MASK_OF_TYPE.map((own) => Number(own === mask));
    const weights = allocate("u8", width * height, true);
    for (let row = 0; row < height; row++) {
      weighRow(words.subarray(4 * row * width), isOurs, weights.subarray(row * width, (row + 1) * width));
    }
    return weights;
  },
};

function weighRow(words: Arrays[Kind], isOurs: Uint8Array, weights: Uint8Array): void {
  for (let i = 0, north = 0, south = 2 * weights.length; i < weights.length; i++, north += 2, south += 2) {
    weights[i] = SHARE.nw * isOurs[typeOf(words[north])] + SHARE.ne * isOurs[typeOf(words[north + 1])] +
      SHARE.sw * isOurs[typeOf(words[south])] + SHARE.se * isOurs[typeOf(words[south + 1])];
  }
}

/** `source` must be a world. */
export async function writeMasks(engine: Engine, { source, tiling }: Samples, targets: TileTargets): Promise<void> {
  const { tiles, pathOf } = targets;
  const share = 1 / tiles.length / MASKS.length;
  const stride = strideOf(tiling);
  for (const tile of tiles) {
    for (const [mask, name] of MASKS.entries()) {
      const job = { top: source.layer, mask, start: startOf(tiling, tile), stride };
      await writePng(engine, maskPicture, job, { ...tiling.tile, path: pathOf(tile.masks![name]), share });
    }
  }
}
