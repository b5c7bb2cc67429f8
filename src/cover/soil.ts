// Deep soil on plains and valley floors. The surface stays where it is, and the rock sinks under it.
import { smoothstep } from "../base/numbers.ts";
import { hasRule, RULE_SETTINGS } from "../settings/generators.ts";
import type { Only } from "../settings/table.ts";
import { TOO_DEEP_TO_MINE } from "../wurm/mesh.ts";
import type { Ground } from "./ground.ts";

export const SOIL_SETTINGS = ["dirtDropCount", ...RULE_SETTINGS] as const;

/** Level ground gains this many times dirtDropCount. */
const GAIN = 2.25;
/** Ground of this slope gains nothing. */
const STEEPEST = 26;
/** The slope is measured over this many tiles each way, so that the rock is no rougher than the surface. */
const SIGHT = 2;
/** On a flood plain, rock sinks no lower. Its ore can still be mined, and no shovel reaches this far under water. */
const LOWEST_ROCK = TOO_DEEP_TO_MINE + 1;
/** Rock that stands `from` high sinks only `to` this, so that a mine can be started in it and tunnels have a roof. */
const ROOF = { from: 30, to: 8 };

/** Leaves the outer SIGHT tiles of the window as they are. */
export function deepenSoil(ground: Ground, settings: Only<typeof SOIL_SETTINGS>): void {
  if (!hasRule(settings, "deep soil") || settings.dirtDropCount === 0) return;
  for (let row = SIGHT; row < ground.height - SIGHT; row++) deepenRow(ground, row, settings.dirtDropCount);
}

function deepenRow({ rock, surface, width, spacing }: Ground, row: number, drops: number): void {
  const down = SIGHT * width;
  const steepest = STEEPEST * 2 * SIGHT * spacing;
  for (let i = row * width + SIGHT, end = (row + 1) * width - SIGHT; i < end; i++) {
    if (rock[i] <= LOWEST_ROCK) continue;
    const east = surface[i + SIGHT] - surface[i - SIGHT], south = surface[i + down] - surface[i - down];
    const level = smoothstep(steepest, 0, Math.sqrt(east * east + south * south));
    // Thin soil stays thin, so that outcrops, scree and the brinks of cliffs keep their rock within reach.
    const settled = smoothstep(drops / 5, drops / 2, surface[i] - rock[i]);
    const lowest = LOWEST_ROCK + ((ROOF.to - LOWEST_ROCK) * smoothstep(ROOF.to, ROOF.from, rock[i]) | 0);
    rock[i] = Math.max(lowest, rock[i] - (GAIN * drops * level * settled | 0));
  }
}
