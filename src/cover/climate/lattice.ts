// Whatever changes slowly is worked out at the nodes of a lattice, one for every sixteen tiles. A tile takes its values
// from one of the four nodes around it, which costs less than interpolating. Taken at random, they dither every border;
// taken by `swayTable`, they make it wind.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { allocate } from "../../grid/arena.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { randomBits, randomKey } from "../../grid/random.ts";
import { type Rect, square, tilesIn, whole } from "../../grid/rect.ts";
import { isZeroUnder, resampledGrid } from "../../grid/resample.ts";
import {
  COARSE_WAVES,
  coarsened,
  octavesOf,
  ONE,
  sampleOctaves,
  sampleWave,
  stretched,
  type Wave,
  wave,
} from "../../noise/waves.ts";
import { hasRule } from "../../settings/generators.ts";
import type { Landscape } from "../landscape.ts";
import { bitOfRow, type Classifier } from "./classifier.ts";
import type { Climate } from "./plan.ts";
import { MIX_SLOTS, NODE_BITS, SWAY_BITS } from "./measures.ts";

export const NODE_TILES = 1 << NODE_BITS;

/** A rectangle of nodes. The node (0, 0) is at the tile (0, 0). */
export interface Lattice extends Rect {
  /** At sea level. */
  temperature: Float32Array;
  moisture: Float32Array;
  /** The node's part of a tile's forest score. */
  woods: Float32Array;
  /** The slot of a mosaic's grounds: low on open ridges, and high in wooded hollows. */
  mosaic: Uint8Array;
  /** Random bits that are the same over a whole stand of trees. */
  stand: Int32Array;
  /** Random bits of the node's own. */
  bits: Int32Array;
  /** For each classifier, the set of rows that pass the filters which are tested by node and not by tile. */
  fits: Int32Array[];
}

/** The node to the north-west of a tile. */
export function nodeOf(lattice: Rect, x: number, y: number): number {
  return indexIn(lattice, x >> NODE_BITS, y >> NODE_BITS);
}

const SWAY_TILES = 10;

/** Bits that choose a tile's node, and change slowly from tile to tile, so that borders wind and are not dithered. */
export function swayTable(seed: bigint): Int32Array {
  const [east, south] = [0n, 1n].map((axis) =>
    sampleWave(wave(seed + 900n + axis, SWAY_TILES), whole(square(1 << SWAY_BITS))).data
  );
  const steps = (noise: number): number => clamp(NODE_TILES * (0.5 + 0.65 * noise / ONE), 0, NODE_TILES - 1);
  return east.map((_, i) => steps(east[i]) | (steps(south[i]) << NODE_BITS));
}

/** The nodes that the tiles of `rect` may take. */
export function nodesAround({ x, y, width, height }: Rect): Rect {
  const west = x >> NODE_BITS, north = y >> NODE_BITS;
  const past = (end: number): number => ((end + NODE_TILES - 2) >> NODE_BITS) + 1;
  return { x: west, y: north, width: past(x + width) - west, height: past(y + height) - north };
}

/** How far each measure is moved by smooth noise, and by the grain or a random value for each node. */
const RAGGED = { temperature: 1, moisture: 6 }, MOTTLED = { temperature: 0.5, moisture: 3 };
/** The moisture that a flood plain gains, and the deepest hollow. */
const RIVER_MOISTURE = 14, HOLLOW_MOISTURE = 6;
/** The wavelength of the noise that frays borders and mosaics. */
const GRAIN_TILES = 15;
/** A stand is this share of forestSize across. */
const STAND_SIZE = 0.45;

/** Noise from −ONE to ONE or a little more, whose waves run from `longest` down to about `shortest` tiles. */
function fractal(seed: bigint, longest: number, shortest: number): Wave[] {
  const octaves = 32 - Math.clz32(Math.max(1, longest / Math.max(shortest, 2 * NODE_TILES)));
  return octavesOf(seed, longest / NODE_TILES, octaves);
}

