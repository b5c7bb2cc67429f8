// A design keeps dunes and snow drifts off its plateaus and levelled sites, and off every marked biome but a desert.
import { smoothstep } from "../../base/numbers.ts";
import { COVER_KINDS, EARTHWORK_KINDS, marksOf, type Titled } from "../../design/marks.ts";
import { isNear, outlineOf, partNear } from "../../design/outline.ts";
import { type Region, regionIn, regionMaker } from "../../design/region.ts";
import { allocate, withArena } from "../../grid/arena.ts";
import { indexIn, rowsOf } from "../../grid/grid.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import { effectOf } from "../../terrain/earthworks/effects.ts";
import { type Ground, someTile } from "../ground.ts";
import { biomeOf } from "./zones.ts";

/** Dunes come back over this many tiles. */
const FADE = 10;

/** Calls `blow`, and undoes what that does to the sheltered parts of the surface. */
type Shelter = (ground: Ground, blow: () => void) => void;

export function shelterOf(marks: readonly Titled[] | undefined, side: number, seed: bigint): Shelter {
  const regionOf = regionMaker(side, seed);
  const covers = marksOf(marks, ...COVER_KINDS).filter((mark) => mark.kind !== "ground").map((mark) => ({
    region: regionOf(mark),
    shelter: +!biomeOf(mark).keepsDunes,
    fade: FADE,
  }));
  // A plateau's top may reach a little beyond its mark.
  const plateaus = marksOf(marks, "plateau").map((mark) => {
    const outline = outlineOf(mark, side);
    return { region: { ...outline, wander: 0, waves: [] }, shelter: 1, fade: FADE + 0.4 * outline.girth };
  });
  // Sites come last, so that a desert over one leaves it level.
  const sites = marksOf(marks, ...EARTHWORK_KINDS).filter((mark) => effectOf(mark).levels).map((mark) => ({
    region: { ...outlineOf(mark, side), wander: 0, waves: [] },
    shelter: 1,
    fade: FADE,
  }));
  const all = [...plateaus, ...covers, ...sites];

  return (ground, blow) => {
    const near = all.filter(({ region, fade }) => isNear(region, ground, fade));
    if (near.length === 0) return blow();
    const { surface } = ground;
    const before = allocate("i32", surface.length, true);
    before.set(surface);
    blow();
    const shelters = allocate("f32", tilesIn(ground));
    for (const { region, shelter, fade } of near) {
      const part = partNear(region, ground, region.wander + fade)!;
      if (someTile(ground, part, (i) => surface[i] !== before[i])) {
        withArena(() => blend(shelters, ground, region, shelter, fade));
      }
    }
    for (let i = 0; i < surface.length; i++) {
      if (shelters[i] > 0) surface[i] += Math.round(shelters[i] * (before[i] - surface[i]));
    }
  };
}

function blend(shelters: Float32Array, window: Rect, region: Region, shelter: number, fade: number): void {
  const depths = regionIn(region, window, fade)!;
  for (const [row, y] of rowsOf(depths)) {
    for (let k = 0, i = indexIn(window, depths.x, y); k < row.length; k++, i++) {
      shelters[i] += smoothstep(-fade, FADE - fade, row[k]) * (shelter - shelters[i]);
    }
  }
}
