// What is laid over a finished surface, new or revised: a design's cover marks in their order, and then any fullPaint.
import type { Engine } from "../compute/stage.ts";
import { COVER_KINDS, type KindOf, marksOf, type Titled } from "../design/marks.ts";
import { typeNamed } from "../design/names.ts";
import { isNear } from "../design/outline.ts";
import { type Region, regionIn, regionMaker } from "../design/region.ts";
import { withArena } from "../grid/arena.ts";
import { type Grid, indexIn, rowsOf } from "../grid/grid.ts";
import { holds, overlap, type Rect, type Size, whole } from "../grid/rect.ts";
import { bears, needsInWords } from "./bearing.ts";
import { Canvas } from "./canvas.ts";
import type { Ground } from "./ground.ts";
import type { CoverSettings } from "./landscape.ts";
import { reachOf, regionLayer } from "./marks/regions.ts";
import { biomeOf } from "./marks/zones.ts";
import { layFullPaint } from "./paint/lay.ts";
import { Textures } from "./texture.ts";

/** Rock that is laid takes the soil from the corners that it shares with its neighbours. */
export const COVER_REACH = 1;

interface CoverJob {
  map: Size;
  marks?: readonly Titled[];
  settings: CoverSettings;
  /** From the climate. They choose the species where a mark names none. Without them the map is temperate. */
  temperatures?: Grid<"f32">;
}

export interface Covered {
  /** How many tiles took paint. */
  painted: number;
  /** The cover marks that were laid on some tile, as indices among them. */
  borne: number[];
}

/**
 * Changes `types`, and the grass and the rock of `ground`, which reaches at least two tiles farther on each side. The
 * surface never moves. The outer COVER_REACH tiles of `types` may come out wrong. Only tiles in `tally` are counted.
 */
export type LayCover = (ground: Ground, types: Grid<"u8">, tally: Rect) => Covered;

export function coverLayer({ map, marks, settings, temperatures }: CoverJob): LayCover {
  const regionOf = regionMaker(map.width, settings.biomeSeed);
  const covers = marksOf(marks, ...COVER_KINDS).map((mark, place) => ({ mark, place, region: regionOf(mark) }));
  const textures = new Textures(map, settings, temperatures);
  const layRegion = regionLayer(settings, map.width);

  return (ground, types, tally) => {
    const area = overlap(types, whole(map));
    const near = covers.filter(({ region }) => isNear(region, area, reachOf(region)));
    const hasPaint = settings.fullPaint && ground.paint !== undefined;
    const borne: number[] = [];
    if (near.length === 0 && !hasPaint) return { painted: 0, borne };

    const canvas = new Canvas(ground, types, textures);
    for (const { mark, place, region } of near) {
      withArena(() => {
        const isLaid = mark.kind === "ground"
          ? layType(canvas, area, region, typeNamed(mark.type), tally)
          : layRegion(canvas, area, region, biomeOf(mark), tally);
        if (isLaid) borne.push(place);
      });
    }
    const painted = hasPaint ? layFullPaint(canvas, area, tally, settings) : 0;
    canvas.finish();
    return { painted, borne };
  };
}

/** Lays a `ground` mark's type on each tile that can bear it. Gives whether any of those is in `tally`. */
function layType(canvas: Canvas, area: Rect, region: Region, type: number, tally: Rect): boolean {
  const depths = regionIn(region, area);
  if (!depths) return false;
  const choose = canvas.speciesChooser(depths);
  let isLaid = false;
  for (const [row, y] of rowsOf(depths)) {
    for (let k = 0, x = depths.x; k < row.length; k++, x++) {
      if (row[k] < 0 || !bears(canvas.ground, indexIn(canvas.ground, x, y), type)) continue;
      canvas.lay(x, y, choose(type, x, y));
      isLaid ||= holds(tally, { x, y });
    }
  }
  return isLaid;
}

/** How many marks are named before the rest are only counted. */
const MOST_NAMED = 10;

function needsOf(mark: Titled<KindOf<"biomes">>): string {
  if (mark.kind === "ground") return `${mark.type} needs ${needsInWords(typeNamed(mark.type))}`;
  return `a ${mark.kind} needs land with soil`;
}

/** Warns of each cover mark that found nothing to bear it in any part of the map. */
export function warnOfIdleCover(engine: Engine, marks: readonly Titled[] | undefined, parts: readonly Covered[]): void {
  const borne = new Set(parts.flatMap(({ borne }) => borne));
  const idle = marksOf(marks, ...COVER_KINDS).filter(({ isBuiltIn }, place) => !isBuiltIn && !borne.has(place));
  for (const mark of idle.slice(0, MOST_NAMED)) {
    engine.warn(`The design's ${mark.title} changes nothing: ${needsOf(mark)}, and it covers none.`, [mark]);
  }
  const rest = idle.slice(MOST_NAMED);
  if (rest.length > 0) engine.warn(`${rest.length} more of the design's cover marks change nothing.`, rest);
}
