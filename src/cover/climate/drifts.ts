// What the wind leaves on the ground: dunes of sand, and snow on rock that is not too steep to hold it.
import { clamp } from "../../base/numbers.ts";
import { blur } from "../../grid/blur.ts";
import { blank, type Grid, indexIn } from "../../grid/grid.ts";
import { randomKey } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { octavesOf, ONE, sampleOctaves, sampleWave } from "../../noise/waves.ts";
import { type Ground, outcropsOf, perTile } from "../ground.ts";
import { bitOfRow, type Classifier } from "./classifier.ts";
import { type Lattice, NODE_TILES, nodeOf } from "./lattice.ts";
import { chill, type ClimateSettings } from "./plan.ts";
import { FREEZING } from "./table.ts";
import { UPWIND } from "./wind.ts";

/** A field of dunes fades out over about this many nodes, which the lattice needs beyond the ground. */
export const DUNE_FADE = 3;
/** Tiles from crest to crest, and the share of them that the gentle, windward side takes. */
const DUNE_TILES = 19, WINDWARD_SHARE = 0.68;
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

/** The value at a tile, from the four nodes around it. `n` is the north-west one. */
function between(values: Float32Array | Int32Array, n: number, width: number, x: number, y: number): number {
  const east = (x & (NODE_TILES - 1)) / NODE_TILES, south = (y & (NODE_TILES - 1)) / NODE_TILES;
  const above = values[n] + east * (values[n + 1] - values[n]);
  const below = values[n + width] + east * (values[n + width + 1] - values[n + width]);
  return above + south * (below - above);
}

interface Dunes {
  heights: Grid<"f32">;
  /** Noise that bends the crests, and noise that raises and breaks them. */
  bend: Int32Array;
  swell: Int32Array;
  /** The share of a dune that is crossed in a tile's step along each axis. */
  pace: Point;
}

function duneRow(ground: Ground, y: number, { heights, bend, swell, pace }: Dunes): void {
  const { rock, surface } = ground;
  const { data, width } = heights;
  for (let x = ground.x, i = indexIn(ground, x, y); x < ground.x + ground.width; x++, i++) {
    // Dunes leave the shore alone, and the thin soil of slopes.
    const aboveShore = surface[i] - 15, spareSoil = surface[i] - rock[i] - 12;
    if (aboveShore <= 0 || spareSoil <= 0) continue;
    const n = nodeOf(heights, x, y, 0);
    const height = between(data, n, width, x, y);
    if (height < 1) continue;
    const footing = Math.min(1, aboveShore / 50, spareSoil / 20);
    const way = x * pace.x + y * pace.y + 1.1 * between(bend, n, width, x, y) / ONE;
    const along = way - Math.floor(way);
    const rise = along < WINDWARD_SHARE ? along / WINDWARD_SHARE : (1 - along) / (1 - WINDWARD_SHARE);
    const size = clamp(0.65 + 0.5 * between(swell, n, width, x, y) / ONE, 0, 1);
    surface[i] += Math.round(height * footing * size * rise * (0.4 + 0.6 * rise));
  }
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
    const dunes = { heights, bend, swell, pace };
    for (let y = ground.y; y < ground.y + ground.height; y++) duneRow(ground, y, dunes);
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
    const node = nodeOf(lattice, ground.x + column, ground.y + (i / width | 0), 0);
    const cold = FREEZING - (lattice.temperature[node] - chill(height / line));
    // The colder it is, the steeper the faces that stay white.
    surface[i] = height + +(cold > 0.5 && perTile(rise, ground.spacing) < STEEPEST_SNOW + 4 * cold);
  }
}
