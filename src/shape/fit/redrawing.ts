// A design's land, sea, lowland and mountains on a real place. The continents shape is made for the place's own
// outline with the marks laid over it, and near each mark the ground moves up or down to that shape's.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { type Guide, GUIDE_SIDE, GUIDED } from "../../design/guide.ts";
import { distanceField } from "../../grid/distance.ts";
import { type Grid, unfilled } from "../../grid/grid.ts";
import { type Layer, read, subsample, write } from "../../grid/layer.ts";
import { square, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { SHAPE_TOP } from "../../heights/units.ts";
import { RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { continents } from "../continents/heights.ts";
import { CONTINENT_SETTINGS } from "../continents/layout.ts";
import { shoreHeight } from "../sea_level.ts";
import { toShape } from "../to_shape.ts";

export const REDRAWING_SETTINGS = [...CONTINENT_SETTINGS, ...RULE_SETTINGS] as const;

/** A mark holds in full for so many cells of the guide beyond its edge, and not at all from the second number on. */
const REACH = { full: 1, end: 11 };

interface Redrawing {
  shape: Layer<"u16">;
  drawn: Layer<"u16">;
  /** What the drawn shape lacks of the surface, which is the dirt that a generated one is yet to get. */
  soil: number;
  /** The shares of the way up to the drawn shape, and down to it. */
  up: Grid<"f32">;
  down: Grid<"f32">;
}

export const redrawingStage: Stage<Redrawing> = {
  module: import.meta.url,
  name: "redrawing",
  start: ({ shape, drawn, soil, ...shares }) => (chunk) => {
    const own = read(shape, chunk).data, asked = read(drawn, chunk).data;
    const up = resampledGrid(shares.up, shape, chunk), down = resampledGrid(shares.down, shape, chunk);
    const levels = unfilled("f32", chunk);
    for (let i = 0; i < own.length; i++) {
      const rise = asked[i] + soil - own[i];
      levels.data[i] = own[i] + rise * (rise > 0 ? up[i] : down[i]);
    }
    write(shape, toShape(levels, SHAPE_TOP));
  },
};

function sharesNear(isMarked: (cell: number) => boolean): Grid<"f32"> {
  const cells = whole(square(GUIDE_SIDE));
  return { ...cells, data: distanceField(cells, isMarked).map((way) => smoothstep(REACH.end, REACH.full, way)) };
}

/** Changes `shape` in place. */
export async function redraw(
  engine: Engine,
  shape: Layer<"u16">,
  { kinds, heights }: Guide,
  settings: Only<typeof REDRAWING_SETTINGS>,
): Promise<void> {
  const { mapHeight, waterHeight } = settings;
  const places = new Int32Array(GUIDE_SIDE).map((_, cell) => cell * (shape.width - 1) / (GUIDE_SIDE - 1));
  const levels = subsample(shape, places, places);
  const isLand = (cell: number): boolean => levels[cell] * mapHeight >= waterHeight * SHAPE_TOP;
  const outline = kinds.map((kind, cell) => kind || (isLand(cell) ? GUIDED.lowland : GUIDED.sea));
  const drawn = await continents(engine, settings, shape.width, { guide: { kinds: outline, heights } });
  const up = sharesNear((cell) => kinds[cell] === GUIDED.mountains || (kinds[cell] >= GUIDED.land && !isLand(cell)));
  const down = sharesNear((cell) => isLand(cell) && (kinds[cell] === GUIDED.sea || kinds[cell] === GUIDED.lowland));
  const soil = (waterHeight - shoreHeight(settings)) * SHAPE_TOP / mapHeight;
  await engine.sweep(redrawingStage, { shape, drawn, soil, up, down }, shape);
  engine.release(drawn);
}
