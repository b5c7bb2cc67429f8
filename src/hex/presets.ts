// Kinds of battlefield. Each reshapes heights that run from 0 to 1, whatever they came from.
import { clamp, smoothstep } from "../base/numbers.ts";
import { distance } from "../grid/rect.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { add, blend, create, multiply, normalize, smooth } from "../heights/operators.ts";

type Preset = (map: Heightmap, levels: number) => Heightmap;

/** Takes out the slope across the whole map, which leaves the separate hills and hollows. */
function levelled(map: Heightmap): Heightmap {
  return normalize(add(map, multiply(smooth(map, Math.min(400, Math.ceil(map.width * map.height / 32))), -0.9)));
}

function median({ data }: Heightmap): number {
  return data.toSorted()[data.length >> 1];
}

function changed(map: Heightmap, change: (height: number) => number): Heightmap {
  return { ...map, data: map.data.map(change) };
}

export const PRESET_NAMES = ["hills", "canyons", "town"] as const;
export type PresetName = typeof PRESET_NAMES[number];

export const PRESETS: Record<PresetName, Preset> = {
  hills: levelled,

  /** A plateau, cut along the line of its middle height, which winds right across any map. */
  canyons(map) {
    const ground = levelled(smooth(map, 3));
    const middle = median(ground);
    return changed(ground, (height) => smoothstep(0.01, 0.13, Math.abs(height - middle)));
  },

  /** One level in the middle, with the ground coming back toward the edges. */
  town(map, levels) {
    const ground = levelled(map);
    const middle = median(ground);
    const site = (Math.floor(0.3 * levels) + 0.5) / levels;
    const radius = (map.width - 1) / 2;
    // The site is as oblong as the map.
    const stretch = (map.width - 1) / (map.height - 1);
    const centre = { x: radius, y: radius };
    const outward = (x: number, y: number): number => distance({ x, y: y * stretch }, centre) / radius;
    const flatness = create(map, (x, y) => 1 - smoothstep(0.4, 1.35, outward(x, y)));
    return blend(changed(ground, (height) => clamp(site + 1.3 * (height - middle), 0, 1)), site, flatness);
  },
};
