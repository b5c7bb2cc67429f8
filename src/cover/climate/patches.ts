// A biome row with `patches` applies only on the peaks of its own noise.
import { type Rect, square, whole } from "../../grid/rect.ts";
import { octavesOf, ONE, sampleOctaves, stretched } from "../../noise/waves.ts";
import { bitOfRow, type Classifier } from "./classifier.ts";

/** The side of the square of noise that is sorted to see how high its peaks are. */
const SAMPLE_SIDE = 96;
/** Each row samples the same noise, this many nodes east of the row before. */
const ROW_OFFSET = 7919;

/** Gives a function that takes each row out of `fits` at the nodes that are not in its patches. */
export function patchKeeper(
  seed: bigint,
  nodeTiles: number,
): (classifier: Classifier, nodes: Rect, fits: Int32Array) => Int32Array {
  const octaves = octavesOf(seed + 700n, 1, 2);
  // At a wavelength that no whole number of steps repeats.
  const levels = sampleOctaves(stretched(octaves, Math.SQRT2), whole(square(SAMPLE_SIDE))).data.toSorted();

  return ({ rows, first }, nodes, fits) => {
    rows.forEach(({ patches }, row) => {
      if (!patches || patches.percent >= 100) return;
      const { percent, size } = patches;
      // A smaller percentage keeps less of each peak, so the wave must be longer for patches of the same size.
      const wavelength = size / nodeTiles / Math.sqrt(Math.sqrt(Math.max(percent, 0.1) / 100));
      const noise =
        sampleOctaves(stretched(octaves, wavelength), { ...nodes, x: nodes.x + ROW_OFFSET * (first + row) }).data;
      dropBelow(noise, levels[Math.floor(levels.length * (1 - percent / 100))] ?? 4 * ONE, bitOfRow(row), fits);
    });
    return fits;
  };
}

function dropBelow(noise: Int32Array, level: number, bit: number, fits: Int32Array): void {
  for (let n = 0; n < fits.length; n++) fits[n] &= ~(bit & ((noise[n] - level) >> 31));
}
