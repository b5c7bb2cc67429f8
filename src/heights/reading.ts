// What every format's reader is given, and what it gives back.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import type { Size } from "../grid/rect.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import { kebabCase, type SettingName, type Settings } from "../settings/table.ts";
import type { HeightField } from "./field.ts";
import type { Place } from "./georeference.ts";

/** A file whose header has been checked, and whose size is known. */
export interface HeightFile extends Size {
  path: string;
  /**
   * Gives its heights, and tells what was decided about them. `share` is how much of the step that is. A format's
   * reader leaves each void as NaN, and `openHeightFiles` fills them.
   */
  read(engine: Engine, share: number): Promise<HeightField>;
  /** Where it lies, from its header alone. Files are joined by this. */
  locate?(): Promise<Place | undefined>;
}

/** What the user says of a file that cannot say it for itself, and the generator whose reading is wanted. */
export interface Hints extends Pick<Settings, "heightEncoding" | "rawByteOrder" | "rawWidth" | "generator"> {
  /** Takes a grey PNG's transparent pixels for heights, and not for voids. */
  ignoresAlpha?: boolean;
  /** Unless it is 0 or absent, the user has given the unit of the heights, and the file's own is not applied. */
  heightScale?: number;
}

/** Refuses a size that a header claims, before any room is found for it. */
export function checkSides(path: string, { width, height }: Size): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new InputError(`${path} is damaged: it says that it is ${width} × ${height}`);
  }
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new InputError(
      `${path} is ${width} × ${height}, and a heightmap's side may be at most ${MAX_PICTURE_SIDE}: crop or shrink it`,
    );
  }
}

/** A setting as a flag and as a line of a file, since a message cannot know which the user has. */
export function setting(name: SettingName, value: string | number): string {
  return `--${kebabCase(name)} ${value} (${name}=${value})`;
}
