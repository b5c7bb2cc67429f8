// Up to four masks as the channels of one picture, for an engine to blend as many materials by.
import { InputError } from "../base/errors.ts";
import { clamp } from "../base/numbers.ts";
import { check, listOf, numberFrom, v } from "../base/schema.ts";
import { rangeOf } from "../grid/range.ts";
import type { Size } from "../grid/rect.ts";
import { checkHeightmap, type HeightmapLike } from "../heights/heightmap.ts";
import { blankTexture, type TextureData } from "./land.ts";

const CHANNELS = ["red", "green", "blue", "alpha"];

/** Sums, differences and resampling take a mask a little beyond 0 and 1. Numbers beyond this are heights, by mistake. */
const FARTHEST_WEIGHT = 8;

/** Throws an InputError unless it is a mask, and of the given size. */
export function checkMask(name: string, mask: HeightmapLike, size?: Size): void {
  checkHeightmap(name, mask, { size });
  const { lowest, highest } = rangeOf(mask.data);
  if (Math.max(-lowest, highest) > FARTHEST_WEIGHT) {
    throw new InputError(
      `${name} must hold weights from 0 to 1, got ${lowest} to ${highest} (heightmaps.normalize makes heights a mask)`,
    );
  }
}

/** A copy of a mask's numbers, kept from 0 to 1. */
function weightsOf(name: string, mask: HeightmapLike, size: Size): Float32Array {
  checkMask(name, mask, size);
  const weights = new Float32Array(mask.data);
  for (let i = 0; i < weights.length; i++) weights[i] = clamp(weights[i], 0, 1);
  return weights;
}

/**
 * Weights in red, green, blue and alpha that add up to 255. A number stands for a mask that is the same everywhere.
 * Red takes whatever the masks leave, so `[0, rock, snow]` has it as the ground under the others.
 * @example
 * ```ts
 * const beach = textures.mask(openWorld("maps/Avalon").read(), { height: { max: 2, fade: 3 } });
 * const grassAndSand = textures.splat([0, beach]);
 * ```
 */
export function splat(masks: readonly (HeightmapLike | number)[]): TextureData {
  check("masks", listOf(v.unknown(), 1, CHANNELS.length), masks);
  const size = masks.find((mask) => typeof mask === "object" && mask !== null);
  if (!size) throw new InputError("a splat map takes its size from its masks, so one at least must be a heightmap");
  const weights = CHANNELS.map((channel, n) => {
    const name = `the ${channel} mask`;
    const mask = n < masks.length ? masks[n] : 0;
    return typeof mask === "object" ? weightsOf(name, mask, size) : check(name, numberFrom(0, 1), mask);
  });
  const texture = blankTexture(size);
  const everywhere = (weight: number): Float32Array => new Float32Array(size.width * size.height).fill(weight);
  share(weights.map((each) => typeof each === "number" ? everywhere(each) : each), texture.data);
  return texture;
}

/**
 * Red takes what the masks leave of 1: scaling them up instead would turn a soft edge into a hard one. It is the
 * running totals that are rounded, so that the channels come to 255 and a weight of 0 gets none.
 */
function share([red, green, blue, alpha]: Float32Array[], rgba: Uint8ClampedArray): void {
  for (let i = 0, at = 0; i < red.length; i++, at += 4) {
    const scale = 255 / Math.max(1, red[i] + green[i] + blue[i] + alpha[i]);
    const fromAlpha = Math.round(scale * alpha[i]);
    const fromBlue = Math.round(scale * (blue[i] + alpha[i]));
    const fromGreen = Math.round(scale * (green[i] + blue[i] + alpha[i]));
    rgba[at] = 255 - fromGreen;
    rgba[at + 1] = fromGreen - fromBlue;
    rgba[at + 2] = fromBlue - fromAlpha;
    rgba[at + 3] = fromAlpha;
  }
}