/** The shortest wave that is sampled coarsely. */
export function leastCoarseWave(settings: Landscape["settings"]): number {
  return hasRule(settings, "lattice") ? COARSE_WAVES.smooth : Infinity;
}

/** Gives a function that makes the lattice of a rectangle of nodes. */
export function latticeMaker(
  { terrain: { rock: map, coast, spacing = 1 }, settings }: Landscape,
  climate: Climate,
  classifiers: readonly Classifier[],
): (nodes: Rect) => Lattice {
  const { biomeSeed, forestSize } = settings;
  const isDistinct = hasRule(settings, "distinct climates");
  const side = Math.max(map.width, map.height);
  const wholeLattice = nodesAround(whole(map));
  const waves = {
    heat: fractal(biomeSeed + 500n, side / 16, 12),
    wet: fractal(biomeSeed + 600n, side / 16, 12),
    woods: fractal(biomeSeed + 100n, 1.6 * forestSize, forestSize / 12),
    clearings: fractal(biomeSeed + 200n, Math.min(48 / spacing, forestSize / 3), 16),
    grain: fractal(biomeSeed + 800n, GRAIN_TILES, GRAIN_TILES),
  };
  const least = leastCoarseWave(settings);
  const keys = { node: randomKey(biomeSeed, "climate"), stand: randomKey(biomeSeed, "stands") };
  const standsPerNode = NODE_TILES / (STAND_SIZE * forestSize);
  const keepToPatches = patchKeeper(biomeSeed, NODE_TILES * spacing, least);

  return (nodes) => {
    const count = tilesIn(nodes);
    const planned = (field?: Grid<"f32">): Float32Array =>
      field ? resampledGrid(field, wholeLattice, nodes) : allocate("f32", count);
    const noise = (octaves: Wave[]): Int32Array => sampleOctaves(coarsened(octaves, least), nodes).data;
    const fields: Fields = {
      shelter: planned(climate.shelter),
      hollow: planned(climate.hollow),
      river: planned(climate.river),
      heat: noise(waves.heat),
      wet: noise(waves.wet),
      woods: noise(waves.woods),
      clearings: noise(waves.clearings),
      grain: isDistinct ? noise(waves.grain) : undefined,
    };
    if (coast?.shore && !isZeroUnder(coast.shore, wholeLattice, nodes)) {
      followCoast(fields.shelter, planned(coast.shore));
    }
    const lattice: Lattice = {
      x: nodes.x,
      y: nodes.y,
      width: nodes.width,
      height: nodes.height,
      temperature: planned(climate.temperature),
      moisture: planned(climate.moisture),
      woods: allocate("f32", count, true),
      mosaic: allocate("u8", count, true),
      stand: allocate("i32", count, true),
      bits: allocate("i32", count, true),
      fits: classifiers.map((classifier) => keepToPatches(classifier, nodes, rowsFitting(classifier, fields))),
    };
    for (let y = nodes.y; y < nodes.y + nodes.height; y++) finishRow(lattice, y, fields, keys, standsPerNode);
    return lattice;
  };
}

type Keys = Record<"node" | "stand", number>;

/** What a lattice is made from: fields of the plan, and of noise. */
type Fields =
  & Record<"shelter" | "hollow" | "river", Float32Array>
  & Record<"heat" | "wet" | "woods" | "clearings", Int32Array>
  & { grain?: Int32Array };

/** A planned beach is as sheltered as a shore can be, and a cliff as exposed. */
function followCoast(shelter: Float32Array, shore: Float32Array): void {
  for (let n = 0; n < shelter.length; n++) {
    shelter[n] += smoothstep(0.1, 0.6, Math.abs(shore[n])) * ((shore[n] > 0 ? 100 : 0) - shelter[n]);
  }
}

