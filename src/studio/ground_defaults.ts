// A render changes some defaults to suit a measured heightmap, which the studio cannot foresee without reading it.
import type { SettingName } from "./protocol.ts";

/** What each may become. Null is any value. */
const ON_MEASURED_GROUND: Partial<Record<SettingName, string | null>> = {
  waterErosion: "0",
  rivers: "false",
  cliffShare: "0",
  tundraHeight: null,
  snowHeight: null,
};

export const dependsOnGround = (name: SettingName): boolean => name in ON_MEASURED_GROUND;

/** Whether a render that was not given this setting may have chosen this value for its heightmap. */
export function maySuitGround(name: SettingName, value: string | undefined): boolean {
  return dependsOnGround(name) && (ON_MEASURED_GROUND[name] ?? value) === value;
}
