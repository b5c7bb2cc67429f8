// What a preview shows: a shape with dirt dropped on it, and no erosion or biomes. One visit to a chunk does it all.
import type { Stage } from "../compute/stage.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow, overlap, whole } from "../grid/rect.ts";
import type { Settings } from "../settings/table.ts";
import { droppedDirt } from "../terrain/dirt.ts";
import { scaled, shapeToRock } from "../terrain/rock.ts";
import { groundOf } from "./ground.ts";
import { savedTypes, surfaceWords } from "./save_rules.ts";

/** Dirt looks 1 tile away, and the save rules 1 more. */
const MARGIN = 2;

export const plainSurfaceStage: Stage<{ shape: Layer<"u16">; settings: Settings; top: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "plain surface",
  margin: () => MARGIN,
  start: ({ shape, settings, top }) => (chunk) => {
    const window = grow(chunk, MARGIN);
    const rock = scaled(read(shape, window, "nearest"), shapeToRock(settings.mapHeight));
    const dirt = droppedDirt(rock, overlap(grow(chunk, 1), whole(shape)), settings);
    const ground = groundOf(rock, dirt.data, settings);
    write(top, surfaceWords(ground, savedTypes(ground, chunk, settings), settings));
  },
};
