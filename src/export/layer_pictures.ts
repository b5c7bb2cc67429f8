// A world's ground and caves in the exact colours that a render takes back.
import { CAVE_COLOUR_OF, GRASS_COLOUR_OF, GROUND_COLOUR_OF } from "../cover/paint/exact_palettes.ts";
import { type Layer, read } from "../grid/layer.ts";
import type { Picture } from "../png/writer.ts";
import { dataOf, typeOf } from "../wurm/mesh.ts";
import { GROUND } from "../wurm/tiles.ts";

const FLOWER_BITS = 0x0f;

function groundColour(word: number): number {
  const type = typeOf(word);
  return type === GROUND.grass ? GRASS_COLOUR_OF[dataOf(word) & FLOWER_BITS] : GROUND_COLOUR_OF[type];
}

export const groundLayerPicture: Picture<Layer<"i32">> = {
  module: import.meta.url,
  name: "ground layer",
  format: "rgb",
  draw: (top, rect) => read(top, rect).data.map(groundColour),
};

export const caveLayerPicture: Picture<Layer<"i32">> = {
  module: import.meta.url,
  name: "cave layer",
  format: "rgb",
  draw: (cave, rect) => read(cave, rect).data.map((word) => CAVE_COLOUR_OF[typeOf(word)]),
};
