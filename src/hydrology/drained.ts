// The drainage of any heights as they stand, with nothing worn away.
import { randomKey } from "../grid/random.ts";
import { rangeOf } from "../grid/range.ts";
import { whole } from "../grid/rect.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { Network } from "./network.ts";

/** The network sorts heights finely only if they run from about 0 to well above 1, so they are stretched to this. */
const TOP = 4096;

/** How many samples' water crosses each sample, its own included. It leaves at the sea and over the edges. */
export function drainedSamples(map: Heightmap, seaLevel: number): Int32Array {
  const { lowest, highest } = rangeOf(map.data);
  const shore = Math.max(seaLevel, lowest);
  const stretch = highest > shore ? TOP / (highest - shore) : 0;
  const data = map.data.map((height) => height > seaLevel ? 1 + (height - shore) * stretch : 0);
  const network = new Network({ ...whole(map), data }, randomKey(0n, "drainage"));
  network.route(data);
  return network.areas;
}
