import { check, v } from "../base/schema.ts";
import { type Size, whole } from "../grid/rect.ts";
import { type Heightmap, SIZE } from "../heights/heightmap.ts";
import { SETTINGS, type Settings } from "../settings/table.ts";
import { faultsOf, slipped } from "../shape/landslide.ts";
import { checked, type Listening, LISTENING_CHECKS, SEED } from "./arguments.ts";

export interface LandslideOptions extends Listening {
  /** Default 0. */
  seed?: bigint | string | number;
  /** Default `lines`. */
  form?: Settings["landslideForm"];
  /** Default 1024. With one seed, more passes add to the same first ones. */
  passes?: number;
}

const { landslideForm, landslidePasses } = SETTINGS;
const CHECKS = { ...LISTENING_CHECKS, seed: SEED, form: landslideForm, passes: landslidePasses };

/**
 * Level ground after some landslides, each of which moves a tile by 1.
 * @example
 * ```ts
 * const ground = heightmaps.landslide({ width: 64, height: 64 }, { form: "circles", passes: 200 });
 * ```
 */
export function landslide(size: Size, options: LandslideOptions = {}): Heightmap {
  const { seed = 0, form = landslideForm.default, passes = landslidePasses.default } = checked(options, CHECKS);
  const { width, height } = check("the heightmap", SIZE, size);
  const faults = faultsOf(v.parse(SEED, seed), form, passes);
  return { width, height, data: slipped(faults, size, whole(size)).data };
}
