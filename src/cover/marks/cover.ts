// A design's cover marks, in their order, and then the paint. They go over finished types, wherever those came from.
import { COVER_KINDS, type Mark, marksOf, type Titled } from "../../design/marks.ts";
import { typeNamed } from "../../design/names.ts";
import { isNear } from "../../design/outline.ts";
import { regionMaker } from "../../design/region.ts";
import { withArena } from "../../grid/arena.ts";
import type { Grid } from "../../grid/grid.ts";
import { overlap, type Rect, type Size, whole } from "../../grid/rect.ts";
import type { Only } from "../../settings/table.ts";
import { needsInWords } from "../bearing.ts";
import { CLIMATE_SETTINGS } from "../climate/plan.ts";
import { standardBiomes } from "../climate/table.ts";
import type { Ground } from "../ground.ts";
import { Canvas } from "./canvas.ts";
import { ExactLayer } from "./exact.ts";
import { type CompiledBiome, compiledBiome, reachOf, RegionLayer } from "./regions.ts";
import { Textures } from "./texture.ts";
import { forestOf, MARKED_BIOMES } from "./zones.ts";

export const COVER_SETTINGS = [
  ...CLIMATE_SETTINGS,
  "biomeBeaches",
  "biomeClayPits",
  "biomePlantDensity",
  "biomeFlowerDensity",
  "treeSpacing",
  "fullPaint",
] as const;
export type CoverSettings = Only<typeof COVER_SETTINGS>;

/** Rock that is laid takes the soil from the corners that it shares with its neighbours. */
export const COVER_REACH = 1;

export interface CoverJob {
  map: Size;
  marks?: readonly Titled[];
  settings: CoverSettings;
  /** A climate's, from which "any tree" and a forest of no species choose. Without them the map is temperate. */
  temperatures?: Grid<"f32">;
}

export interface Covered {
  /** How many tiles took paint. */
  painted: number;
  /** The `ground` marks that found a tile to bear them, by their places among the cover marks. */
  borne: number[];
}

/**
 * Changes `types`, and the grass and the rock of `ground`, which reaches at least two tiles farther on each side. The
 * surface never moves. All is right but the outer COVER_REACH tiles of `types`. Only the tiles of `tally` are counted.
 */
export type LayCover = (ground: Ground, types: Grid<"u8">, tally: Rect) => Covered;

export function coverLayer({ map, marks, settings, temperatures }: CoverJob): LayCover {
  const regionOf = regionMaker(map.width, settings.biomeSeed);
  const covers = marksOf(marks, ...COVER_KINDS).map((mark, place) => ({ mark, place, region: regionOf(mark) }));
  const textures = new Textures(map, settings, temperatures);
  const regions = new RegionLayer(textures, settings), exact = new ExactLayer(textures, settings);
  const biomeOf = biomeCompiler(settings, map);

  return (ground, types, tally) => {
    const area = overlap(types, whole(map));
    const near = covers.filter(({ region }) => isNear(region, area, reachOf(region)));
    const paint = settings.fullPaint ? ground.paint : undefined;
    const borne: number[] = [];
    if (near.length === 0 && !paint) return { painted: 0, borne };

    const canvas = new Canvas(ground, types);
    for (const { mark, place, region } of near) {
      withArena(() => {
        if (mark.kind !== "ground") regions.lay(canvas, area, region, biomeOf(mark));
        else if (exact.layGround(canvas, area, region, typeNamed(mark.type), tally)) borne.push(place);
      });
    }
    const painted = paint ? exact.layPaint(canvas, area, paint, tally) : 0;
    canvas.finish();
    return { painted, borne };
  };
}

/** Gives a function that compiles what a mark asks for, once for all the marks that ask for the same. */
function biomeCompiler(settings: CoverSettings, map: Size): (mark: Mark<"biome" | "forest">) => CompiledBiome {
  const rows = standardBiomes(settings, map.width);
  const known = new Map<string, CompiledBiome>();
  return (mark) => {
    const key = mark.kind === "biome" ? mark.biome : `${mark.cover} ${mark.species}`;
    if (!known.has(key)) {
      const biome = mark.kind === "biome" ? MARKED_BIOMES[mark.biome] : forestOf(mark.species, mark.cover);
      known.set(key, compiledBiome(biome, rows, settings.biomePlantDensity));
    }
    return known.get(key)!;
  };
}

/** How many marks are named before the rest are only counted. */
const MOST_NAMED = 10;

/** A warning for each `ground` mark that found nothing to bear it in any part of the map. */
export function coverWarnings(marks: readonly Titled[] | undefined, parts: readonly Covered[]): string[] {
  const borne = new Set(parts.flatMap(({ borne }) => borne));
  const idle = marksOf(marksOf(marks, ...COVER_KINDS).filter((_, place) => !borne.has(place)), "ground");
  const warnings = idle.slice(0, MOST_NAMED).map(({ title, type }) =>
    `The design's ${title} changes nothing: ${type} needs ${needsInWords(typeNamed(type))}, and it covers none.`
  );
  if (idle.length > MOST_NAMED) {
    warnings.push(`The same goes for ${idle.length - MOST_NAMED} more of its ground marks.`);
  }
  return warnings;
}
