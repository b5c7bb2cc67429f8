import { checkOptions } from "../base/values.ts";
import { type Size, whole } from "../grid/rect.ts";
import { checkSize, type Heightmap } from "../heights/heightmap.ts";
import { SETTINGS, type Settings } from "../settings/table.ts";
import { faultsOf, slipped } from "../shape/landslide.ts";
import { seedOf } from "./arguments.ts";

export interface LandslideOptions {
  /** Default 0. */
  seed?: bigint | string | number;
  /** Default `lines`. */
  form?: Settings["landslideForm"];
  /** Default 1024. With one seed, more passes add to the same first ones. */
  passes?: number;
}

/** Level ground after some landslides, each of which moves a tile by 1. */
export function landslide(size: Size, options: LandslideOptions = {}): Heightmap {
  const { landslideForm, landslidePasses } = SETTINGS;
  checkSize("the heightmap", size);
  checkOptions(options, { form: landslideForm, passes: landslidePasses });
  const faults = faultsOf(
    seedOf(options.seed ?? 0),
    options.form ?? landslideForm.default,
    options.passes ?? landslidePasses.default,
  );
  return { width: size.width, height: size.height, data: slipped(faults, size, whole(size)).data };
}
