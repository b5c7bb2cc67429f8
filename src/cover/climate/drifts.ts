// What the wind leaves on the ground: dunes of sand, and snow on rock that is not too steep to hold it.
import { blur } from "../../grid/blur.ts";
import { blank, type Grid, indexIn } from "../../grid/grid.ts";
import { changeInKernel, kernels } from "../../grid/kernels.ts";
import { randomKey } from "../../grid/random.ts";
import { distance } from "../../grid/rect.ts";
import { octavesOf, sampleOctaves, sampleWave } from "../../noise/waves.ts";
import { type Ground, outcropsOf, perTile } from "../ground.ts";
import { bitOfRow, type Classifier } from "./classifier.ts";
import { type Lattice, NODE_TILES, nodeOf } from "./lattice.ts";
import { chill } from "./measures.ts";
import type { ClimateSettings } from "./plan.ts";
import { FREEZING } from "./table.ts";
import { UPWIND } from "./wind.ts";

/** A field of dunes fades out over about this many nodes, which the lattice needs beyond the ground. */
export const DUNE_FADE = 3;
/** From crest to crest. */
const DUNE_TILES = 19;
/** Snow slides off a steeper rise from one corner to the next. */
const STEEPEST_SNOW = 75;

/** The height of the dunes at each node, or nothing if there are none. */
function duneHeights(lattice: Lattice, classifiers: readonly Classifier[]): Grid<"f32"> | undefined {
  const heights = blank("f32", lattice);
  const { temperature, moisture } = lattice;
  let any = false;
  classifiers.forEach((classifier, s) => {
    const withDunes = classifier.rows.reduce((set, { dunes }, row) => dunes ? set | bitOfRow(row) : set, 0);
    const fits = lattice.fits[s];
    for (let n = 0; n < fits.length && withDunes; n++) {
      const rows = withDunes & fits[n] & classifier.moisture.rowsAt(moisture[n]) &
        classifier.temperature.rowsAt(temperature[n]);
      if (rows === 0) continue;
      heights.data[n] = classifier.rows[Math.clz32(rows)].dunes!;
      any = true;
    }
  });
  for (let pass = 0; pass < DUNE_FADE && any; pass++) blur(heights);
  return any ? heights : undefined;
}

/** Gives a function that heaps up the dunes of a window. Their crests lie across the wind. */
export function duneRaiser(
  classifiers: readonly Classifier[],
  { biomeSeed, windFrom }: ClimateSettings,
): (ground: Ground, lattice: Lattice) => void {
  const waves = octavesOf(BigInt(randomKey(biomeSeed, "dunes")), 5 * DUNE_TILES / NODE_TILES, 2);
  const from = UPWIND[windFrom];
  const length = DUNE_TILES * distance(from, { x: 0, y: 0 });
  const pace = { x: -from.x / length, y: -from.y / length };
  return (ground, lattice) => {
    const heights = duneHeights(lattice, classifiers);
    if (!heights) return;
    const bend = sampleOctaves(waves, lattice).data, swell = sampleWave(waves[1], lattice).data;
    const { x, y, width, height } = ground;
    changeInKernel([ground.surface, ground.rock, heights.data, bend, swell], ([surface, rock, tall, bends, swells]) => {
      const nodes = [tall, bends, swells, indexIn(lattice, 0, 0), lattice.width] as const;
      kernels.raiseDunes(surface, rock, x, y, width, height, ...nodes, pace.x, pace.y);
    });
  };
}

/**
 * Snow needs a unit of dirt to lie on, which the dirt step gives to all rock above snowHeight. This moves it to the
 * rock that is cold enough. `line` is the snow line.
 */
export function settleSnow(ground: Ground, lattice: Lattice, line: number): void {
  const { rock, surface, width } = ground;
  const outcrops = outcropsOf(ground);
  for (let k = 0; k < outcrops.length; k++) {
    const i = outcrops[k], column = i % width;
    const height = rock[i];
    if (column === width - 1 || i + width >= rock.length || surface[i] - height > +(height >= line)) continue;
    const rise = Math.max(Math.abs(rock[i + 1] - height), Math.abs(rock[i + width] - height));
    const node = nodeOf(lattice, ground.x + column, ground.y + (i / width | 0));
    const cold = FREEZING - (lattice.temperature[node] - chill(height / line));
    // The colder it is, the steeper the faces that stay white.
    surface[i] = height + +(cold > 0.5 && perTile(rise, ground.spacing) < STEEPEST_SNOW + 4 * cold);
  }
}
