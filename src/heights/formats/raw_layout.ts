// Working out how a RAW file is laid out, from a sample of it. Ground is smooth, and a wrong reading of it is not.
// `asRow` is the whole file as one long row.
import { type Layer, read } from "../../grid/layer.ts";
import type { Extremes } from "../../grid/range.ts";
import { EARTHLY_METRES } from "../plausibility.ts";
import type { Hints } from "../reading.ts";
import { numbersIn, type Stored } from "./numbers.ts";

const RUNS = 48;
const RUN_LENGTH = 384;
/** One reading is plainly right when another is this many times as rough. */
const PLAINLY = 4;
/** Of the longer side to the shorter, for a width to be considered. */
const MOST_ASPECT = 8;

/** Runs from all along the file, each with the runs `lag` before and after it. */
function* runsOf(asRow: Stored, lag: number): Generator<ArrayLike<number>[]> {
  const room = asRow.width - 2 * lag;
  const width = Math.min(RUN_LENGTH, room);
  for (let run = 0; run < RUNS && width > 0; run++) {
    const x = Math.floor(run * (room - width) / (RUNS - 1));
    yield [x, x + lag, x + 2 * lag].map((x) => numbersIn(asRow, { x, y: 0, width, height: 1 }));
  }
}

/** How far samples are from the line between those `lag` to each side of them. An even slope counts for nothing. */
function bending(asRow: Stored, lag: number): number {
  let sum = 0, count = 0;
  for (const [before, middle, after] of runsOf(asRow, lag)) {
    for (let i = 0; i < middle.length; i++) sum += Math.abs(before[i] - 2 * middle[i] + after[i]) || 0;
    count += middle.length;
  }
  return count > 0 ? sum / count : Infinity;
}

/** How many channels are interleaved. The second of two is usually alpha, and nothing like the first. */
export function channelsIn(asRow: Stored): number {
  if (asRow.width < RUN_LENGTH) return 1;
  const own = bending(asRow, 1);
  return [2, 3, 4].find((count) => asRow.width % count === 0 && PLAINLY * bending(asRow, count) < own) ?? 1;
}

/** The width at which rows line up best, if that is plainly better than `assumed`. */
export function betterWidth(asRow: Stored, assumed?: number): number | undefined {
  const count = asRow.width;
  if (count < RUN_LENGTH) return undefined;
  let best: number | undefined;
  let least = assumed === undefined ? Infinity : bending(asRow, assumed) / PLAINLY;
  for (let width = Math.ceil(Math.sqrt(count / MOST_ASPECT)); width * width <= count * MOST_ASPECT; width++) {
    const own = count % width === 0 ? bending(asRow, width) : Infinity;
    if (own < least) [best, least] = [width, own];
  }
  return best;
}

interface Roughness extends Extremes {
  /** How much the rows go up and down. In the wrong byte order, each small step becomes a leap. */
  steps: number;
  /** Every bit that any sample has. */
  bits: number;
}

function roughness(layer: Layer<"u16" | "i16">): Roughness {
  const found = { steps: 0, bits: 0, lowest: Infinity, highest: -Infinity };
  for (let y = 0; y < layer.height; y += Math.ceil(layer.height / 256)) {
    const { data } = read(layer, { x: 0, y, width: layer.width, height: 1 });
    for (let x = 1; x < data.length; x++) {
      found.steps += Math.abs(data[x] - data[x - 1]);
      found.bits |= data[x];
      found.lowest = Math.min(found.lowest, data[x]);
      found.highest = Math.max(found.highest, data[x]);
    }
  }
  return found;
}

/** `little` and `big` are one file's samples in each byte order. */
export function isBigEndian(little: Layer<"u16">, big: Layer<"u16">, { heightEncoding }: Hints): boolean {
  const [asLittle, asBig] = [little, big].map(roughness);
  // Where one byte is always zero, the file is either 8-bit heights with padding or ground below 256, and smoothness
  // cannot tell which. `packed` fills the range, and otherwise the usual order is the likelier.
  if (asLittle.bits < 256 || asBig.bits < 256) return heightEncoding === "packed" && asBig.bits >= 256;
  if (heightEncoding === "packed") return asBig.steps < asLittle.steps;
  const [signedLittle, signedBig] = [little, big].map((layer) => roughness({ ...layer, kind: "i16" }));
  return Math.min(asBig.steps, signedBig.steps) < Math.min(asLittle.steps, signedLittle.steps);
}

/** Whether it has a coast that leaps between 0 and 65535, and is smooth and earthly if that is −1. */
export function isSigned(layer: Layer<"u16">): boolean {
  const { steps, lowest, highest } = roughness({ ...layer, kind: "i16" });
  const isEarthly = highest > 0 && Math.max(-lowest, highest) < EARTHLY_METRES;
  return isEarthly && PLAINLY * steps < roughness(layer).steps;
}
