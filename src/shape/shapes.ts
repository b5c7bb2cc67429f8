// Every way to get a shape from settings.
import { InputError } from "../base/errors.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import type { Guide } from "../design/guide.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Memo } from "../grid/memo.ts";
import { square } from "../grid/rect.ts";
import { RULE_SETTINGS } from "../settings/generators.ts";
import type { Only, ShapeFunction } from "../settings/table.ts";
import { continents } from "./continents/heights.ts";
import { CONTINENT_SETTINGS } from "./continents/layout.ts";
import { IMPORT_SETTINGS } from "./imported.ts";
import { ISLAND_SETTINGS, noiseIsland } from "./island.ts";
import { LANDSLIDE_SETTINGS, landslideIsland } from "./landslide.ts";
import { toShape } from "./to_shape.ts";

export const SHAPE_SETTINGS = [
  "shape",
  "design",
  "sketch",
  "layout",
  ...ISLAND_SETTINGS,
  ...CONTINENT_SETTINGS,
  ...LANDSLIDE_SETTINGS,
  ...IMPORT_SETTINGS,
  ...RULE_SETTINGS,
] as const;

const SHAPES = { noise: noiseIsland, landslide: landslideIsland };

/** What a shape function did with one chunk. */
type Answer = "filled" | "returned" | "nothing";

const ownShapeStage: Stage<{ fill: ShapeFunction; mapHeight: number; shape: Layer<"u16"> }, Answer> = {
  module: import.meta.url,
  name: "own shape",
  start: ({ fill, mapHeight, shape }) => (chunk) => {
    // Not from the arena, since the script may keep it.
    const heights = { ...chunk, data: new Float32Array(chunk.width * chunk.height) };
    const returned: unknown = fill(heights.data, { ...chunk });
    if (returned instanceof Promise) {
      throw new InputError("a shape function must fill its heights at once, and not be async");
    }
    const bad = heights.data.findIndex(Number.isNaN);
    if (bad >= 0) {
      throw new InputError(
        `the shape function gave NaN at (${chunk.x + bad % chunk.width}, ${chunk.y + Math.floor(bad / chunk.width)})`,
      );
    }
    const isFilled = returned === heights.data || heights.data.some(Boolean);
    write(shape, toShape(heights, mapHeight));
    return isFilled ? "filled" : returned === undefined ? "nothing" : "returned";
  },
};

/** The shape that the settings describe. With a smaller `side`, it is the same map sampled farther apart. */
export async function generateShape(
  engine: Engine,
  { settings, ownShape, guide, memo }: {
    settings: Only<typeof SHAPE_SETTINGS>;
    ownShape?: ShapeFunction;
    guide?: Guide;
    memo?: Memo;
  },
  side: number = settings.mapSize,
): Promise<Layer<"u16">> {
  if (!ownShape) {
    const { shape, waterHeight, dirtDropCount } = settings;
    if (shape !== "noise" && waterHeight < 2 * dirtDropCount) {
      engine.warn(
        `${dirtDropCount} of dirt will fill much of a sea ${waterHeight} deep: raise waterHeight, or lower dirtDropCount.`,
      );
    }
    if (guide || shape === "continents") return continents(engine, settings, side, { guide, memo });
    return SHAPES[shape](engine, settings, side);
  }
  const shape = engine.layer("u16", square(settings.mapSize));
  const job = { fill: ownShape, mapHeight: settings.mapHeight, shape };
  const answers = await engine.sweep(ownShapeStage, job, shape, { share: 1, local: true });
  if (answers.includes("returned") && !answers.includes("filled")) {
    throw new InputError(
      "the shape function returned a value, but must fill the array that it is given, row by row: " +
        "shape(heights: Float32Array, rect: { x, y, width, height }): void",
    );
  }
  return shape;
}