function rowsFitting(classifier: Classifier, { shelter, hollow, river }: Fields): Int32Array {
  const fits = allocate("i32", shelter.length, true);
  for (let n = 0; n < fits.length; n++) {
    fits[n] = classifier.shelter.rowsAt(shelter[n]) & classifier.hollow.rowsAt(hollow[n]) &
      classifier.river.rowsAt(100 * river[n]);
  }
  return fits;
}

function finishRow(lattice: Lattice, y: number, fields: Fields, keys: Keys, standsPerNode: number): void {
  const { temperature, moisture, woods, mosaic, stand, bits } = lattice;
  for (let x = lattice.x, n = indexIn(lattice, x, y); x < lattice.x + lattice.width; x++, n++) {
    const heat = fields.heat[n] / ONE, wet = fields.wet[n] / ONE;
    const wood = fields.woods[n] / ONE, clearing = fields.clearings[n] / ONE;
    const hollow = fields.hollow[n] / 100;
    // Cubed, so that a river through a desert greens its banks and not its whole valley.
    const river = fields.river[n] * fields.river[n] * fields.river[n];
    bits[n] = randomBits(keys.node, x, y);
    const mottle = fields.grain ? fields.grain[n] / ONE : (bits[n] >> 23) / 128 - 1;
    temperature[n] += RAGGED.temperature * heat + MOTTLED.temperature * mottle;
    moisture[n] += RAGGED.moisture * wet + MOTTLED.moisture * mottle + RIVER_MOISTURE * river +
      HOLLOW_MOISTURE * hollow;
    woods[n] = wood + (moisture[n] - 55) / 45 + 0.3 * hollow - 1.4 * smoothstep(0.55, 0.95, clearing);
    mosaic[n] = clamp(
      MIX_SLOTS * (0.5 + 0.25 * wood - 0.3 * clearing + 0.14 * mottle + 0.3 * hollow),
      0,
      MIX_SLOTS - 1,
    );
    // Stands are the squares of a grid that noise has warped.
    const column = x * standsPerNode + 0.6 * heat + 0.15 * clearing, row = y * standsPerNode + 0.6 * wood;
    stand[n] = randomBits(keys.stand, Math.floor(column), Math.floor(row));
  }
}

/** The side of the square of noise that is sorted to see how high its peaks are. */
const SAMPLE_SIDE = 96;
/** Each row samples the same noise, this many nodes east of the row before. */
const ROW_OFFSET = 7919;

/** A row with `patches` applies only on the peaks of its own noise. This takes it out of `fits` at the other nodes. */
type KeepToPatches = (classifier: Classifier, nodes: Rect, fits: Int32Array) => Int32Array;

function patchKeeper(seed: bigint, nodeTiles: number, leastCoarse: number): KeepToPatches {
  const octaves = octavesOf(seed + 700n, 1, 2);
  // At a wavelength that no whole number of steps repeats.
  const levels = sampleOctaves(stretched(octaves, Math.SQRT2), whole(square(SAMPLE_SIDE))).data.toSorted();

  return ({ rows, first }, nodes, fits) => {
    rows.forEach(({ patches }, row) => {
      if (!patches || patches.percent >= 100) return;
      const { percent, size } = patches;
      // A smaller percentage keeps less of each peak, so the wave must be longer for patches of the same size.
      const wavelength = size / nodeTiles / Math.sqrt(Math.sqrt(Math.max(percent, 0.1) / 100));
      const waves = coarsened(stretched(octaves, wavelength), leastCoarse);
      const noise = sampleOctaves(waves, { ...nodes, x: nodes.x + ROW_OFFSET * (first + row) }).data;
      dropBelow(noise, levels[Math.floor(levels.length * (1 - percent / 100))] ?? 4 * ONE, bitOfRow(row), fits);
    });
    return fits;
  };
}

function dropBelow(noise: Int32Array, level: number, bit: number, fits: Int32Array): void {
  for (let n = 0; n < fits.length; n++) fits[n] &= ~(bit & ((noise[n] - level) >> 31));
}
