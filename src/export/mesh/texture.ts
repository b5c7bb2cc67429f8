// A mesh's colours, from straight above. They have no light in them, since the engine brings its own.
import { blend, ramp } from "../../base/colour.ts";
import { Buffer } from "../../base/deps.ts";
import { clamp } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { tint } from "../../contours/tints.ts";
import { allocate } from "../../grid/arena.ts";
import { subsample } from "../../grid/layer.ts";
import type { Rect, Size } from "../../grid/rect.ts";
import { type HeightField, inMetres, pickHeights, type Scale } from "../../heights/field.ts";
import { encodePng, type Picture } from "../../png/writer.ts";
import { NATURAL_COLOURS, WATER } from "../../wurm/colours.ts";
import { heightOf, typeOf } from "../../wurm/mesh.ts";
import type { Samples } from "../samples.ts";
import { strideOf, type Tiling } from "../tiling.ts";

/** The most that can be counted on in phones and browsers. */
export const MAX_TEXTURE_SIDE = 4096;

/** The heights that are half way along the tints. They are fixed, so that tiles which are made apart match. */
const MIDDLE_METRES = { land: 400, sea: 100 };

/** How much of a world's sea floor is hidden at the shore, and the depth in its units at which all is. */
const MURK = { shore: 0.5, depth: 150 };

interface TextureJob {
  source: HeightField;
  scale: Scale;
  /** The source's cell under the middle of each column and row of pixels. */
  columns: Int32Array;
  rows: Int32Array;
}

function wordColour(word: number, seaLevel: number): number {
  const ground = NATURAL_COLOURS[typeOf(word)];
  const depth = seaLevel - heightOf(word);
  if (depth <= 0) return ground;
  return blend(ground, ramp(WATER, depth), Math.min(1, MURK.shore + (1 - MURK.shore) * depth / MURK.depth));
}

function heightTint(metres: number): number {
  return tint(metres / (metres < 0 ? MIDDLE_METRES.sea - metres : MIDDLE_METRES.land + metres));
}

export const texturePicture: Picture<TextureJob> = {
  module: import.meta.url,
  name: "texture",
  format: "rgb",
  draw({ source, scale, ...job }, { x, y, width, height }) {
    const columns = job.columns.subarray(x, x + width), rows = job.rows.subarray(y, y + height);
    const pixels = allocate("i32", width * height, true);
    if (source.origin === "world") {
      const words = subsample(source.layer, columns, rows);
      for (let i = 0; i < pixels.length; i++) pixels[i] = wordColour(words[i], scale.seaLevel);
    } else {
      const nw = pickHeights(source, columns, rows);
      const se = pickHeights(source, columns.map((column) => column + 1), rows.map((row) => row + 1));
      for (let i = 0; i < pixels.length; i++) pixels[i] = heightTint(inMetres((nw[i] + se[i]) / 2, scale));
    }
    return pixels;
  },
};

/** How many of the source's cells a tile covers. */
export function cellsInTile(tiling: Tiling): Size {
  const stride = strideOf(tiling);
  return { width: (tiling.tile.width - 1) * stride.x, height: (tiling.tile.height - 1) * stride.y };
}

/** A PNG with a pixel for each of the source's cells in the tile, or as many as a texture can have. */
export async function textureOf(engine: Engine, samples: Samples, tile: Rect, share: number): Promise<Uint8Array> {
  const { source, scale, tiling } = samples;
  const stride = strideOf(tiling);
  const cells = cellsInTile(tiling);
  const under = (first: number, length: number): Int32Array =>
    new Int32Array(clamp(Math.round(length), 1, MAX_TEXTURE_SIDE))
      .map((_, i, pixels) => Math.floor(first + (i + 0.5) * length / pixels.length));
  const columns = under(tile.x * stride.x, cells.width), rows = under(tile.y * stride.y, cells.height);
  const size = { width: columns.length, height: rows.length, share };
  const pieces: Uint8Array[] = [];
  await encodePng(engine, texturePicture, { source, scale, columns, rows }, size, (bytes) => pieces.push(bytes));
  return Buffer.concat(pieces);
}
