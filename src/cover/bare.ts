// What a preview and a sketch show: rock and dirt, with no biomes.
import type { Stage } from "../compute/stage.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { even, grow } from "../grid/rect.ts";
import type { Only } from "../settings/table.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { GROUND_SETTINGS, groundOf } from "./ground.ts";
import { savedTypes, surfaceWords } from "./save_rules.ts";

export const BARE_SETTINGS = [...GROUND_SETTINGS, "surfaceSmear"] as const;

/** The save rules look 1 tile away. */
const MARGIN = even(1);

interface BareJob extends Terrain {
  settings: Only<typeof BARE_SETTINGS>;
  top: Layer<"i32">;
}

export const bareStage: Stage<BareJob> = {
  module: import.meta.url,
  name: "bare surface",
  margin: () => MARGIN,
  start: ({ rock, dirt, settings, top }) => (chunk) => {
    const window = grow(chunk, MARGIN);
    const ground = groundOf(read(rock, window, "nearest"), read(dirt, window).data, settings);
    // The seed only gives plants their ages, and there are none.
    const rules = { ...settings, biomeSeed: 0n };
    write(top, surfaceWords(ground, savedTypes(ground, chunk, rules), rules));
  },
};
