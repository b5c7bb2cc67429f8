// From a layout to the few small grids from which any chunk can work out its own heights.
import { blur } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { blank, type Grid, indexIn } from "../../grid/grid.ts";
import { chance, randomKey } from "../../grid/random.ts";
import { distance, grow, overlap, square, whole } from "../../grid/rect.ts";
import { type ContinentSettings, Layout } from "./layout.ts";
import { ridgeCells, type Ridges } from "./ranges.ts";
import { LAND_SIDE } from "./stamps.ts";

export interface Plan {
  /** The distance inland in tiles, negative at sea. The ground without its mountains follows from this. */
  inland: Grid<"f32">;
  ridges: Ridges;
  /** The body that the ridges stand on, and the foothills around it, as shares of the full height. */
  massif: Grid<"f32">;
  /** A design's ranges, which add to the massif. */
  ranges?: Grid<"f32">;
  /** 1 where a design has land, which then does not shrink from the map's border. */
  claimed?: Grid<"f32">;
}

const FOOTHILLS = { least: 0.2, most: 0.5, falloff: 0.7, cells: 6 };

export function makePlan(settings: ContinentSettings): Plan {
  const { land: { cells }, ridges } = new Layout(settings).complete();
  return { inland: inlandOf(cells, settings), ridges, massif: massifOf(ridges, settings) };
}

/** `cells` is a land mask. */
export function inlandOf(cells: Uint8Array, settings: ContinentSettings): Grid<"f32"> {
  const size = square(LAND_SIDE);
  const toSea = distanceField(size, (i) => cells[i] === 0), toLand = distanceField(size, (i) => cells[i] === 1);
  const inland = blank("f32", whole(size));
  const tilesPerCell = settings.mapSize / LAND_SIDE;
  for (let i = 0; i < cells.length; i++) {
    inland.data[i] = tilesPerCell * (cells[i] ? toSea[i] - 0.5 : 0.5 - Math.min(LAND_SIDE, toLand[i]));
  }
  blur(inland);
  return inland;
}

export function massifOf(ridges: Ridges, { heightSeed }: ContinentSettings): Grid<"f32"> {
  const key = randomKey(heightSeed, "ridges") - 1;
  const massif = blank("f32", ridges);
  const falloffs = [1];
  // By half cells, so that the hills spread in a circle and not an octagon.
  while (falloffs.length <= 2 * FOOTHILLS.cells) falloffs.push(falloffs.at(-1)! * Math.sqrt(FOOTHILLS.falloff));
  for (const { share, ...peak } of ridgeCells(ridges)) {
    const height = share * (FOOTHILLS.least + (FOOTHILLS.most - FOOTHILLS.least) * chance(key, peak.x, peak.y));
    const area = overlap(ridges, grow({ ...peak, width: 1, height: 1 }, FOOTHILLS.cells));
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const i = indexIn(massif, x, y);
        const falloff = falloffs[Math.round(2 * distance(peak, { x, y }))] ?? 0;
        massif.data[i] = Math.max(massif.data[i], height * (falloff - falloffs.at(-1)!));
      }
    }
  }
  blur(massif);
  return massif;
}
