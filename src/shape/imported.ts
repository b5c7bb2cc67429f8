// A user's heightmap as the shape. It gets no border fade and no compression.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import type { Guide } from "../design/guide.ts";
import type { Layer } from "../grid/layer.ts";
import { tilesIn } from "../grid/rect.ts";
import { openHeightFiles, type SeaOf } from "../heights/open.ts";
import { checkProportions } from "../heights/plausibility.ts";
import type { HeightFile } from "../heights/reading.ts";
import { SHAPE_TOP } from "../heights/units.ts";
import { filesIn, type Only, type Settings } from "../settings/table.ts";
import { fitsMap, groundOf, hasTrueProportions } from "./fit/ground.ts";
import { asIsland, ISLAND_FIT_SETTINGS } from "./fit/island.ts";
import { marginsStage } from "./fit/margins.ts";
import { checkTerraces, placed, type Placing } from "./fit/placing.ts";
import { isScaleGiven, levelsOf, OPEN_SEA, seaOnMap } from "./levels.ts";

export const IMPORT_SETTINGS = [...ISLAND_FIT_SETTINGS, "resample", "rawByteOrder", "rawWidth"] as const;
type ImportSettings = Only<typeof IMPORT_SETTINGS>;

/** Checks the header of the heightmap that a map is to be made from. */
export async function openHeightmap(path: string, settings: Settings): Promise<HeightFile> {
  // A classic world from a grey PNG keeps its bytes, unless a newer setting is asked for.
  const ignoresAlpha = settings.style === "classic" && !isScaleGiven(settings);
  const seaOf: SeaOf = (field, highest) => seaOnMap(field, highest, settings);
  const source = await openHeightFiles(filesIn("heightmap", path), { ...settings, ignoresAlpha }, seaOf);
  const { mapSize, fit, resample } = settings;
  if (fit !== "none" || resample || fitsMap(source, mapSize)) return source;
  const fitting = [256, 512, 1024, 2048, 4096, 8192, 16384, 32768].find((size) => fitsMap(source, size));
  throw new InputError(
    `${source.path} is ${source.width} × ${source.height}, but the map is ${mapSize} × ${mapSize}: ` +
      `use --fit island, crop or stretch (fit=island), or --resample${fitting ? `, or --size ${fitting}` : ""}`,
  );
}

interface Imported {
  shape: Layer<"u16">;
  /** Whether it has the heights that the finished surface is to have. */
  isMeasured: boolean;
  coastAdvice?: string;
}

async function asItIs(engine: Engine, placing: Placing, settings: ImportSettings): Promise<Imported> {
  const { path, field, ground } = placing;
  const { mapSize, mapHeight, waterHeight } = settings;
  const { levels, gain, ...meaning } = await levelsOf(engine, path, field, settings);
  const isStretched = settings.fit === "stretch" || (settings.fit === "none" && !hasTrueProportions(field, settings));
  if (isStretched && !fitsMap(field, mapSize)) {
    checkProportions(engine, path, field);
  }
  checkTerraces(engine, placing, gain * mapHeight / 255, settings);
  const shape = await placed(engine, { ...placing, levels, gain }, settings);
  if (tilesIn(ground) < tilesIn(shape)) {
    engine.note(
      `The ground of ${path} is not square. It keeps its proportions on ${ground.width} × ${ground.height} ` +
        "tiles, and falls off to the sea beside them. --fit crop fills the map, and --fit island gives it a coast.",
    );
    const floor = (1 - OPEN_SEA) * SHAPE_TOP * waterHeight / mapHeight;
    await engine.sweep(marginsStage, { shape, ground, floor }, shape, { share: 0.05 });
  }
  return { shape, ...meaning };
}

/** With a smaller `side`, it is the same map sampled farther apart. Only an island can have a `guide`. */
export async function importShape(
  engine: Engine,
  source: HeightFile,
  settings: ImportSettings,
  { side = settings.mapSize, guide }: { side?: number; guide?: Guide } = {},
): Promise<Imported> {
  const field = await source.read(engine, 0.5);
  const placing = { path: source.path, field, side, ground: groundOf(field, settings, side) };
  if (settings.fit !== "island") return await asItIs(engine, placing, settings);
  return { shape: await asIsland(engine, placing, settings, guide), isMeasured: true };
}
