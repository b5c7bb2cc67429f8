// Values that are each allowed, but not together.
import { SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "./table.ts";

interface Conflict {
  /** The settings involved, the likeliest culprit first. */
  names: SettingName[];
  /** To follow "mapHeight is 100, but". */
  problem: string;
}

const HIGHEST_SHORT = 32767;

const ORE_SHARES = SETTING_NAMES.filter((name) => name.startsWith("ore") && SETTING_SPECS[name].type === "number");

export function conflicts(settings: Settings): Conflict[] {
  const { mapSize, mapHeight, waterHeight, heightMapMinEdge, erosionMaxSediment, dirtHeight, dirtDropCount } = settings;
  const found: Conflict[] = [];
  const conflict = (names: SettingName[], problem: string): number => found.push({ names, problem });

  const share = (name: SettingName): number => Number(settings[name]);
  const ores = ORE_SHARES.toSorted((a, b) => share(b) - share(a));
  const total = Number(ores.reduce((sum, name) => sum + share(name), 0).toFixed(9));
  if (total > 100) conflict(ores, `the ores must add up to at most 100, and they come to ${total}`);

  if (waterHeight >= mapHeight) {
    conflict(
      ["waterHeight", "mapHeight"],
      `waterHeight (${waterHeight}) must be below mapHeight (${mapHeight}), or there is no land`,
    );
  }
  // A bare peak gets one unit of dirt for its snow.
  const highest = Math.max(mapHeight + 1, Math.min(dirtHeight, mapHeight + dirtDropCount)) - waterHeight;
  if (highest > HIGHEST_SHORT) {
    conflict(
      ["mapHeight", "waterHeight", "dirtDropCount", "dirtHeight"],
      `mapHeight with its dirt, less waterHeight, must fit a mesh file's ${HIGHEST_SHORT}, and it comes to ${highest}`,
    );
  }
  if (2 * heightMapMinEdge >= mapSize) {
    conflict(
      ["heightMapMinEdge", "mapSize"],
      `heightMapMinEdge must be under half of mapSize (${mapSize / 2}), or there is no land`,
    );
  }
  if (2 * erosionMaxSediment > mapHeight) {
    conflict(
      ["erosionMaxSediment", "mapHeight"],
      `erosionMaxSediment (${erosionMaxSediment}) must be at most half of mapHeight (${mapHeight})`,
    );
  }
  if (settings.extraBiomes && settings.climate === "none") {
    conflict(["climate"], "extraBiomes are placed by a climate: choose one, such as temperate");
  }
  if (settings.rockmap && !settings.heightmap) {
    conflict(["rockmap", "heightmap"], "rock needs a surface over it: give that as heightmap (--heightmap)");
  }
  if (settings.rockmap && settings.fit !== "none") {
    conflict(["fit", "rockmap"], "with a rockmap the heights are final, and nothing is fitted: leave one of them out");
  }
  return found;
}
